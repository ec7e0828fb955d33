#include "tallies.h"

#include "columns.h"

#include <stdio.h>

// A run with this many sightings halves all that came before it. Fading by sightings and not by
// runs keeps a few restarts from wiping the slate.
enum { HALVING_MILLI = 500 * THOUSAND };

static bool fade(Database *database, int64_t profile, const DrillTally *newer, Error *error) {
    int64_t seen = 0;
    for (int i = 0; i < newer->count; i++) {
        seen += newer->items[i].seen_milli;
    }
    return database_run_with(database,
                             "UPDATE tallies SET seen = seen * ?1 / ?2, missed = missed * ?1 / ?2 "
                             "WHERE profile = ?3",
                             (int64_t[]){HALVING_MILLI, HALVING_MILLI + seen, profile}, 3, error);
}

static bool add_item(Database *database, int64_t profile, const AttributeTally *item,
                     Error *error) {
    sqlite3_stmt *statement = database_prepare_with(
        database,
        "INSERT INTO tallies (seen, missed, profile, attribute) VALUES (?1, ?2, ?3, ?4) "
        "ON CONFLICT DO UPDATE SET seen = seen + ?1, missed = missed + ?2",
        (int64_t[]){item->seen_milli, item->missed_milli, profile}, 3, error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, 4, item->id, -1, SQLITE_STATIC);
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

bool tallies_add(Database *database, int64_t profile, const RunTally *run, Error *error) {
    if (!database_run_with(database, "INSERT OR IGNORE INTO tallied_runs VALUES (?)", &run->run_id,
                           1, error)) {
        return false;
    }
    if (sqlite3_changes(database->handle) == 0) {
        return true;
    }
    bool added = fade(database, profile, &run->tally, error);
    for (int i = 0; i < run->tally.count && added; i++) {
        added = add_item(database, profile, &run->tally.items[i], error);
    }
    return added;
}

bool tallies_read(Database *database, int64_t profile, DrillTally *tally, Error *error) {
    sqlite3_stmt *row =
        database_prepare_with(database,
                              "SELECT attribute, seen, missed FROM tallies WHERE profile = ? "
                              "ORDER BY missed DESC, attribute",
                              &profile, 1, error);
    if (!row) {
        return false;
    }
    tally->count = 0;
    while (tally->count < COUNT_OF(tally->items) && sqlite3_step(row) == SQLITE_ROW) {
        AttributeTally *item = &tally->items[tally->count++];
        snprintf(item->id, sizeof item->id, "%s", column_text(row, 0));
        item->seen_milli = sqlite3_column_int(row, 1);
        item->missed_milli = sqlite3_column_int(row, 2);
    }
    return database_finish(database, row, error);
}
