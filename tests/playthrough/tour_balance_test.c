// The Tour's targets for the bots, on runs other than those that its goals were worked out from.
#include "check.h"
#include "trial.h"

enum { FIRST_BOT_SEED = 5000, RUNS_MAX = 100, LINGER_CATS = 10 };

typedef struct {
    int night;
    Difficulty difficulty;
} Stage;

typedef struct {
    int64_t score;       // the median
    int64_t seconds;     // the median
    int percent_with[3]; // each star
} Figures;

typedef struct {
    Bot bot;
    int cats_to_linger;
} Schemer;

// With one place left in the club, it turns cats away to wait for the regulars to come round.
static Action player_act(void *context, const Run *run) {
    Schemer *player = context;
    const Action action = bot_act(&player->bot, &run->setup.rules, &run->state);
    const int places = night_quota(&run->setup.rules) - run->state.night.guests;
    const Arrival *arrival = &run->state.queue[0];
    if ((action == ACTION_ADMIT || action == ACTION_REFUSE) && player->cats_to_linger > 0 &&
        places > 0 && places <= arrival_cats(arrival) && arrival->visit <= 1) {
        player->cats_to_linger--;
        return ACTION_REFUSE;
    }
    return action;
}

static Figures measure_lingering(Stage stage, BotStyle style, int runs, int cats_to_linger) {
    const RunSetup setup = run_of_plan((Plan){&tour_mode, stage.difficulty, .night = stage.night});
    const Night *night = &shipped()->tour.nights[stage.night];
    assert_true(night->loaded);
    int64_t scores[RUNS_MAX];
    int64_t seconds[RUNS_MAX];
    int stars[3] = {0};
    for (int i = 0; i < runs; i++) {
        Schemer player = {bot_start(&style, FIRST_BOT_SEED + (uint64_t)i), cats_to_linger};
        const Run run = play_out(&setup,
                                 cats_to_linger > 0 ? (InputSource){player_act, &player}
                                                    : source_from_bot(&player.bot),
                                 (Listener){0});
        const NightResult result = night_judge(&run, &night->goals[stage.difficulty]);
        scores[i] = result.score;
        seconds[i] = result.ticks / TICK_RATE;
        for (int star = 0; star < COUNT_OF(stars); star++) {
            stars[star] += (result.stars & (1U << star)) != 0;
        }
    }
    return (Figures){trial_median(scores, runs),
                     trial_median(seconds, runs),
                     {100 * stars[0] / runs, 100 * stars[1] / runs, 100 * stars[2] / runs}};
}

static Figures measure(Stage stage, BotStyle style, int runs) {
    return measure_lingering(stage, style, runs, 0);
}

static void expect_between(int64_t figure, int64_t least, int64_t most, const char *what,
                           Stage stage) {
    if (figure < least || figure > most) {
        fail_msg("night %d on %s: %s is %lld, and should be from %lld to %lld", stage.night + 1,
                 difficulty_id(stage.difficulty), what, (long long)figure, (long long)least,
                 (long long)most);
    }
}

static Stage stage_numbered(int number) {
    return (Stage){number % NIGHTS, (Difficulty)(number / NIGHTS)};
}

TEST(the_novice_nearly_always_clears_the_first_night) {
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        const Stage stage = {0, each};
        const Figures novice = measure(stage, trial_bot("novice"), RUNS_MAX);
        expect_between(novice.percent_with[0], 95, 100, "the share cleared", stage);
    }
}

TEST(the_regular_clears_every_night_at_least_half_the_time_in_45_to_120_seconds) {
    for (int i = 0; i < NIGHTS * DIFFICULTY_COUNT; i++) {
        const Stage stage = stage_numbered(i);
        const Figures regular = measure(stage, trial_bot("regular"), 11);
        expect_between(regular.percent_with[0], 50, 100, "the share cleared", stage);
        expect_between(regular.seconds, 45, 120, "the median time", stage);
    }
}

