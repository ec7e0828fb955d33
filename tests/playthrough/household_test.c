// Profiles, their names, and the tally of their matches.
#include "check.h"
#include "playthrough/household.h"

#include <stdio.h>

static Household household;

static Profile make(const char *name) {
    Profile profile;
    Error error;
    assert_succeeds(household_make(&household, name, &profile, &error), error);
    household_put(&household, &profile);
    return profile;
}

static Profile removed(Profile profile) {
    Error error;
    assert_succeeds(household_remove(&household, &profile, &error), error);
    household_put(&household, &profile);
    return profile;
}

static void assert_refused(const char *name, const char *reason) {
    Profile profile;
    Error error;
    assert_fails_with(household_make(&household, name, &profile, &error), error, reason);
}

TEST(a_name_in_any_script_is_kept_as_typed_but_trimmed_and_composed) {
    static const char *const names[] = {
        "Мурка",     "たまねこたまねこたまねこたまねこ", "قطة", "%s%n'; --", "<b>&\"", "../..",
        "🐈‍⬛"};
    household = household_new();
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Profile profile = make(names[i]);
        assert_string_equal(profile.name.text, names[i]);
    }
    household = household_new();
    const Profile profile = make("  Zoe\xcc\x88\xc2\xa0");
    assert_string_equal(profile.name.text, "Zoë");
}

TEST(an_empty_repeated_or_overlong_name_is_refused_with_its_cause) {
    household = household_new();
    make("Straße");
    assert_refused("", "empty");
    assert_refused(" \xe2\x80\x8b\xe3\x80\x80", "empty");
    assert_refused("STRASSE ", "already a profile called Straße");
    assert_refused("ｂｏｕｎｃｅｒ", "already a profile called Bouncer");
    assert_refused("Seventeen letters", "too long");
    assert_refused("🐈‍⬛🐈‍⬛🐈‍⬛🐈‍⬛🐈‍⬛🐈‍⬛🐈‍⬛",
                   "too long");
    assert_refused("Tab\there", "control");
    assert_refused("Zo\xeb", "UTF-8");
}

TEST(a_character_is_erased_whole) {
    assert_int_equal(text_last_character("ae\xcc\x81"), 1);
    assert_int_equal(text_last_character("猫🐈‍⬛"), strlen("猫"));
    assert_int_equal(text_last_character(""), 0);
}

TEST(a_removed_profile_frees_its_name_and_can_come_back_under_it) {
    Error error;
    household = household_new();
    Profile first = *household_member(&household, 0);
    assert_fails_with(household_remove(&household, &first, &error), error, "only profile");
    Profile old = removed(make("Ann"));
    const Profile fresh = make("Ann");
    assert_int_not_equal(fresh.id, old.id);
    assert_fails_with(household_bring_back(&household, &old, &error), error, "Rename");
    removed(fresh);
    assert_succeeds(household_bring_back(&household, &old, &error), error);
    household_put(&household, &old);
    assert_int_equal(household_find_named(&household, "ann")->id, old.id);
}

TEST(there_is_room_for_eight_however_many_were_removed) {
    char name[16];
    household = household_new();
    for (int i = 0; i < 3 * PROFILES_KNOWN; i++) {
        assert_non_null(household_find(&household, removed(make("Stray")).id));
    }
    for (int i = 1; i < PROFILES_MAX; i++) {
        snprintf(name, sizeof name, "Cat %d", i);
        make(name);
    }
    assert_int_equal(household_size(&household), PROFILES_MAX);
    assert_refused("One more", "room for 8");
}

TEST(the_tally_follows_two_players_to_either_side_and_counts_a_match_once) {
    const Contender ann = {.profile = 7};
    const Contender bob = {.profile = 8};
    household = household_new();
    household_note_match(&household, &(MatchResult){1, {ann, bob}, 1});
    household_note_match(&household, &(MatchResult){2, {bob, ann}, 1});
    household_note_match(&household, &(MatchResult){3, {ann, bob}, 0});
    household_note_match(&household, &(MatchResult){3, {ann, bob}, 0});
    household_note_match(&household, &(MatchResult){4, {ann, {NO_PROFILE, "novice"}}, 0});
    const Rivalry tally = household_rivalry(&household, bob, ann);
    assert_true(tally.wins[0] == 1 && tally.wins[1] == 2);
    assert_true(tally.losses_in_a_row[0] == 2 && tally.losses_in_a_row[1] == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_name_in_any_script_is_kept_as_typed_but_trimmed_and_composed),
        cmocka_unit_test(an_empty_repeated_or_overlong_name_is_refused_with_its_cause),
        cmocka_unit_test(a_character_is_erased_whole),
        cmocka_unit_test(a_removed_profile_frees_its_name_and_can_come_back_under_it),
        cmocka_unit_test(there_is_room_for_eight_however_many_were_removed),
        cmocka_unit_test(the_tally_follows_two_players_to_either_side_and_counts_a_match_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
