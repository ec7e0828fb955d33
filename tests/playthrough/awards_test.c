// The awards' file, and earning each award in it.
#include "check.h"
#include "save/award_tracker.h"
#include "scratch.h"
#include "shipped.h"

#include <stdio.h>

static AwardTracker new_player(void) {
    static Awards awards;
    Error error;
    assert_succeeds(awards.count > 0 || awards_load(&awards, ASSET_FOLDER, &error), error);
    const Records records = records_empty();
    return award_tracker_start(&awards, &records);
}

static AwardStanding standing(const AwardTracker *tracker, const char *id) {
    const Award *award = awards_find(tracker->awards, id);
    assert_non_null(award);
    return award_standing(award, &tracker->bests);
}

static bool announces(AwardNews news, const char *id) {
    for (int i = 0; i < news.count; i++) {
        if (strcmp(news.earned[i]->id, id) == 0) {
            assert_true(news.save);
            return true;
        }
    }
    return false;
}

static Run run_of(Mode mode, Difficulty difficulty) {
    const RunSetup setup = game_data_setup(shipped(), mode, difficulty, 1);
    Run run;
    run_start(&run, &setup, &(Events){0});
    return run;
}

static AwardNews hear_call(AwardTracker *tracker, const Run *run, bool right, int meter_before) {
    const Event event = {EVENT_CALL,
                         .call = {.right = right, .meter_before = meter_before * METER_POINT}};
    return award_tracker_hear(tracker, run, &event);
}

// Stages a moment at which the measure has that value.
static AwardNews stage(AwardTracker *tracker, Run run, Measure measure, int value) {
    RunState *state = &run.state;
    NightResult result = {.cleared = true};
    switch (measure) {
    case MEASURE_SCORE:
        state->score = value;
        break;
    case MEASURE_COMBO:
        state->best_combo = value;
        break;
    case MEASURE_MULTIPLIER:
        state->meter = (value + 1) * 25 * METER_POINT - 1;
        break;
    case MEASURE_COMEBACK:
        hear_call(tracker, &run, true, 24);
        state->meter = (value + 1) * 25 * METER_POINT - 1;
        break;
    case MEASURE_HOURS:
        state->list_changes = value;
        break;
    case MEASURE_RIGHT_CALLS:
        state->right_calls = value;
        break;
    case MEASURE_RIGHT_IN_A_ROW:
        hear_call(tracker, &run, false, 50);
        for (int i = 1; i < value; i++) {
            hear_call(tracker, &run, true, 50);
        }
        break;
    case MEASURE_CHAIN:
        state->best_chain = (Multiplier){value, 900};
        break;
    case MEASURE_TIPS_IN_A_ROW:
        state->tips.streak = value;
        break;
    case MEASURE_ENTOURAGE:
        return award_tracker_hear(
            tracker, &run, &(Event){EVENT_ENTOURAGE, .turn = value ? TURN_COMPLETED : TURN_LOST});
    case MEASURE_MOUSE:
        state->night.mouse = value ? MOUSE_FOUND : MOUSE_GONE;
        break;
    case MEASURE_NIGHT:
        return award_tracker_night(tracker, &run, value - 1, &result);
    case MEASURE_RANK:
        result.overall = (Rank)(value - 1);
        return award_tracker_night(tracker, &run, 0, &result);
    case MEASURE_HEADLINER:
        run.setup.rules.night.trick = value ? TRICK_RIDER : TRICK_NONE;
        return award_tracker_night(tracker, &run, 0, &result);
    default:
        return award_tracker_note(tracker, measure, value);
    }
    return hear_call(tracker, &run, true, 50);
}

enum {
    CLASSIC = 1 << MODE_CLASSIC,
    DAILY = 1 << MODE_DAILY,
    PRACTICE = 1 << MODE_PRACTICE,
    AFTER_HOURS = 1 << MODE_AFTER_HOURS,
    TOUR = 1 << MODE_TOUR,
    MARATHON = 1 << MODE_MARATHON,
    ANY_MODE = (1 << MODE_COUNT) - 1,
};

// What each award's sentence promises.
typedef struct {
    const char *id;
    Measure measure;
    int goal;
    unsigned modes;       // in which it is earned by the standard rules
    unsigned house_bases; // and by house rules
} Promise;

