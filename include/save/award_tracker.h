// Follows the player's own runs and deeds, and says when an award is earned and when to save. It
// touches no file, and one tracker serves a whole launch.
#pragma once

#include "save/awards.h"
#include "save/records.h"

typedef struct {
    const Awards *awards;
    AwardBests bests; // saved or not, for award_standing
    bool unsaved;
    struct {
        int right_in_a_row;
        bool was_in_danger;
    } run;
} AwardTracker;

typedef struct {
    int count;
    const Award *earned[AWARDS_MAX]; // just now, and never before
    bool save; // award_tracker_change is due: at once for an award, and otherwise after the run
} AwardNews;

// Borrows the awards.
AwardTracker award_tracker_start(const Awards *awards, const Records *records);

// Give it every event of a run, from its start. A tutorial's count for nothing.
AwardNews award_tracker_hear(AwardTracker *tracker, const Run *run, const Event *event);

// After a night of the Tour or of a Marathon.
AwardNews award_tracker_night(AwardTracker *tracker, const Run *run, int night_index,
                              const NightResult *result);

// For a measure of the player: MEASURE_TOUR_STARS or MEASURE_DAILY_STREAK with its value, or
// MEASURE_RIVAL or MEASURE_TUTORIAL with 1.
AwardNews award_tracker_note(AwardTracker *tracker, Measure measure, int64_t value);

RecordChange award_tracker_change(const AwardTracker *tracker);
