// Where the assets are looked for, and what is said when they are not all there.
#include "check.h"
#include "content/asset_folder.h"
#include "content/game_data.h"
#include "scratch.h"

#include <stdlib.h>

#define BESIDE "bin/assets"
#define INSTALLED "bin/../share/velvet-paws"

static void make_folder(const char *name) {
    Error error;
    assert_succeeds(folder_make(scratch_path(name).text, &error), error);
}

static void plant_landmark(const char *place) {
    Path path;
    Error error;
    assert_succeeds(path_join(&path, place, "data", &error), error);
    make_folder(path.text);
    assert_succeeds(path_join(&path, place, "data/attributes.ini", &error), error);
    scratch_write(path.text, "", 0);
}

static bool find(Path *found, Error *error) {
    return asset_folder_find(scratch_path("bin").text, found, error);
}

static void assert_found(const char *place) {
    Path found;
    Error error;
    assert_succeeds(find(&found, &error), error);
    assert_string_equal(found.text, scratch_path(place).text);
}

static void assert_lists_both_places(const Error *error) {
    const char *list = strstr(error->text, "places searched: ");
    assert_non_null(list);
    assert_contains(list, scratch_path(BESIDE).text);
    assert_contains(list, scratch_path(INSTALLED).text);
}

TEST(the_variable_comes_first_then_beside_the_program_then_the_installed_place) {
    setenv("VELVET_PAWS_ASSETS", "", 1);
    plant_landmark(INSTALLED);
    assert_found(INSTALLED);
    plant_landmark(BESIDE);
    assert_found(BESIDE);
    plant_landmark("mine");
    setenv("VELVET_PAWS_ASSETS", scratch_path("mine").text, 1);
    assert_found("mine");
}

TEST(another_programs_assets_are_passed_over) {
    unsetenv("VELVET_PAWS_ASSETS");
    make_folder(BESIDE "/data");
    plant_landmark(INSTALLED);
    assert_found(INSTALLED);
}

TEST(a_wrong_variable_is_a_failure_even_with_assets_at_hand) {
    Path found;
    Error error;
    plant_landmark(BESIDE);
    setenv("VELVET_PAWS_ASSETS", "nowhere", 1);
    assert_fails_with(find(&found, &error), error,
                      "places searched: nowhere (set by VELVET_PAWS_ASSETS)");
}

TEST(with_no_assets_every_place_is_listed) {
    Path found;
    Error error;
    unsetenv("VELVET_PAWS_ASSETS");
    assert_fails_with(find(&found, &error), error, "assets are missing");
    assert_lists_both_places(&error);
}

TEST(with_some_assets_the_missing_file_is_named_and_every_place_is_listed) {
    static GameData data;
    Error error;
    unsetenv("VELVET_PAWS_ASSETS");
    plant_landmark(BESIDE);
    assert_false(game_data_load(&data, scratch_path(BESIDE).text, &error));
    asset_folder_explain(scratch_path("bin").text, &error);
    assert_contains(error.text, "rules/classic.ini: No such file");
    assert_lists_both_places(&error);
}

TEST(other_problems_are_not_blamed_on_the_assets) {
    const char *const unreadable[] = {"bin/assets-of-mine.ini", BESIDE "/data"};
    unsetenv("VELVET_PAWS_ASSETS");
    plant_landmark(BESIDE);
    for (int i = 0; i < COUNT_OF(unreadable); i++) {
        File file;
        Error error;
        assert_false(file_read(&file, scratch_path(unreadable[i]).text, 1, &error));
        const Error before = error;
        asset_folder_explain(scratch_path("bin").text, &error);
        assert_string_equal(error.text, before.text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_variable_comes_first_then_beside_the_program_then_the_installed_place),
        SCRATCH_TEST(another_programs_assets_are_passed_over),
        SCRATCH_TEST(a_wrong_variable_is_a_failure_even_with_assets_at_hand),
        SCRATCH_TEST(with_no_assets_every_place_is_listed),
        SCRATCH_TEST(with_some_assets_the_missing_file_is_named_and_every_place_is_listed),
        SCRATCH_TEST(other_problems_are_not_blamed_on_the_assets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
