// Which replays prove the score that they claim.
#include "check.h"
#include "content/released.h"
#include "core/fingerprint.h"
#include "shipped.h"

#include <inttypes.h>

static bool is_listed(Mode mode, int night) {
    RunSetup setups[DIFFICULTY_COUNT];
    uint64_t row[DIFFICULTY_COUNT] = {0};
    bool listed = true;
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        setups[each] = mode == MODE_TOUR ? tour_setup(shipped(), night, each, NULL)
                                         : game_data_setup(shipped(), mode, each, 1);
        row[setups[each].difficulty] = setup_fingerprint(&setups[each]);
        listed = listed && setup_was_released(&setups[each]);
    }
    if (!listed) {
        print_message("    {\"%s\", {%#" PRIx64 ", %#" PRIx64 ", %#" PRIx64 "}},\n", setups[0].mode,
                      row[0], row[1], row[2]);
    }
    return listed;
}

TEST(every_mode_and_night_that_ships_is_listed) {
    int unlisted = 0;
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (int night = 0; night < (mode == MODE_TOUR ? NIGHTS : 1); night++) {
            unlisted += !is_listed(mode, night);
        }
    }
    if (unlisted > 0) {
        fail_msg("add the rows above to released.c");
    }
}

TEST(an_opening_score_is_only_stated_even_under_house_rules) {
    Replay replay = {.setup = marathon_setup(shipped(), 17, DIFFICULTY_NORMAL, 64707),
                     .score = 73283};
    Error why;
    const char *const reason =
        "64,707 of its 73,283 points are only stated, and its calls prove 8,576";
    assert_fails_with(replay_proves_its_claim(&replay, &why), why, reason);
    replay.setup.house_rules = "Mine";
    assert_fails_with(replay_proves_its_claim(&replay, &why), why, reason);
}

TEST(a_mode_passes_only_under_its_own_rules_unless_house_rules_are_named) {
    Catalogue fewer = shipped()->catalogue;
    fewer.count--;
    RunSetup forged[6];
    for (int i = 0; i < COUNT_OF(forged); i++) {
        forged[i] = classic(DIFFICULTY_NORMAL, 1);
    }
    forged[0].rules.combo.bonus = 100;
    forged[1].difficulty = DIFFICULTY_HARD;
    forged[2].mode = "after-hours";
    forged[3].mode = "classic2";
    forged[4].drill = 1;
    forged[5].catalogue = &fewer;
    for (int i = 0; i < COUNT_OF(forged); i++) {
        Replay replay = {.setup = forged[i], .score = 1200};
        Error why;
        assert_fails_with(replay_proves_its_claim(&replay, &why), why,
                          "1,200 points, but under rules that no release");
        replay.setup.house_rules = "Mine";
        assert_succeeds(replay_proves_its_claim(&replay, &why), why);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_and_night_that_ships_is_listed),
        cmocka_unit_test(an_opening_score_is_only_stated_even_under_house_rules),
        cmocka_unit_test(a_mode_passes_only_under_its_own_rules_unless_house_rules_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
