// Passing a score to a friend: as a code that holds the mode, the seed and the score, or as a
// replay to race. docs/formats.md gives the layout of a code.
#pragma once

#include "playthrough/replay.h"

enum {
    CODE_SYMBOLS_MAX = 40, // more than any code of this release has
    CODE_GROUP = 4,        // symbols between dashes
};

// It has no I, L, O or U.
#define CODE_ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

typedef struct {
    char text[2 * CODE_SYMBOLS_MAX];
} ChallengeCode;

// Only for a solo run under standard rules that proves its score. It has no dashes.
bool challenge_code(const Replay *replay, const Rulebook *rulebook, ChallengeCode *code,
                    Error *error);

// With a dash after each group, for people to read.
ChallengeCode challenge_code_grouped(const char *symbols);

// Letter case, spaces and dashes do not matter, and O is 0, and I and L are 1.
bool challenge_read(const char *typed, Plan *plan, Error *error);

// The same for text that was pasted, in which the code may stand among other words.
bool challenge_find(const char *text, ChallengeCode *code, Error *error);

// The replay's own setup, with its score to beat and nobody yet to play it. It borrows the
// replay's deck.
bool challenge_race(const Replay *replay, const Catalogue *catalogue, PlaythroughSetup *setup,
                    Error *error);

// The best that is known of what a player is called. It may be empty.
Name player_known_as(const Player *player);
