// Works out who in another household's records is who in ours. Every household's first profile has
// the same id, and one person has different ids if their profile was made twice.
#pragma once

#include "database.h"
#include "playthrough/household.h"

// Zeroed, everyone keeps their id.
typedef struct {
    int count;
    struct {
        int64_t theirs;
        int64_t ours;
    } items[PROFILES_KNOWN];
    Name first_name; // if two first profiles are one person and only one was named
} Namesakes;

bool namesakes_find(Database *ours, Database *theirs, Namesakes *namesakes, Error *error);

int64_t namesakes_our_id(const Namesakes *namesakes, int64_t their_id);