static const Promise promises[] = {
    {"tutorial", MEASURE_TUTORIAL, 1, ANY_MODE, ANY_MODE},
    {"full-swing", MEASURE_MULTIPLIER, 4, CLASSIC | DAILY, 0},
    {"combo", MEASURE_COMBO, 25, CLASSIC | DAILY, 0},
    {"three-am", MEASURE_HOURS, 5, CLASSIC | DAILY, 0},
    {"comeback", MEASURE_COMEBACK, 4, CLASSIC | DAILY, 0},
    {"hard-score", MEASURE_SCORE, 10000, CLASSIC, 0},
    {"rival", MEASURE_RIVAL, 1, ANY_MODE, ANY_MODE},
    {"daily-score", MEASURE_SCORE, 5000, DAILY, 0},
    {"daily-streak", MEASURE_DAILY_STREAK, 3, ANY_MODE, ANY_MODE},
    {"practice", MEASURE_RIGHT_IN_A_ROW, 30, PRACTICE, 0},
    {"chain", MEASURE_CHAIN, 8, AFTER_HOURS, 0},
    {"tips", MEASURE_TIPS_IN_A_ROW, 5, AFTER_HOURS, 0},
    {"entourage", MEASURE_ENTOURAGE, 1, AFTER_HOURS, 0},
    {"house-rules", MEASURE_RIGHT_CALLS, 20, 0, ANY_MODE},
    {"mouse", MEASURE_MOUSE, 1, TOUR | MARATHON, 0},
    {"headliner", MEASURE_HEADLINER, 1, TOUR | MARATHON, 0},
    {"rank-s", MEASURE_RANK, 5, TOUR | MARATHON, 0},
    {"last-night", MEASURE_NIGHT, NIGHTS, TOUR | MARATHON, 0},
    {"stars", MEASURE_TOUR_STARS, 45, ANY_MODE, ANY_MODE},
    {"marathon", MEASURE_NIGHT, NIGHTS, MARATHON, 0},
};

static void check_promise(const Promise *promise, const Run *run, bool earnable) {
    AwardTracker tracker = new_player();
    const char *id = promise->id;
    assert_false(announces(stage(&tracker, *run, promise->measure, promise->goal - 1), id));
    assert_int_equal(standing(&tracker, id).reached, earnable ? promise->goal - 1 : 0);
    if (announces(stage(&tracker, *run, promise->measure, promise->goal), id) != earnable) {
        fail_msg("%s is wrong in %s", id, run->setup.mode);
    }
    assert_int_equal(standing(&tracker, id).earned, earnable);
    assert_false(announces(stage(&tracker, *run, promise->measure, promise->goal), id));
}

TEST(each_award_is_earned_once_at_its_goal_and_only_in_its_modes) {
    assert_int_equal(new_player().awards->count, COUNT_OF(promises));
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        const Run standard = run_of(mode, DIFFICULTY_HARD);
        Run house = standard;
        house.setup.house_rules = "Easy street";
        for (int i = 0; i < COUNT_OF(promises); i++) {
            check_promise(&promises[i], &standard, (promises[i].modes >> mode) & 1);
            check_promise(&promises[i], &house, (promises[i].house_bases >> mode) & 1);
        }
    }
}

TEST(an_easier_difficulty_a_failed_night_and_a_tutorial_earn_nothing) {
    AwardTracker tracker = new_player();
    stage(&tracker, run_of(MODE_CLASSIC, DIFFICULTY_NORMAL), MEASURE_SCORE, 99999);
    Run night = run_of(MODE_MARATHON, DIFFICULTY_HARD);
    night.setup.rules.night.trick = TRICK_RIDER;
    award_tracker_night(&tracker, &night, NIGHTS - 1, &(NightResult){.overall = RANK_S});
    stage(&tracker, (Run){.setup = game_data_tutorial(shipped())}, MEASURE_MULTIPLIER, 4);
    stage(&tracker, (Run){.setup = game_data_after_hours_tutorial(shipped())}, MEASURE_ENTOURAGE,
          1);
    assert_int_equal(awards_earned(tracker.awards, &tracker.bests), 0);
}

TEST(a_comeback_and_a_row_of_calls_must_each_be_in_one_run) {
    AwardTracker tracker = new_player();
    const Run practice = run_of(MODE_PRACTICE, DIFFICULTY_EASY);
    stage(&tracker, practice, MEASURE_RIGHT_IN_A_ROW, 29);
    hear_call(&tracker, &practice, true, 24);
    assert_true(standing(&tracker, "practice").earned);

    tracker.bests = (AwardBests){0};
    award_tracker_hear(&tracker, &practice, &(Event){.kind = EVENT_START});
    hear_call(&tracker, &practice, true, 25);
    assert_int_equal(standing(&tracker, "practice").reached, 1);
    stage(&tracker, run_of(MODE_CLASSIC, DIFFICULTY_EASY), MEASURE_MULTIPLIER, 4);
    assert_int_equal(standing(&tracker, "comeback").reached, 0);
}

TEST(progress_is_saved_after_the_run_and_an_award_is_not_announced_again_next_launch) {
    AwardTracker tracker = new_player();
    const Run run = run_of(MODE_CLASSIC, DIFFICULTY_EASY);
    assert_true(stage(&tracker, run, MEASURE_COMBO, 25).save);
    assert_false(stage(&tracker, run, MEASURE_HOURS, 2).save);
    assert_true(award_tracker_hear(&tracker, &run, &(Event){.kind = EVENT_END}).save);
    assert_false(award_tracker_hear(&tracker, &run, &(Event){.kind = EVENT_END}).save);
    assert_true(award_tracker_note(&tracker, MEASURE_TOUR_STARS, 2).save);

    Records records = records_empty();
    const RecordChange change = award_tracker_change(&tracker);
    progress_apply(&records.progress, &change);
    tracker = award_tracker_start(tracker.awards, &records);
    assert_int_equal(stage(&tracker, run, MEASURE_COMBO, 40).count, 0);
    assert_int_equal(standing(&tracker, "combo").reached, 25);
    assert_int_equal(standing(&tracker, "three-am").reached, 2);
}

