// The parts of a replay's file. Each has its writer beside its reader.
#pragma once

#include "base/language.h"
#include "playthrough/replay.h"

enum { REPLAY_FORMAT = 2 };

// How the two kinds of refusal begin.
#define REPLAY_DAMAGED MESSAGE("the replay is damaged or altered") ": "
#define REPLAY_NEWER MESSAGE("the replay is from a newer release") ": "

// A replay with all that it points to.
typedef struct {
    Replay replay; // first, so that a pointer to it is a pointer to the whole
    Catalogue catalogue;
    Deck deck;
} Decoded;

// A number out of range fails the cursor, and reads as the least.
static inline int64_t take_within(Cursor *body, int64_t least, int64_t most) {
    const uint64_t number = cursor_take_number(body);
    body->failed = body->failed || number < (uint64_t)least || number > (uint64_t)most;
    return body->failed ? least : (int64_t)number;
}

static inline int take_count(Cursor *body, int least, int most) {
    return (int)take_within(body, least, most);
}

// All between the head and the checksum. The replay starts zeroed, and is freed even on failure.
void replay_body_put(Bytes *body, const Replay *replay);
bool replay_body_take(Cursor *body, int format, Decoded *decoded, Error *error);

// Only the keys that differ from `before`, so that a release which adds keys writes the same bytes.
// Taking changes only the values that are given.
void replay_fields_put(Bytes *body, FieldTable table, const void *values, const void *before);
bool replay_fields_take(Cursor *body, FieldTable table, void *values, Error *error);

bool replay_rules_take(Cursor *body, Rules *rules, const Rules *before, Error *error);

void replay_catalogue_put(Bytes *body, const Catalogue *catalogue);
bool replay_catalogue_take(Cursor *body, Catalogue *catalogue, Error *error);

// The level, the manager and every card, for a mode with an office. Taking needs the catalogue.
void replay_cards_put(Bytes *body, const PlaythroughSetup *setup);
bool replay_cards_take(Cursor *body, PlaythroughSetup *setup, Deck *deck, Error *error);

// Taking needs the replay's players and its claim.
void replay_moves_put(Bytes *body, const Moves *moves);
bool replay_moves_take(Cursor *body, int format, Replay *replay, Error *error);

// The one whose rules and attributes that round has, or NULL.
const Release *round_release(const PlaythroughSetup *setup, int round);
