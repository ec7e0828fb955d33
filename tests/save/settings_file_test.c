// settings.ini on a disk, and the thread that saves it.
#include "check.h"
#include "content/ini_text.h"
#include "save/settings_file.h"
#include "scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static Settings settings;
static SettingsComplaints complaints;

static SettingsFile *open_file(const char *name) {
    SettingsFile *file = settings_file_open(scratch_path(name).text, &settings, &complaints);
    assert_non_null(file);
    return file;
}

static void write_text(const char *name, const char *text) {
    scratch_write(name, text, strlen(text));
}

static void assert_holds(const char *name, const char *text) {
    File file = scratch_read(name);
    assert_string_equal(file.bytes, text);
    file_free(&file);
}

static void save_music(SettingsFile *file, int music) {
    settings.audio.music = music;
    settings_file_keep(file, &settings);
    settings_file_flush(file);
}

static void assert_trouble_once(SettingsFile *file, const char *cause) {
    Error trouble;
    assert_true(settings_file_take_trouble(file, &trouble));
    assert_contains(trouble.text, cause);
    settings_file_flush(file);
    assert_false(settings_file_take_trouble(file, &trouble));
}

static void wait_for_file(SettingsFile *file, const char *name) {
    for (int naps = 0; naps < 6000 && !scratch_has(name); naps++) {
        settings_file_keep(file, &settings);
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    }
    assert_true(scratch_has(name));
}

TEST(a_missing_file_is_written_in_full_on_the_first_change) {
    SettingsFile *file = open_file("τα δικά μου/new/s.ini");
    assert_int_equal(complaints.count, 0);
    save_music(file, 100);
    assert_false(scratch_has("τα δικά μου"));
    settings.audio.music = 7;
    settings_file_keep(file, &settings);
    wait_for_file(file, "τα δικά μου/new/s.ini");
    File written = scratch_read("τα δικά μου/new/s.ini");
    assert_contains(written.bytes, ".\nmusic = 7\n; ");
    assert_contains(written.bytes, "[gamepad]");
    file_free(&written);
    settings_file_close(file);
}

TEST(closing_saves_the_last_of_many_changes) {
    write_text("s.ini", "[audio]\nmusic = 100\n");
    SettingsFile *file = open_file("s.ini");
    while (settings.audio.music > 3) {
        settings.audio.music--;
        settings_file_keep(file, &settings);
    }
    settings_file_close(file);
    assert_holds("s.ini", "[audio]\nmusic = 3\n");
}

TEST(edits_by_hand_and_by_another_copy_are_not_undone) {
    write_text("s.ini", "[audio]\nmusic = 1\neffects = 1\n");
    SettingsFile *first = open_file("s.ini");
    SettingsFile *second = open_file("s.ini");
    Settings others = settings;
    write_text("s.ini", "[audio]\nmusic = 1\neffects = 1\n[assist]\nspeed = 60\n");
    save_music(first, 2);
    others.audio.effects = 3;
    settings_file_keep(second, &others);
    settings_file_close(second);
    save_music(first, 4);
    settings_file_close(first);
    assert_holds("s.ini", "[audio]\nmusic = 4\neffects = 3\n[assist]\nspeed = 60\n");
}

TEST(a_failed_save_is_told_once_and_tried_again) {
    write_text("folder", "in the way");
    SettingsFile *file = open_file("folder/s.ini");
    save_music(file, 7);
    assert_trouble_once(file, "not a folder");
    assert_int_equal(remove(scratch_path("folder").text), 0);
    wait_for_file(file, "folder/s.ini");
    settings_file_close(file);
    settings_load(scratch_path("folder/s.ini").text, &settings, &complaints);
    assert_int_equal(settings.audio.music, 7);
}

TEST(with_no_home_the_defaults_hold_and_a_change_is_trouble) {
    SettingsFile *file = settings_file_open("", &settings, &complaints);
    assert_int_equal(complaints.count, 0);
    assert_int_equal(settings.audio.music, 100);
    save_music(file, 7);
    assert_trouble_once(file, "no home");
    settings_file_close(file);
}

static void assert_refused(const char *name, const char *cause) {
    struct stat before;
    struct stat after;
    assert_int_equal(stat(scratch_path(name).text, &before), 0);
    SettingsFile *file = open_file(name);
    assert_true(complaints.refused);
    assert_contains(complaints.items[0].text, name);
    assert_contains(complaints.items[0].text, cause);
    assert_int_equal(settings.audio.music, 100);
    save_music(file, 7);
    assert_trouble_once(file, cause);
    settings_file_close(file);
    assert_int_equal(stat(scratch_path(name).text, &after), 0);
    assert_int_equal(after.st_ino, before.st_ino);
    assert_int_equal(after.st_size, before.st_size);
}

