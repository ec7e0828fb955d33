#include "store/records.h"

#include "database.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Records records_empty(void) {
    return (Records){.profile = {.initials = {"CAT"}, .difficulty = DIFFICULTY_EASY}};
}

void records_free(Records *records) {
    free(records->tables);
    *records = records_empty();
}

ScoreTable records_table(const Records *records, TableId id) {
    for (int i = 0; i < records->table_count; i++) {
        if (strcmp(records->tables[i].id.text, id.text) == 0) {
            return records->tables[i];
        }
    }
    return (ScoreTable){.id = id};
}

static const char *text_column(sqlite3_stmt *row, int column) {
    const unsigned char *text = sqlite3_column_text(row, column);
    return text ? (const char *)text : "";
}

static Initials initials_column(sqlite3_stmt *row, int column) {
    Initials initials = {0};
    snprintf(initials.text, sizeof initials.text, "%s", text_column(row, column));
    return initials;
}

static bool read_profile(Database *database, Profile *profile, Problem *problem) {
    sqlite3_stmt *row = database_prepare(database, "SELECT key, value FROM profile", problem);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        const char *key = text_column(row, 0);
        if (strcmp(key, "initials") == 0) {
            profile->initials = initials_column(row, 1);
        } else if (strcmp(key, "tutorial_seen") == 0) {
            profile->tutorial_seen = sqlite3_column_int(row, 1) != 0;
        } else if (strcmp(key, "difficulty") == 0) {
            difficulty_find(text_column(row, 1), &profile->difficulty);
        }
    }
    return database_finish(database, row, problem);
}

static bool read_entries(Database *database, ScoreTable *table, Problem *problem) {
    sqlite3_stmt *row = database_prepare(
        database,
        "SELECT run_id, name, score, finished_at, list_changes, best_combo, calls, right_calls "
        "FROM runs WHERE table_id = ? ORDER BY score DESC, number",
        problem);
    if (!row) {
        return false;
    }
    sqlite3_bind_text(row, 1, table->id.text, -1, SQLITE_STATIC);
    while (table->count < TABLE_PLACES && sqlite3_step(row) == SQLITE_ROW) {
        table->entries[table->count++] = (ScoreEntry){
            .run_id = sqlite3_column_int64(row, 0),
            .name = initials_column(row, 1),
            .score = sqlite3_column_int64(row, 2),
            .finished_at = sqlite3_column_int64(row, 3),
            .list_changes = sqlite3_column_int(row, 4),
            .best_combo = sqlite3_column_int(row, 5),
            .calls = sqlite3_column_int(row, 6),
            .right_calls = sqlite3_column_int(row, 7),
        };
    }
    return database_finish(database, row, problem);
}

static bool add_table(Database *database, const char *id, Records *records, Problem *problem) {
    const size_t count = (size_t)records->table_count + 1;
    ScoreTable *tables = realloc(records->tables, count * sizeof *tables);
    if (!tables) {
        return problem_set(problem, "out of memory");
    }
    records->tables = tables;
    ScoreTable *table = &tables[records->table_count++];
    *table = (ScoreTable){0};
    snprintf(table->id.text, sizeof table->id.text, "%s", id);
    return read_entries(database, table, problem);
}

static bool read_tables(Database *database, Records *records, Problem *problem) {
    sqlite3_stmt *row =
        database_prepare(database, "SELECT DISTINCT table_id FROM runs ORDER BY table_id", problem);
    if (!row) {
        return false;
    }
    bool added = true;
    while (added && sqlite3_step(row) == SQLITE_ROW) {
        added = add_table(database, text_column(row, 0), records, problem);
    }
    return database_finish(database, row, problem) && added;
}

static bool read_place(Database *database, int64_t run_id, int *place, Problem *problem) {
    sqlite3_stmt *row =
        database_prepare(database,
                         "SELECT count(*) FROM runs AS mine JOIN runs AS other USING (table_id) "
                         "WHERE mine.run_id = ? AND other.score >= mine.score "
                         "AND (other.score > mine.score OR other.number <= mine.number)",
                         problem);
    if (!row) {
        return false;
    }
    sqlite3_bind_int64(row, 1, run_id);
    *place = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int(row, 0) : 0;
    return database_finish(database, row, problem);
}

bool records_read(const char *folder, int64_t place_of_run, Records *records, Problem *problem) {
    *records = records_empty();
    Database database;
    bool read = database_open_to_read(&database, folder, problem);
    if (read && database.handle) {
        read = read_profile(&database, &records->profile, problem) &&
               read_tables(&database, records, problem) &&
               read_place(&database, place_of_run, &records->place, problem);
    }
    database_close(&database);
    if (!read) {
        records_free(records);
    }
    return read;
}
