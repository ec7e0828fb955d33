// The whole of what a player sits down to: its rounds, and what carries between them. Like a run it
// is a plain value, with no files, clock or globals, and follows from its setup and its inputs
// alone.
#pragma once

#include "playthrough/match.h"
#include "playthrough/pauses.h"
#include "playthrough/residency.h"
#include "playthrough/squares.h"

enum { DOORS_MAX = 2 };

typedef enum { PHASE_PLAYING, PHASE_CHOOSING, PHASE_OVER } Phase;

struct Playthrough {
    PlaythroughSetup setup;
    Phase phase;
    int round;            // in play or last played, from 0
    Run doors[DOORS_MAX]; // of that round
    Totals earlier;       // before that round
    Pauses pauses;
    bool assisted;
    Residency residency; // in a mode with an office
    Match match;         // in one with two doors
    Hours hours;         // in one that is shared by the hour
};

typedef struct {
    Events at[DOORS_MAX];
} DoorEvents;

// These three replace what `events` held.
void playthrough_start(Playthrough *playthrough, const PlaythroughSetup *setup, DoorEvents *events);

// One tick of a round, with an action for each player. The round ends with its first door to close.
void playthrough_step(Playthrough *playthrough, const Action *actions, DoorEvents *events);

// Returns false, and does nothing, for a choice that is not on offer. If it deals the next round,
// that one's first events go to `opening`.
bool playthrough_choose(Playthrough *playthrough, Choice choice, DoorEvents *events,
                        DoorEvents *opening);

void playthrough_pause(Playthrough *playthrough);
void playthrough_assist(Playthrough *playthrough);

// Of the first door, over all rounds.
Totals playthrough_totals(const Playthrough *playthrough);

int playthrough_rounds_cleared(const Playthrough *playthrough);

// For a round that is a night of the Tour.
NightResult playthrough_night_result(const Playthrough *playthrough);

static inline const RoundSetup *playthrough_round(const Playthrough *playthrough) {
    return &playthrough->setup
                .rounds[int_min(playthrough->round, playthrough->setup.round_count - 1)];
}

// In play or last played, from 0, or NO_NIGHT.
static inline int playthrough_night(const Playthrough *playthrough) {
    return setup_has_office(&playthrough->setup) ? playthrough->round
                                                 : playthrough_round(playthrough)->night;
}

static inline int playthrough_door_count(const Playthrough *playthrough) {
    return playthrough->setup.mode->has_two_doors ? 2 : 1;
}

static inline const Run *playthrough_door_of(const Playthrough *playthrough, int player) {
    return &playthrough->doors[int_min(player, playthrough_door_count(playthrough) - 1)];
}

// Those that have been played, which stated ones have not.
static inline int playthrough_ticks(const Playthrough *playthrough) {
    return playthrough->earlier.ticks - playthrough->setup.stated.ticks +
           playthrough->doors[0].state.tick;
}
