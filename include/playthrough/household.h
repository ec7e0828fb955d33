// Everyone who has a profile here, and how they stand against each other and the house cats. It is
// a plain value.
#pragma once

#include "playthrough/playthrough.h"

enum {
    PROFILES_MAX = 8,
    PROFILES_KNOWN = 2 * PROFILES_MAX, // with the latest to have been removed
    RIVALRIES_MAX = 192,
    FACES_MAX = 24,
};

typedef struct {
    int64_t id;
    Name name;
    int face;     // which of the game's
    bool removed; // it keeps all that it had, and can be brought back
    int edits;    // of two versions of one profile, the one with more stands
} Profile;

typedef struct {
    int count;
    AttributeSet cats[FACES_MAX];
} Faces;

// One side of a match: a profile, a guest or a bot.
typedef struct {
    int64_t profile;
    char bot[BOT_NAME_SIZE];
} Contender;

typedef struct {
    int64_t id; // its game's
    Contender sides[PLAYERS_MAX];
    int winner;
} MatchResult;

// The tally between two contenders.
typedef struct {
    Contender sides[PLAYERS_MAX];
    int wins[PLAYERS_MAX];
    int losses_in_a_row[PLAYERS_MAX];
    int64_t last_match;
} Rivalry;

typedef struct {
    int count;
    Profile profiles[PROFILES_KNOWN]; // in the order in which they were made
    int rivalry_count;
    Rivalry rivalries[RIVALRIES_MAX]; // the one played last comes last
} Household;

// It has only the first profile.
Household household_new(void);

// Whether it is what the first profile is called until it is renamed.
bool name_is_the_first(const char *name);

// NULL if there is none. The second passes over those that were removed.
const Profile *household_find(const Household *household, int64_t id);
const Profile *household_find_named(const Household *household, const char *name);

// Those that have not been removed.
int household_size(const Household *household);
const Profile *household_member(const Household *household, int index);

// None of these changes the household. Each leaves in `profile` what is to be put in it, or gives
// a sentence that says why not.
bool household_make(const Household *household, const char *name, Profile *profile, Error *error);
bool household_rename(const Household *household, const char *name, Profile *profile, Error *error);
bool household_remove(const Household *household, Profile *profile, Error *error);
bool household_bring_back(const Household *household, Profile *profile, Error *error);

void household_put(Household *household, const Profile *profile);

Contender player_contender(const Player *player);

// The latest match between two can be noted again, and counts once.
void household_note_match(Household *household, const MatchResult *match);

// With its sides in that order.
Rivalry household_rivalry(const Household *household, Contender first, Contender second);

static inline AttributeSet profile_face(const Profile *profile, const Faces *faces) {
    return faces->cats[profile->face % faces->count];
}
