// Which replays prove the score that they claim.
#include "check.h"
#include "shipped.h"

#include <inttypes.h>

static bool is_listed(const Mode *mode, int night) {
    uint64_t row[DIFFICULTY_COUNT] = {0};
    uint64_t seed = 0;
    bool listed = true;
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        const PlaythroughSetup setup = set_up((Plan){mode, each, .night = night});
        row[setup.difficulty] = round_fingerprint(&setup, 0);
        seed = mode->has_nights ? setup.rounds[0].seed : 0;
        listed = listed && setup_was_released(&setup);
    }
    if (!listed) {
        print_message("%s: {%d, %" PRIu64 ", {%#" PRIx64 ", %#" PRIx64 ", %#" PRIx64 "}},\n",
                      mode->id, mode->has_nights ? night + 1 : 0, seed, row[0], row[1], row[2]);
    }
    return listed;
}

TEST(every_mode_and_night_that_ships_is_listed) {
    int unlisted = 0;
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(i);
        for (int night = 0; night < (mode->has_stars ? NIGHTS : mode_has_own_rules(mode));
             night++) {
            unlisted += !is_listed(mode, night);
        }
    }
    if (unlisted > 0) {
        fail_msg("add each row above to the releases in its mode's file");
    }
}

TEST(an_opening_score_is_only_stated_even_under_house_rules) {
    Replay replay = {set_up((Plan){&marathon_mode, DIFFICULTY_NORMAL, .night = 17}),
                     .claim.score = 73283};
    Error why;
    const char *const reason =
        "64,707 of its 73,283 points are only stated, and its calls prove 8,576";
    replay.setup.stated.score = 64707;
    assert_fails_with(replay_proves_its_claim(&replay, &why), why, reason);
    replay.setup.house_rules = rules_name("Mine");
    assert_fails_with(replay_proves_its_claim(&replay, &why), why, reason);
}

TEST(a_mode_passes_only_under_its_own_rules_unless_house_rules_are_named) {
    static PlaythroughSetup forged[11];
    Catalogue fewer = shipped()->catalogue;
    fewer.count--;
    for (int i = 0; i < COUNT_OF(forged); i++) {
        forged[i] =
            set_up((Plan){i < 7 ? &classic_mode : &marathon_mode, .difficulty = DIFFICULTY_NORMAL});
    }
    forged[0].rounds[0].rules.combo.bonus = 100;
    forged[1].difficulty = DIFFICULTY_HARD;
    forged[2].mode = &after_hours_mode;
    forged[3].mode = &unknown_mode;
    forged[4].drill = 1;
    forged[5].catalogue = &fewer;
    forged[6].player_count = 2;
    forged[7].rounds[5].rules.night.leftover++;
    forged[8].rounds[5].seed++;
    forged[9].rounds[5] = forged[9].rounds[0];
    forged[10] = set_up((Plan){&marathon_mode, DIFFICULTY_NORMAL, .night = 3});
    for (int i = 0; i < COUNT_OF(forged); i++) {
        Replay replay = {forged[i], .claim.score = 1200};
        Error why;
        assert_fails_with(replay_proves_its_claim(&replay, &why), why,
                          "1,200 points, but under rules that no release");
        replay.setup.house_rules = rules_name("Mine");
        assert_succeeds(replay_proves_its_claim(&replay, &why), why);
    }
}

TEST(a_night_passes_on_any_chosen_seed_but_under_no_other_nights_name) {
    for (int night = 0; night < NIGHTS; night++) {
        PlaythroughSetup setup =
            set_up((Plan){&tour_mode, DIFFICULTY_HARD, night, true, .seed = 5});
        assert_true(setup.rounds[0].seed == 5 && setup_was_released(&setup));
        setup.label = mode_label(&tour_mode, (night + 1) % NIGHTS);
        assert_false(setup_was_released(&setup));
        setup.rounds[0].night = (night + 1) % NIGHTS;
        assert_false(setup_was_released(&setup));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_mode_and_night_that_ships_is_listed),
        cmocka_unit_test(an_opening_score_is_only_stated_even_under_house_rules),
        cmocka_unit_test(a_mode_passes_only_under_its_own_rules_unless_house_rules_are_named),
        cmocka_unit_test(a_night_passes_on_any_chosen_seed_but_under_no_other_nights_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
