#include "merge.h"

#include "attempts.h"
#include "columns.h"
#include "household_rows.h"
#include "lifetimes.h"
#include "residency_rows.h"

#include <string.h>

// The columns of `select` are the parameters of `insert`.
typedef struct {
    const char *select;
    const char *insert;
} Transfer;

// The test of types keeps out most of what noise makes of a row.
#define SELECT_RUNS                                                                                \
    "SELECT number, " RUN_COLUMNS " FROM runs NOT INDEXED WHERE typeof(run_id) = 'integer' "       \
    "AND typeof(score) = 'integer' AND typeof(table_id) = 'text' AND typeof(name) = 'text' "

// A run keeps its number if that is free. Of two entries for one game, the one that has gone
// further stands, unless noise has taken it further than the game went.
static const char insert_run[] =
    "INSERT OR IGNORE INTO runs VALUES (iif(?1 IN (SELECT number FROM runs), NULL, ?1), "
    "?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16) "
    "ON CONFLICT (run_id) DO UPDATE SET table_id = ?3, score = ?5, finished_at = ?6, "
    "list_changes = ?7, best_combo = ?8, calls = ?9, right_calls = ?10, ticks = ?11, seed = ?12 "
    "WHERE ?11 > ticks AND (?2 IN (SELECT run_id FROM marathons) OR "
    "?11 <= (SELECT ticks FROM games WHERE run_id = ?2))";

static const Transfer transfers[] = {
    // They go below the target's own, whose latest stays the one to resume.
    {"SELECT run_id, difficulty, night, begun, try_id, score, ticks, calls, right_calls, "
     "best_combo, pauses, assisted FROM marathons ORDER BY number DESC",
     "INSERT OR IGNORE INTO marathons VALUES ((SELECT min(number) - 1 FROM marathons), "
     "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) "
     "ON CONFLICT (run_id) DO UPDATE SET night = ?3, begun = ?4, try_id = ?5, score = ?6, "
     "ticks = ?7, calls = ?8, right_calls = ?9, best_combo = ?10, pauses = ?11, assisted = ?12 "
     "WHERE ?7 > ticks OR (?7 = ticks AND ?3 = night AND ?4 > begun)"},
    // A game that was given up in one home may have been played on in the other.
    {"SELECT run_id, ticks, ended FROM games",
     "INSERT OR IGNORE INTO games VALUES (?1, ?2, ?3) ON CONFLICT (run_id) DO UPDATE SET "
     "ticks = ?2, ended = iif(?2 = ticks, max(ended, ?3), ?3) WHERE ?2 >= ticks"},
    {"SELECT " RUN_COLUMNS " FROM cleared_runs ORDER BY number",
     "INSERT OR IGNORE INTO cleared_runs SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, "
     "?11, "
     "?12, ?13, ?14, ?15 WHERE ?1 NOT IN (SELECT run_id FROM runs)"},
    {SELECT_RUNS "ORDER BY number", insert_run},
    {"SELECT " PROFILE_COLUMNS " FROM profiles WHERE typeof(name) = 'text'",
     PUT_PROFILE_WHERE "?4 > edits"},
    {"SELECT id, picked FROM profiles",
     "UPDATE profiles SET picked = max(picked, ?2) WHERE id = ?1"},
    {"SELECT " MATCH_COLUMNS " FROM matches ORDER BY number", ADD_MATCH},
    {"SELECT key, value, profile FROM habits",
     "INSERT OR IGNORE INTO habits VALUES (?3, ?1, ?2) "
     "ON CONFLICT DO UPDATE SET value = max(value, ?2) WHERE key GLOB '*_seen'"},
    {"SELECT run_id, day, profile, series, squares FROM attempts ORDER BY number",
     "INSERT OR IGNORE INTO attempts VALUES (NULL, ?1, ?2, ?3, ?4, ?5)"},
    {"SELECT run_id, squares FROM attempts", MARK_ATTEMPT},
    {"SELECT " SOLO_GAME_COLUMNS " FROM solo_games WHERE typeof(run_id) = 'integer' "
     "AND typeof(profile + ticks + calls + right_calls + best_combo) = 'integer'",
     NOTE_SOLO_GAME},
    {"SELECT run_id FROM replays", "INSERT OR IGNORE INTO replays VALUES (?)"},
    {"SELECT profile, attribute, seen, missed FROM tallies",
     "INSERT OR IGNORE INTO tallies VALUES (?, ?, ?, ?)"},
    {"SELECT run_id FROM tallied_runs", "INSERT OR IGNORE INTO tallied_runs VALUES (?)"},
    {"SELECT table_id, name FROM house_tables", "INSERT OR IGNORE INTO house_tables VALUES (?, ?)"},
    {"SELECT difficulty, night, cleared, stars, score, ticks, rank, profile FROM nights",
     "INSERT OR IGNORE INTO nights VALUES (?8, ?1, ?2, ?3, ?4, ?5, ?6, ?7) "
     "ON CONFLICT DO UPDATE SET cleared = max(cleared, ?3), "
     "stars = stars | ?4, score = max(score, ?5), rank = max(rank, ?7), "
     "ticks = iif(cleared AND ?3, min(ticks, ?6), max(ticks, ?6))"},
    {"SELECT award, best, profile FROM awards", "INSERT OR IGNORE INTO awards VALUES (?3, ?1, ?2) "
                                                "ON CONFLICT DO UPDATE SET best = max(best, ?2)"},
    {"SELECT run_id, ticks, night, won, staff FROM residencies",
     NOTE_RESIDENCY_WHERE "?2 > ticks AND ?2 <= (SELECT ticks FROM games WHERE run_id = ?1)"},
    {"SELECT best_night, levels_won, profile, card FROM scrapbook "
     "WHERE typeof(best_night) = 'integer' AND typeof(levels_won) = 'integer'",
     PASTE_CLIPPING},
};

