#include "playthrough/challenge.h"

#include "check.h"
#include "playthrough/medals.h"
#include "recording.h"

#include <stdio.h>

static Runner runner;
static Moves moves;

// It lasts until the next is played.
static Replay played(Plan plan, const char *bot) {
    const PlaythroughSetup setup = set_up(plan);
    moves_free(&moves);
    runner_start(&runner, &setup);
    runner.recording = &moves;
    runner_use_bot(&runner, 0, bot_roster_find(&shipped()->bots, bot), 1);
    runner_finish(&runner);
    return runner_replay(&runner);
}

static ChallengeCode code_of(const Replay *replay) {
    ChallengeCode code;
    Error error;
    assert_succeeds(challenge_code(replay, &shipped()->rulebook, &code, &error), error);
    return code;
}

static Plan read_code(const char *typed) {
    Plan plan;
    Error error;
    assert_succeeds(challenge_read(typed, &plan, &error), error);
    return plan;
}

static ChallengeCode classic_code(void) {
    const Replay replay =
        played((Plan){&classic_mode, DIFFICULTY_NORMAL, .seed = 123456789}, "regular");
    return code_of(&replay);
}

TEST(a_code_of_any_solo_mode_deals_the_same_game_again) {
    const Plan plans[] = {
        {&classic_mode, DIFFICULTY_HARD, .seed = 999999999},
        {&classic_mode, DIFFICULTY_EASY, .seeded = true, .seed = UINT64_MAX},
        {&practice_mode, DIFFICULTY_EASY, .seed = 5, .drill = wearing("hat:top, held:fish")},
        {&daily_mode, .day = 20812},
        {&after_hours_mode, .seed = 7},
        {&tour_mode, DIFFICULTY_HARD, .night = NIGHTS - 1},
        {&tour_mode, DIFFICULTY_EASY, .night = 3, .seeded = true, .seed = 9},
        {&marathon_mode, .difficulty = DIFFICULTY_NORMAL},
        {&marathon_mode, DIFFICULTY_NORMAL, .seeded = true, .seed = 101},
        {&residency_mode, .seed = 3, .level = LEVELS, .manager = 3},
        {&daily_residency_mode, .day = 20813},
    };
    for (int i = 0; i < COUNT_OF(plans); i++) {
        const Replay first = played(plans[i], "novice");
        const ChallengeCode code = code_of(&first);
        const Replay second = played(read_code(code.text), "novice");
        assert_in_range(strlen(code.text), 8, 24);
        assert_ptr_equal(second.setup.mode, plans[i].mode);
        assert_int_equal(second.claim.check, first.claim.check);
        assert_int_equal(second.setup.challenge.score, first.claim.score);
        assert_false(setup_counts(&second.setup));
    }
}

TEST(no_two_modes_share_a_kind) {
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(i);
        assert_int_equal(mode->challenge_kind > 0,
                         mode_has_own_rules(mode) && !mode->has_two_players);
        for (int difficulty = 0; mode->challenge_kind > 0 && difficulty < DIFFICULTY_COUNT;
             difficulty++) {
            const Replay replay =
                played((Plan){mode, .difficulty = (Difficulty)difficulty}, "masher");
            const Plan plan = read_code(code_of(&replay).text);
            assert_ptr_equal(plan.mode, mode);
            assert_int_equal(plan.difficulty, replay.setup.difficulty);
        }
    }
}

// With the check that every release uses.
static ChallengeCode sealed(const char *symbols) {
    ChallengeCode code = {""};
    Error error;
    for (int check = 0; check < 1 << 15; check++) {
        snprintf(code.text, sizeof code.text, "%s%c%c%c", symbols, CODE_ALPHABET[check >> 10],
                 CODE_ALPHABET[check >> 5 & 31], CODE_ALPHABET[check & 31]);
        if (challenge_read(code.text, &(Plan){0}, &error) || !strstr(error.text, "mistyped")) {
            break;
        }
    }
    return code;
}

