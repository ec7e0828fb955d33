// Paths and files, the game's data, and the event log's file.
#include "check.h"
#include "save/event_log.h"
#include "scratch.h"
#include "shipped.h"

#include <glob.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static void make_folder(const char *name) {
    Error error;
    assert_succeeds(folder_make(scratch_path(name).text, &error), error);
}

TEST(paths_join_with_one_slash_and_are_never_cut_short) {
    Path path;
    Error error;
    assert_succeeds(path_join(&path, "a", "b", &error), error);
    assert_string_equal(path.text, "a/b");
    assert_succeeds(path_join(&path, "/", "b", &error), error);
    assert_string_equal(path.text, "/b");
    char name[sizeof path.text] = {0};
    memset(name, 'n', sizeof name - 1);
    assert_fails_with(path_join(&path, "a", name, &error), error, "the path is too long");
}

TEST(a_folder_is_made_with_those_above_it_and_may_exist_already) {
    make_folder("a/b c//δ/");
    make_folder("a/b c/δ");
    assert_true(scratch_has("a/b c/δ"));
}

TEST(a_folder_cannot_be_made_where_a_file_is_or_without_a_name) {
    Error error;
    scratch_write("file", "", 0);
    assert_fails_with(folder_make(scratch_path("file").text, &error), error, "file: not a folder");
    assert_fails_with(folder_make(scratch_path("file/below").text, &error), error,
                      "file: not a folder");
    assert_fails_with(folder_make("", &error), error, "there is no folder");
}

TEST(a_file_that_cannot_be_read_is_named_with_the_cause) {
    File file;
    Error error;
    scratch_write("big", "12345", 5);
    assert_fails_with(file_read(&file, scratch_path("big").text, 4, &error), error,
                      "big: the file is larger than 4 bytes");
    assert_fails_with(file_read(&file, scratch_path("gone").text, 4, &error), error,
                      "gone: No such file");
    assert_fails_with(file_read(&file, scratch_folder(), 4, &error), error, "not an ordinary file");
}

TEST(each_missing_or_broken_data_file_is_named) {
    static GameData data;
    const size_t folder_length = strlen(ASSET_FOLDER "/");
    glob_t originals;
    Error error;
    assert_int_equal(glob(ASSET_FOLDER "/rules/*.ini", 0, NULL, &originals), 0);
    assert_int_equal(glob(ASSET_FOLDER "/data/*.ini", GLOB_APPEND, NULL, &originals), 0);
    assert_int_equal(glob(ASSET_FOLDER "/nights/tour.ini", GLOB_APPEND, NULL, &originals), 0);
    make_folder("nights");
    make_folder("rules");
    make_folder("data");
    for (char **path = originals.gl_pathv; *path; path++) {
        scratch_copy(*path, *path + folder_length);
    }
    for (char **path = originals.gl_pathv; *path; path++) {
        const char *name = *path + folder_length;
        if (strcmp(name, "data/awards.ini") == 0) {
            continue; // no part of GameData: the awards have a loader of their own
        }
        assert_int_equal(remove(scratch_path(name).text), 0);
        assert_fails_with(game_data_load(&data, scratch_folder(), &error), error, name);
        scratch_write(name, "\n\noops", 6);
        assert_fails_with(game_data_load(&data, scratch_folder(), &error), error, name);
        assert_contains(error.text, ".ini:3: expected 'key = value'");
        scratch_copy(*path, name);
    }
    globfree(&originals);
    assert_succeeds(game_data_load(&data, scratch_folder(), &error), error);
}

static void log_a_start(EventLog *log) {
    const RunSetup setup = classic(DIFFICULTY_EASY, 1);
    Run run;
    Events events;
    run_start(&run, &setup, &events);
    event_log_write(log, &run, &events.items[0]);
}

TEST(each_line_of_the_log_is_in_the_file_at_once) {
    const Path path = scratch_path("run.log");
    EventLog log;
    Error error;
    assert_succeeds(event_log_open(&log, path.text, &error), error);
    log_a_start(&log);
    File file = scratch_read("run.log");
    assert_contains(file.bytes, "{\"event\":\"start\"");
    assert_int_equal(file.bytes[file.size - 1], '\n');
    file_free(&file);
    assert_succeeds(event_log_close(&log, &error), error);
}

TEST(a_log_that_was_never_opened_takes_events_and_closes_without_complaint) {
    EventLog log = {0};
    Error error;
    log_a_start(&log);
    assert_succeeds(event_log_close(&log, &error), error);
}

TEST(a_log_that_cannot_be_opened_is_named_with_the_cause) {
    const Path path = scratch_path("gone/run.log");
    EventLog log;
    Error error;
    assert_fails_with(event_log_open(&log, path.text, &error), error, "gone/run.log: No such file");
}

TEST(a_reader_who_closes_the_pipe_does_not_end_the_game) {
    const Path path = scratch_path("run.log");
    EventLog log;
    Error error;
    int ends[2];
    assert_succeeds(event_log_open(&log, path.text, &error), error);
    assert_int_equal(pipe(ends), 0);
    assert_true(dup2(ends[1], fileno(log.stream)) >= 0);
    close(ends[0]);
    close(ends[1]);
    log_a_start(&log);
    assert_fails_with(event_log_close(&log, &error), error, "Broken pipe");
}

TEST(replacing_a_file_keeps_the_link_to_it_and_its_permissions) {
    const Path link = scratch_path("link");
    struct stat status;
    Error error;
    assert_int_equal(symlink("target", link.text), 0);
    assert_succeeds(file_replace(link.text, "old", 3, &error), error);
    assert_int_equal(chmod(scratch_path("target").text, 0664), 0);
    assert_succeeds(file_replace(link.text, "newer", 5, &error), error);
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_int_equal(stat(scratch_path("target").text, &status), 0);
    assert_int_equal(status.st_size, 5);
    assert_int_equal(status.st_mode & 0777, 0664);
    assert_int_equal(symlink("loop", scratch_path("loop").text), 0);
    assert_fails_with(file_replace(scratch_path("loop").text, "", 0, &error), error, "loop: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(paths_join_with_one_slash_and_are_never_cut_short),
        SCRATCH_TEST(a_folder_is_made_with_those_above_it_and_may_exist_already),
        SCRATCH_TEST(a_folder_cannot_be_made_where_a_file_is_or_without_a_name),
        SCRATCH_TEST(a_file_that_cannot_be_read_is_named_with_the_cause),
        SCRATCH_TEST(each_missing_or_broken_data_file_is_named),
        SCRATCH_TEST(each_line_of_the_log_is_in_the_file_at_once),
        SCRATCH_TEST(a_log_that_was_never_opened_takes_events_and_closes_without_complaint),
        SCRATCH_TEST(a_log_that_cannot_be_opened_is_named_with_the_cause),
        SCRATCH_TEST(a_reader_who_closes_the_pipe_does_not_end_the_game),
        SCRATCH_TEST(replacing_a_file_keeps_the_link_to_it_and_its_permissions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
