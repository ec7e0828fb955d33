// Rounds, choices, pauses and two doors, and the replays of them all.
#include "check.h"
#include "playthrough/ranking.h"
#include "recording.h"

static const Plan marathon = {&marathon_mode, .difficulty = DIFFICULTY_NORMAL};

typedef struct {
    Runner runner;
    Moves moves;
    Recording recording;
} Take;

// It must not move afterwards.
static void start(Take *take, const PlaythroughSetup *setup, const char *bot) {
    *take = (Take){0};
    runner_start(&take->runner, setup);
    take->runner.recording = &take->moves;
    runner_listen(&take->runner, log_listener(&take->recording.log));
    runner_use_bot(&take->runner, 0, bot_roster_find(&shipped()->bots, bot), 1);
}

// Ends the take, and returns the playthrough that its file gives.
static Playthrough read_back(Take *take) {
    Playthrough final;
    Error error;
    recording_finish(&take->recording, &take->runner);
    Replay *replay = decode(&take->recording.file);
    Bytes log = log_of(replay);
    assert_succeeds(replay_verify(replay, &final, &error), error);
    assert_succeeds(replay_proves_its_claim(replay, &error), error);
    assert_int_equal(log.size, take->recording.log.size);
    assert_memory_equal(log.data, take->recording.log.data, log.size);
    bytes_free(&log);
    replay_free(replay);
    recording_free(&take->recording);
    return final;
}

TEST(each_mode_is_found_by_its_label) {
    int night = 0;
    Error error;
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(i);
        assert_ptr_equal(mode_read(mode_label(mode, 4).text, &night, &error),
                         mode_has_own_rules(mode) ? mode : NULL);
        assert_int_equal(night, mode->has_stars ? 4 : 0);
    }
    assert_fails_with(mode_read("tutorial", &night, &error), error, "tour:1 to tour:18");
}

TEST(a_marathons_replay_is_all_its_nights_and_proves_its_whole_score) {
    const PlaythroughSetup setup = set_up(marathon);
    static Take take;
    int64_t night_by_night = 0;
    int calls = 0;
    start(&take, &setup, "perfect");
    do {
        while (runner_playing(&take.runner)) {
            runner_step(&take.runner);
        }
        night_by_night += playthrough_night_result(&take.runner.playthrough).score;
        calls += runner_run(&take.runner)->state.calls;
    } while (runner_next_round(&take.runner));
    const Playthrough final = read_back(&take);
    const ScoreEntry entry = playthrough_entry(&final, 1, 0);
    assert_int_equal(final.phase, PHASE_OVER);
    assert_int_equal(playthrough_rounds_cleared(&final), NIGHTS);
    assert_true(entry.score == night_by_night && entry.calls == calls &&
                entry.list_changes == NIGHTS - 1);
}

TEST(a_night_that_is_not_cleared_ends_a_marathon_and_still_scores) {
    const PlaythroughSetup setup = set_up(marathon);
    static Take take;
    start(&take, &setup, "masher");
    runner_finish(&take.runner);
    assert_false(runner_choose(&take.runner, (Choice){CHOICE_NEXT_ROUND, 0}));
    const Playthrough final = read_back(&take);
    assert_true(final.phase == PHASE_OVER && final.round == 0 &&
                playthrough_totals(&final).score > 0);
}

TEST(a_game_broken_off_at_any_moment_goes_on_as_if_it_had_not_been) {
    const PlaythroughSetup setup = set_up(marathon);
    static Take whole;
    static Take part;
    static Take rest;
    Rng rng = rng_seeded(1, STREAM_BOT);
    int between_rounds = 0;
    start(&whole, &setup, "expert");
    runner_run_until(&whole.runner, 30000);
    const Replay all = runner_replay(&whole.runner);
    for (int i = 0; i < 40; i++) {
        start(&part, &setup, "expert");
        runner_run_until(&part.runner, rng_below(&rng, 20000));
        while (i % 4 == 0 && runner_playing(&part.runner)) {
            runner_step(&part.runner);
        }
        const Replay so_far = runner_replay(&part.runner);
        rest = (Take){0};
        runner_start_replay(&rest.runner, &so_far);
        rest.runner.recording = &rest.moves;
        runner_catch_up(&rest.runner);
        between_rounds += rest.runner.playthrough.phase == PHASE_CHOOSING;
        rest.runner.controllers[0] = part.runner.controllers[0];
        runner_run_until(&rest.runner, 30000);
        const Replay joined = runner_replay(&rest.runner);
        assert_true(joined.claim.check == all.claim.check && joined.moves.count == all.moves.count);
        moves_free(&rest.moves);
        read_back(&part);
    }
    assert_true(between_rounds >= 10);
    read_back(&whole);
}

static void pause_after_a_call(Runner *runner) {
    for (const int calls = runner_run(runner)->state.calls;
         runner_run(runner)->state.calls == calls;) {
        runner_step(runner);
    }
    runner_pause(runner);
}

TEST(pauses_and_assists_are_inputs_and_so_are_in_the_replay) {
    const PlaythroughSetup setup = set_up(marathon);
    static Take take;
    for (int pauses = 0; pauses <= 4; pauses++) {
        start(&take, &setup, "expert");
        runner_begin(&take.runner);
        for (int i = 0; i < pauses; i++) {
            pause_after_a_call(&take.runner);
        }
        if (pauses == 0) {
            runner_assist(&take.runner);
        }
        const Playthrough final = read_back(&take);
        assert_int_equal(pauses_left(&final.pauses), int_max(PAUSES_IN_HAND - pauses, 0));
        assert_int_equal(final.assisted, pauses == 0 || pauses == 4);
    }
}

TEST(only_a_persons_first_try_on_the_games_own_seed_is_ranked_and_holds_its_tables_place) {
    PlaythroughSetup setup = set_up((Plan){&daily_mode, DIFFICULTY_HARD, .day = 20812});
    assert_int_equal(setup.rounds[0].seed, 20261225);
    assert_string_equal(unfinished_place(&setup, false).text, "daily-normal");
    assert_string_equal(unfinished_place(&setup, true).text, "daily-normal-assisted");
    setup.retry = true;
    assert_string_equal(unfinished_place(&setup, false).text, "daily");
    const Plan unranked[] = {{.mode = &practice_mode},
                             {.mode = &tour_mode},
                             {&classic_mode, .seeded = true},
                             {&classic_mode, .bot = shipped()->bots.styles}};
    for (int i = 0; i < COUNT_OF(unranked); i++) {
        setup = set_up(unranked[i]);
        assert_false(setup_is_ranked(&setup));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mode_is_found_by_its_label),
        cmocka_unit_test(a_marathons_replay_is_all_its_nights_and_proves_its_whole_score),
        cmocka_unit_test(a_night_that_is_not_cleared_ends_a_marathon_and_still_scores),
        cmocka_unit_test(a_game_broken_off_at_any_moment_goes_on_as_if_it_had_not_been),
        cmocka_unit_test(pauses_and_assists_are_inputs_and_so_are_in_the_replay),
        cmocka_unit_test(
            only_a_persons_first_try_on_the_games_own_seed_is_ranked_and_holds_its_tables_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
