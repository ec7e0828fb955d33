// The parts of a replay's file. Each has its writer beside its reader.
#pragma once

#include "playthrough/replay.h"

enum { REPLAY_FORMAT = 2 };

// How the two kinds of refusal begin.
#define REPLAY_DAMAGED "the replay is damaged or altered: "
#define REPLAY_NEWER "the replay is from a newer release: "

// All between the head and the checksum. The replay starts zeroed, and is freed even on failure.
void replay_body_put(Bytes *body, const Replay *replay);
bool replay_body_take(Cursor *body, int format, Replay *replay, Catalogue *catalogue, Error *error);

// Only the keys that differ from `before`, so that a release which adds keys writes the same bytes.
void replay_rules_put(Bytes *body, const Rules *rules, const Rules *before);
bool replay_rules_take(Cursor *body, Rules *rules, const Rules *before, Error *error);

void replay_catalogue_put(Bytes *body, const Catalogue *catalogue);
bool replay_catalogue_take(Cursor *body, Catalogue *catalogue, Error *error);

// Taking needs the replay's players and its claim.
void replay_moves_put(Bytes *body, const Moves *moves);
bool replay_moves_take(Cursor *body, int format, Replay *replay, Error *error);

// The one whose rules and attributes that round has, or NULL.
const Release *round_release(const PlaythroughSetup *setup, int round);
