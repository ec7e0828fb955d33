// Taking one household's things to another. The scratch folder is the one that they leave.
#include "check.h"
#include "sample_records.h"
#include "save/export.h"
#include "save/replay_file.h"
#include "save/unfinished.h"
#include "scratch.h"
#include "shipped.h"

#include <stdio.h>
#include <stdlib.h>

enum { ANN = 77, BOB = 78, GAME = 10 };

static Settings settings;

static void save_there(RecordChange change) {
    Error error;
    assert_succeeds(records_write(scratch_path("there").text, &change, 1, &error), error);
}

static RecordChange named(int64_t id, const char *name) {
    RecordChange change = {CHANGE_PROFILE, .edited = {id, .edits = 1}};
    snprintf(change.edited.name.text, sizeof change.edited.name.text, "%s", name);
    return change;
}

static RecordChange run_by(int64_t profile, int64_t id, int64_t score) {
    RecordChange change = sample_run(id, score);
    change.run.entry.calls = 1;
    change.profile = change.run.entry.scorers[0].profile = profile;
    return change;
}

static void leave_game(const char *folder, int seconds) {
    const PlaythroughSetup setup = set_up((Plan){&classic_mode, DIFFICULTY_EASY, .seed = 1});
    Runner runner;
    Bytes bytes;
    Lock lock = {0};
    Error error;
    runner_start(&runner, &setup);
    runner_run_until(&runner, seconds * TICK_RATE);
    const Replay replay = runner_replay(&runner);
    assert_succeeds(replay_encode(&replay, &bytes, &error) &&
                        unfinished_write(folder, GAME, &lock, &bytes, &error),
                    error);
    lock_release(&lock);
    bytes_free(&bytes);
}

static Replay *game_there(void) {
    Error error;
    Replay *replay =
        replay_file_read(unfinished_path(scratch_path("there").text, GAME).text, &error);
    assert_succeeds(replay, error);
    return replay;
}

static void export_with(Settings exported) {
    Bytes bytes;
    Error error;
    assert_succeeds(export_make(scratch_folder(), &exported, &bytes, &error), error);
    scratch_write("all.paws", bytes.data, bytes.size);
    bytes_free(&bytes);
    settings = settings_default();
}

static bool try_import(const char *name, Error *said) {
    Upkeep upkeep = {0};
    return export_import(scratch_path(name).text, scratch_path("there").text, &settings, &upkeep,
                         said) &&
           messages_take(&upkeep.messages, said);
}

static Error import(void) {
    Error said;
    assert_succeeds(try_import("all.paws", &said), said);
    assert_false(records_need_repair(scratch_path("there").text));
    return said;
}

// As "Ann 900, Bob 500, ".
static void assert_table_there(const char *wanted, int profiles) {
    Records records;
    Error error;
    char text[256] = "";
    assert_succeeds(records_read(scratch_path("there").text, FIRST_PROFILE, 0, &records, &error),
                    error);
    const ScoreTable table = normal_table(&records);
    for (int i = 0; i < table.count; i++) {
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s %d, ",
                 table.entries[i].scorers[0].name, (int)table.entries[i].score);
    }
    assert_string_equal(text, wanted);
    assert_int_equal(household_size(&records.household), profiles);
    records_free(&records);
}

TEST(an_export_brings_everything_to_an_empty_home_and_a_second_import_adds_nothing) {
    static const char *const files[] = {"replays/last.replay",
                                        "replays/run-0000000000000001.replay", "rules/Mine.ini",
                                        "shared/Mine.png", "unfinished/000000000000000a.replay"};
    RecordChange run = sample_run(1, 500);
    Error error;
    run.run.replay = (ReplayBytes){"calls", 5};
    save(named(FIRST_PROFILE, "Ann"));
    save(run);
    leave_game(scratch_folder(), 3);
    assert_true(folder_make(scratch_path("rules").text, &error) &&
                folder_make(scratch_path("shared").text, &error));
    scratch_write("rules/Mine.ini", "[meter]", 7);
    scratch_write("shared/Mine.png", "a\0b", 3);
    export_with(settings_default());
    assert_contains(import().text, "new here: 1.");
    assert_contains(import().text, "new here: 0.");
    assert_table_there("Ann 500, ", 1);
    for (int i = 0; i < COUNT_OF(files); i++) {
        File file = scratch_read(files[i]);
        Path there;
        assert_true(path_join(&there, "there", files[i], &error) &&
                    scratch_holds(there.text, &file));
        file_free(&file);
    }
    assert_false(scratch_has("there/rules/Mine (2).ini"));
}

TEST(two_first_profiles_with_different_names_stay_two_people) {
    save(named(FIRST_PROFILE, "Ann"));
    save(sample_run(1, 900));
    leave_game(scratch_folder(), 3);
    save_there(named(FIRST_PROFILE, "Bob"));
    save_there(sample_run(2, 500));
    export_with(settings_default());
    import();
    import();
    assert_table_there("Ann 900, Bob 500, ", 2);
    Replay *game = game_there();
    assert_true(game->setup.players[0].profile != FIRST_PROFILE);
    replay_free(game);
}

