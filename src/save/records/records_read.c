#include "save/records.h"

#include "attempts.h"
#include "columns.h"
#include "copies.h"
#include "household_rows.h"
#include "lifetimes.h"
#include "progress_rows.h"
#include "residency_rows.h"
#include "tallies.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Records records_empty(void) {
    return (Records){.household = household_new(),
                     .habits = {.initials = {"CAT"}, .difficulty = DIFFICULTY_EASY}};
}

void records_free(Records *records) {
    free(records->summaries);
    free(records->tables);
    free(records->histories);
    for (int series = 0; series < SERIES_COUNT; series++) {
        free(records->daily[series].days);
    }
    *records = records_empty();
}

// -1 if there is none.
static int find_table(const Records *records, const char *id) {
    for (int i = 0; i < records->table_count; i++) {
        if (strcmp(records->tables[i].id.text, id) == 0) {
            return i;
        }
    }
    return -1;
}

ScoreTable records_table(const Records *records, TableId id) {
    const int index = find_table(records, id.text);
    return index < 0 ? (ScoreTable){.id = id} : records->tables[index];
}

ScoreHistory records_history(const Records *records, TableId id) {
    const int index = find_table(records, id.text);
    return index < 0 ? (ScoreHistory){0} : records->histories[index];
}

static bool read_entries(Database *database, ScoreTable *table, Error *error) {
    sqlite3_stmt *row =
        database_prepare(database,
                         "SELECT " ENTRY_COLUMNS " FROM runs LEFT JOIN attempts USING (run_id) "
                         "WHERE table_id = ? ORDER BY score DESC, runs.number",
                         error);
    if (!row) {
        return false;
    }
    sqlite3_bind_text(row, 1, table->id.text, -1, SQLITE_STATIC);
    while (table->count < TABLE_PLACES && sqlite3_step(row) == SQLITE_ROW) {
        table->entries[table->count++] = column_entry(row);
    }
    return database_finish(database, row, error);
}

ScoreEntry records_entry(const Records *records, TableId id, int64_t run_id) {
    const ScoreTable table = records_table(records, id);
    for (int i = 0; i < table.count; i++) {
        if (table.entries[i].run_id == run_id) {
            return table.entries[i];
        }
    }
    return (ScoreEntry){0};
}

ScoreEntry records_best(const Records *records, TableId id) {
    const int index = find_table(records, id.text);
    return index < 0 ? (ScoreEntry){0} : records->histories[index].best;
}

ProfileSummary records_summary(const Records *records, int64_t profile) {
    for (int i = 0; i < records->summary_count; i++) {
        if (records->summaries[i].profile == profile) {
            return records->summaries[i];
        }
    }
    return (ProfileSummary){profile, .initials = records_empty().habits.initials};
}

// Of the table ?2 and the profile ?1. Each has an index of its own.
#define RUNS_AS_FIRST "FROM runs WHERE table_id = ?2 AND profile = ?1"
#define RUNS_AS_PARTNER "FROM runs WHERE table_id = ?2 AND partner = ?1"
#define LATEST " ORDER BY number DESC LIMIT ?3"

static sqlite3_stmt *prepare_for_table(Database *database, const char *sql, int64_t profile,
                                       const TableId *id, int limit, Error *error) {
    sqlite3_stmt *row = database_prepare_with(database, sql, &profile, 1, error);
    if (row) {
        sqlite3_bind_text(row, 2, id->text, -1, SQLITE_STATIC);
        sqlite3_bind_int(row, 3, limit);
    }
    return row;
}

static bool ask_of_table(Database *database, const char *sql, int64_t profile, const TableId *id,
                         int limit, int64_t *answer, Error *error) {
    sqlite3_stmt *row = prepare_for_table(database, sql, profile, id, limit, error);
    *answer = row && sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int64(row, 0) : 0;
    return row && database_finish(database, row, error);
}

static bool read_history(Database *database, int64_t profile, const TableId *id,
                         ScoreHistory *history, Error *error) {
    int64_t total = 0;
    if (!ask_of_table(database,
                      "SELECT runs FROM own_totals WHERE table_id = ?2 AND profile = ?1 LIMIT ?3",
                      profile, id, 1, &total, error)) {
        return false;
    }
    *history = (ScoreHistory){.total_runs = (int)total};
    sqlite3_stmt *row =
        prepare_for_table(database,
                          "SELECT " ENTRY_COLUMNS " FROM runs LEFT JOIN attempts USING (run_id) "
                          "WHERE runs.number IN ("
                          "  SELECT * FROM (SELECT number " RUNS_AS_FIRST LATEST ") UNION"
                          "  SELECT * FROM (SELECT number " RUNS_AS_PARTNER LATEST ")" LATEST ") "
                          "ORDER BY runs.number",
                          profile, id, HISTORY_RUNS_MAX, error);
    if (!row) {
        return false;
    }
    while (history->count < HISTORY_RUNS_MAX && sqlite3_step(row) == SQLITE_ROW) {
        history->recent[history->count++] = column_entry(row);
    }
    return database_finish(database, row, error);
}

// It looks down the table, and so is quick for all but a profile that is far down a long one.
static bool read_best(Database *database, int64_t profile, const TableId *id, ScoreHistory *history,
                      Error *error) {
    sqlite3_stmt *row =
        prepare_for_table(database,
                          "SELECT " ENTRY_COLUMNS " FROM runs LEFT JOIN attempts USING (run_id) "
                          "WHERE table_id = ?2 AND ?1 IN (runs.profile, partner) ORDER BY score "
                          "DESC, runs.number LIMIT ?3",
                          profile, id, history->count > 0, error);
    if (row && sqlite3_step(row) == SQLITE_ROW) {
        history->best = column_entry(row);
    }
    return row && database_finish(database, row, error);
}