TEST(the_largest_seed_and_a_billion_points_fit_in_24_symbols) {
    const ChallengeCode code = sealed("06FZZZZZZZZZZZZXSNJG0");
    const Plan plan = read_code(code.text);
    assert_int_equal(strlen(code.text), 24);
    assert_ptr_equal(plan.mode, &classic_mode);
    assert_int_equal(plan.seed, UINT64_MAX);
    assert_int_equal(plan.challenge.score, 1000000000);
}

TEST(a_code_of_a_kind_that_is_not_known_is_from_a_newer_release) {
    Error error;
    assert_fails_with(challenge_read(sealed("Z000000000").text, &(Plan){0}, &error), error,
                      "newer release");
}

TEST(case_spaces_dashes_and_look_alike_letters_do_not_matter) {
    const ChallengeCode code = classic_code();
    ChallengeCode typed = challenge_code_grouped(code.text);
    for (char *at = typed.text; *at; at++) {
        *at = (char)(*at == '0'   ? 'o'
                     : *at == '1' ? 'I'
                     : *at == '-' ? ' '
                     : *at >= 'A' ? *at + 32
                                  : *at);
    }
    assert_int_equal(read_code(typed.text).seed, 123456789);
    char message[200];
    snprintf(message, sizeof message, "\u00a0%.4s\u2013%s\n", code.text, code.text + 4);
    assert_int_equal(read_code(message).seed, 123456789);
    snprintf(message, sizeof message, "Beat this, if you can: %s!",
             challenge_code_grouped(code.text).text);
    assert_true(challenge_find(message, &typed, &(Error){0}));
    assert_string_equal(typed.text, code.text);
}

TEST(any_one_slip_of_the_fingers_is_caught) {
    const ChallengeCode code = classic_code();
    Error error;
    for (size_t i = 0; code.text[i]; i++) {
        ChallengeCode typed = code;
        for (const char *symbol = CODE_ALPHABET; *symbol; symbol++) {
            typed.text[i] = *symbol;
            assert_int_equal(challenge_read(typed.text, &(Plan){0}, &error),
                             *symbol == code.text[i]);
        }
        typed.text[i] = code.text[i + 1];
        typed.text[i + 1] = code.text[i];
        assert_int_equal(challenge_read(typed.text, &(Plan){0}, &error),
                         code.text[i] == code.text[i + 1]);
        snprintf(typed.text, sizeof typed.text, "%.*s%s", (int)i, code.text, code.text + i + 1);
        assert_fails_with(challenge_read(typed.text, &(Plan){0}, &error), error, "mistyped");
    }
    assert_fails_with(challenge_read("", &(Plan){0}, &error), error, "too short");
    assert_fails_with(challenge_read("ABCD-é", &(Plan){0}, &error), error, "'é'");
    assert_fails_with(
        challenge_read("AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA", &(Plan){0}, &error), error,
        "too long");
}

TEST(house_rules_have_no_code_but_can_be_raced) {
    Plan plan = {&classic_mode, .seed = 4,
                 .house = {{"Quick"}, .rules = *rules_of(&classic_mode, DIFFICULTY_HARD)},
                 .players = {{.name = "Ann"}}};
    plan.house.rules.clock_seconds = 20;
    const Replay replay = played(plan, "regular");
    PlaythroughSetup race;
    Error error;
    assert_fails_with(challenge_code(&replay, &shipped()->rulebook, &(ChallengeCode){0}, &error),
                      error, "house rules");
    assert_succeeds(challenge_race(&replay, &shipped()->catalogue, &race, &error), error);
    assert_int_equal(race.rounds[0].rules.clock_seconds, 20);
    assert_string_equal(race.challenge.setter.text, "Ann");
    assert_false(setup_is_ranked(&race));
}

TEST(a_score_that_is_not_proved_has_no_code_and_no_race) {
    Replay replay = played((Plan){&classic_mode, .seed = 4}, "novice");
    PlaythroughSetup race;
    Error error;
    replay.claim.score++;
    assert_fails_with(challenge_code(&replay, &shipped()->rulebook, &(ChallengeCode){0}, &error),
                      error, "altered");
    assert_fails_with(challenge_race(&replay, &shipped()->catalogue, &race, &error), error,
                      "altered");
}

