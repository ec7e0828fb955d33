// The profiles in the records, with their habits and their matches. No profile's row is ever
// deleted.
#pragma once

#include "database.h"
#include "save/records.h"

#define PROFILE_COLUMNS "id, face, removed, edits, name"
#define MATCH_COLUMNS "run_id, winner, first, second, bot"

// The parameters of both are those columns. A condition on the edits must follow the first.
#define PUT_PROFILE_WHERE                                                                          \
    "INSERT OR IGNORE INTO profiles (" PROFILE_COLUMNS ") VALUES (?1, ?2, ?3, ?4, ?5) "            \
    "ON CONFLICT DO UPDATE SET face = ?2, removed = ?3, edits = ?4, name = ?5 WHERE "
#define ADD_MATCH "INSERT OR IGNORE INTO matches (" MATCH_COLUMNS ") VALUES (?, ?, ?, ?, ?)"

bool profile_row_put(Database *database, const Profile *profile, Error *error);
bool profile_row_pick(Database *database, int64_t profile, Error *error);
bool profile_last_picked(Database *database, int64_t *profile, Error *error);
bool match_row_add(Database *database, const MatchResult *match, Error *error);

bool habit_rows_put(Database *database, int64_t profile, const Habits *habits, Error *error);

// Both add to what is there.
bool habit_rows_read(Database *database, int64_t profile, Habits *habits, Error *error);
bool household_rows_read(Database *database, Household *household, Error *error);
