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

void save(RecordChange change) {
    Problem problem;
    assert_succeeds(records_write(scratch_folder(), &change, 1, &problem), problem);
}

ScoreTable normal_table(const Records *records) {
    return records_table(records, table_id("classic", DIFFICULTY_NORMAL, false));
}

ScoreTable saved_table(void) {
    Records records;
    Problem problem;
    assert_succeeds(records_read(scratch_folder(), 0, &records, &problem), problem);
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
