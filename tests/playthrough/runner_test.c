// The runner, and what must hold in every run that it drives, whatever the player does.
#include "check.h"
#include "shipped.h"

enum { SECOND = 1000000000, RANDOM_RUNS = 3000, CATS_KEPT = 64 };

// Presses at random moments, with the door open or shut.
typedef struct {
    Rng rng;
    int patience; // ticks between presses, on average
    int right_percent;
} Presser;

static Presser player_seeded(uint64_t seed) {
    Presser player = {.rng = rng_seeded(seed, STREAM_BOT)};
    player.patience = 1 + rng_below(&player.rng, 150);
    player.right_percent = 20 + rng_below(&player.rng, 70);
    return player;
}

static Action next_from_player(void *context, const Run *run) {
    Presser *player = context;
    if (rng_below(&player->rng, player->patience) > 0) {
        return ACTION_NONE;
    }
    const bool right = rng_percent(&player->rng, player->right_percent);
    return (right_call(run) == ACTION_ADMIT) == right ? ACTION_ADMIT : ACTION_REFUSE;
}

// What a listener has heard.
typedef struct {
    int counts[EVENT_END + 1];
    EventKind first;
    EventKind last;
    int total;
    int tick;
    int64_t points;
    uint64_t digest; // of every event's kind and tick, and the meter and score at it
    AttributeSet cats[CATS_KEPT];
    GuestList lists[CATS_KEPT];
} Heard;

static void hear(void *context, const Run *run, const Event *event) {
    Heard *heard = context;
    assert_true(event->tick >= heard->tick);
    const int cats = heard->counts[EVENT_CAT];
    if (event->kind == EVENT_CAT && cats < CATS_KEPT) {
        heard->cats[cats] = event->cat;
        heard->lists[cats] = run->state.list;
    }
    if (event->kind == EVENT_CALL) {
        assert_int_equal(heard->counts[EVENT_CALL] + 1, cats);
        heard->points += event->call.payout.points;
    }
    const int64_t parts[] = {event->kind, event->tick, run->state.meter, run->state.score};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        heard->digest = heard->digest * 1000003 + (uint64_t)parts[i];
    }
    heard->first = heard->total++ == 0 ? event->kind : heard->first;
    heard->last = event->kind;
    heard->tick = event->tick;
    heard->counts[event->kind]++;
}

static Runner prepare(uint64_t seed, Heard *heard) {
    const PlaythroughSetup setup =
        set_up((Plan){&classic_mode, (Difficulty)(seed % DIFFICULTY_COUNT), .seed = seed});
    Runner runner;
    runner_start(&runner, &setup);
    *heard = (Heard){0};
    runner_listen(&runner, (Listener){hear, heard});
    return runner;
}

static void play(uint64_t seed, Presser player, Heard *heard) {
    Runner runner = prepare(seed, heard);
    while (!runner_over(&runner)) {
        step_from(&runner, (InputSource){next_from_player, &player});
    }
}

static void watch_bot(uint64_t seed, int frames_a_second, Heard *heard) {
    Runner runner = prepare(seed, heard);
    runner_use_bot(&runner, 0, bot_roster_find(&shipped()->bots, seed % 9 ? "masher" : "novice"),
                   seed);
    while (!runner_over(&runner)) {
        runner_advance(&runner, SECOND / frames_a_second);
    }
}

TEST(in_any_run_the_score_never_falls_and_the_meter_stays_from_0_to_120) {
    int runs_at_4x = 0;
    for (uint64_t seed = 0; seed < RANDOM_RUNS; seed++) {
        Presser player = player_seeded(seed);
        Heard heard;
        Runner runner = prepare(seed, &heard);
        const RunState *state = &runner_run(&runner)->state;
        Meter highest = 0;
        while (!runner_over(&runner)) {
            const int64_t before = state->score;
            step_from(&runner, (InputSource){next_from_player, &player});
            if (state->score < before || state->meter < 0 || state->meter > 120 * METER_POINT) {
                fail_msg("seed %d breaks at tick %d", (int)seed, state->tick);
            }
            highest = int_max(highest, state->meter);
        }
        runs_at_4x += highest >= 100 * METER_POINT;
        assert_int_equal(state->meter, 0);
        assert_int_equal(state->score, heard.points);
        assert_int_equal(heard.first, EVENT_START);
        assert_int_equal(heard.last, EVENT_END);
        assert_int_equal(heard.counts[EVENT_END], 1);
    }
    assert_in_range(runs_at_4x, RANDOM_RUNS / 20, RANDOM_RUNS / 2);
}

TEST(one_seed_deals_one_queue_whatever_the_calls) {
    int cats_on_later_lists = 0;
    for (uint64_t seed = 0; seed < RANDOM_RUNS / 3; seed++) {
        Heard one;
        Heard other;
        play(seed, player_seeded(seed), &one);
        play(seed, player_seeded(~seed), &other);
        const int met = int_min(one.counts[EVENT_CAT], other.counts[EVENT_CAT]);
        for (int i = 0; i < int_min(met, CATS_KEPT); i++) {
            assert_int_equal(one.cats[i], other.cats[i]);
            assert_int_equal(guest_list_added(&one.lists[i], &other.lists[i]), 0);
            cats_on_later_lists += i >= 24;
        }
    }
    assert_true(cats_on_later_lists > 1000);
}

