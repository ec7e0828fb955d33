// The awards, as assets/data/awards.ini lists them. Each is a goal for one measure.
#pragma once

#include "base/document.h"
#include "core/rules.h"

enum {
    AWARDS_MAX = 32,
    AWARD_ID_SIZE = 32,
    AWARD_NAME_MAX = 22,  // bytes, which is what a notice has room for
    AWARD_ABOUT_MAX = 70, // bytes
};

// The file's header says what each counts.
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
    // Of the player, in no one run.
    MEASURE_TOUR_STARS,
    MEASURE_DAILY_STREAK,
    MEASURE_RIVAL,
    MEASURE_TUTORIAL,
    MEASURE_COUNT
} Measure;

// The kinds of run. One under house rules is only ever PLAY_HOUSE, whatever its base.
typedef enum {
    PLAY_CLASSIC,
    PLAY_DAILY,
    PLAY_PRACTICE,
    PLAY_AFTER_HOURS,
    PLAY_HOUSE,
    PLAY_TOUR,
    PLAY_MARATHON,
    PLAY_COUNT
} PlayKind;

typedef struct {
    char id[AWARD_ID_SIZE]; // its key in the records, so it never changes
    char name[AWARD_NAME_MAX + 1];
    char about[AWARD_ABOUT_MAX + 1];
    Measure measure;
    int goal;
    unsigned plays;        // bit n is PlayKind n; 0 for a measure of the player
    Difficulty difficulty; // the easiest that counts
} Award;

typedef struct {
    int count;
    Award items[AWARDS_MAX];
} Awards;

// An error reads "name:line: cause".
bool awards_text_read(Document document, Awards *awards, Error *error);

// NULL when no award has that id.
const Award *awards_find(const Awards *awards, const char *id);

// By its word in the file, which for a mode is its id. Leaves `kind` alone if there is none.
bool play_kind_find(const char *word, PlayKind *kind);
