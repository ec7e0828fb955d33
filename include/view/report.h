// What happened in a run, gathered from its events for the game-over screen.
#pragma once

#include "core/run.h"
#include "view/canvas.h"
#include "view/text.h"

enum { REPORT_SPANS = 216, REPORT_MISSES_MAX = 5 };

// A stretch of the run's time.
typedef struct {
    Meter meter; // at its end
    bool wrong_call;
} Span;

// A zeroed Report is ready for a run.
typedef struct {
    Span spans[REPORT_SPANS];
    int span_count;
    int span_doublings; // spans are merged in pairs whenever they run out
    int guests;
    int64_t guest_points;
    int64_t combo_points;
    int64_t multiplier_points;
    int64_t extra_points;           // gifts, tips, entourages and favours
    int cat_arrived;                // the tick
    int deciding_ticks;             // over all calls
    Call misses[REPORT_MISSES_MAX]; // the latest, oldest first
    int miss_count;
} Report;

void report_hear(Report *report, const Run *run, const Event *event);

enum { BILL_LINES_MAX = 6 };

// Where a score came from. Its lines add up to it.
typedef struct {
    int count;
    struct {
        Phrase name;
        int64_t points;
    } lines[BILL_LINES_MAX];
} ScoreBill;

ScoreBill report_bill(const Report *report, const Run *run);

// It unrolls as `age` passes 0 seconds.
void report_draw(const Report *report, Canvas *canvas, const Run *run, Box box, float age);
