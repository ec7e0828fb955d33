#include "changes.h"

#include "attempts.h"
#include "columns.h"
#include "marathon_rows.h"
#include "progress_rows.h"
#include "replay_shelf.h"
#include "tallies.h"

static bool insert_run(Database *database, const FinishedRun *run, bool ranked, Error *error) {
    const ScoreEntry *entry = &run->entry;
    const int64_t numbers[] = {entry->run_id,       entry->score,      entry->finished_at,
                               entry->list_changes, entry->best_combo, entry->calls,
                               entry->right_calls,  run->ticks,        (int64_t)run->seed};
    sqlite3_stmt *statement = database_prepare_with(
        database,
        "INSERT INTO runs (run_id, score, finished_at, list_changes, best_combo, calls, "
        "right_calls, ticks, seed, name, table_id) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (run_id) DO NOTHING",
        numbers, COUNT_OF(numbers), error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, 10, entry->name.text, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 11, ranked ? run->table.text : "", -1, SQLITE_STATIC);
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

static bool name_table(Database *database, const FinishedRun *run, Error *error) {
    sqlite3_stmt *statement =
        database_prepare(database, "INSERT OR REPLACE INTO house_tables VALUES (?, ?)", error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, 1, run->table.text, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, run->rules.text, -1, SQLITE_STATIC);
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

static bool add_run(Database *database, const FinishedRun *run, Error *error) {
    const int64_t run_id = run->entry.run_id;
    const bool house = run->rules.text[0] != '\0';
    bool first = true;
    // A Daily whose claim never arrived takes its turn now.
    if (run->daily && !house &&
        !(attempts_claim(database, (DailyAttempt){run_id, run->day}, error) &&
          attempts_is_first(database, run_id, &first, error))) {
        return false;
    }
    return insert_run(database, run, first && run->entry.score > 0, error) &&
           (!house || name_table(database, run, error)) &&
           (run->replay.size == 0 || replay_shelf_list(database, run_id, error));
}

// The entry keeps its initials. A new score takes a new number, and so loses a tie to any run that
// had that score first.
static bool update_run(Database *database, const FinishedRun *run, Error *error) {
    const ScoreEntry *entry = &run->entry;
    const int64_t numbers[] = {entry->run_id,       entry->score,      entry->finished_at,
                               entry->list_changes, entry->best_combo, entry->calls,
                               entry->right_calls,  run->ticks,        (int64_t)run->seed};
    return database_run_with_text(
        database,
        "UPDATE runs SET number = iif(score = ?2, number, (SELECT max(number) + 1 FROM runs)), "
        "score = ?2, finished_at = ?3, list_changes = ?4, best_combo = ?5, calls = ?6, "
        "right_calls = ?7, ticks = ?8, seed = ?9, table_id = ?10 WHERE run_id = ?1",
        numbers, COUNT_OF(numbers), entry->score > 0 ? run->table.text : "", error);
}

// A night that does not count is demoted, so that its replay cannot replace the entry's.
static bool add_marathon_night(Database *database, RecordChange *change, Error *error) {
    bool counted = false;
    if (!marathon_rows_advance(database, &change->marathon, &counted, error)) {
        return false;
    }
    if (!counted) {
        change->kind = CHANGE_LAST_REPLAY;
        return true;
    }
    return update_run(database, &change->run, error) && add_run(database, &change->run, error);
}

static bool name_run(Database *database, const ScoreEntry *entry, Error *error) {
    sqlite3_stmt *statement = database_prepare_with(
        database, "UPDATE runs SET name = ?2 WHERE run_id = ?1", &entry->run_id, 1, error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, 2, entry->name.text, -1, SQLITE_STATIC);
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

static bool set_profile(Database *database, const Profile *profile, Error *error) {
    sqlite3_stmt *statement =
        database_prepare(database,
                         "INSERT OR REPLACE INTO profile "
                         "VALUES ('initials', ?), ('difficulty', ?), ('tutorial_seen', ?), "
                         "('after_hours_seen', ?)",
                         error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, 1, profile->initials.text, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 2, difficulty_id(profile->difficulty), -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 3, profile->tutorial_seen);
    sqlite3_bind_int(statement, 4, profile->after_hours_seen);
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

static bool clear_tables(Database *database, Error *error) {
    return database_run(database,
                        "INSERT OR REPLACE INTO cleared_runs SELECT NULL, " RUN_COLUMNS
                        " FROM runs ORDER BY number; DELETE FROM runs",
                        error);
}

// They are older than any run since, and so are numbered below those.
static bool restore_tables(Database *database, Error *error) {
    return database_run(database,
                        "INSERT INTO runs SELECT number - (SELECT max(number) FROM cleared_runs) "
                        "+ (SELECT ifnull(min(number), 1) FROM runs) - 1, " RUN_COLUMNS
                        " FROM cleared_runs",
                        error);
}

bool change_make(Database *database, RecordChange *change, Error *error) {
    switch (change->kind) {
    case CHANGE_ADD_RUN:
        return add_run(database, &change->run, error);
    case CHANGE_NAME_RUN:
        return name_run(database, &change->run.entry, error);
    case CHANGE_PROFILE:
        return set_profile(database, &change->profile, error);
    case CHANGE_CLAIM_ATTEMPT:
        return attempts_claim(database, change->attempt, error);
    case CHANGE_TALLY_RUN:
        return tallies_add(database, &change->tallied, error);
    case CHANGE_NIGHT:
        return night_rows_merge(database, &change->played, error);
    case CHANGE_MARATHON_BEGIN:
        return marathon_rows_begin(database, &change->marathon, error);
    case CHANGE_MARATHON_NIGHT:
        return add_marathon_night(database, change, error);
    case CHANGE_AWARDS:
        return award_rows_raise(database, &change->awards, error);
    case CHANGE_CLEAR_TABLES:
        return clear_tables(database, error);
    case CHANGE_RESTORE_TABLES:
        return restore_tables(database, error);
    case CHANGE_LAST_REPLAY:
        break; // it is only a file
    }
    return true;
}
