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
    for (const Profile *own = ours->profiles; own < ours->profiles + ours->count; own++) {
        if (theirs->removed && own->removed && names_alike(own->name.text, theirs->name.text)) {
            return own->id;
        }
    }
    if (!first || first->removed || theirs->removed || is_claimed(namesakes, FIRST_PROFILE) ||
        !(unnamed || name_is_the_first(first->name.text))) {
        return (database_random_id() & INT64_MAX) | (NO_PROFILE + 1); // above the reserved ones
    }
    namesakes->first_name = unnamed ? first->name : theirs->name;
    return FIRST_PROFILE;
}

static int64_t place_by_name(const Household *ours, const Profile *theirs, Namesakes *namesakes) {
    const Profile *namesake = household_find_named(ours, theirs->name.text);
    if (namesake && !theirs->removed && !is_claimed(namesakes, namesake->id)) {
        return namesake->id;
    }
    return theirs->id == FIRST_PROFILE ? place_for_first(ours, theirs, namesakes) : theirs->id;
}

bool namesakes_find(Database *ours, Database *theirs, Namesakes *namesakes, Error *error) {
    Household here = household_new();
    Household there = household_new();
    *namesakes = (Namesakes){0};
    if (!household_rows_read(ours, &here, error) || !household_rows_read(theirs, &there, error)) {
        return false;
    }
    namesakes->count = there.count;
    for (int i = 0; i < there.count; i++) {
        const int64_t id = there.profiles[i].id;
        namesakes->items[i].theirs = id;
        namesakes->items[i].ours = id != FIRST_PROFILE && household_find(&here, id) ? id : UNKNOWN;
        if (!find_by_games(ours, theirs, id, &namesakes->items[i].ours, error)) {
            return false;
        }
    }
    // Names count only among those who are left. The first profile goes last, and takes what
    // remains.
    for (int i = there.count - 1; i >= 0; i--) {
        if (namesakes->items[i].ours == UNKNOWN) {
            namesakes->items[i].ours = place_by_name(&here, &there.profiles[i], namesakes);
        }
    }
    return true;
}
