// One run of the game, from the first cat to the empty meter. A Run is a plain value: copy it to
// keep a moment, or step two side by side. It only borrows its catalogue and script, which never
// change.
#pragma once

#include "base/rules_name.h"
#include "core/dealer.h"
#include "core/event.h"
#include "core/tips.h"

enum { MODE_LABEL_SIZE = 32 };
enum { QUEUE_LENGTH = 4 }; // the cat at the door, and the three that can be seen behind it

typedef struct {
    char mode[MODE_LABEL_SIZE]; // this and the next two are only labels, for the log
    RulesName house_rules;
    Difficulty difficulty;
    uint64_t seed;
    Rules rules;
    const Catalogue *catalogue;
    const Script *script;  // NULL for none
    AttributeSet drill;    // attributes that the lists favour, for practice; 0 for none
    int64_t opening_score; // carried over from earlier rounds
    Terms terms;           // where there are seats
    int player;            // whose door it is, from 1, where there are two; otherwise 0
    bool ringed;           // by a handicap: the rows that each cat matches are shown
} RunSetup;

typedef struct {
    int cats_left; // the first of them is next at the door; 0 when there is no entourage
    int ticks_left;
} Entourage;

// All that the screen shows of a run, and so all that a bot may know.
typedef struct {
    int tick;
    Meter meter;
    int64_t score;
    int combo;
    GuestList list;
    int list_changes;            // the club's clock is this many hours past 10 PM
    Arrival queue[QUEUE_LENGTH]; // the first is at the door, or on its way while that is shut
    int shut_ticks;              // until a call counts again; 0 while one does
    int calls;
    int right_calls;
    int best_combo;
    Ending ending;
    Chain chain;
    Multiplier best_chain;
    Tips tips;
    Entourage entourage;
    int happy_cats; // left of a Happy Hour
    NightState night;
    Seating seating;
    Tag tag; // of the cat at the door, fixed as it arrives but for a favour
    int64_t queue_tags[QUEUE_LENGTH]; // what each would wear if it were let in next
    int waited_ticks;                 // by the cat at the door
    int list_tick;                    // when the list went up
    Duel duel;
    Vote votes[PLAYERS_MAX]; // on the cat at the door, or kept for the one that is about to arrive
} RunState;

typedef struct {
    RunSetup setup;
    RunState state;
    Dealer dealer;
    PresentDealer presents;
    Action early_press; // kept for the cat that is about to arrive
    Drain drain;
} Run;

// Both replace what `events` held.
void run_start(Run *run, const RunSetup *setup, Events *events);

// Takes the action at the current tick, on the state that the player saw, and then lets one tick
// pass. Does nothing once the run has ended.
void run_step(Run *run, Action action, Events *events);

// The same where the list is torn. Each player's call is a vote, and the second makes the call.
void run_step_together(Run *run, const Action *actions, Events *events);

// These add to `events`. The first ends a run that is still going.
void run_end(Run *run, Ending ending, Events *events);
void run_send_trouble(Run *run, int whistles, Events *events);

// Whether the queue is in darkness just now.
bool run_is_dark(const Rules *rules, const RunState *state);

// How long the cat at the door will wait before it barges in, or 0 for ever.
int run_patience_ms(const Rules *rules, const RunState *state);

// The side of a torn list that this player holds just now, and the answer that it calls for.
Side run_half_held(const Rules *rules, const RunState *state, int player);
Vote run_right_vote(const Rules *rules, const RunState *state, int player);

// What multiplies a guest's points just now.
Boost run_boost(const Run *run);

// The tick at which the clock stops the run.
int run_last_tick(const Rules *rules);

// How long each list stays face up just now, or 0 for ever.
int run_face_up_ms(const Rules *rules, const RunState *state);

// Whether the clipboard has turned over since the list went up.
bool run_list_is_face_down(const Rules *rules, const RunState *state);

// That cat, as the cards see it. `ahead` cats will have left the queue by its turn.
Caller run_caller(const Rules *rules, const Catalogue *catalogue, const RunState *state,
                  const Arrival *arrival, int ahead);

bool happy_hour_on_offer(const Rules *rules, const RunState *state);

// For a right call on that cat of an entourage, counting from 1.
int64_t entourage_pay(const Rules *rules, int place);

static inline bool run_has_made_rent(const Run *run) {
    return rules_have_seats(&run->setup.rules) &&
           run->state.seating.takings >= run->setup.terms.rent;
}

static inline Zone run_zone(const Run *run) {
    return meter_zone(&run->setup.rules, run->state.meter);
}
