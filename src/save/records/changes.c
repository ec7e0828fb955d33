#include "changes.h"

#include "attempts.h"
#include "columns.h"
#include "game_rows.h"
#include "household_rows.h"
#include "lifetimes.h"
#include "progress_rows.h"
#include "replay_shelf.h"
#include "residency_rows.h"
#include "tallies.h"

// An entry that is there keeps its initials. A new score takes a new number, and so loses a tie to
// any run that had that score first.
static bool insert_run(Database *database, const RunRecord *run, bool ranked, Error *error) {
    const ScoreEntry *entry = &run->entry;
    const int64_t numbers[] = {entry->run_id,      entry->score,
                               entry->finished_at, entry->list_changes,
                               entry->best_combo,  entry->calls,
                               entry->right_calls, run->ticks,
                               (int64_t)run->seed, entry->scorers[0].profile};
    sqlite3_stmt *statement = database_prepare_with(
        database,
        "INSERT INTO runs (run_id, score, finished_at, list_changes, best_combo, calls, "
        "right_calls, ticks, seed, profile, table_id, name, profile_name, partner, partner_name) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15) "
        "ON CONFLICT (run_id) DO UPDATE SET "
        "number = iif(score = ?2, number, (SELECT max(number) + 1 FROM runs)), "
        "score = ?2, finished_at = ?3, list_changes = ?4, best_combo = ?5, calls = ?6, "
        "right_calls = ?7, ticks = ?8, seed = ?9, table_id = ?11 WHERE ?8 >= ticks",
        numbers, COUNT_OF(numbers), error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, 11, ranked ? run->table.text : "", -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 12, entry->name.text, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 13, entry->scorers[0].name, -1, SQLITE_STATIC);
    if (entry_has_partner(entry)) {
        sqlite3_bind_int64(statement, 14, entry->scorers[1].profile);
    }
    sqlite3_bind_text(statement, 15, entry->scorers[1].name, -1, SQLITE_STATIC);
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

static bool name_table(Database *database, const RunRecord *run, Error *error) {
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

static bool list_replay(Database *database, const RunRecord *run, Error *error) {
    return run->replay.size == 0 || replay_shelf_list(database, run->entry.run_id, error);
}

static bool add_run(Database *database, const RunRecord *run, Error *error) {
    const int64_t run_id = run->entry.run_id;
    bool ranked = run->table.text[0] != '\0';
    // A Daily whose claim never arrived takes its turn now.
    if (run->daily && !(attempts_claim(database, run->entry.scorers[0].profile,
                                       (DailyAttempt){run_id, run->day, run->series}, error) &&
                        attempts_mark(database, run_id, &run->squares, error) &&
                        attempts_is_first(database, run_id, &ranked, error))) {
        return false;
    }
    ranked = ranked && run->entry.score > 0;
    return database_run_with(database, NOTE_GAME, (int64_t[]){run_id, run->ticks, !run->unfinished},
                             3, error) &&
           (!(ranked || run->daily) || insert_run(database, run, ranked, error)) &&
           (!ranked || residency_row_write(database, run, error)) &&
           (!ranked || run->rules.text[0] == '\0' || name_table(database, run, error)) &&
           lifetime_add(database, run, error) && list_replay(database, run, error);
}

static bool name_run(Database *database, const RunRecord *run, Error *error) {
    return database_run_with_text(database, "UPDATE runs SET name = ?2 WHERE run_id = ?1",
                                  &run->entry.run_id, 1, run->entry.name.text, error) &&
           list_replay(database, run, error);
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

bool change_make(Database *database, const RecordChange *change, Error *error) {
    switch (change->kind) {
    case CHANGE_ADD_RUN:
        return add_run(database, &change->run, error);
    case CHANGE_NAME_RUN:
        return name_run(database, &change->run, error);
    case CHANGE_HABITS:
        return habit_rows_put(database, change->profile, &change->habits, error);
    case CHANGE_CLAIM_ATTEMPT:
        return attempts_claim(database, change->profile, change->attempt, error);
    case CHANGE_TALLY_RUN:
        return tallies_add(database, change->profile, &change->tallied, error);
    case CHANGE_NIGHT:
        return night_rows_merge(database, change->profile, &change->played, error);
    case CHANGE_AWARDS:
        return award_rows_raise(database, change->profile, &change->awards, error);
    case CHANGE_SCRAPBOOK:
        return scrapbook_rows_merge(database, change->profile, &change->scrapbook, error);
    case CHANGE_CLEAR_TABLES:
        return clear_tables(database, error);
    case CHANGE_RESTORE_TABLES:
        return restore_tables(database, error);
    case CHANGE_PROFILE:
        return profile_row_put(database, &change->edited, error);
    case CHANGE_PICK_PROFILE:
        return profile_row_pick(database, change->profile, error);
    case CHANGE_MATCH:
        return match_row_add(database, &change->match, error);
    }
    return true;
}

void household_apply(Household *household, const RecordChange *change) {
    if (change->kind == CHANGE_PROFILE) {
        household_put(household, &change->edited);
    } else if (change->kind == CHANGE_MATCH) {
        household_note_match(household, &change->match);
    }
}

void progress_apply(Progress *progress, int64_t profile, const RecordChange *change) {
    const PlayedNight *played = &change->played;
    if (change->profile != profile) {
        return;
    }
    if (change->kind == CHANGE_NIGHT && night_is_on_tour(played->night_index)) {
        night_record_merge(&progress->tour.nights[played->difficulty][played->night_index],
                           &played->result);
    } else if (change->kind == CHANGE_AWARDS) {
        award_bests_merge(&progress->awards, &change->awards);
    } else if (change->kind == CHANGE_SCRAPBOOK) {
        scrapbook_merge(&progress->scrapbook, &change->scrapbook);
    }
}

int game_changes(const Playthrough *playthrough, int64_t id, int64_t unix_time, ReplayBytes replay,
                 RecordChange *changes) {
    const PlaythroughSetup *setup = &playthrough->setup;
    const RoundSetup *round = playthrough_round(playthrough);
    // Whether a Daily is its day's first is settled as it is saved, as two copies may each think
    // so.
    const bool has_table = setup_counts(setup) && setup->mode->has_table;
    changes[0] = (RecordChange){
        CHANGE_ADD_RUN,
        .run = {
            .table = has_table ? table_id_for_setup(setup, playthrough->assisted) : (TableId){""},
            .rules = setup->house_rules,
            .entry = playthrough_entry(playthrough, id, unix_time),
            .seed = round->seed,
            .ticks = playthrough_totals(playthrough).ticks,
            .unfinished = playthrough->phase != PHASE_OVER,
            .daily = has_table && setup->mode->has_days,
            .day = setup->day,
            .replay = replay,
            .series = setup->mode->series,
            .squares = playthrough_squares(playthrough),
        }};
    const Player *players = setup->players;
    const int winner = match_winner(&playthrough->match);
    if (winner != NOBODY && setup_counts(setup)) {
        changes[1] = (RecordChange){
            CHANGE_MATCH,
            .match = {id, {player_contender(&players[0]), player_contender(&players[1])}, winner}};
        return 2;
    }
    if (setup->mode->has_office) {
        changes[1] = (RecordChange){CHANGE_SCRAPBOOK, .scrapbook = scrapbook_of(playthrough),
                                    .profile = players[0].profile};
        return 2;
    }
    if (!setup_counts(setup) || !setup->mode->has_stars || playthrough->phase != PHASE_OVER) {
        return 1;
    }
    changes[1] = (RecordChange){
        CHANGE_NIGHT,
        .played = {setup->difficulty, round->night, playthrough_night_result(playthrough)},
        .profile = players[0].profile};
    return 2;
}
