// The Tour's files: how they are read, what the shipped ones hold, and the runs made from them.
#include "check.h"
#include "content/house_rules.h"
#include "content/tour_files.h"
#include "scratch.h"
#include "shipped.h"

#include <stdio.h>

#define CARD "[card]\ntitle = Trial\nrule = Be nice.\nseed = 7\n"
#define STORY "[before]\nbiscuit = Hello.\nbouncer = No.\n[after]\nmadame = Well.\n"
#define FIGURES(more)                                                                              \
    "[easy]\npar = 50\nsecond_star = 100\n" more "[normal]\npar = 60\nsecond_star = 200\n" more    \
    "[hard]\npar = 70\nsecond_star = 300\n" more
#define QUOTA "[night]\nquota = 10\n"

enum { TWISTS = 6 };

static Document typed(const char *text) {
    return (Document){"mine.ini", text, strlen(text)};
}

static bool read_night(const char *text, Night *night, Error *error) {
    const GameData *data = shipped();
    return night_text_read(typed(text), &data->tour.outline, game_data_rules(data, &tour_mode, 0),
                           night, error);
}

static const Rules *night_rules(int night_index, Difficulty difficulty) {
    return &shipped()->tour.nights[night_index].rules[difficulty];
}

// A bit for each.
static unsigned twists_of(int night_index) {
    const TwistRules *twist = &night_rules(night_index, DIFFICULTY_NORMAL)->twist;
    const int values[TWISTS] = {twist->pair_percent, twist->paired_rows, twist->sides_swap,
                                twist->face_down_ms, twist->blackout,    twist->patience_ms};
    unsigned twists = 0;
    for (int i = 0; i < TWISTS; i++) {
        twists |= values[i] > 0 ? 1U << i : 0;
    }
    return twists;
}

TEST(a_night_gives_its_card_story_goals_and_rules_for_each_difficulty) {
    Night night;
    Error error;
    const char *text = CARD "condition = time\n" STORY QUOTA FIGURES("third_star = 40\n");
    assert_succeeds(read_night(text, &night, &error), error);
    assert_string_equal(night.title, "Trial");
    assert_string_equal(night.rule, "Be nice.");
    assert_int_equal(night.seed, 7);
    assert_int_equal(night.story.count, 2);
    assert_string_equal(night.story.lines[0].speaker, "Biscuit");
    assert_true(night.story.lines[0].look & wearing("hat:party"));
    assert_int_equal(night.story.lines[1].look, 0);
    assert_string_equal(night.closing.text, "Well.");
    const Goals *hard = &night.goals[DIFFICULTY_HARD];
    assert_int_equal(hard->par_ticks, 70 * TICK_RATE);
    assert_int_equal(hard->score, 300);
    assert_int_equal(hard->condition, CONDITION_TIME);
    assert_int_equal(hard->time_ticks, 40 * TICK_RATE);
    assert_int_equal(night_quota(&night.rules[DIFFICULTY_NORMAL]), 10);
    assert_int_equal(night_quota(&night.rules[DIFFICULTY_HARD]), 12);
}

TEST(a_bad_night_is_refused_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {CARD "titel = x", "mine.ini:5: unknown key 'titel' in [card]; the nearest is 'title'"},
        {CARD "seed = 8", "mine.ini:5: seed is already set on line 4"},
        {"[card]\nseed = -1", "mine.ini:2: seed needs a whole number"},
        {"[card]\ntitle = A title that goes on and on", "mine.ini:2: title needs 1 to 23 bytes"},
        {CARD "condition = luck", "mine.ini:5: condition is points, time"},
        {"[before]\ndog = Woof.", "mine.ini:2: there is no 'dog' in the Tour's [cast]"},
        {"[after]\ntom = In.\ntom = Out.", "mine.ini:3: [after] holds at most 1 line"},
        {"[night]\nquota = 9999", "mine.ini:2: quota must be from 0 to"},
        {"[hard]\npar = 0", "mine.ini:2: par must be from 1 to"},
        {"", "mine.ini: 'title' in [card] is not set"},
        {CARD "condition = time\n", "mine.ini: [before] and [after] each need a line"},
        {CARD "condition = points\n" STORY QUOTA FIGURES(""), "'third_star' in [easy] is not set"},
        {CARD "condition = mouse\n" STORY FIGURES(""), "mine.ini: a night needs a quota"},
        {CARD "condition = mouse\n" STORY QUOTA FIGURES(""), "mine.ini:5: there is no mouse"},
        {"[list]\nevery = 2\n" CARD "condition = no_crashers\n" STORY QUOTA FIGURES(""),
         "mine.ini:2: a list must last at least"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Night night;
        Error error;
        assert_fails_with(read_night(cases[i][0], &night, &error), error, cases[i][1]);
    }
}