TEST(the_expert_often_earns_each_star_and_the_masher_gets_nowhere) {
    for (int i = 0; i < NIGHTS * DIFFICULTY_COUNT; i++) {
        const Stage stage = stage_numbered(i);
        const Figures expert = measure(stage, trial_bot("expert"), 30);
        for (int star = 0; star < COUNT_OF(expert.percent_with); star++) {
            expect_between(expert.percent_with[star], 40, 100, "the share with a star", stage);
        }
        // It has no chance of its own, so one run stands for all.
        const Figures masher = measure(stage, trial_bot("masher"), 1);
        expect_between(masher.percent_with[0], 0, 0, "the masher's share cleared", stage);
        expect_between(masher.score, 0, expert.score / 2 - 1, "the masher's score", stage);
    }
}

TEST(stalling_and_turning_kittens_away_score_less_than_brisk_honest_play) {
    enum { RUNS = 9 };
    const BotStyle honest = trial_bot("expert");
    BotStyle dawdler = honest;
    dawdler.think_ms += THOUSAND;
    BotStyle choosy = honest;
    choosy.least_cover = rules_of(&tour_mode, DIFFICULTY_NORMAL)->night.cover[SIZE_CAT];
    for (int night = 0; night < NIGHTS; night++) {
        const Stage stage = {night, DIFFICULTY_NORMAL};
        const int64_t most = measure(stage, honest, RUNS).score - 1;
        expect_between(measure(stage, dawdler, RUNS).score, 0, most, "dawdling", stage);
        expect_between(measure_lingering(stage, honest, RUNS, LINGER_CATS).score, 0, most,
                       "holding the last place", stage);
        expect_between(measure(stage, choosy, RUNS).score, 0, most, "refusing kittens", stage);
    }
}

TEST(the_novice_meets_no_cliff_and_each_headliner_is_the_hardest_of_the_venue) {
    enum { STEEPEST = 40 };
    int cleared[NIGHTS];
    for (int night = 0; night < NIGHTS; night++) {
        const Stage stage = {night, DIFFICULTY_NORMAL};
        const bool headlines = (night + 1) % NIGHTS_A_VENUE == 0;
        cleared[night] = measure(stage, trial_bot("novice"), RUNS_MAX).percent_with[0];
        expect_between(cleared[night], night > 0 ? cleared[night - 1] - STEEPEST : 0, 100,
                       "the share cleared", stage);
        for (int before = 1; headlines && before < NIGHTS_A_VENUE; before++) {
            expect_between(cleared[night], 0, cleared[night - before] - 1, "the headliner's share",
                           stage);
        }
    }
}

TEST(no_third_star_is_just_a_slightly_higher_second) {
    for (int i = 0; i < NIGHTS * DIFFICULTY_COUNT; i++) {
        const Stage stage = stage_numbered(i);
        const Goals *goals = &shipped()->tour.nights[stage.night].goals[stage.difficulty];
        assert_true(goals->condition != CONDITION_SCORE ||
                    goals->top_score >= goals->score * 6 / 5);
    }
}

typedef struct {
    int guests; // at which to look
    int64_t projected;
} Glance;

static void glance(void *context, const Run *run, const Event *event) {
    Glance *seen = context;
    if (event->kind == EVENT_CALL && run->state.night.guests == seen->guests) {
        seen->projected = night_projected_score(run);
    }
}

TEST(one_guest_from_the_end_the_projected_score_is_near_the_real_one) {
    const RunSetup setup = run_of_plan((Plan){&tour_mode, DIFFICULTY_EASY, .night = 0});
    const BotStyle style = trial_bot("perfect");
    Bot bot = bot_start(&style, 1);
    Glance seen = {.guests = night_quota(&setup.rules) - 1};
    const Run run = play_out(&setup, source_from_bot(&bot), (Listener){glance, &seen});
    assert_in_range(seen.projected, run.state.score * 95 / 100, run.state.score * 105 / 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_novice_nearly_always_clears_the_first_night),
        cmocka_unit_test(
            the_regular_clears_every_night_at_least_half_the_time_in_45_to_120_seconds),
        cmocka_unit_test(the_expert_often_earns_each_star_and_the_masher_gets_nowhere),
        cmocka_unit_test(stalling_and_turning_kittens_away_score_less_than_brisk_honest_play),
        cmocka_unit_test(the_novice_meets_no_cliff_and_each_headliner_is_the_hardest_of_the_venue),
        cmocka_unit_test(no_third_star_is_just_a_slightly_higher_second),
        cmocka_unit_test(one_guest_from_the_end_the_projected_score_is_near_the_real_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
