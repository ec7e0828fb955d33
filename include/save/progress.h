// What the player has achieved in the Tour, the Marathon and the awards. It is a plain value, and
// part of the Records. Nights are indexed from 0, as in store/tour.h.
#pragma once

#include "content/awards_text.h"
#include "content/tour.h"
#include "core/night_result.h"

enum { AWARD_BESTS_MAX = 4 * AWARDS_MAX }; // with room for the awards of other releases

// The three bests are of cleared runs, though not always of the same one, and are 0 until then.
typedef struct {
    bool cleared;
    unsigned stars; // a bit for each that was ever earned
    int64_t best_score;
    int best_ticks;
    Rank best_rank;
} NightRecord;

// A Marathon as it stands after its latest night.
typedef struct {
    int64_t run_id;
    Difficulty difficulty;
    bool under_way;
    int night_index; // of the next to be played, and so how many it has cleared
    int64_t try_id;  // of the night last begun
    int64_t score;
    int ticks;
    int calls;
    int right_calls;
    int best_combo;
    bool assisted; // in any night so far
} Marathon;

typedef struct {
    char id[AWARD_ID_SIZE];
    int64_t best;
} AwardBest;

// The best value that each award's measure has reached. Zeroed, it is empty.
typedef struct {
    int count;
    AwardBest items[AWARD_BESTS_MAX];
} AwardBests;

// Zeroed, it is a new player's.
typedef struct {
    NightRecord nights[DIFFICULTY_COUNT][NIGHTS];
    Marathon marathons[DIFFICULTY_COUNT]; // all zero unless there is one to resume
    AwardBests awards;
} Progress;

static inline bool night_is_on_tour(int night_index) {
    return night_index >= 0 && night_index < NIGHTS;
}

// All zero for a night that the Tour does not have.
NightRecord progress_night(const Progress *progress, Difficulty difficulty, int night_index);

int progress_stars(const Progress *progress, Difficulty difficulty);

// On whichever difficulty has the most.
int progress_most_stars(const Progress *progress);

int night_record_stars(const NightRecord *record);

// Never takes anything away.
void night_record_merge(NightRecord *record, const NightResult *result);

// 0 for an id that it lacks.
int64_t award_bests_get(const AwardBests *bests, const char *id);
void award_bests_raise(AwardBests *bests, const char *id, int64_t value);
