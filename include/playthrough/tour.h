// The Tour's nights in order, what they share, and what a player has made of them. A broken night
// spoils only itself. Nights are indexed from 0 here, and numbered from 1 for players.
#pragma once

#include "core/night_result.h"

enum {
    VENUES = 3,
    NIGHTS_A_VENUE = 6,
    NIGHTS = VENUES * NIGHTS_A_VENUE,
    NO_NIGHT = -1,
    STORY_NAME_SIZE = 24,
    STORY_TEXT_SIZE = 91, // a rule or a spoken line: 90 bytes, which is what a card has room for
    STORY_LINES_MAX = 8,
    CAST_MAX = 16,
};

typedef struct {
    char speaker[STORY_NAME_SIZE];
    AttributeSet look; // 0 for the bouncer
    char text[STORY_TEXT_SIZE];
} StoryLine;

typedef struct {
    int count;
    StoryLine lines[STORY_LINES_MAX];
} Story;

typedef struct {
    char word[STORY_NAME_SIZE]; // what the files call them
    char name[STORY_NAME_SIZE];
    AttributeSet look;
} Character;

typedef struct {
    char name[STORY_NAME_SIZE];
    int stars_to_open;
    char headliner[STORY_NAME_SIZE];
} Venue;

typedef struct {
    Venue venues[VENUES];
    char regulars[REGULARS_MAX][STORY_NAME_SIZE];
    int cast_count;
    Character cast[CAST_MAX];
    Story ending;
} TourOutline;

typedef struct {
    bool loaded; // if not, it cannot be played,
    Error fault; // and this reads "file:line: cause"
    char title[STORY_NAME_SIZE];
    char rule[STORY_TEXT_SIZE];
    Story story; // told before it
    StoryLine closing;
    uint64_t seed;
    Goals goals[DIFFICULTY_COUNT];
    Rules rules[DIFFICULTY_COUNT];
} Night;

typedef struct {
    TourOutline outline;
    Night nights[NIGHTS];
} Tour;

// The three bests are of cleared runs, though not always of the same one, and are 0 until then.
typedef struct {
    bool cleared;
    unsigned stars; // a bit for each that was ever earned
    int64_t best_score;
    int best_ticks;
    Rank best_rank;
} NightRecord;

// Zeroed, it is a new player's.
typedef struct {
    NightRecord nights[DIFFICULTY_COUNT][NIGHTS];
} TourProgress;

static inline bool night_is_on_tour(int night) {
    return night >= 0 && night < NIGHTS;
}

static inline int tour_venue_of(int night) {
    return night / NIGHTS_A_VENUE;
}

// Whether the night can be played. If not, `error` becomes its fault.
bool tour_check_night(const Tour *tour, int night, Error *error);

// Skips any that cannot be played. NIGHTS after the last.
int tour_night_after(const Tour *tour, int night);

// A night opens when the one before it is cleared or cannot be played, and its venue has opened.
bool tour_night_is_open(const Tour *tour, const TourProgress *progress, Difficulty difficulty,
                        int night);

// How many more stars the night's venue needs.
int tour_stars_lacking(const Tour *tour, const TourProgress *progress, Difficulty difficulty,
                       int night);

// The first that is open and not yet cleared, or else the last that is open.
int tour_next_night(const Tour *tour, const TourProgress *progress, Difficulty difficulty);

int tour_stars(const TourProgress *progress, Difficulty difficulty);

// On whichever difficulty has the most.
int tour_most_stars(const TourProgress *progress);

// Never takes anything away.
void night_record_merge(NightRecord *record, const NightResult *result);