// Returns how many awards were announced.
static int play_as_expert(AwardTracker *tracker, Mode mode) {
    Bot bot = bot_start(bot_roster_find(&shipped()->bots, "expert"), 1);
    const RunSetup setup = game_data_setup(shipped(), mode, DIFFICULTY_HARD, 1);
    Run run;
    Events events;
    int announced = 0;
    run_start(&run, &setup, &events);
    while (true) {
        for (int i = 0; i < events.count; i++) {
            announced += award_tracker_hear(tracker, &run, &events.items[i]).count;
        }
        if (run.state.ending != ENDING_NONE) {
            return announced;
        }
        run_step(&run, bot_act(&bot, &setup.rules, &run.state), &events);
    }
}

TEST(an_expert_earns_the_skill_awards_in_real_runs) {
    static const char *const ids[] = {"full-swing",  "combo", "three-am", "hard-score",
                                      "daily-score", "chain", "tips",     "entourage"};
    AwardTracker tracker = new_player();
    int announced = play_as_expert(&tracker, MODE_CLASSIC);
    announced += play_as_expert(&tracker, MODE_DAILY);
    announced += play_as_expert(&tracker, MODE_AFTER_HOURS);
    for (int i = 0; i < COUNT_OF(ids); i++) {
        assert_true(standing(&tracker, ids[i]).earned);
    }
    assert_int_equal(announced, awards_earned(tracker.awards, &tracker.bests));
}

#define BEGUN "id = a\nname = A\nabout = Do it.\ngoal = 1\n"

TEST(a_mistake_in_the_file_is_given_with_its_line) {
    static const char *const cases[][2] = {
        {"", "f: there are no awards"},
        {"name = A", "f:1: an award begins with its id"},
        {BEGUN "id = a", "f:5: there is already an award with the id a"},
        {BEGUN "goal = 2", "f:5: a already has 'goal'"},
        {BEGUN "gaol = 2", "f:5: an award has no key called 'gaol'"},
        {BEGUN "measure = naps", "f:5: there is no measure called 'naps'"},
        {BEGUN "in = tour, bed", "f:5: there is no kind of run called 'bed'"},
        {BEGUN "difficulty = silly", "f:5: the difficulty is easy, normal or hard"},
        {BEGUN, "f:1: a needs 'measure'"},
        {BEGUN "measure = score", "f:1: a needs 'in'"},
        {BEGUN "measure = rival\nin = tour", "f:1: a measures no one run"},
        {"id = a\ngoal = 0", "f:2: the goal is a whole number from 1"},
        {"id = a\nname = Twenty-three characters", "f:2: name needs 1 to 22 bytes"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Document document = {"f", cases[i][0], strlen(cases[i][0])};
        Awards awards;
        Error error;
        assert_fails_with(awards_text_read(document, &awards, &error), error, cases[i][1]);
    }
}

TEST(a_missing_file_and_one_award_too_many_are_refused) {
    Awards awards;
    Error error;
    assert_fails_with(awards_load(&awards, scratch_folder(), &error), error, "awards.ini");
    char text[1024];
    Document document = {"f", text, 0};
    for (int i = 0; i <= AWARDS_MAX; i++) {
        document.size +=
            (size_t)snprintf(text + document.size, sizeof text - document.size, "id = %d\n", i);
    }
    assert_fails_with(awards_text_read(document, &awards, &error), error, "f:33: there can be");
}

TEST(the_docs_list_every_award) {
    const Awards *awards = new_player().awards;
    scratch_copy(DOCS_FOLDER "/awards.md", "awards.md");
    File page = scratch_read("awards.md");
    for (int i = 0; i < awards->count; i++) {
        assert_contains(page.bytes, awards->items[i].name);
        assert_contains(page.bytes, awards->items[i].about);
    }
    file_free(&page);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_award_is_earned_once_at_its_goal_and_only_in_its_modes),
        SCRATCH_TEST(an_easier_difficulty_a_failed_night_and_a_tutorial_earn_nothing),
        SCRATCH_TEST(a_comeback_and_a_row_of_calls_must_each_be_in_one_run),
        SCRATCH_TEST(
            progress_is_saved_after_the_run_and_an_award_is_not_announced_again_next_launch),
        SCRATCH_TEST(an_expert_earns_the_skill_awards_in_real_runs),
        SCRATCH_TEST(a_mistake_in_the_file_is_given_with_its_line),
        SCRATCH_TEST(a_missing_file_and_one_award_too_many_are_refused),
        SCRATCH_TEST(the_docs_list_every_award),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