TEST(a_profile_is_known_by_its_name_or_its_games) {
    save(named(FIRST_PROFILE, "Ann"));
    save(named(BOB, "Bob"));
    save(run_by(FIRST_PROFILE, 1, 900));
    save(run_by(BOB, 2, 800));
    save_there(named(FIRST_PROFILE, "Bob"));
    save_there(named(ANN, "Ann"));
    export_with(settings_default());
    import();
    assert_table_there("Ann 900, Bob 800, ", 2);

    RecordChange renamed = named(FIRST_PROFILE, "Anna");
    renamed.edited.edits = 2;
    save(renamed);
    save(sample_run(3, 700));
    export_with(settings_default());
    import();
    assert_table_there("Anna 900, Bob 800, Anna 700, ", 2);
}

TEST(the_game_that_has_gone_further_stands) {
    leave_game(scratch_folder(), 4);
    export_with(settings_default());
    for (int seconds = 2; seconds <= 6; seconds += 4) {
        leave_game(scratch_path("there").text, seconds);
        import();
        Replay *game = game_there();
        assert_int_equal(game->claim.ticks, int_max(seconds, 4) * TICK_RATE);
        replay_free(game);
    }
}

static Records records_there(void) {
    Records records;
    Error error;
    assert_succeeds(records_read(scratch_path("there").text, FIRST_PROFILE, 0, &records, &error),
                    error);
    return records;
}

TEST(a_game_that_was_given_up_in_one_home_goes_on_where_it_was_played_further) {
    UnfinishedGames *games = allocate(sizeof *games);
    RecordChange given_up = sample_run(GAME, 5);
    given_up.run.ticks = TICK_RATE;
    save(given_up);
    export_with(settings_default());
    leave_game(scratch_path("there").text, 4);
    for (int imports = 0; imports < 2; imports++) {
        unfinished_gather(scratch_path("there").text, NULL, (Newcomer){0}, games, &(Upkeep){0});
        assert_int_equal(games->count, 1);
        import();
    }
    free(games);
}

TEST(an_earlier_days_first_attempt_stays_the_first) {
    enum { DAY = 20812 };
    for (int id = 1; id <= 3; id++) {
        RecordChange run = sample_run(id, 100 * (int64_t)id);
        run.run.daily = true;
        run.run.day = DAY;
        save(run);
    }
    save_there((RecordChange){CHANGE_CLAIM_ATTEMPT, .attempt = {9, DAY + 1, SERIES_DAILY}});
    export_with(settings_default());
    import();
    Records records = records_there();
    assert_int_equal(daily_on(&records.daily[SERIES_DAILY], DAY).first.score, 100);
    records_free(&records);
}

TEST(a_name_that_has_passed_to_someone_else_joins_nobody) {
    RecordChange renamed = named(ANN, "Anna");
    renamed.edited.edits = 2;
    save_there(named(ANN, "Ann"));
    save(renamed);
    save(named(BOB, "Ann"));
    save(run_by(ANN, 1, 900));
    save(run_by(BOB, 2, 800));
    export_with(settings_default());
    import();
    assert_table_there("Anna 900, Ann 800, ", 3);
}

TEST(a_removed_first_profile_comes_in_only_once) {
    RecordChange removed = named(FIRST_PROFILE, "Old");
    removed.edited.removed = true;
    save(named(ANN, "Ann"));
    save(removed);
    export_with(settings_default());
    for (int imports = 0; imports < 2; imports++) {
        import();
        Records records = records_there();
        assert_int_equal(records.household.count, 3);
        records_free(&records);
    }
}

TEST(files_that_the_game_did_not_name_or_cannot_read_still_travel) {
    static const char *const names[] = {"replays/my-best.replay", "replays/boss.replay", "po/de.po",
                                        "unfinished/000000000000000b.replay"};
    Error error;
    Path there;
    save(sample_run(1, 500));
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(folder_make(path_folder(scratch_path(names[i]).text).text, &error));
        scratch_write(names[i], "mine", 4);
    }
    export_with(settings_default());
    import();
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(path_join(&there, "there", names[i], &error) && scratch_has(there.text));
    }
}

TEST(an_export_is_made_from_the_backup_if_the_records_are_damaged) {
    enum { PAGE = 4096 };
    save(sample_run(1, 500));
    File file = scratch_read("records.db");
    memset(file.bytes + file.size - PAGE, 0xff, PAGE);
    scratch_write("records.db", file.bytes, file.size);
    file_free(&file);
    export_with(settings_default());
    assert_contains(import().text, "new here: 1.");
}

TEST(settings_that_were_changed_here_stay) {
    Settings theirs = settings_default();
    theirs.audio.music = theirs.audio.effects = 10;
    theirs.display.fullscreen = true;
    theirs.display.language = (LanguageCode){"de"};
    export_with(theirs);
    settings.audio.music = 30;
    import();
    assert_true(settings.audio.music == 30 && settings.audio.effects == 10);
    assert_false(settings.display.fullscreen);
    assert_string_equal(settings.display.language.text, "de");
}

