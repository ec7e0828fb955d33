#include "progress_rows.h"

#include "columns.h"

enum { EVERY_STAR = STAR_CLEARED | STAR_SCORE | STAR_CONDITION };

bool night_rows_read(Database *database, int64_t profile, TourProgress *progress, Error *error) {
    sqlite3_stmt *row = database_prepare_with(database,
                                              "SELECT difficulty, night, cleared, stars, score, "
                                              "ticks, rank FROM nights WHERE profile = ?",
                                              &profile, 1, error);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        Difficulty difficulty = DIFFICULTY_EASY;
        const int night_index = column_night_index(row, 1);
        if (difficulty_find(column_text(row, 0), &difficulty) && night_is_on_tour(night_index)) {
            progress->nights[difficulty][night_index] = (NightRecord){
                .cleared = sqlite3_column_int(row, 2) != 0,
                .stars = (unsigned)sqlite3_column_int(row, 3) & EVERY_STAR,
                .best_score = sqlite3_column_int64(row, 4),
                .best_ticks = sqlite3_column_int(row, 5),
                .best_rank = (Rank)int_clamp(sqlite3_column_int(row, 6), RANK_D, RANK_S),
            };
        }
    }
    return database_finish(database, row, error);
}

// The save holds the write lock, so no other copy can come between the read and the write.
bool night_rows_merge(Database *database, int64_t profile, const PlayedNight *played,
                      Error *error) {
    TourProgress saved = {0};
    if (!night_rows_read(database, profile, &saved, error)) {
        return false;
    }
    if (!night_is_on_tour(played->night_index)) {
        return true; // a failure would be retried for ever, and hold up every later save
    }
    NightRecord record = saved.nights[played->difficulty][played->night_index];
    night_record_merge(&record, &played->result);
    const int64_t numbers[] = {
        played->night_index + 1, record.cleared,   record.stars, record.best_score,
        record.best_ticks,       record.best_rank, profile};
    return database_run_with_text(database,
                                  "INSERT OR REPLACE INTO nights (night, cleared, stars, score, "
                                  "ticks, rank, profile, difficulty) "
                                  "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                                  numbers, COUNT_OF(numbers), difficulty_id(played->difficulty),
                                  error);
}

bool award_rows_raise(Database *database, int64_t profile, const AwardBests *bests, Error *error) {
    bool raised = true;
    for (int i = 0; i < bests->count && raised; i++) {
        raised = database_run_with_text(
            database,
            "INSERT INTO awards (best, profile, award) VALUES (?1, ?2, ?3) "
            "ON CONFLICT DO UPDATE SET best = max(best, ?1)",
            (int64_t[]){bests->items[i].best, profile}, 2, bests->items[i].id, error);
    }
    return raised;
}

bool award_rows_read(Database *database, int64_t profile, AwardBests *bests, Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database, "SELECT award, best FROM awards WHERE profile = ?", &profile, 1, error);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        award_bests_raise(bests, column_text(row, 0), sqlite3_column_int64(row, 1));
    }
    return database_finish(database, row, error);
}
