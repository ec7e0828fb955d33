// What goes into a run each tick, and what comes out. The view, the sound, the log and the
// records only listen to events; none of them can change the run.
#pragma once

#include "core/guest_list.h"
#include "core/meter.h"
#include "core/score.h"

typedef enum { ACTION_NONE, ACTION_ADMIT, ACTION_REFUSE, ACTION_LEAVE } Action;

typedef struct {
    Action action; // ACTION_ADMIT or ACTION_REFUSE
    AttributeSet cat;
    Verdict verdict;
    bool right;
    Meter meter_before;
    Meter meter;
    int multiplier; // the meter's, before the call
    int combo_before;
    int combo;
    Payout payout; // all zero unless the cat scored
    int64_t score;
} Call;

typedef enum { ENDING_NONE, ENDING_EMPTY, ENDING_TIME, ENDING_LEFT } Ending;

typedef enum { EVENT_START, EVENT_LIST, EVENT_CAT, EVENT_CALL, EVENT_END } EventKind;

// EVENT_START, EVENT_LIST and EVENT_END carry nothing: the run's state has their details.
typedef struct {
    EventKind kind;
    int tick;
    union {
        AttributeSet cat; // EVENT_CAT
        Call call;        // EVENT_CALL
    };
} Event;

enum { EVENTS_MOST = 4 }; // from one step

typedef struct {
    int count;
    Event items[EVENTS_MOST];
} Events;
