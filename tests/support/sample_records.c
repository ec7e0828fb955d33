#include "sample_records.h"

#include "check.h"
#include "scratch.h"

RecordChange sample_run(int64_t run_id, int64_t score) {
    const FinishedRun run = {
        .table = table_id("classic", DIFFICULTY_NORMAL, false),
        .entry = {.run_id = run_id, .name = {"CAT"}, .score = score},
    };
    return (RecordChange){.kind = CHANGE_ADD_RUN, .run = run};
}

RecordChange sample_naming(int64_t run_id, Initials name) {
    return (RecordChange){.kind = CHANGE_NAME_RUN, .run.entry = {.run_id = run_id, .name = name}};
}

RecordChange sample_claim(int64_t run_id, int day) {
    return (RecordChange){.kind = CHANGE_CLAIM_ATTEMPT, .attempt = {run_id, day}};
}

RecordChange sample_daily(int64_t run_id, int day, int64_t score) {
    RecordChange change = sample_run(run_id, score);
    change.run.table = table_id("daily", DIFFICULTY_NORMAL, false);
    change.run.daily = true;
    change.run.day = day;
    return change;
}

void save(RecordChange change) {
    Problem problem;
    assert_succeeds(records_write(scratch_folder(), &change, 1, &problem), problem);
}

ScoreTable normal_table(const Records *records) {
    return records_table(records, table_id("classic", DIFFICULTY_NORMAL, false));
}

Records saved_records(void) {
    Records records;
    Problem problem;
    assert_succeeds(records_read(scratch_folder(), 0, &records, &problem), problem);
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
    Problem problem;
    assert_succeeds(records_read(scratch_folder(), run_id, &records, &problem), problem);
    const int place = records.place;
    records_free(&records);
    return place;
}