// A bad page stops a reader, so the runs beyond it are reached from the other end.
static const Transfer runs_backwards = {SELECT_RUNS "ORDER BY number DESC", insert_run};

typedef struct {
    Database *into;
    Database *from;
    const Namesakes *namesakes;
    Error unread; // a failure to read stops only its own table
} Merge;

static bool names_a_profile(sqlite3_stmt *row, int column) {
    static const char *const names[] = {"id", "profile", "partner", "first", "second"};
    bool found = false;
    for (int i = 0; i < COUNT_OF(names); i++) {
        found = found || strcmp(sqlite3_column_name(row, column), names[i]) == 0;
    }
    return found && sqlite3_column_type(row, column) == SQLITE_INTEGER;
}

static bool insert_rows(const Merge *merge, const char *sql, sqlite3_stmt *row, Error *error) {
    Database *into = merge->into;
    sqlite3_stmt *insert = database_prepare(into, sql, error);
    if (!insert) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        for (int i = 0; i < sqlite3_column_count(row); i++) {
            if (merge->namesakes->count > 0 && names_a_profile(row, i)) {
                sqlite3_bind_int64(
                    insert, i + 1,
                    namesakes_our_id(merge->namesakes, sqlite3_column_int64(row, i)));
            } else {
                sqlite3_bind_value(insert, i + 1, sqlite3_column_value(row, i));
            }
        }
        if (sqlite3_step(insert) != SQLITE_DONE) {
            break;
        }
        sqlite3_reset(insert);
    }
    return database_finish(into, insert, error);
}

static bool transfer(Merge *merge, const Transfer *rows, Error *error) {
    sqlite3_stmt *row = database_prepare(merge->from, rows->select, &merge->unread);
    if (!row) {
        return true;
    }
    const bool inserted = insert_rows(merge, rows->insert, row, error);
    database_finish(merge->from, row, &merge->unread);
    return inserted;
}

#define LATEST_DAY "(SELECT day FROM attempts ORDER BY number DESC LIMIT 1)"

// The last attempt says which day is the latest, and no earlier day may take that from it.
static const char restore_latest_day[] =
    "UPDATE attempts SET number = number + (SELECT max(number) - min(number) + 1 FROM attempts) "
    "WHERE day = ?1 AND ?1 > " LATEST_DAY;

static bool transfer_all(Merge *merge, Error *error) {
    int64_t latest_day = 0;
    bool moved = database_ask(merge->into, "SELECT " LATEST_DAY, &latest_day, error);
    for (int i = 0; moved && i < COUNT_OF(transfers); i++) {
        moved = transfer(merge, &transfers[i], error);
    }
    return moved && database_run_with(merge->into, restore_latest_day, &latest_day, 1, error);
}

bool merge_all(Database *into, Database *from, const Namesakes *namesakes, Error *error) {
    Merge merge = {into, from, .namesakes = namesakes};
    return transfer_all(&merge, error) &&
           (merge.unread.text[0] == '\0' || error_set(error, "%s", merge.unread.text));
}

bool merge_salvage(Database *into, const Path *damaged, Error *error) {
    Database from;
    Merge merge = {into, &from, .namesakes = &(Namesakes){0}};
    const bool merged = !database_open_to_salvage(&from, damaged) ||
                        (transfer_all(&merge, error) && transfer(&merge, &runs_backwards, error));
    database_close(&from);
    return merged;
}