TEST(a_bad_outline_is_refused_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"[cast]\na = A\na = B", "mine.ini:3: a is already in the cast"},
        {"[cast]\na = A: hat:top", "mine.ini:2: a cat needs a fur"},
        {"[cast]\na =", "mine.ini:2: a character needs a word and a name"},
        {"[venues]\nsecond_opens_at = 19", "mine.ini:2: second_opens_at must be from 0 to 18"},
        {"[ending]\na = Bye.", "mine.ini:2: there is no 'a'"},
        {"[venues]\nfirst = Here", "mine.ini: 'second' in [venues] is not set"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        TourOutline outline;
        Error error;
        assert_fails_with(
            tour_outline_read(typed(cases[i][0]), &shipped()->catalogue, &outline, &error), error,
            cases[i][1]);
    }
}

TEST(a_broken_or_missing_night_spoils_only_itself) {
    static Tour tour;
    const GameData *data = shipped();
    Error error;
    assert_succeeds(folder_make(scratch_path("nights").text, &error), error);
    scratch_copy(ASSET_FOLDER "/nights/tour.ini", "nights/tour.ini");
    scratch_write("nights/01.ini", "\n\n\033oops", 7);
    scratch_copy(ASSET_FOLDER "/nights/03.ini", "nights/03.ini");
    assert_succeeds(tour_load(&tour, scratch_folder(), &data->catalogue,
                              game_data_rules(data, &tour_mode, 0), &error),
                    error);
    const Rulebook rulebook = {&data->catalogue, data->rulebook.rules, &tour, &data->deck};
    assert_fails_with(playthrough_set_up(&(PlaythroughSetup){0}, &(Plan){.mode = &marathon_mode},
                                         &rulebook, &error),
                      error, "01.ini:3: expected 'key = value'");
    assert_null(strchr(error.text, '\033'));
    assert_fails_with(tour_check_night(&tour, 1, &error), error, "02.ini: No such file");
    assert_succeeds(tour_check_night(&tour, 2, &error), error);
    assert_string_equal(tour.nights[2].title, data->tour.nights[2].title);
}

TEST(every_shipped_night_loads_with_a_story_and_goals_in_order) {
    assert_int_equal(set_up((Plan){.mode = &marathon_mode}).round_count, NIGHTS);
    unsigned conditions = 0;
    for (int i = 0; i < NIGHTS; i++) {
        const Night *night = &shipped()->tour.nights[i];
        assert_in_range(night->story.count, 2, 3);
        for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
            const Goals *goals = &night->goals[each];
            conditions |= 1U << goals->condition;
            assert_true(goals->condition != CONDITION_SCORE || goals->top_score > goals->score);
            // One button looks for the mouse and peeks at the clipboard.
            assert_false(night->rules[each].night.mouse_at &&
                         night->rules[each].twist.face_down_ms);
        }
    }
    assert_int_equal(conditions,
                     1U << CONDITION_TIME | 1U << CONDITION_NO_CRASHERS | 1U << CONDITION_MOUSE);
}

TEST(each_twist_is_taught_alone_and_later_mixed) {
    unsigned taught = 0;
    unsigned mixed = 0;
    for (int i = 0; i < NIGHTS; i++) {
        const unsigned twists = twists_of(i);
        if (__builtin_popcount(twists) == 1) {
            taught |= twists;
        } else {
            assert_int_equal(twists & ~taught, 0);
            mixed |= twists;
        }
    }
    assert_int_equal(taught, (1U << TWISTS) - 1);
    assert_int_equal(mixed, taught);
}

