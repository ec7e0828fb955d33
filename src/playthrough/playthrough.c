#include "playthrough/playthrough.h"

static void open_round(Playthrough *playthrough, DoorEvents *events) {
    const RunSetup setup =
        round_run_setup(&playthrough->setup, playthrough->round, playthrough->earlier.score);
    for (int door = 0; door < playthrough_door_count(playthrough); door++) {
        run_start(&playthrough->doors[door], &setup, &events->at[door]);
    }
    playthrough->phase = PHASE_PLAYING;
    playthrough->pauses = (Pauses){0};
}

static void close_round(Playthrough *playthrough, DoorEvents *events) {
    const PlaythroughSetup *setup = &playthrough->setup;
    for (int door = 0; door < playthrough_door_count(playthrough); door++) {
        run_leave(&playthrough->doors[door], &events->at[door]);
    }
    const bool more = playthrough->round + 1 < setup->round_count && setup->mode->goes_on &&
                      setup->mode->goes_on(playthrough);
    playthrough->phase = more ? PHASE_CHOOSING : PHASE_OVER;
}

void playthrough_start(Playthrough *playthrough, const PlaythroughSetup *setup,
                       DoorEvents *events) {
    *playthrough =
        (Playthrough){*setup, .earlier = setup->stated, .assisted = setup->stated.assisted};
    open_round(playthrough, events);
}

void playthrough_step(Playthrough *playthrough, const Action *actions, DoorEvents *events) {
    bool ended = false;
    for (int door = 0; door < playthrough_door_count(playthrough); door++) {
        run_step(&playthrough->doors[door], actions[door], &events->at[door]);
        for (int i = 0; i < events->at[door].count; i++) {
            pauses_hear(&playthrough->pauses, &events->at[door].items[i]);
            ended = ended || events->at[door].items[i].kind == EVENT_END;
        }
    }
    if (ended) {
        close_round(playthrough, events);
    }
}

bool playthrough_choose(Playthrough *playthrough, int choice, DoorEvents *events) {
    if (playthrough->phase != PHASE_CHOOSING || choice != CHOICE_NEXT_ROUND) {
        return false;
    }
    playthrough->earlier = playthrough_totals(playthrough);
    playthrough->round++;
    open_round(playthrough, events);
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
        .score = state->score,
        .ticks = earlier->ticks + state->tick,
        .calls = earlier->calls + state->calls,
        .right_calls = earlier->right_calls + state->right_calls,
        .best_combo = int_max(earlier->best_combo, state->best_combo),
        .assisted = playthrough->assisted,
    };
}

int playthrough_rounds_cleared(const Playthrough *playthrough) {
    return playthrough->round + (playthrough->doors[0].state.ending == ENDING_CLEARED);
}

NightResult playthrough_night_result(const Playthrough *playthrough) {
    return night_judge(&playthrough->doors[0], &playthrough_round(playthrough)->goals);
}
