// The parts of a replay's body. Each has a file of its own, with its writer beside its reader.
#pragma once

#include "playthrough/replay.h"

// How the two kinds of refusal begin.
#define REPLAY_DAMAGED "the replay is damaged or altered: "
#define REPLAY_NEWER "the replay is from a newer release: "

// Only the keys that are not neutral, so that a release which adds keys writes the same bytes.
void replay_rules_put(Bytes *body, const Rules *rules);
bool replay_rules_take(Cursor *body, Rules *rules, Error *error);

// The first key in which they differ, or NULL.
const Field *replay_rules_compare(const Rules *rules, const Rules *others);

void replay_catalogue_put(Bytes *body, const Catalogue *catalogue);
bool replay_catalogue_take(Cursor *body, Catalogue *catalogue, Error *error);

void replay_moves_put(Bytes *body, const Replay *replay);

// Needs the replay's ticks. Its moves are then the caller's to free, even on failure.
bool replay_moves_take(Cursor *body, Replay *replay, Error *error);