TEST(a_run_is_the_same_at_30_and_at_1000_frames_a_second) {
    for (uint64_t seed = 0; seed < RANDOM_RUNS / 3; seed++) {
        Heard slow;
        Heard fast;
        watch_bot(seed, 30, &slow);
        watch_bot(seed, 1000, &fast);
        assert_int_equal(slow.digest, fast.digest);
    }
}

TEST(ten_seconds_are_1200_ticks_at_any_frame_rate) {
    static const int64_t rates[] = {30, 60, 75, 144, 1000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Heard heard;
        Runner runner = prepare(1, &heard);
        for (int64_t frame = 0; frame < 10 * rates[i]; frame++) {
            runner_advance(&runner, (frame + 1) * SECOND / rates[i] - frame * SECOND / rates[i]);
        }
        assert_int_equal(runner_run(&runner)->state.tick, 1200);
    }
}

TEST(a_stall_costs_a_quarter_of_a_second_at_most) {
    Heard heard;
    Runner runner = prepare(1, &heard);
    runner_advance(&runner, INT64_MAX);
    runner_advance(&runner, 0);
    assert_int_equal(runner_run(&runner)->state.tick, 30);
}

TEST(a_clock_that_steps_back_does_not_freeze_the_run) {
    Heard heard;
    Runner runner = prepare(1, &heard);
    runner_advance(&runner, (int64_t)-60 * SECOND);
    runner_advance(&runner, SECOND / 10);
    assert_int_equal(runner_run(&runner)->state.tick, 12);
}

TEST(time_short_of_a_tick_shows_as_a_fraction) {
    Heard heard;
    Runner runner = prepare(1, &heard);
    runner_advance(&runner, SECOND / 80);
    assert_int_equal(runner_run(&runner)->state.tick, 1);
    assert_int_equal((int)(runner_tick_fraction(&runner) * 100), 50);
}

TEST(listeners_hear_nothing_before_the_run_begins_and_the_opening_once) {
    Heard heard;
    Runner runner = prepare(1, &heard);
    runner_leave(&runner);
    assert_int_equal(heard.total, 0);
    runner_begin(&runner);
    runner_begin(&runner);
    runner_step(&runner);
    assert_int_equal(heard.total, 3);
}

TEST(a_step_begins_a_run_that_was_not_begun) {
    Heard heard;
    Runner runner = prepare(1, &heard);
    runner_press(&runner, 0, ACTION_ADMIT);
    runner_step(&runner);
    assert_int_equal(heard.first, EVENT_START);
    assert_int_equal(heard.last, EVENT_CALL);
}

TEST(every_listener_hears_a_run_that_is_left_end_once) {
    Heard heard;
    Heard second = {0};
    Runner runner = prepare(1, &heard);
    runner_listen(&runner, (Listener){hear, &second});
    runner_begin(&runner);
    runner_leave(&runner);
    runner_leave(&runner);
    assert_int_equal(runner_run(&runner)->state.ending, ENDING_LEFT);
    assert_int_equal(heard.counts[EVENT_END], 1);
    assert_int_equal(second.digest, heard.digest);
}

TEST(a_burst_of_presses_in_one_frame_judges_one_cat_by_the_first) {
    Heard heard;
    Runner runner = prepare(1, &heard);
    const Action right = right_call(runner_run(&runner));
    runner_press(&runner, 0, right);
    for (int i = 0; i < 2 * PRESSES_MAX; i++) {
        runner_press(&runner, 0, right == ACTION_ADMIT ? ACTION_REFUSE : ACTION_ADMIT);
    }
    for (int frame = 0; frame < 30; frame++) {
        runner_advance(&runner, SECOND / 30);
    }
    assert_int_equal(runner_run(&runner)->state.calls, 1);
    assert_int_equal(runner_run(&runner)->state.right_calls, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_any_run_the_score_never_falls_and_the_meter_stays_from_0_to_120),
        cmocka_unit_test(one_seed_deals_one_queue_whatever_the_calls),
        cmocka_unit_test(a_run_is_the_same_at_30_and_at_1000_frames_a_second),
        cmocka_unit_test(ten_seconds_are_1200_ticks_at_any_frame_rate),
        cmocka_unit_test(a_stall_costs_a_quarter_of_a_second_at_most),
        cmocka_unit_test(a_clock_that_steps_back_does_not_freeze_the_run),
        cmocka_unit_test(time_short_of_a_tick_shows_as_a_fraction),
        cmocka_unit_test(listeners_hear_nothing_before_the_run_begins_and_the_opening_once),
        cmocka_unit_test(a_step_begins_a_run_that_was_not_begun),
        cmocka_unit_test(every_listener_hears_a_run_that_is_left_end_once),
        cmocka_unit_test(a_burst_of_presses_in_one_frame_judges_one_cat_by_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
