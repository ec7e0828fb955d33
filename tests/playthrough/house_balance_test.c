// The house rules that ship with the game: what they cover, and how they play.
#include "check.h"
#include "content/house_shelf.h"
#include "trial.h"

#include <inttypes.h>

static HouseShelf shelf;

static int read_shelf(void **cmocka_state) {
    (void)cmocka_state;
    house_shelf_read(&shelf, shipped(), ASSET_FOLDER, "");
    return shelf.count >= 5 ? 0 : -1;
}

static int free_shelf(void **cmocka_state) {
    (void)cmocka_state;
    house_shelf_free(&shelf);
    return 0;
}

static RunSetup setup_of(const char *name) {
    for (int i = 0; i < shelf.count; i++) {
        if (strcmp(shelf.entries[i].house.title.name.text, name) == 0) {
            return run_of_plan(house_rules_plan(&shelf.entries[i].house));
        }
    }
    fail_msg("no house rules are called %s", name);
    return (RunSetup){0};
}

TEST(each_loads_and_says_what_it_is_in_one_short_line) {
    for (int i = 0; i < shelf.count; i++) {
        const HouseEntry *entry = &shelf.entries[i];
        if (!entry->loaded) {
            fail_msg("%s:%d: %s", entry->file_name, entry->fault.line, entry->fault.cause);
        }
        assert_in_range(strlen(entry->house.title.about), 1, 110);
    }
}

TEST(together_they_use_every_shape_reset_and_tip_rule) {
    unsigned shapes = 0;
    unsigned resets = 0;
    unsigned tip_rules = 0;
    for (int i = 0; i < shelf.count; i++) {
        const Rules *rules = &shelf.entries[i].house.rules;
        // A value that is set but has no effect does not count.
        if (chain_in_play(rules)) {
            shapes |= 1U << rules->chain.shape;
            resets |= 1U << rules->chain.reset;
        }
        if (rules->tips.every > 0) {
            tip_rules |= 1U << rules->tips.rule;
        }
    }
    assert_int_equal(shapes, (2U << SHAPE_STEP) - 1);
    assert_int_equal(resets, (2U << RESET_NEVER) - 1);
    assert_int_equal(tip_rules, (2U << TIPS_ADD_VALUE) - 1);
}

TEST(in_each_skill_pays_and_the_regular_is_done_in_one_to_five_minutes) {
    static const char *const ladder[] = {"masher", "novice", "regular", "expert"};
    for (int i = 0; i < shelf.count; i++) {
        const RunSetup setup = run_of_plan(house_rules_plan(&shelf.entries[i].house));
        if (rules_have_seats(&setup.rules)) {
            continue; // tests/sim/residency_test.py plays these, with their offices
        }
        Result results[COUNT_OF(ladder)];
        for (int rung = 0; rung < COUNT_OF(ladder); rung++) {
            results[rung] = trial_run(setup, trial_bot(ladder[rung]), 15);
            assert_true(rung == 0 || results[rung].score > 2 * results[rung - 1].score);
        }
        assert_in_range(results[2].seconds, 60, 300);
    }
}

TEST(hot_streak_and_happy_hour_are_classic_but_for_one_thing) {
    const Rules *classic_rules = rules_of(&classic_mode, DIFFICULTY_NORMAL);
    Rules hot_streak = setup_of("Hot Streak").rules;
    assert_int_equal(hot_streak.combo.cap, 0);
    hot_streak.combo.cap = classic_rules->combo.cap;
    assert_memory_equal(&hot_streak, classic_rules, sizeof hot_streak);

    Rules happy_hour = setup_of("Happy Hour").rules;
    happy_hour.happy_hour = classic_rules->happy_hour;
    assert_memory_equal(&happy_hour, classic_rules, sizeof happy_hour);
}

TEST(timing_happy_hour_beats_both_never_using_it_and_pressing_at_once) {
    enum { RUNS = 41 };
    const RunSetup setup = setup_of("Happy Hour");
    BotStyle style = trial_bot("expert");
    const int64_t timed = trial_run(setup, style, RUNS).score;
    style.happy_hour_combo = 0;
    style.happy_hour_percent = 1;
    const int64_t at_once = trial_run(setup, style, RUNS).score;
    style.happy_hour_percent = 0;
    const int64_t never = trial_run(setup, style, RUNS).score;
    print_message("Happy Hour: timed %" PRId64 ", at once %" PRId64 ", never %" PRId64 "\n", timed,
                  at_once, never);
    assert_true(timed > at_once * 11 / 10);
    assert_true(timed > never * 11 / 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_loads_and_says_what_it_is_in_one_short_line),
        cmocka_unit_test(together_they_use_every_shape_reset_and_tip_rule),
        cmocka_unit_test(in_each_skill_pays_and_the_regular_is_done_in_one_to_five_minutes),
        cmocka_unit_test(hot_streak_and_happy_hour_are_classic_but_for_one_thing),
        cmocka_unit_test(timing_happy_hour_beats_both_never_using_it_and_pressing_at_once),
    };
    return cmocka_run_group_tests(tests, read_shelf, free_shelf);
}