TEST(a_replay_keeps_the_challenge_that_it_was_played_against) {
    const Replay replay =
        played((Plan){&classic_mode, .challenge = {true, true, true, 777, {"Zoë"}}}, "novice");
    Replay *copy = replay_copy(&replay, &(Error){0});
    assert_non_null(copy);
    assert_true(copy->setup.challenge.on && copy->setup.challenge.assisted &&
                !copy->setup.challenge.has_ghost);
    assert_int_equal(copy->setup.challenge.score, 777);
    assert_string_equal(copy->setup.challenge.setter.text, "Zoë");
    replay_free(copy);
}

TEST(a_days_medals_rise_and_follow_its_queue) {
    const MedalScores one = medal_scores(&shipped()->rulebook, &shipped()->bots, 20261225);
    const MedalScores other = medal_scores(&shipped()->rulebook, &shipped()->bots, 20261226);
    assert_in_range(one.scores[MEDAL_BRONZE], 1000, 3500);
    assert_in_range(one.scores[MEDAL_SILVER], 3501, 9000);
    assert_in_range(one.scores[MEDAL_GOLD], 9001, 20000);
    assert_memory_not_equal(&one, &other, sizeof one);
    assert_int_equal(medal_for(&one, one.scores[MEDAL_SILVER]), MEDAL_SILVER);
    assert_int_equal(medal_for(&one, one.scores[MEDAL_BRONZE] - 1), MEDAL_NONE);
}

TEST(a_daily_has_a_square_for_each_hour_in_which_a_call_was_made) {
    played((Plan){&daily_mode, .day = 20812}, "perfect");
    const Squares squares = playthrough_squares(&runner.playthrough);
    assert_int_equal(
        strspn(squares.text, "g"),
        int_min((playthrough_totals(&runner.playthrough).calls + 23) / 24, SQUARES_MAX));
    played((Plan){&daily_mode, .day = 20812}, "masher");
    assert_int_equal(playthrough_squares(&runner.playthrough).text[0], SQUARE_RED);
}

TEST(a_score_is_celebrated_for_what_it_passes) {
    const Standings others =
        standings_make(&(ScoreTable){0}, &shipped()->rivals, &classic_mode, DIFFICULTY_NORMAL, 0);
    assert_int_equal(standings_judge(&others, 380, 0).feat, FEAT_NONE);
    assert_int_equal(standings_place(&others, 380, 1), 6);
    assert_int_equal(standings_judge(&others, 400, 380).feat, FEAT_OWN_BEST);
    assert_string_equal(standings_judge(&others, 2001, 400).passed->name, "Captain Crumb");
    assert_int_equal(standings_judge(&others, 2500, 3000).feat, FEAT_NONE);
    assert_int_equal(standings_judge(&others, 25001, 3000).feat, FEAT_TOP);
    assert_int_equal(standings_judge(&(Standings){0}, 380, 0).feat, FEAT_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_code_of_any_solo_mode_deals_the_same_game_again),
        cmocka_unit_test(no_two_modes_share_a_kind),
        cmocka_unit_test(the_largest_seed_and_a_billion_points_fit_in_24_symbols),
        cmocka_unit_test(a_code_of_a_kind_that_is_not_known_is_from_a_newer_release),
        cmocka_unit_test(case_spaces_dashes_and_look_alike_letters_do_not_matter),
        cmocka_unit_test(any_one_slip_of_the_fingers_is_caught),
        cmocka_unit_test(house_rules_have_no_code_but_can_be_raced),
        cmocka_unit_test(a_score_that_is_not_proved_has_no_code_and_no_race),
        cmocka_unit_test(a_replay_keeps_the_challenge_that_it_was_played_against),
        cmocka_unit_test(a_days_medals_rise_and_follow_its_queue),
        cmocka_unit_test(a_daily_has_a_square_for_each_hour_in_which_a_call_was_made),
        cmocka_unit_test(a_score_is_celebrated_for_what_it_passes),
    };
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    moves_free(&moves);
    return failed;
}
