#include "playthrough/household.h"

#include "base/bytes.h"

#include <string.h>

Household household_new(void) {
    return (Household){1, .profiles = {{FIRST_PROFILE, .name = {"Bouncer"}}}};
}

bool name_is_the_first(const char *name) {
    return strcmp(name, household_new().profiles[0].name.text) == 0;
}

const Profile *household_find(const Household *household, int64_t id) {
    for (int i = 0; i < household->count; i++) {
        if (household->profiles[i].id == id) {
            return &household->profiles[i];
        }
    }
    return NULL;
}

const Profile *household_find_named(const Household *household, const char *name) {
    for (int i = 0; i < household->count; i++) {
        const Profile *profile = &household->profiles[i];
        if (!profile->removed && names_alike(profile->name.text, name)) {
            return profile;
        }
    }
    return NULL;
}

int household_size(const Household *household) {
    int size = 0;
    for (int i = 0; i < household->count; i++) {
        size += !household->profiles[i].removed;
    }
    return size;
}

const Profile *household_member(const Household *household, int index) {
    for (int i = 0; i < household->count; i++) {
        if (!household->profiles[i].removed && index-- == 0) {
            return &household->profiles[i];
        }
    }
    return NULL;
}

static bool check_room(const Household *household, Error *error) {
    return household_size(household) < PROFILES_MAX ||
           error_set(error, "There is room for %d profiles. Remove one first.", PROFILES_MAX);
}

bool household_rename(const Household *household, const char *name, Profile *profile,
                      Error *error) {
    Name read;
    if (!name_read(name, &read, error)) {
        return false;
    }
    const Profile *namesake = household_find_named(household, read.text);
    if (namesake && namesake->id != profile->id) {
        return error_set(error, "There is already a profile called %s.", namesake->name.text);
    }
    profile->name = read;
    profile->edits++;
    return true;
}

// The id follows from the name, so that two copies of the game that make one profile at once agree.
// It also tells how many came before, and so is never that of one that was removed long ago.
static int64_t new_id(const Household *household, const Name *name) {
    int64_t made_before = 0;
    for (int i = 0; i < household->count; i++) {
        const int64_t number = household->profiles[i].id >> 32;
        made_before = number > made_before ? number : made_before;
    }
    return ((made_before + 1) & INT32_MAX) << 32 |
           (int64_t)bytes_crc(0, (const uint8_t *)name->text, strlen(name->text));
}

bool household_make(const Household *household, const char *name, Profile *profile, Error *error) {
    *profile = (Profile){NO_PROFILE, .face = household->count};
    if (!check_room(household, error) || !household_rename(household, name, profile, error)) {
        return false;
    }
    profile->id = new_id(household, &profile->name);
    return true;
}

bool household_remove(const Household *household, Profile *profile, Error *error) {
    if (household_size(household) == 1) {
        return error_set(error, "The only profile cannot be removed. Make another first.");
    }
    profile->removed = true;
    profile->edits++;
    return true;
}

bool household_bring_back(const Household *household, Profile *profile, Error *error) {
    if (household_find_named(household, profile->name.text)) {
        return error_set(error, "Another profile is now called %s. Rename that one first.",
                         profile->name.text);
    }
    if (!check_room(household, error)) {
        return false;
    }
    profile->removed = false;
    profile->edits++;
    return true;
}

// When there are too many to know, the oldest that was removed is forgotten.
void household_put(Household *household, const Profile *profile) {
    Profile *profiles = household->profiles;
    const Profile *known = household_find(household, profile->id);
    if (known) {
        profiles[known - profiles] = profile->edits >= known->edits ? *profile : *known;
        return;
    }
    for (int i = 0; household->count == PROFILES_KNOWN && i < household->count; i++) {
        if (profiles[i].removed) {
            memmove(&profiles[i], &profiles[i + 1],
                    (size_t)(--household->count - i) * sizeof *profiles);
        }
    }
    if (household->count < PROFILES_KNOWN) {
        profiles[household->count++] = *profile;
    }
}

Contender player_contender(const Player *player) {
    Contender contender = {.profile = player_is_person(player) ? player->profile : NO_PROFILE};
    memcpy(contender.bot, player->bot, BOT_NAME_SIZE);
    return contender;
}

static bool are_same(const Contender *one, const Contender *other) {
    return one->profile == other->profile && strcmp(one->bot, other->bot) == 0;
}

// -1 if they have never met.
static int find_rivalry(const Household *household, const Contender *first,
                        const Contender *second) {
    for (int i = 0; i < household->rivalry_count; i++) {
        const Contender *sides = household->rivalries[i].sides;
        if ((are_same(&sides[0], first) && are_same(&sides[1], second)) ||
            (are_same(&sides[0], second) && are_same(&sides[1], first))) {
            return i;
        }
    }
    return -1;
}

Rivalry household_rivalry(const Household *household, Contender first, Contender second) {
    const int index = find_rivalry(household, &first, &second);
    Rivalry rivalry = {.sides = {first, second}};
    if (index >= 0) {
        const Rivalry *kept = &household->rivalries[index];
        const int turned = !are_same(&kept->sides[0], &first);
        for (int side = 0; side < PLAYERS_MAX; side++) {
            rivalry.wins[side] = kept->wins[side ^ turned];
            rivalry.losses_in_a_row[side] = kept->losses_in_a_row[side ^ turned];
        }
        rivalry.last_match = kept->last_match;
    }
    return rivalry;
}

void household_note_match(Household *household, const MatchResult *match) {
    Rivalry rivalry = household_rivalry(household, match->sides[0], match->sides[1]);
    if (rivalry.last_match == match->id) {
        return;
    }
    rivalry.last_match = match->id;
    rivalry.wins[match->winner]++;
    rivalry.losses_in_a_row[match->winner] = 0;
    rivalry.losses_in_a_row[1 - match->winner]++;

    const int index = find_rivalry(household, &match->sides[0], &match->sides[1]);
    if (index >= 0 || household->rivalry_count == RIVALRIES_MAX) {
        Rivalry *gone = &household->rivalries[int_max(index, 0)];
        memmove(gone, gone + 1,
                (size_t)(--household->rivalry_count - int_max(index, 0)) * sizeof *gone);
    }
    household->rivalries[household->rivalry_count++] = rivalry;
}
