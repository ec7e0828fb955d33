// The paperwork of one run. It listens to the run, and logs it, records its replay, gathers its
// report, and hands it to the records the moment that it ends.
#pragma once

#include "playthrough/pauses.h"
#include "playthrough/recorder.h"
#include "screens/screens.h"
#include "view/report.h"

typedef struct {
    App *app;
    Plan plan;
    RunSetup setup;
    DailyRecord daily; // today's, as it stood before this run
    bool early;        // the records have yet to answer for what came before this run
    bool blind;        // they had never been read when it was planned
    bool begun;
    Pauses pauses;
    bool assists_used; // for even one tick, of this run or of its Marathon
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

typedef enum {
    BOOKING_UNCHANGED,
    BOOKING_REVISED,    // the run before may have been today's first attempt, or a new best
    BOOKING_MISPLANNED, // there turns out to be a Marathon to resume
} BookingNews;

// Each frame until the run begins, since booking_open does not wait for the records.
BookingNews booking_catch_up(Booking *booking);

// A Daily and a Marathon depend on the records, so their count-in holds until those have answered.
bool booking_may_begin(const Booking *booking);

// A Marathon's night stands at its first tick until its beginning is on the disk.
bool booking_awaits_claim(const Booking *booking);

Listener booking_listener(Booking *booking);

// The plan for another go. A Marathon starts over.
Plan plan_again(Plan plan);

// A player's own run on the seed that the game chose.
bool booking_counts(const Booking *booking);

// It counts, and can enter a table: Practice and a second Daily cannot.
bool booking_is_ranked(const Booking *booking);

static inline bool booking_is_assisted(const Booking *booking) {
    return booking->assists_used || booking->pauses.overdrawn;
}
