// A replay: all that decided a run, and the result that it claims. It carries its own rules and
// catalogue, so it plays the same however the game is retuned. docs/replays.md gives the layout.
#pragma once

#include "base/bytes.h"
#include "playthrough/bot.h"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_DEALER = 1,              // goes up when the same setup would deal other cats or lists
    REPLAY_BYTES_MAX = 1024 * 1024, // holds a move on every tick of the longest run
    REPLAY_MODE_SIZE = 32,
    REPLAY_CHECK_EVERY = 32, // moves
};

// An action that changed the run, at the tick when it did. Presses that did nothing are not kept.
typedef struct {
    int tick;
    Action action;
    uint32_t check; // sums up the run so far where replay_move_has_check, and is otherwise 0
} Move;

typedef struct {
    RunSetup setup;
    char bot[BOT_NAME_SIZE]; // "" when a person played
    bool assisted;
    int64_t score;  // only a claim, until replay_verify bears it out
    int ticks;      // the last tick; a run that is still going then was left
    uint32_t check; // sums up the whole run
    int move_count;
    Move *moves; // at most one a tick, in order
} Replay;

// The new replay owns all that it points to, its setup's names and catalogue included. Its text is
// safe to show and its setup safe to run. NULL if it is refused; an error reads "name: reason".
Replay *replay_decode(Document document, Error *error);

// For what replay_decode returned, or NULL.
void replay_free(Replay *replay);

// On success the caller frees `bytes`. Refuses whatever replay_decode would.
bool replay_encode(const Replay *replay, Bytes *bytes, Error *error);

// Whether it has the rules, the attribute ids and the drill of `standard`. If not, `difference`
// names the first thing that differs. House rules never pass for a mode's, whatever their values.
bool replay_is_standard(const Replay *replay, const RunSetup *standard, Error *difference);

static inline bool replay_move_has_check(int index) {
    return (index + 1) % REPLAY_CHECK_EVERY == 0;
}
