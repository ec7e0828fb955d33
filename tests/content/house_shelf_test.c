// House rules on the disk: the shelf, dropped files, and their tables in the records.
#include "check.h"
#include "content/house_shelf.h"
#include "playthrough/ranking.h"
#include "sample_records.h"
#include "save/event_text.h"
#include "save/replay_file.h"
#include "scratch.h"
#include "shipped.h"

#include <sys/stat.h>
#include <unistd.h>

#define NO_ASSETS "no such folder"

// -1 if it is not there.
static int place_of(const HouseShelf *shelf, const char *path) {
    for (int i = 0; i < shelf->count; i++) {
        if (strcmp(shelf->entries[i].path.text, path) == 0) {
            return i;
        }
    }
    return -1;
}

static void write_text(const char *name, const char *text) {
    scratch_write(name, text, strlen(text));
}

static void make_folder(const char *name) {
    assert_int_equal(mkdir(scratch_path(name).text, 0700), 0);
}

static void make_huge(const char *name) {
    write_text(name, "");
    assert_int_equal(truncate(scratch_path(name).text, (off_t)1 << 30), 0);
}

static HouseShelf players_shelf(void) {
    HouseShelf shelf;
    house_shelf_read(&shelf, shipped(), NO_ASSETS, scratch_folder());
    return shelf;
}

static bool drop(const char *name, Path *kept, Error *error) {
    return house_shelf_take(scratch_path(name).text, ASSET_FOLDER, scratch_folder(), kept, error);
}

static void assert_kept_as(const char *name, const char *text, const char *kept_name) {
    Path kept;
    Error error;
    write_text(name, text);
    assert_succeeds(drop(name, &kept, &error), error);
    assert_string_equal(path_file_name(kept.text), kept_name);
    HouseShelf shelf = players_shelf();
    assert_in_range(place_of(&shelf, kept.text), 0, shelf.count - 1);
    house_shelf_free(&shelf);
    File copy;
    assert_succeeds(file_read(&copy, kept.text, strlen(text), &error), error);
    assert_memory_equal(copy.bytes, text, strlen(text));
    file_free(&copy);
}

TEST(the_shipped_files_all_load_and_come_first) {
    make_folder("rules");
    write_text("rules/0.ini", "");
    HouseShelf shelf;
    house_shelf_read(&shelf, shipped(), ASSET_FOLDER, scratch_folder());
    assert_true(shelf.count > 5);
    for (int i = 0; i < shelf.count; i++) {
        assert_string_equal(shelf.entries[i].fault.cause, "");
        assert_true(shelf.entries[i].loaded);
        assert_int_equal(shelf.entries[i].shipped, i < shelf.count - 1);
    }
    house_shelf_free(&shelf);
}

TEST(each_file_is_listed_in_order_loaded_or_with_its_fault) {
    static const struct {
        const char *file_name;
        const char *name;
        int line;
        const char *cause; // NULL if it loads
    } expected[] = {
        {"a.ini.txt", "Mine", 0, NULL},
        {"Bad.INI", "Bad", 2, "from 1 to 1000"},
        {"caf?.TXT", "caf?", 0, NULL},
        {"folder.ini", "folder", 0, "not an ordinary file"},
        {"huge.ini", "huge", 0, "larger than"},
        {"link.ini", "link", 0, "No such file"},
        {"pipe.ini", "pipe", 0, "not an ordinary file"},
    };
    make_folder("rules");
    assert_int_equal(mkfifo(scratch_path("rules/pipe.ini").text, 0600), 0);
    assert_int_equal(symlink("gone", scratch_path("rules/link.ini").text), 0);
    make_huge("rules/huge.ini");
    make_folder("rules/folder.ini");
    write_text("rules/caf\xe9.TXT", "");
    write_text("rules/Bad.INI", "[meter]\nstart = 0");
    write_text("rules/a.ini.txt", "[rules]\nname = Mine");
    write_text("rules/._a.ini", "");
    write_text("rules/a.ini~", "");
    HouseShelf shelf = players_shelf();
    assert_int_equal(shelf.count, COUNT_OF(expected));
    for (int i = 0; i < shelf.count; i++) {
        const HouseEntry *entry = &shelf.entries[i];
        assert_string_equal(entry->file_name, expected[i].file_name);
        assert_string_equal(entry->house.title.name.text, expected[i].name);
        assert_int_equal(entry->loaded, !expected[i].cause);
        assert_int_equal(entry->fault.line, expected[i].line);
        assert_contains(entry->fault.cause, expected[i].cause ? expected[i].cause : "");
    }
    house_shelf_free(&shelf);
}

TEST(a_missing_folder_is_empty_and_one_that_cannot_be_listed_says_why) {
    HouseShelf shelf = players_shelf();
    assert_int_equal(shelf.count, 0);
    assert_string_equal(shelf.trouble.text, "");
    assert_false(scratch_has("rules"));
    write_text("rules", "");
    shelf = players_shelf();
    assert_contains(shelf.trouble.text, "rules: Not a directory");
}

TEST(a_full_shelf_keeps_the_first_files_and_takes_no_more) {
    make_folder("rules");
    for (int i = 0; i < HOUSE_SHELF_MAX + 3; i++) {
        char name[32];
        snprintf(name, sizeof name, "rules/%03d.ini", i);
        write_text(name, "");
    }
    HouseShelf shelf = players_shelf();
    assert_int_equal(shelf.count, HOUSE_SHELF_MAX);
    assert_int_equal(shelf.left_out, 3);
    assert_string_equal(shelf.entries[HOUSE_SHELF_MAX - 1].file_name, "199.ini");
    house_shelf_free(&shelf);
    Error error;
    write_text("new.ini", "; new");
    assert_fails_with(drop("new.ini", &(Path){0}, &error), error, "already has 200 files");
}

