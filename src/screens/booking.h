// The paperwork of one run. It listens to the run, and logs it, records its replay, gathers its
// report, and hands it to the records the moment that it ends.
#pragma once

#include "runner/recorder.h"
#include "screens/screens.h"
#include "view/report.h"

enum { FREE_PAUSES = 3 }; // any more, and the run is assisted

typedef struct {
    App *app;
    Plan plan;
    RunSetup setup;
    DailyRecord daily; // today's, as it stood before this run
    int pauses;
    Recorder recorder;
    DrillTally tally;
    Report report;
    FinishedRun record; // whole once the run has ended
    NightResult result; // likewise, for a night
    Marathon marathon;  // likewise, for one of a Marathon's
    Bytes replay;       // likewise; empty if memory ran out
} Booking;

// Settles the seed. Free the booking afterwards.
void booking_open(Booking *booking, App *app, Plan plan);
void booking_free(Booking *booking);

Listener booking_listener(Booking *booking);

// The plan for another go. A Marathon starts over.
Plan plan_again(Plan plan);

// A player's own run on the seed that the game chose.
bool booking_counts(const Booking *booking);

// It counts, and can enter a table: Practice and a second Daily cannot.
bool booking_is_ranked(const Booking *booking);

static inline bool booking_is_assisted(const Booking *booking) {
    return booking->pauses > FREE_PAUSES;
}
