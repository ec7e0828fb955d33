#include "residency_rows.h"

#include "columns.h"

#include <stdio.h>

bool scrapbook_rows_merge(Database *database, int64_t profile, const Scrapbook *book,
                          Error *error) {
    bool merged = true;
    for (const Clipping *each = book->items; merged && each < book->items + book->count; each++) {
        merged = database_run_with_text(database, PASTE_CLIPPING,
                                        (int64_t[]){each->best_night, each->levels_won, profile}, 3,
                                        each->card.text, error);
    }
    return merged;
}

bool scrapbook_rows_read(Database *database, int64_t profile, Scrapbook *book, Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database, "SELECT card, max(best_night, 0), levels_won FROM scrapbook WHERE profile = ?",
        &profile, 1, error);
    while (row && sqlite3_step(row) == SQLITE_ROW) {
        Clipping clipping = {.best_night = sqlite3_column_int64(row, 1),
                             .levels_won = (unsigned)sqlite3_column_int(row, 2)};
        snprintf(clipping.card.text, CARD_ID_SIZE, "%s", column_text(row, 0));
        scrapbook_paste(book, &clipping);
    }
    return row && database_finish(database, row, error);
}

// No time passes in the office, so of two records with the same ticks the later one stands.
bool residency_row_write(Database *database, const RunRecord *run, Error *error) {
    const ScoreEntry *entry = &run->entry;
    const int64_t numbers[] = {entry->run_id, run->ticks, entry->night, entry->won};
    return !entry_has_office(entry) ||
           database_run_with_text(database, NOTE_RESIDENCY_WHERE "?2 >= ticks", numbers,
                                  COUNT_OF(numbers), entry_staff_text(entry).text, error);
}

static void complete_entry(ScoreEntry *entry, sqlite3_stmt *row) {
    Word rest = word_of(column_text(row, 2));
    Word id;
    entry->night = int_clamp(sqlite3_column_int(row, 0), 1, RESIDENCY_NIGHTS_MAX);
    entry->won = sqlite3_column_int(row, 1) != 0;
    for (int i = 0; i < STAFF_SLOTS && word_split(&rest, ",", &id); i++) {
        word_copy(id, entry->staff[i].text, CARD_ID_SIZE);
    }
}

bool residency_rows_read(Database *database, ScoreEntry *entries, int count, Error *error) {
    sqlite3_stmt *row = database_prepare(
        database, "SELECT night, won, staff FROM residencies WHERE run_id = ?", error);
    bool sound = row != NULL;
    for (ScoreEntry *entry = entries; sound && entry < entries + count; entry++) {
        sqlite3_reset(row);
        sqlite3_bind_int64(row, 1, entry->run_id);
        const int result = sqlite3_step(row);
        if (result == SQLITE_ROW) {
            complete_entry(entry, row);
        }
        sound = result == SQLITE_ROW || result == SQLITE_DONE;
    }
    return row && database_finish(database, row, error);
}
