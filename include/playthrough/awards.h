// The awards, each a goal for one measure, and the tracker that says when one is earned and when to
// save. One tracker follows one profile.
#pragma once

#include "playthrough/guests.h"
#include "playthrough/ranking.h"

enum {
    AWARDS_MAX = 48,
    AWARD_ID_SIZE = 32,
    AWARD_NAME_MAX = 22,  // bytes, which is what a notice has room for
    AWARD_ABOUT_MAX = 70, // bytes
};

// The header of assets/data/awards.ini says what each counts.
typedef enum {
    // Of one run.
    MEASURE_SCORE,
    MEASURE_COMBO,
    MEASURE_MULTIPLIER,
    MEASURE_COMEBACK,
    MEASURE_HOURS,
    MEASURE_RIGHT_CALLS,
    MEASURE_RIGHT_IN_A_ROW,
    MEASURE_CHAIN,
    MEASURE_TIPS_IN_A_ROW,
    MEASURE_ENTOURAGE,
    MEASURE_MOUSE,
    // Of a cleared night.
    MEASURE_NIGHT,
    MEASURE_RANK,
    MEASURE_HEADLINER,
    // Of one Residency.
    MEASURE_RENTS,
    MEASURE_RENT_NIGHT,
    MEASURE_TIMES_RENT,
    MEASURE_BRIBES,
    MEASURE_TAG,
    MEASURE_FAMILY,
    MEASURE_LEVEL_WON,
    // Of one match.
    MEASURE_MATCH_WON,
    MEASURE_MATCH_COMEBACK,
    MEASURE_LADDER,
    MEASURE_WHISTLES,
    MEASURE_TROUBLE_CUT,
    // Of the player, in no one run.
    MEASURE_TOUR_STARS,
    MEASURE_DAILY_STREAK,
    MEASURE_CARDS_MET,
    MEASURE_RIVAL,
    MEASURE_TUTORIAL,
    MEASURE_COUNT
} Measure;

// What the dressing room has a choice of.
typedef enum {
    DRESS_HAT,
    DRESS_OUTFIT,
    DRESS_SIGN,
    DRESS_FLOOR,
    DRESS_RECORD,
    DRESS_KINDS
} DressKind;

extern const char *const dress_kind_ids[DRESS_KINDS];

typedef struct {
    DressKind kind;
    char name[AWARD_ABOUT_MAX + 1]; // empty if the award unlocks nothing
    char tune[AWARD_ID_SIZE];       // of a record
} Unlock;

// For each kind, the id of the award whose unlock is in use. An empty one is the house's own.
typedef struct {
    char awards[DRESS_KINDS][AWARD_ID_SIZE];
} Dress;

typedef struct {
    char id[AWARD_ID_SIZE]; // its key in the records, so it never changes
    char name[AWARD_NAME_MAX + 1];
    char about[AWARD_ABOUT_MAX + 1];
    Measure measure;
    int goal;
    unsigned modes;        // a bit for each, by mode_index; 0 for a measure of the player
    Difficulty difficulty; // the easiest that counts
    Unlock unlock;
} Award;

typedef struct {
    int count;
    Award items[AWARDS_MAX];
} Awards;

typedef struct {
    char id[AWARD_ID_SIZE];
    int64_t best;
} AwardBest;

// The best value that each award's measure has reached. Zeroed, it is empty.
typedef struct {
    int count;
    AwardBest items[4 * AWARDS_MAX]; // with room for the awards of other releases
} AwardBests;

typedef struct {
    int reached; // at most the goal
    int goal;
    bool earned;
} AwardStanding;

typedef struct {
    const Awards *awards; // borrowed
    AwardBests bests;     // saved or not
    const Rivals *rivals; // borrowed; may be NULL if no match is played
    int64_t profile;
    const GuestBook *guests; // borrowed; may be NULL
    int player;              // whose door it follows
    bool unsaved;
    int right_in_a_row;
    bool was_in_danger;
    int bribes;         // fish, in this game
    int earlier_bribes; // of those, before this round
} AwardTracker;

typedef struct {
    int count;
    const Award *earned[AWARDS_MAX]; // just now, and never before
    const Guest *signing;            // the guest book, just now
    bool save; // the bests are due to be saved: at once for an award, and otherwise after the round
} AwardGains;

// 0 for an id that it lacks.
int64_t award_bests_get(const AwardBests *bests, const char *id);
void award_bests_raise(AwardBests *bests, const char *id, int64_t value);
void award_bests_merge(AwardBests *bests, const AwardBests *others);

// NULL if there is none.
const Award *awards_find(const Awards *awards, const char *id);

AwardStanding award_standing(const Award *award, const AwardBests *bests);
// One that names no award, or one that there is not, is open from the start.
bool manager_is_open(const Card *manager, const Awards *awards, const AwardBests *bests);

int awards_earned(const Awards *awards, const AwardBests *bests);

static inline bool award_unlocks(const Award *award, DressKind kind) {
    return award->unlock.name[0] != '\0' && award->unlock.kind == kind;
}

// The choice, less whatever has not been earned.
Dress dress_earned(Dress chosen, const Awards *awards, const AwardBests *bests);

// Signatures are kept among the bests.
bool guest_has_signed(const Guest *guest, const AwardBests *bests);
int guests_signed(const GuestBook *book, const AwardBests *bests);

// Give it every event of its player's door, from the start of a game.
AwardGains award_tracker_hear(AwardTracker *tracker, const Playthrough *playthrough,
                              const Event *event);

// For a measure of the player: MEASURE_RIVAL or MEASURE_TUTORIAL with 1, and any other with its
// value.
AwardGains award_tracker_note(AwardTracker *tracker, Measure measure, int64_t value);
