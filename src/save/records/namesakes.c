#include "namesakes.h"

#include "household_rows.h"

enum { UNKNOWN = -1 };

int64_t namesakes_our_id(const Namesakes *namesakes, int64_t their_id) {
    for (int i = 0; i < namesakes->count; i++) {
        if (namesakes->items[i].theirs == their_id) {
            return namesakes->items[i].ours;
        }
    }
    return their_id;
}

static bool is_claimed(const Namesakes *namesakes, int64_t our_id) {
    for (int i = 0; i < namesakes->count; i++) {
        if (namesakes->items[i].ours == our_id) {
            return true;
        }
    }
    return false;
}

// A game that both have shows who it is, whatever they have been called since.
static bool find_by_games(Database *ours, Database *theirs, int64_t their_id, int64_t *our_id,
                          Error *error) {
    sqlite3_stmt *game = database_prepare_with(
        theirs, "SELECT run_id FROM solo_games WHERE profile = ?", &their_id, 1, error);
    sqlite3_stmt *owner =
        game ? database_prepare(ours, "SELECT profile FROM solo_games WHERE run_id = ?", error)
             : NULL;
    while (owner && *our_id == UNKNOWN && sqlite3_step(game) == SQLITE_ROW) {
        sqlite3_reset(owner);
        sqlite3_bind_int64(owner, 1, sqlite3_column_int64(game, 0));
        *our_id = sqlite3_step(owner) == SQLITE_ROW ? sqlite3_column_int64(owner, 0) : UNKNOWN;
    }
    const bool asked = owner && database_finish(ours, owner, error);
    return game && database_finish(theirs, game, error) && asked;
}

// Two first profiles are one person, unless they have been given different names.
static int64_t place_for_first(const Household *ours, const Profile *theirs, Namesakes *namesakes) {
    const Profile *first = household_find(ours, FIRST_PROFILE);
    const bool unnamed = name_is_the_first(theirs->name.text);
    if (!first || first->removed || theirs->removed || is_claimed(namesakes, FIRST_PROFILE) ||
        !(unnamed || name_is_the_first(first->name.text))) {
        return (database_random_id() & INT64_MAX) | (NO_PROFILE + 1); // above the reserved ones
    }
    namesakes->first_name = unnamed ? first->name : theirs->name;
    return FIRST_PROFILE;
}

bool namesakes_find(Database *ours, Database *theirs, Namesakes *namesakes, Error *error) {
    Household here = household_new();
    Household there = household_new();
    *namesakes = (Namesakes){0};
    if (!household_rows_read(ours, &here, error) || !household_rows_read(theirs, &there, error)) {
        return false;
    }
    // The first profile goes last, as it takes what the others leave.
    for (int i = there.count - 1; i >= 0; i--) {
        const Profile *profile = &there.profiles[i];
        const bool is_first = profile->id == FIRST_PROFILE;
        int64_t id = !is_first && household_find(&here, profile->id) ? profile->id : UNKNOWN;
        if (!find_by_games(ours, theirs, profile->id, &id, error)) {
            return false;
        }
        const Profile *namesake = household_find_named(&here, profile->name.text);
        if (id == UNKNOWN && namesake && !profile->removed) {
            id = namesake->id;
        } else if (id == UNKNOWN) {
            id = is_first ? place_for_first(&here, profile, namesakes) : profile->id;
        }
        namesakes->items[namesakes->count].theirs = profile->id;
        namesakes->items[namesakes->count++].ours = id;
    }
    return true;
}
