#include "playthrough/playthrough.h"

#include <string.h>

static void open_round(Playthrough *playthrough, DoorEvents *events) {
    const PlaythroughSetup *setup = &playthrough->setup;
    for (int door = 0; door < playthrough_door_count(playthrough); door++) {
        RunSetup run = round_run_setup(setup, int_min(playthrough->round, setup->round_count - 1),
                                       playthrough->earlier.score);
        run.player = setup->mode->has_two_doors ? door + 1 : 0;
        if (setup->base->dress_round) {
            setup->base->dress_round(playthrough, &run);
        }
        run_start(&playthrough->doors[door], &run, &events->at[door]);
    }
    playthrough->phase = PHASE_PLAYING;
    playthrough->pauses = (Pauses){0};
}

static void close_round(Playthrough *playthrough, DoorEvents *events) {
    const Mode *base = playthrough->setup.base;
    const Run *doors = playthrough->doors;
    const bool left = doors[0].state.ending == ENDING_LEFT || doors[1].state.ending == ENDING_LEFT;
    for (int door = 0; door < playthrough_door_count(playthrough); door++) {
        run_end(&playthrough->doors[door], left ? ENDING_LEFT : ENDING_OUTLASTED,
                &events->at[door]);
    }
    const bool more = base->close_round && base->close_round(playthrough, &events->at[0]);
    playthrough->phase = more ? PHASE_CHOOSING : PHASE_OVER;
}

void playthrough_start(Playthrough *playthrough, const PlaythroughSetup *setup,
                       DoorEvents *events) {
    memset(playthrough, 0, sizeof *playthrough);
    playthrough->setup = *setup;
    playthrough->earlier = setup->stated;
    playthrough->assisted = setup->stated.assisted;
    if (setup->base->begin) {
        setup->base->begin(playthrough);
    }
    open_round(playthrough, events);
}

// Returns whether it was the end.
static bool hear(Playthrough *playthrough, const Event *event) {
    pauses_hear(&playthrough->pauses, event);
    if (playthrough->setup.base->hear) {
        playthrough->setup.base->hear(playthrough, event);
    }
    return event->kind == EVENT_END;
}

static void step_doors(Playthrough *playthrough, const Action *actions, DoorEvents *events) {
    if (rules_tear_the_list(&playthrough->doors[0].setup.rules)) {
        run_step_together(&playthrough->doors[0], actions, &events->at[0]);
        return;
    }
    for (int door = 0; door < playthrough_door_count(playthrough); door++) {
        run_step(&playthrough->doors[door], actions[door], &events->at[door]);
    }
    if (playthrough->setup.base->after_step) {
        playthrough->setup.base->after_step(playthrough, events->at);
    }
}

void playthrough_step(Playthrough *playthrough, const Action *actions, DoorEvents *events) {
    bool ended = false;
    step_doors(playthrough, actions, events);
    for (int door = 0; door < playthrough_door_count(playthrough); door++) {
        for (int i = 0; i < events->at[door].count; i++) {
            ended = hear(playthrough, &events->at[door].items[i]) || ended;
        }
    }
    if (ended) {
        close_round(playthrough, events);
    }
}

bool playthrough_choose(Playthrough *playthrough, Choice choice, DoorEvents *events,
                        DoorEvents *opening) {
    const Mode *base = playthrough->setup.base;
    for (int door = 0; door < DOORS_MAX; door++) {
        events->at[door].count = 0;
    }
    if (playthrough->phase != PHASE_CHOOSING ||
        !(base->choose ? base->choose(playthrough, choice, &events->at[0])
                       : choice.kind == CHOICE_NEXT_ROUND && choice.index == 0)) {
        return false;
    }
    if (choice.kind == CHOICE_RETIRE) {
        playthrough->phase = PHASE_OVER;
    } else if (choice.kind == CHOICE_NEXT_ROUND) {
        playthrough->earlier = playthrough_totals(playthrough);
        playthrough->round++;
        open_round(playthrough, opening);
    }
    return true;
}

void playthrough_pause(Playthrough *playthrough) {
    pauses_take(&playthrough->pauses);
    playthrough->assisted = playthrough->assisted || playthrough->pauses.overdrawn;
}

void playthrough_assist(Playthrough *playthrough) {
    playthrough->assisted = true;
}

Totals playthrough_totals(const Playthrough *playthrough) {
    const Totals *earlier = &playthrough->earlier;
    const RunState *state = &playthrough->doors[0].state;
    return (Totals){
        .score =
            points_add(earlier->score, state->score - playthrough->doors[0].setup.opening_score),
        .ticks = earlier->ticks + state->tick,
        .calls = earlier->calls + state->calls,
        .right_calls = earlier->right_calls + state->right_calls,
        .best_combo = int_max(earlier->best_combo, state->best_combo),
        .assisted = playthrough->assisted,
    };
}

int playthrough_rounds_cleared(const Playthrough *playthrough) {
    if (setup_has_office(&playthrough->setup)) {
        return playthrough->residency.rents_paid;
    }
    if (playthrough->setup.mode->has_two_doors) {
        return playthrough->match.sides[0].rounds_won;
    }
    return playthrough->round + (playthrough->doors[0].state.ending == ENDING_CLEARED);
}

NightResult playthrough_night_result(const Playthrough *playthrough) {
    return night_judge(&playthrough->doors[0], &playthrough_round(playthrough)->goals);
}
