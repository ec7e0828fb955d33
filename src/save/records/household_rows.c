#include "household_rows.h"

#include "base/safe_text.h"
#include "columns.h"
#include "content/ini_values.h"

#include <string.h>

bool profile_row_put(Database *database, const Profile *profile, Error *error) {
    const int64_t numbers[] = {profile->id, profile->face, profile->removed, profile->edits};
    return database_run_with_text(database, PUT_PROFILE_WHERE "?4 >= edits", numbers,
                                  COUNT_OF(numbers), profile->name.text, error);
}

bool profile_row_pick(Database *database, int64_t profile, Error *error) {
    return database_run_with(
        database,
        "UPDATE profiles SET picked = (SELECT max(picked) + 1 FROM profiles) WHERE id = ?",
        &profile, 1, error);
}

bool profile_last_picked(Database *database, int64_t *profile, Error *error) {
    return database_ask(database, "SELECT id FROM profiles ORDER BY removed, picked DESC, id",
                        profile, error);
}

bool match_row_add(Database *database, const MatchResult *match, Error *error) {
    const int64_t numbers[] = {match->id, match->winner, match->sides[0].profile,
                               match->sides[1].profile};
    return database_run_with_text(database, ADD_MATCH, numbers, COUNT_OF(numbers),
                                  match->sides[1].bot, error);
}

bool habit_rows_put(Database *database, int64_t profile, const Habits *habits, Error *error) {
    const int64_t numbers[] = {profile, habits->tutorial_seen, habits->after_hours_seen,
                               habits->level, habits->manager};
    sqlite3_stmt *statement = database_prepare_with(
        database,
        "INSERT OR REPLACE INTO habits VALUES (?1, 'tutorial_seen', ?2), "
        "(?1, 'after_hours_seen', ?3), (?1, 'level', ?4), (?1, 'manager', ?5), "
        "(?1, 'initials', ?6), (?1, 'difficulty', ?7), (?1, 'hat', ?8), (?1, 'outfit', ?9), "
        "(?1, 'sign', ?10), (?1, 'floor', ?11), (?1, 'record', ?12)",
        numbers, COUNT_OF(numbers), error);
    if (!statement) {
        return false;
    }
    sqlite3_bind_text(statement, 6, habits->initials.text, -1, SQLITE_STATIC);
    sqlite3_bind_text(statement, 7, difficulty_id(habits->difficulty), -1, SQLITE_STATIC);
    for (int kind = 0; kind < DRESS_KINDS; kind++) {
        sqlite3_bind_text(statement, 8 + kind, habits->dress.awards[kind], -1, SQLITE_STATIC);
    }
    sqlite3_step(statement);
    return database_finish(database, statement, error);
}

bool habit_rows_read(Database *database, int64_t profile, Habits *habits, Error *error) {
    sqlite3_stmt *row = database_prepare_with(
        database, "SELECT key, value FROM habits WHERE profile = ?", &profile, 1, error);
    if (!row) {
        return false;
    }
    while (sqlite3_step(row) == SQLITE_ROW) {
        const char *key = column_text(row, 0);
        const int kind = choice_find(word_of(key), dress_kind_ids, DRESS_KINDS);
        if (kind >= 0) {
            safe_text_copy(column_text(row, 1), habits->dress.awards[kind], AWARD_ID_SIZE);
        } else if (strcmp(key, "initials") == 0) {
            habits->initials = column_initials(row, 1);
        } else if (strcmp(key, "tutorial_seen") == 0) {
            habits->tutorial_seen = sqlite3_column_int(row, 1) != 0;
        } else if (strcmp(key, "after_hours_seen") == 0) {
            habits->after_hours_seen = sqlite3_column_int(row, 1) != 0;
        } else if (strcmp(key, "level") == 0) {
            habits->level = int_clamp(sqlite3_column_int(row, 1), 0, LEVELS);
        } else if (strcmp(key, "manager") == 0) {
            habits->manager = int_clamp(sqlite3_column_int(row, 1), 0, DECK_MAX);
        } else if (strcmp(key, "difficulty") == 0) {
            difficulty_find(column_text(row, 1), &habits->difficulty);
        }
    }
    return database_finish(database, row, error);
}

static bool read_profiles(Database *database, Household *household, Error *error) {
    sqlite3_stmt *row = database_prepare(
        database, "SELECT " PROFILE_COLUMNS " FROM profiles WHERE id >= 0 ORDER BY id", error);
    while (row && sqlite3_step(row) == SQLITE_ROW) {
        Profile profile = {sqlite3_column_int64(row, 0),
                           .face = int_clamp(sqlite3_column_int(row, 1), 0, FACES_MAX),
                           .removed = sqlite3_column_int(row, 2) != 0,
                           .edits = int_clamp(sqlite3_column_int(row, 3), 0, INT32_MAX / 2)};
        safe_text_copy(column_text(row, 4), profile.name.text, PLAYER_NAME_SIZE);
        household_put(household, &profile);
    }
    return row && database_finish(database, row, error);
}

static bool read_matches(Database *database, Household *household, Error *error) {
    sqlite3_stmt *row =
        database_prepare(database, "SELECT " MATCH_COLUMNS " FROM matches ORDER BY number", error);
    while (row && sqlite3_step(row) == SQLITE_ROW) {
        MatchResult match = {
            sqlite3_column_int64(row, 0),
            {{.profile = sqlite3_column_int64(row, 2)}, {.profile = sqlite3_column_int64(row, 3)}},
            sqlite3_column_int(row, 1) != 0};
        safe_text_copy(column_text(row, 4), match.sides[1].bot, BOT_NAME_SIZE);
        household_note_match(household, &match);
    }
    return row && database_finish(database, row, error);
}

// Two copies of the game can each remove the profile that the other kept.
bool household_rows_read(Database *database, Household *household, Error *error) {
    const bool read =
        read_profiles(database, household, error) && read_matches(database, household, error);
    household->profiles[0].removed &= household_size(household) > 0;
    return read;
}
