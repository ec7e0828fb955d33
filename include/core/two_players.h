// The parts of the rules and of a run's state that only two players use: the whistles and trouble
// of two doors, and the votes at one. assets/rules/versus.ini and co-op.ini say what each rule is
// for.
#pragma once

#include "base/common.h"

enum { PLAYERS_MAX = 2, NOBODY = -1 };
enum { WHISTLES_MAX = 3, TROUBLES_MAX = 4, HANDICAP_MAX = 5 };

// With `every` at 0 there are no whistles. Sums of meter are in points.
typedef struct {
    int every; // right calls in a row
    int takes[WHISTLES_MAX];
    int warning_ms;
    int cut;
    int gives;
    int dark_cats;
    int rush_cats;
    int rush_patience_ms;
} WhistleRules;

// What each step of a handicap does for the player who takes it.
typedef struct {
    int drain_percent;
    int whistle_percent;
    int stumble_percent;
    int rings_from; // the step from which the rows that a cat matches are ringed; 0 for never
} HandicapRules;

// With `lists` at 0 the clipboard is whole.
typedef struct {
    int lists; // until the halves change hands
} HalvesRules;

typedef struct {
    int whistles; // two bring a blackout, and three a rush hour too
    int meter;    // points that it will take
    int ticks_left;
} Trouble;

// One door's side of a duel.
typedef struct {
    int whistles;
    int streak; // right calls towards the next
    int trouble_count;
    Trouble troubles[TROUBLES_MAX]; // on their way, the soonest first
    int dark_cats;                  // left of a blackout, with the one at the door
    int rush_cats;                  // likewise
    // The other door's, as the last tick left them.
    int rival_meter; // a Meter
    int rival_whistles;
} Duel;

typedef enum { WHISTLES_BLOWN, WHISTLES_SPENT } WhistleUse;

typedef struct {
    WhistleUse use;
    int count;
    int cancelled; // whistles' worth of trouble, by those that were spent
    int gained;    // points of meter, for the rest of them
} WhistleNews;

typedef enum { TROUBLE_COMING, TROUBLE_LANDED, TROUBLE_GONE } TroubleTurn;

typedef struct {
    TroubleTurn turn;
    Trouble trouble; // as it then stands
} TroubleNews;

typedef enum { VOTE_NONE, VOTE_YES, VOTE_NO } Vote;

typedef struct {
    int player; // from 0
    bool yes;
} VoteNews;

// In points, over all that is on its way.
static inline int duel_threat(const Duel *duel) {
    int threat = 0;
    for (int i = 0; i < duel->trouble_count; i++) {
        threat += duel->troubles[i].meter;
    }
    return threat;
}