TEST(the_first_releases_records_can_be_imported) {
    scratch_copy(FIXTURE_FOLDER "/records-version-4.db", "records.db");
    scratch_copy(FIXTURE_FOLDER "/records-version-4.db", "all.paws");
    const ScoreTable table = saved_table();
    Records records;
    Error error;
    import();
    export_with(settings_default());
    assert_contains(import().text, "new here: 0.");
    assert_succeeds(records_read(scratch_path("there").text, FIRST_PROFILE, 0, &records, &error),
                    error);
    assert_true(table.count > 0 && normal_table(&records).count == table.count);
    records_free(&records);
}

static void assert_holds_what_release_2_saved(const char *folder) {
    Records records;
    Error error;
    assert_succeeds(records_read(folder, FIRST_PROFILE, 0, &records, &error), error);
    const ScoreEntry residency = records_table(&records, (TableId){"residency-1"}).entries[0];
    assert_int_equal(records.table_count, 5);
    assert_int_equal(normal_table(&records).entries[0].score, 1970);
    assert_int_equal(tour_stars(&records.progress.tour, DIFFICULTY_NORMAL), 3);
    assert_int_equal(residency.score, 400);
    assert_int_equal(residency.night, 1);
    assert_string_equal(household_find(&records.household, residency.scorers[0].profile)->name.text,
                        "Zoe");
    records_free(&records);
}

TEST(the_second_releases_records_open_and_its_export_can_be_imported) {
    scratch_copy(FIXTURE_FOLDER "/records-version-5.db", "records.db");
    assert_holds_what_release_2_saved(scratch_folder());
    scratch_copy(FIXTURE_FOLDER "/export-version-5.paws", "all.paws");
    settings = settings_default();
    import();
    assert_holds_what_release_2_saved(scratch_path("there").text);
    assert_int_equal(settings.audio.music, 40);
    assert_true(scratch_has("there/rules/mine.ini"));
    assert_true(scratch_has("there/unfinished/1821170f2beb7d3f.replay"));
}

TEST(a_bad_file_is_refused_with_its_cause_and_changes_nothing) {
    Error error;
    save(sample_run(1, 900));
    save_there(sample_run(2, 500));
    export_with(settings_default());
    File whole = scratch_read("all.paws");
    scratch_write("short.paws", whole.bytes, whole.size / 2);
    scratch_write("text.paws", "hello", 5);
    file_free(&whole);
    run_sql("other.paws", "CREATE TABLE notes (text)");
    run_sql("all.paws", "PRAGMA user_version = 99");
    assert_fails_with(try_import("missing.paws", &error), error, "No such file");
    assert_fails_with(try_import("short.paws", &error), error, "damaged");
    assert_fails_with(try_import("text.paws", &error), error, "not this game's records");
    assert_fails_with(try_import("other.paws", &error), error, "not this game's records");
    assert_fails_with(try_import("all.paws", &error), error, "newer release");
    assert_table_there("Bouncer 500, ", 1);
}

TEST(no_name_in_an_export_leads_out_of_its_folder) {
    export_with(settings_default());
    run_sql("all.paws", "INSERT INTO files VALUES ('rules', 'a/../../../out.ini', 'x'), "
                        "('..', 'out.ini', 'x'), ('replays', 'a/../../../out.replay', 'x')");
    import();
    assert_false(scratch_has("out.ini") || scratch_has("out.replay"));
}

TEST(too_many_profiles_are_refused_whole) {
    Error error;
    for (int i = 1; i < PROFILES_MAX; i++) {
        save(named(100 + i, (char[]){(char)('A' + i), '\0'}));
    }
    save(sample_run(1, 900));
    save_there(named(ANN, "Ann"));
    export_with(settings_default());
    assert_fails_with(try_import("all.paws", &error), error, "more than 8 profiles");
    assert_table_there("", 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_export_brings_everything_to_an_empty_home_and_a_second_import_adds_nothing),
        SCRATCH_TEST(two_first_profiles_with_different_names_stay_two_people),
        SCRATCH_TEST(a_profile_is_known_by_its_name_or_its_games),
        SCRATCH_TEST(the_game_that_has_gone_further_stands),
        SCRATCH_TEST(a_game_that_was_given_up_in_one_home_goes_on_where_it_was_played_further),
        SCRATCH_TEST(an_earlier_days_first_attempt_stays_the_first),
        SCRATCH_TEST(a_name_that_has_passed_to_someone_else_joins_nobody),
        SCRATCH_TEST(a_removed_first_profile_comes_in_only_once),
        SCRATCH_TEST(files_that_the_game_did_not_name_or_cannot_read_still_travel),
        SCRATCH_TEST(an_export_is_made_from_the_backup_if_the_records_are_damaged),
        SCRATCH_TEST(settings_that_were_changed_here_stay),
        SCRATCH_TEST(the_first_releases_records_can_be_imported),
        SCRATCH_TEST(the_second_releases_records_open_and_its_export_can_be_imported),
        SCRATCH_TEST(a_bad_file_is_refused_with_its_cause_and_changes_nothing),
        SCRATCH_TEST(no_name_in_an_export_leads_out_of_its_folder),
        SCRATCH_TEST(too_many_profiles_are_refused_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
