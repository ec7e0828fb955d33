#include "shipped.h"

#include "check.h"
#include "content/catalogue_text.h"

const GameData *shipped(void) {
    static GameData data;
    static bool loaded = false;
    if (!loaded) {
        Error error;
        assert_succeeds(game_data_load(&data, ASSET_FOLDER, &error), error);
        loaded = true;
    }
    return &data;
}

const Rules *rules_of(const Mode *mode, Difficulty difficulty) {
    return game_data_rules(shipped(), mode, difficulty);
}

PlaythroughSetup set_up(Plan plan) {
    PlaythroughSetup setup;
    Error error;
    assert_succeeds(playthrough_set_up(&setup, &plan, &shipped()->rulebook, &error), error);
    return setup;
}

RunSetup run_of_plan(Plan plan) {
    const PlaythroughSetup setup = set_up(plan);
    return round_run_setup(&setup, 0, 0);
}

RunSetup run_of(const Mode *mode, Difficulty difficulty, uint64_t seed) {
    return run_of_plan((Plan){mode, difficulty, .seeded = true, .seed = seed});
}

PlaythroughSetup just(const RunSetup *run) {
    PlaythroughSetup setup = set_up((Plan){&classic_mode, run->difficulty, .seed = run->seed,
                                           .house = {run->house_rules, .rules = run->rules}});
    setup.rounds[0].rules = run->rules;
    setup.catalogue = run->catalogue;
    setup.drill = run->drill;
    setup.stated.score = run->opening_score;
    return setup;
}

static Action next_from_bot(void *bot, const Run *run) {
    return bot_act(bot, &run->setup.rules, &run->state);
}

InputSource source_from_bot(Bot *bot) {
    return (InputSource){next_from_bot, bot};
}

void step_from(Runner *runner, InputSource source) {
    runner_press(runner, 0, source.next(source.context, runner_run(runner)));
    runner_step(runner);
}

Run play_out(const RunSetup *run, InputSource source, Listener listener) {
    const PlaythroughSetup setup = just(run);
    Runner runner;
    runner_start(&runner, &setup);
    if (listener.hear) {
        runner_listen(&runner, listener);
    }
    while (runner_playing(&runner)) {
        step_from(&runner, source);
    }
    return *runner_run(&runner);
}

RunSetup classic(Difficulty difficulty, uint64_t seed) {
    return run_of(&classic_mode, difficulty, seed);
}

AttributeSet wearing(const char *ids) {
    AttributeSet set = 0;
    Error error;
    assert_succeeds(attributes_text_read(ids, &shipped()->catalogue, &set, &error), error);
    return set;
}

static Section section_of(const char *ids) {
    Section section = {0};
    for (AttributeSet rows = wearing(ids); rows; rows &= rows - 1) {
        section_add(&section, &shipped()->catalogue, attribute_bit(attribute_first(rows)));
    }
    return section;
}

GuestList list_of(const char *vip_ids, const char *banned_ids) {
    return (GuestList){{[SIDE_VIP] = section_of(vip_ids), [SIDE_BANNED] = section_of(banned_ids)}};
}

void wait_for_cat(Run *run) {
    Events events;
    while (run->state.shut_ticks > 0 && run->state.ending == ENDING_NONE) {
        run_step(run, ACTION_NONE, &events);
    }
}

Action right_call(const Run *run) {
    const RunState *state = &run->state;
    const Verdict verdict = arrival_judge(&state->list, &run->setup.rules, &state->queue[0], NULL);
    return verdict.worth > 0 ? ACTION_ADMIT : ACTION_REFUSE;
}
