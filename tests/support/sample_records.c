#include "sample_records.h"

#include "check.h"
#include "scratch.h"

RecordChange sample_run(int64_t run_id, int64_t score) {
    const RunRecord run = {
        .table = table_id(&classic_mode, DIFFICULTY_NORMAL, false),
        .entry = {.run_id = run_id, .name = {"CAT"}, .score = score},
    };
    return (RecordChange){.kind = CHANGE_ADD_RUN, .run = run};
}

RecordChange sample_naming(int64_t run_id, Initials name) {
    return (RecordChange){.kind = CHANGE_NAME_RUN, .run.entry = {.run_id = run_id, .name = name}};
}

RecordChange sample_claim(int64_t run_id, int day) {
    return (RecordChange){.kind = CHANGE_CLAIM_ATTEMPT, .attempt = {run_id, .day = day}};
}

RecordChange sample_daily(int64_t run_id, int day, int64_t score) {
    RecordChange change = sample_run(run_id, score);
    change.run.table = table_id(&daily_mode, DIFFICULTY_NORMAL, false);
    change.run.daily = true;
    change.run.day = day;
    return change;
}

bool records_write(const char *folder, const RecordChange *changes, int count, Error *error) {
    return records_save(folder, changes, count, &(Upkeep){0}, error) != SAVE_FAILED;
}

Error repair_records(void) {
    Upkeep upkeep = {0};
    Error error;
    Error news = {0};
    assert_succeeds(records_repair(scratch_folder(), &upkeep, &error), error);
    assert_string_equal(upkeep.backup_trouble.text, "");
    while (messages_take(&upkeep.messages, &error)) {
        strncat(news.text, error.text, sizeof news.text - strlen(news.text) - 1);
    }
    return news;
}

void save(RecordChange change) {
    Error error;
    assert_succeeds(records_write(scratch_folder(), &change, 1, &error), error);
}

ScoreTable normal_table(const Records *records) {
    return records_table(records, table_id(&classic_mode, DIFFICULTY_NORMAL, false));
}

Records saved_records(void) {
    Records records;
    Error error;
    assert_succeeds(records_read(scratch_folder(), FIRST_PROFILE, 0, &records, &error), error);
    return records;
}

ScoreTable saved_table(void) {
    Records records = saved_records();
    const ScoreTable table = normal_table(&records);
    records_free(&records);
    return table;
}

int saved_place(int64_t run_id) {
    Records records;
    Error error;
    assert_succeeds(records_read(scratch_folder(), FIRST_PROFILE, run_id, &records, &error), error);
    const int place = records.place;
    records_free(&records);
    return place;
}

bool scratch_holds(const char *name, const File *contents) {
    File file = scratch_read(name);
    const bool same =
        file.size == contents->size && memcmp(file.bytes, contents->bytes, file.size) == 0;
    file_free(&file);
    return same;
}

sqlite3 *open_and_run(const char *name, const char *sql) {
    sqlite3 *handle = NULL;
    assert_int_equal(sqlite3_open(scratch_path(name).text, &handle), SQLITE_OK);
    sqlite3_busy_timeout(handle, 10000);
    assert_int_equal(sqlite3_exec(handle, sql, NULL, NULL, NULL), SQLITE_OK);
    return handle;
}

void run_sql(const char *name, const char *sql) {
    sqlite3_close(open_and_run(name, sql));
}
