// A replay is a playthrough's setup, its inputs, and the result that it claims. So is a saved game.
// docs/formats.md gives the layout of the file.
#pragma once

#include "base/bytes.h"
#include "playthrough/playthrough.h"

// The high bit and the line ending show up a transfer that took the file for text.
#define REPLAY_SIGNATURE "\x89PAWS\r\n\x1a"

enum {
    REPLAY_BYTES_MAX = 1024 * 1024, // holds a move on every tick of the longest run
    REPLAY_SIGNATURE_SIZE = 8,
};

typedef enum { MOVE_ACTION, MOVE_PAUSE, MOVE_ASSIST, MOVE_CHOICE } MoveKind;

typedef struct {
    int tick; // as playthrough_ticks counts
    MoveKind kind;
    int player;
    int value;      // an Action, or see choice_value
    uint32_t check; // sums up all that came before; 0 where the file has none
} Move;

// Zeroed, it is empty.
typedef struct {
    int count;
    int capacity;
    bool failed; // memory ran out
    Move *items; // in order
} Moves;

// How the playthrough ends, or for one that is unfinished how it would end if it were left there.
typedef struct {
    int64_t score;
    int ticks;
    uint32_t check;
    bool mid_round;
} Outcome;

typedef struct {
    PlaythroughSetup setup;
    Moves moves;
    Outcome claim; // until replay_verify bears it out
} Replay;

enum { CHOICE_INDEXES = 16 };

static inline int choice_value(Choice choice) {
    return (int)choice.kind * CHOICE_INDEXES + choice.index;
}

static inline Choice choice_from_value(int value) {
    return (Choice){(ChoiceKind)(value / CHOICE_INDEXES), value % CHOICE_INDEXES};
}

void moves_add(Moves *moves, Move move);
void moves_free(Moves *moves);

// The new replay owns all that it points to, its catalogue and deck included. Its text is safe to
// show and its setup safe to run. NULL if it is refused; an error reads "name: reason".
Replay *replay_decode(Document document, Error *error);

// For what replay_decode returned, or NULL.
void replay_free(Replay *replay);

// On success the caller frees `bytes`.
bool replay_encode(const Replay *replay, Bytes *bytes, Error *error);

// By way of its file, so that the copy owns all that it points to. NULL on failure.
Replay *replay_copy(const Replay *replay, Error *error);

// For one that does not decode: whether it is whole or of a later format, and so not just damaged.
bool replay_may_be_newer(Document document);

// Plays it through, and succeeds only if every move, every check and the score come out as
// recorded. `final` may be NULL. It gets the playthrough as it stands after the last input, which
// for an unfinished one is not over.
bool replay_verify(const Replay *replay, Playthrough *final, Error *error);

// For a replay that verifies: whether that proves its whole score, under the rules that it names.
// If not, `doubt` says why, and what it does prove.
bool replay_proves_its_claim(const Replay *replay, Error *doubt);

// What a Release lists for that round.
uint64_t round_fingerprint(const PlaythroughSetup *setup, int round);

// Whether a release had these rounds for the setup's mode and difficulty.
bool setup_was_released(const PlaythroughSetup *setup);

// Whether it has the rules and attributes that the rulebook gives its mode. If not, `difference`
// names the first thing that differs.
bool setup_matches_rulebook(const PlaythroughSetup *setup, const Rulebook *rulebook,
                            Error *difference);