TEST(a_dropped_file_is_copied_once_and_over_no_other) {
    assert_kept_as("mine.ini", "; one", "mine.ini");
    assert_kept_as("mine.ini", "; two", "mine (2).ini");
    assert_kept_as("mine.ini", "; two", "mine (2).ini");
    assert_kept_as("renamed.txt", "; one", "mine.ini");
    assert_kept_as("rules/mine.ini", "; edited", "mine.ini");
    assert_kept_as("Notes.TXT", "not rules at all, café", "Notes.TXT");
    assert_kept_as(".hidden.cfg", "; three", "hidden.ini");
    assert_kept_as("bare", "; four", "bare.ini");
    assert_kept_as("...", "; five", "untitled.ini");
}

TEST(a_dropped_copy_of_a_shipped_file_is_that_file) {
    HouseShelf shelf;
    house_shelf_read(&shelf, shipped(), ASSET_FOLDER, "");
    scratch_copy(shelf.entries[1].path.text, "copy.ini");
    Path kept;
    Error error;
    assert_succeeds(drop("copy.ini", &kept, &error), error);
    assert_int_equal(place_of(&shelf, kept.text), 1);
    assert_false(scratch_has("rules"));
    house_shelf_free(&shelf);
}

TEST(only_text_of_a_fit_size_is_taken) {
    Path kept;
    Error error;
    scratch_write("cat.png", "\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);
    assert_fails_with(drop("cat.png", &kept, &error), error, "cat.png: this is not a text");
    write_text("latin.ini", "; caf\xe9");
    assert_fails_with(drop("latin.ini", &kept, &error), error, "save the file as UTF-8");
    make_huge("huge.ini");
    assert_fails_with(drop("huge.ini", &kept, &error), error, "larger than");
    assert_int_equal(mkfifo(scratch_path("pipe").text, 0600), 0);
    assert_fails_with(drop("pipe", &kept, &error), error, "not an ordinary file");
    write_text("fine.ini", "; fine");
    assert_fails_with(house_shelf_take(scratch_path("fine.ini").text, NO_ASSETS, "", &kept, &error),
                      error, "no home folder");
    assert_false(scratch_has("rules"));
}

TEST(a_replay_is_told_by_its_signature_or_its_extension) {
    scratch_copy(FIXTURE_FOLDER "/replays/1-easy-novice.replay", "run.ini");
    write_text("broken.REPLAY", "");
    write_text("rules.ini", "[rules]\nname = PAWS");
    assert_int_equal(mkfifo(scratch_path("pipe").text, 0600), 0);
    assert_true(replay_file_recognise(scratch_path("run.ini").text));
    assert_true(replay_file_recognise(scratch_path("broken.REPLAY").text));
    assert_false(replay_file_recognise(scratch_path("rules.ini").text));
    assert_false(replay_file_recognise(scratch_path("pipe").text));
    assert_false(replay_file_recognise(scratch_path("missing").text));
}

static RecordChange under_house_rules(RecordChange change, const char *name) {
    change.run.table =
        table_id_for_house(rules_of(&classic_mode, DIFFICULTY_NORMAL), &(OwnCards){0}, 1, false);
    change.run.rules = rules_name(name);
    return change;
}

TEST(a_house_table_has_its_latest_name_and_stands_apart) {
    save(sample_run(1, 100));
    save(under_house_rules(sample_run(2, POINTS_MAX), "Old"));
    save(under_house_rules(sample_run(3, 50), "New \"name\""));
    Records records = saved_records();
    assert_int_equal(records.table_count, 2);
    assert_int_equal(records.tables[0].count, 1);
    assert_int_equal(records.tables[1].count, 2);
    JsonLine line;
    assert_null(strstr(score_entry_json(&records.tables[0], 0, &line), "rules"));
    assert_contains(score_entry_json(&records.tables[1], 0, &line),
                    "\"rules\":\"New \\\"name\\\"\",\"rank\":1,\"name\":\"CAT\","
                    "\"profile\":\"Bouncer\",\"score\":9223372036854775807,");
    assert_string_equal(points_text(POINTS_MAX).text, "9,223,372,036,854,775,807");
    records_free(&records);
}

TEST(the_profile_remembers_the_after_hours_tutorial_apart_from_the_first) {
    assert_false(records_empty().habits.after_hours_seen);
    save((RecordChange){CHANGE_HABITS, .habits = {.after_hours_seen = true}});
    Records records = saved_records();
    assert_true(records.habits.after_hours_seen);
    assert_false(records.habits.tutorial_seen);
    records_free(&records);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_shipped_files_all_load_and_come_first),
        SCRATCH_TEST(each_file_is_listed_in_order_loaded_or_with_its_fault),
        SCRATCH_TEST(a_missing_folder_is_empty_and_one_that_cannot_be_listed_says_why),
        SCRATCH_TEST(a_full_shelf_keeps_the_first_files_and_takes_no_more),
        SCRATCH_TEST(a_dropped_file_is_copied_once_and_over_no_other),
        SCRATCH_TEST(a_dropped_copy_of_a_shipped_file_is_that_file),
        SCRATCH_TEST(only_text_of_a_fit_size_is_taken),
        SCRATCH_TEST(a_replay_is_told_by_its_signature_or_its_extension),
        SCRATCH_TEST(a_house_table_has_its_latest_name_and_stands_apart),
        SCRATCH_TEST(the_profile_remembers_the_after_hours_tutorial_apart_from_the_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
