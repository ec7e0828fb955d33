// Where the assets are looked for, and what is said when they are not all there.
#include "check.h"
#include "scratch.h"
#include "store/asset_folder.h"
#include "store/game_data.h"

#include <stdlib.h>

#define BESIDE "bin/assets"
#define INSTALLED "bin/../share/velvet-paws"

static void make_folder(const char *name) {
    Problem problem;
    assert_succeeds(folder_make(scratch_path(name).text, &problem), problem);
}

static void plant_landmark(const char *place) {
    Path path;
    Problem problem;
    assert_succeeds(path_join(&path, place, "data", &problem), problem);
    make_folder(path.text);
    assert_succeeds(path_join(&path, place, "data/attributes.ini", &problem), problem);
    scratch_write(path.text, "", 0);
}

static bool find(Path *found, Problem *problem) {
    return asset_folder_find(scratch_path("bin").text, found, problem);
}

static void assert_found(const char *place) {
    Path found;
    Problem problem;
    assert_succeeds(find(&found, &problem), problem);
    assert_string_equal(found.text, scratch_path(place).text);
}

static void assert_lists_both_places(const Problem *problem) {
    const char *list = strstr(problem->text, "places searched: ");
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
    Problem problem;
    plant_landmark(BESIDE);
    setenv("VELVET_PAWS_ASSETS", "nowhere", 1);
    assert_fails_with(find(&found, &problem), problem,
                      "places searched: nowhere (set by VELVET_PAWS_ASSETS)");
}

TEST(with_no_assets_every_place_is_listed) {
    Path found;
    Problem problem;
    unsetenv("VELVET_PAWS_ASSETS");
    assert_fails_with(find(&found, &problem), problem, "assets are missing");
    assert_lists_both_places(&problem);
}

TEST(with_some_assets_the_missing_file_is_named_and_every_place_is_listed) {
    static GameData data;
    Problem problem;
    unsetenv("VELVET_PAWS_ASSETS");
    plant_landmark(BESIDE);
    assert_false(game_data_load(&data, scratch_path(BESIDE).text, &problem));
    asset_folder_explain(scratch_path("bin").text, &problem);
    assert_contains(problem.text, "rules/classic.ini: No such file");
    assert_lists_both_places(&problem);
}

TEST(other_problems_are_not_blamed_on_the_assets) {
    const char *const unreadable[] = {"bin/assets-of-mine.ini", BESIDE "/data"};
    unsetenv("VELVET_PAWS_ASSETS");
    plant_landmark(BESIDE);
    for (int i = 0; i < COUNT_OF(unreadable); i++) {
        File file;
        Problem problem;
        assert_false(file_read(&file, scratch_path(unreadable[i]).text, 1, &problem));
        const Problem before = problem;
        asset_folder_explain(scratch_path("bin").text, &problem);
        assert_string_equal(problem.text, before.text);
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
