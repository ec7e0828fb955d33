// Where files live, and reading the assets.
#include "base/files.h"
#include "base/player_folders.h"
#include "check.h"
#include "platform/folders.h"
#include "scratch.h"

#include <stdlib.h>

#ifndef __APPLE__

static void set_variable(const char *name, const char *value) {
    assert_int_equal(value ? setenv(name, value, 1) : unsetenv(name), 0);
}

// NULL stands for a variable that is not set.
static void assert_data_folder(const char *data_home, const char *home, const char *expected) {
    set_variable("XDG_DATA_HOME", data_home);
    set_variable("HOME", home);
    const Path folder = folder_for_data();
    assert_string_equal(folder.text, expected);
}

TEST(data_goes_under_xdg_data_home) {
    assert_data_folder("/data", "/home/cat", "/data/velvet-paws");
    assert_data_folder("/τα δεδομένα", NULL, "/τα δεδομένα/velvet-paws");
}

TEST(an_unset_empty_or_relative_xdg_data_home_means_the_default) {
    assert_data_folder(NULL, "/home/cat", "/home/cat/.local/share/velvet-paws");
    assert_data_folder("", "/home/cat", "/home/cat/.local/share/velvet-paws");
    assert_data_folder("data", "/home/cat", "/home/cat/.local/share/velvet-paws");
}

TEST(with_no_home_there_is_no_data_folder) {
    assert_data_folder(NULL, NULL, "");
    assert_data_folder("", "", "");
    assert_data_folder("data", "cat", "");
}

TEST(a_path_too_long_is_not_cut_into_another_folder) {
    char path[sizeof(Path)] = "/";
    memset(path + 1, 'x', sizeof path - 4);
    assert_data_folder(path, "/home/cat", "");
}

#endif

TEST(the_program_folder_holds_the_program) {
    File program;
    Error error;
    const Path folder = folder_of_program();
    assert_int_not_equal(folder.text[strlen(folder.text) - 1], '/');
    assert_succeeds(file_read_asset(&program, folder.text, "platform_files_test", &error), error);
    file_free(&program);
}

TEST(an_asset_is_read_whole_and_ends_in_a_zero) {
    File asset;
    Error error;
    scratch_write("cat.svg", "me\0ow", 5);
    assert_succeeds(file_read_asset(&asset, scratch_folder(), "cat.svg", &error), error);
    assert_int_equal(asset.size, 5);
    assert_memory_equal(asset.bytes, "me\0ow", 6);
    file_free(&asset);
}

TEST(an_asset_that_cannot_be_read_is_named) {
    File asset;
    Error error;
    assert_fails_with(file_read_asset(&asset, scratch_folder(), "cat.svg", &error), error,
                      "/cat.svg: No such file");
    assert_fails_with(file_read_asset(&asset, ASSET_FOLDER, "fonts", &error), error, "/fonts: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifndef __APPLE__
        cmocka_unit_test(data_goes_under_xdg_data_home),
        cmocka_unit_test(an_unset_empty_or_relative_xdg_data_home_means_the_default),
        cmocka_unit_test(with_no_home_there_is_no_data_folder),
        cmocka_unit_test(a_path_too_long_is_not_cut_into_another_folder),
#endif
        cmocka_unit_test(the_program_folder_holds_the_program),
        SCRATCH_TEST(an_asset_is_read_whole_and_ends_in_a_zero),
        SCRATCH_TEST(an_asset_that_cannot_be_read_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