TEST(no_two_nights_in_a_row_are_alike) {
    const Night *nights = shipped()->tour.nights;
    for (int i = 1; i < NIGHTS; i++) {
        const NightRules *night = &night_rules(i, DIFFICULTY_NORMAL)->night;
        const NightRules *before = &night_rules(i - 1, DIFFICULTY_NORMAL)->night;
        assert_true(twists_of(i) != twists_of(i - 1) || night->trick != before->trick ||
                    (night->regulars > 0) != (before->regulars > 0));
        assert_int_not_equal(nights[i].goals[0].condition, nights[i - 1].goals[0].condition);
    }
}

TEST(each_venue_ends_with_its_own_headliner) {
    static const Trick tricks[VENUES] = {TRICK_LOOK_ALIKES, TRICK_QUICK_CHANGES, TRICK_RIDER};
    static const int worths[VENUES] = {500, 750, 1000};
    for (int i = 0; i < NIGHTS; i++) {
        const NightRules *night = &night_rules(i, DIFFICULTY_NORMAL)->night;
        const bool last = (i + 1) % NIGHTS_A_VENUE == 0;
        assert_int_equal(night->trick, last ? tricks[tour_venue_of(i)] : TRICK_NONE);
        assert_true(!last || night->headliner_worth == worths[tour_venue_of(i)]);
    }
}

TEST(hard_has_more_cats_and_none_of_them_pays_more) {
    for (int i = 0; i < NIGHTS; i++) {
        const Rules *normal = night_rules(i, DIFFICULTY_NORMAL);
        const Rules *hard = night_rules(i, DIFFICULTY_HARD);
        assert_true(night_quota(hard) > night_quota(normal));
        assert_memory_equal(hard->night.cover, normal->night.cover, sizeof hard->night.cover);
        assert_int_equal(hard->night.leftover, normal->night.leftover);
        assert_int_equal(hard->night.headliner_worth, normal->night.headliner_worth);
        assert_int_equal(normal->night.regular_visits, 3);
        assert_true(hard->night.regular_visits > 3);
    }
}

TEST(a_night_is_found_by_the_id_that_its_runs_carry) {
    int index = -1;
    Error error;
    for (int i = 0; i < NIGHTS; i++) {
        char id[16];
        snprintf(id, sizeof id, "tour:%d", i + 1);
        assert_string_equal(run_of_plan((Plan){&tour_mode, .night = i}).mode, id);
        assert_ptr_equal(mode_read(id, &index, &error), &tour_mode);
        assert_int_equal(index, i);
    }
    static const char *const bad[] = {"tour", "tour:", "tour:0", "tour:19", "tour:1x", "daily:1"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_fails_with(mode_read(bad[i], &index, &error), error, "tour:1 to tour:18");
    }
}

TEST(house_rules_cannot_be_based_on_nights) {
    HouseRules house;
    HouseFault fault;
    const HouseBase usual = {&classic_mode, DIFFICULTY_NORMAL};
    for (int i = 0; i < 2; i++) {
        const Mode *mode = i == 0 ? &tour_mode : &marathon_mode;
        char text[64];
        snprintf(text, sizeof text, "[rules]\nbased_on = %s", mode->id);
        assert_false(house_rules_read(typed(text), shipped(), usual, &house, &fault));
        assert_contains(fault.cause, "after-hours, residency, not");
        const HouseBase fallback = {mode, DIFFICULTY_NORMAL};
        assert_false(house_rules_read(typed(QUOTA), shipped(), fallback, &house, &fault));
        assert_contains(fault.cause, "cannot be based on");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_night_gives_its_card_story_goals_and_rules_for_each_difficulty),
        cmocka_unit_test(a_bad_night_is_refused_with_its_line_and_cause),
        cmocka_unit_test(a_bad_outline_is_refused_with_its_line_and_cause),
        SCRATCH_TEST(a_broken_or_missing_night_spoils_only_itself),
        cmocka_unit_test(every_shipped_night_loads_with_a_story_and_goals_in_order),
        cmocka_unit_test(each_twist_is_taught_alone_and_later_mixed),
        cmocka_unit_test(no_two_nights_in_a_row_are_alike),
        cmocka_unit_test(each_venue_ends_with_its_own_headliner),
        cmocka_unit_test(hard_has_more_cats_and_none_of_them_pays_more),
        cmocka_unit_test(a_night_is_found_by_the_id_that_its_runs_carry),
        cmocka_unit_test(house_rules_cannot_be_based_on_nights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