TEST(a_refused_file_is_left_alone) {
    write_text("huge.ini", "[audio]\nmusic = 1\n");
    assert_int_equal(truncate(scratch_path("huge.ini").text, INI_BYTES_MAX + 1), 0);
    assert_refused("huge.ini", "larger than");
    scratch_write("zeros.ini", "[audio]\nmusic = 1\n\0\0", 20);
    assert_refused("zeros.ini", "not a text file");
    write_text("noise.ini", "\x89PNG\r\n\x1a\n\x01\x02\x03");
    assert_refused("noise.ini", "line 1 is not UTF-8 text");
    write_text("latin.ini", "[audio]\nmusic = 1 ; caf\xe9\n");
    assert_refused("latin.ini", "line 2 is not UTF-8 text: save the file as UTF-8");
    scratch_write("unmarked.ini", "[\0a\0]\0", 6);
    assert_refused("unmarked.ini", "UTF-16 with no byte-order mark: save it as UTF-8");
    assert_int_equal(mkfifo(scratch_path("pipe.ini").text, 0600), 0);
    assert_refused("pipe.ini", "not an ordinary file");
    assert_int_equal(mkdir(scratch_path("folder.ini").text, 0700), 0);
    assert_refused("folder.ini", "not an ordinary file");
}

TEST(a_file_that_may_not_be_read_or_written_is_left_alone) {
    scratch_obey_permissions();
    write_text("s.ini", "[audio]\nmusic = 1\n");
    assert_int_equal(chmod(scratch_path("s.ini").text, 0200), 0);
    assert_refused("s.ini", "Permission denied");
    assert_int_equal(chmod(scratch_path("s.ini").text, 0400), 0);
    SettingsFile *file = open_file("s.ini");
    save_music(file, 7);
    assert_trouble_once(file, "Permission denied");
    settings_file_close(file);
    assert_holds("s.ini", "[audio]\nmusic = 1\n");
}

TEST(a_link_stays_a_link_and_its_file_keeps_its_mode) {
    write_text("real.ini", "[audio]\nmusic = 1\n");
    assert_int_equal(chmod(scratch_path("real.ini").text, 0644), 0);
    assert_int_equal(symlink("real.ini", scratch_path("near.ini").text), 0);
    assert_int_equal(symlink(scratch_path("near.ini").text, scratch_path("far.ini").text), 0);
    SettingsFile *file = open_file("far.ini");
    save_music(file, 7);
    settings_file_close(file);
    assert_holds("real.ini", "[audio]\nmusic = 7\n");
    struct stat status;
    assert_int_equal(stat(scratch_path("real.ini").text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0644);
}

// Another process, which saves as soon as the gate's writing end is closed.
static pid_t start_saver(const char *name, const Settings *after, const int gate[2]) {
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        const Settings before = settings_default();
        close(gate[1]);
        const bool saved = read(gate[0], &(char){0}, 1) == 0 &&
                           settings_save(scratch_path(name).text, &before, after, &(Error){0});
        _exit(saved ? 0 : 1);
    }
    return child;
}

TEST(two_copies_that_save_at_once_lose_no_change) {
    assert_int_equal(symlink("new/s.ini", scratch_path("link.ini").text), 0);
    for (int round = 0; round < 60; round++) {
        if (round % 2 == 0) {
            file_remove(scratch_path("new/s.ini").text);
        }
        Settings one = settings_default();
        Settings other = one;
        one.audio.music = round;
        other.audio.effects = round + 1;
        int gate[2];
        assert_int_equal(pipe(gate), 0);
        const pid_t savers[] = {start_saver("new/s.ini", &one, gate),
                                start_saver("link.ini", &other, gate)};
        close(gate[0]);
        close(gate[1]);
        for (int i = 0; i < COUNT_OF(savers); i++) {
            int status = -1;
            assert_int_equal(waitpid(savers[i], &status, 0), savers[i]);
            assert_int_equal(status, 0);
        }
        settings_load(scratch_path("new/s.ini").text, &settings, &complaints);
        assert_int_equal(settings.audio.music, round);
        assert_int_equal(settings.audio.effects, round + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_missing_file_is_written_in_full_on_the_first_change),
        SCRATCH_TEST(closing_saves_the_last_of_many_changes),
        SCRATCH_TEST(edits_by_hand_and_by_another_copy_are_not_undone),
        SCRATCH_TEST(two_copies_that_save_at_once_lose_no_change),
        SCRATCH_TEST(a_failed_save_is_told_once_and_tried_again),
        SCRATCH_TEST(with_no_home_the_defaults_hold_and_a_change_is_trouble),
        SCRATCH_TEST(a_refused_file_is_left_alone),
        SCRATCH_TEST(a_file_that_may_not_be_read_or_written_is_left_alone),
        SCRATCH_TEST(a_link_stays_a_link_and_its_file_keeps_its_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