static bool add_table(Database *database, sqlite3_stmt *row, Records *records, Error *error) {
    const size_t count = (size_t)records->table_count + 1;
    records->tables = reallocate(records->tables, count * sizeof *records->tables);
    records->histories = reallocate(records->histories, count * sizeof *records->histories);
    ScoreTable *table = &records->tables[records->table_count];
    ScoreHistory *history = &records->histories[records->table_count++];
    *table = (ScoreTable){.rules = rules_name(column_text(row, 1))};
    snprintf(table->id.text, sizeof table->id.text, "%s", column_text(row, 0));
    return read_entries(database, table, error) &&
           read_history(database, records->profile, &table->id, history, error) &&
           read_best(database, records->profile, &table->id, history, error) &&
           residency_rows_read(database, &history->best, history->count > 0, error) &&
           residency_rows_read(database, table->entries, table->count, error) &&
           residency_rows_read(database, history->recent, history->count, error);
}

static bool read_tables(Database *database, Records *records, Error *error) {
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT table_id, name FROM totals LEFT JOIN house_tables USING (table_id) "
        "WHERE table_id > '' AND runs > 0 ORDER BY 1",
        error);
    if (!row) {
        return false;
    }
    bool added = true;
    while (added && sqlite3_step(row) == SQLITE_ROW) {
        added = add_table(database, row, records, error);
    }
    return database_finish(database, row, error) && added;
}

// It counts only the runs above, and from the index alone.
static bool read_place(Database *database, int64_t run_id, int *place, Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database,
        "SELECT (SELECT count(*) FROM runs WHERE table_id = mine.table_id AND score > mine.score) "
        "+ (SELECT count(*) FROM runs WHERE table_id = mine.table_id AND score = mine.score "
        "   AND number <= mine.number) "
        "FROM runs AS mine WHERE run_id = ? AND table_id != ''",
        &run_id, 1, error);
    if (!row) {
        return false;
    }
    *place = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : 0;
    return database_finish(database, row, error);
}

static bool count_cleared(Database *database, int *count, Error *error) {
    int64_t rows = 0;
    const bool counted = database_ask(
        database, "SELECT count(*) FROM cleared_runs WHERE table_id != ''", &rows, error);
    *count = (int)rows;
    return counted;
}

// The mean of the last few. Easy's scores are about twice Normal's.
static bool read_usual_score(Database *database, ProfileSummary *summary, Error *error) {
    enum { LATELY = 5 };
    static const char mean[] = "SELECT avg(score) FROM (SELECT score " RUNS_AS_FIRST LATEST ")";
    const TableId normal = table_id(&classic_mode, DIFFICULTY_NORMAL, false);
    const TableId easy = table_id(&classic_mode, DIFFICULTY_EASY, false);
    int64_t on_normal = 0;
    int64_t on_easy = 0;
    const bool read =
        ask_of_table(database, mean, summary->profile, &normal, LATELY, &on_normal, error) &&
        ask_of_table(database, mean, summary->profile, &easy, LATELY, &on_easy, error);
    summary->usual_score = on_normal > 0 ? on_normal : on_easy / 2;
    return read;
}

static bool read_summaries(Database *database, Records *records, Error *error) {
    const Household *household = &records->household;
    bool read = true;
    records->summaries = allocate((size_t)household->count * sizeof *records->summaries);
    for (int i = 0; read && i < household_size(household); i++) {
        ProfileSummary *summary = &records->summaries[records->summary_count++];
        Habits habits = records_empty().habits;
        summary->profile = household_member(household, i)->id;
        read = habit_rows_read(database, summary->profile, &habits, error) &&
               award_rows_read(database, summary->profile, &summary->awards, error) &&
               read_usual_score(database, summary, error);
        summary->initials = habits.initials;
    }
    return read;
}

static bool read_own(Database *database, Records *records, Error *error) {
    const int64_t profile = records->profile;
    Progress *progress = &records->progress;
    return habit_rows_read(database, profile, &records->habits, error) &&
           attempts_read(database, profile, records->daily, error) &&
           lifetime_read(database, profile, &records->lifetime, error) &&
           tallies_read(database, profile, &records->drill, error) &&
           night_rows_read(database, profile, &progress->tour, error) &&
           award_rows_read(database, profile, &progress->awards, error) &&
           scrapbook_rows_read(database, profile, &progress->scrapbook, error);
}

typedef struct {
    Records *records;
    int64_t profile;
    int64_t place_of_run;
} Reading;

// A failure leaves the records empty, for the other copy to fill.
static bool read_all(Database *database, void *context, Error *error) {
    const Reading *reading = context;
    Records records = records_empty();
    records.profile = reading->profile;
    const bool read = (records.profile != LAST_PICKED ||
                       profile_last_picked(database, &records.profile, error)) &&
                      household_rows_read(database, &records.household, error) &&
                      read_summaries(database, &records, error) &&
                      read_tables(database, &records, error) &&
                      read_place(database, reading->place_of_run, &records.place, error) &&
                      count_cleared(database, &records.cleared_runs, error) &&
                      read_own(database, &records, error);
    if (read) {
        *reading->records = records;
    } else {
        records_free(&records);
    }
    return read;
}

bool records_read(const char *folder, int64_t profile, int64_t place_of_run, Records *records,
                  Error *error) {
    *records = records_empty();
    records->profile = profile == LAST_PICKED ? FIRST_PROFILE : profile;
    return copies_read(folder, read_all, &(Reading){records, profile, place_of_run}, error);
}
