#include "save/records.h"

#include "attempts.h"
#include "columns.h"
#include "copies.h"
#include "progress_rows.h"
#include "residency_rows.h"
#include "tallies.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Records records_empty(void) {
    return (Records){.profile = {.initials = {"CAT"}, .difficulty = DIFFICULTY_EASY}};
}

void records_free(Records *records) {
    free(records->tables);
    free(records->histories);
    free(records->daily.days);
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

static bool read_profile(Database *database, Profile *profile, Error *error) {
    sqlite3_stmt *row = database_prepare(database, "SELECT key, value FROM profile", error);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        const char *key = column_text(row, 0);
        if (strcmp(key, "initials") == 0) {
            profile->initials = column_initials(row, 1);
        } else if (strcmp(key, "tutorial_seen") == 0) {
            profile->tutorial_seen = sqlite3_column_int(row, 1) != 0;
        } else if (strcmp(key, "after_hours_seen") == 0) {
            profile->after_hours_seen = sqlite3_column_int(row, 1) != 0;
        } else if (strcmp(key, "level") == 0) {
            profile->level = int_clamp(sqlite3_column_int(row, 1), 0, LEVELS);
        } else if (strcmp(key, "manager") == 0) {
            profile->manager = int_clamp(sqlite3_column_int(row, 1), 0, DECK_MAX);
        } else if (strcmp(key, "difficulty") == 0) {
            difficulty_find(column_text(row, 1), &profile->difficulty);
        }
    }
    return database_finish(database, row, error);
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

static bool read_history(Database *database, const TableId *id, ScoreHistory *history,
                         Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database,
        "SELECT " ENTRY_COLUMNS " FROM runs LEFT JOIN attempts USING (run_id) "
        "WHERE runs.number IN ("
        "  SELECT number FROM runs WHERE table_id = ?2 ORDER BY number DESC LIMIT ?1) "
        "ORDER BY runs.number",
        (int64_t[]){HISTORY_RUNS_MAX}, 1, error);
    if (!row) {
        return false;
    }
    sqlite3_bind_text(row, 2, id->text, -1, SQLITE_STATIC);
    while (history->count < HISTORY_RUNS_MAX && sqlite3_step(row) == SQLITE_ROW) {
        history->recent[history->count++] = column_entry(row);
    }
    return database_finish(database, row, error);
}

static bool add_table(Database *database, sqlite3_stmt *row, Records *records, Error *error) {
    const size_t count = (size_t)records->table_count + 1;
    records->tables = reallocate(records->tables, count * sizeof *records->tables);
    records->histories = reallocate(records->histories, count * sizeof *records->histories);
    ScoreTable *table = &records->tables[records->table_count];
    ScoreHistory *history = &records->histories[records->table_count++];
    *table = (ScoreTable){.rules = rules_name(column_text(row, 2))};
    *history = (ScoreHistory){.total_runs = sqlite3_column_int(row, 1)};
    snprintf(table->id.text, sizeof table->id.text, "%s", column_text(row, 0));
    return read_entries(database, table, error) &&
           read_history(database, &table->id, history, error) &&
           residency_rows_read(database, table->entries, table->count, error) &&
           residency_rows_read(database, history->recent, history->count, error);
}

static bool read_tables(Database *database, Records *records, Error *error) {
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT table_id, runs, name FROM totals LEFT JOIN house_tables USING (table_id) "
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

// Version 4 kept nothing of a cleared run but its id.
static bool count_cleared(Database *database, int *count, Error *error) {
    int64_t rows = 0;
    const bool counted =
        database->version < 5 ||
        database_ask(database, "SELECT count(*) FROM cleared_runs WHERE table_id != ''", &rows,
                     error);
    *count = (int)rows;
    return counted;
}

typedef struct {
    Records *records;
    int64_t place_of_run;
} Reading;

// A failure leaves the records empty, for the other copy to fill.
static bool read_all(Database *database, void *context, Error *error) {
    const Reading *reading = context;
    Records records = records_empty();
    const bool read = read_profile(database, &records.profile, error) &&
                      read_tables(database, &records, error) &&
                      read_place(database, reading->place_of_run, &records.place, error) &&
                      count_cleared(database, &records.cleared_runs, error) &&
                      attempts_read(database, &records.daily, error) &&
                      tallies_read(database, &records.drill, error) &&
                      night_rows_read(database, &records.progress.tour, error) &&
                      award_rows_read(database, &records.progress.awards, error) &&
                      scrapbook_rows_read(database, &records.progress.scrapbook, error);
    if (!read) {
        records_free(&records);
    }
    *reading->records = records;
    return read;
}

bool records_read(const char *folder, int64_t place_of_run, Records *records, Error *error) {
    *records = records_empty();
    return copies_read(folder, read_all, &(Reading){records, place_of_run}, error);
}
