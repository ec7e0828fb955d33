// What goes into a run each tick, and what comes out. The view, the sound, the log and the
// records only listen to events; none of them can change the run.
#pragma once

#include "core/dealer.h"
#include "core/meter.h"
#include "core/score.h"
#include "core/seating.h"

typedef enum {
    ACTION_NONE,
    ACTION_ADMIT,
    ACTION_REFUSE,
    ACTION_LEAVE,
    ACTION_CATCH,
    ACTION_HAPPY_HOUR,
    ACTION_FIRST_FAVOUR,
    ACTION_SECOND_FAVOUR,
    ACTION_SHUT_DOOR,
    ACTION_BLOW,
    ACTION_SPEND,
} Action;

static inline Action favour_action(int place) {
    return place == HAND_FAVOURS ? ACTION_FIRST_FAVOUR : ACTION_SECOND_FAVOUR;
}

typedef struct {
    Action action;    // ACTION_ADMIT or ACTION_REFUSE
    AttributeSet cat; // of a pair, the one that decided the verdict
    Arrival arrival;
    bool barged; // it let itself in, as its patience ran out
    Verdict verdict;
    bool right;
    Meter meter_before;
    Meter meter;
    int multiplier; // the meter's, before the call
    int combo_before;
    int combo;
    Payout payout; // this and the presents are all zero unless a guest was let in
    Presents presents;
    int entourage_place; // from 1; 0 unless this was a right call on one of an entourage
    int64_t gift_points;
    int64_t entourage_points;
    int64_t points; // all that it paid
    int64_t score;
    // Only where there are seats.
    Tag tag;
    bool passed_over; // a VIP, turned away by choice
    bool pardoned;    // a favour made it a VIP
    Growth growth;
    // Only with two players.
    bool earns_whistle;
    int trouble_cut;           // points
    bool misread[PLAYERS_MAX]; // that player's vote was wrong, whether or not the call was
} Call;

typedef enum { TIP_THROWN, TIP_CAUGHT, TIP_DROPPED, TIP_SWIPED } TipResult;

typedef struct {
    TipResult result;
    int place;     // in the streak, from 1, had it been caught; 0 for a swipe at nothing
    Payout payout; // all zero unless it was caught
    int64_t score;
} TipOutcome;

// Of an entourage or a Happy Hour.
typedef enum { TURN_STARTED, TURN_COMPLETED, TURN_LOST } Turn;

typedef enum {
    ENDING_NONE,
    ENDING_EMPTY,
    ENDING_TIME,
    ENDING_LEFT,
    ENDING_CLEARED,
    ENDING_QUEUE,
    ENDING_FULL, // every seat is taken
    ENDING_SHUT,
    ENDING_OUTLASTED, // the other door's meter is empty
} Ending;

enum { OFFERS = 6 };

// What is chosen between rounds. Replays hold the kind, so a new one goes at the end.
typedef enum {
    CHOICE_NEXT_ROUND, // in the Residency, the index is a poster's: 0 is plain and 1 has the twist
    CHOICE_BUY,        // an offer
    CHOICE_SELL,       // a place in the hand
    CHOICE_RING,       // for other staff
    CHOICE_RETIRE,
    CHOICE_KIND_COUNT
} ChoiceKind;

typedef struct {
    ChoiceKind kind;
    int index;
} Choice;

// The back office as it opens, or just after a choice.
typedef struct {
    int fish;
    CardId offers[OFFERS]; // empty where there is none
    CardId twist;          // on its poster
    Choice choice;
    CardId card; // that was bought, sold or booked
} OfficeNews;

typedef enum {
    EVENT_START,
    EVENT_LIST,
    EVENT_CAT,
    EVENT_CALL,
    EVENT_END,
    EVENT_CHAIN_BROKEN,
    EVENT_TIP,
    EVENT_ENTOURAGE,
    EVENT_HAPPY_HOUR,
    EVENT_QUOTA, // it has been met, and the leftovers paid
    EVENT_PHASE, // one of the headliner's begins
    EVENT_MOUSE,
    EVENT_FAVOUR,
    EVENT_RENT_MET,
    EVENT_WHISTLE,
    EVENT_TROUBLE,
    EVENT_VOTE,
    EVENT_OFFICE, // this and the next come between runs
    EVENT_CHOICE,
} EventKind;

// Kinds that are not named here carry nothing: the run's state has their details.
typedef struct {
    EventKind kind;
    int tick;
    union {
        AttributeSet cat;     // EVENT_CAT
        Call call;            // EVENT_CALL
        Multiplier lost;      // EVENT_CHAIN_BROKEN
        TipOutcome tip;       // EVENT_TIP
        Mouse mouse;          // EVENT_MOUSE: what it has changed to
        FavourOutcome favour; // EVENT_FAVOUR
        OfficeNews office;    // EVENT_OFFICE and EVENT_CHOICE
        WhistleNews whistle;  // EVENT_WHISTLE
        TroubleNews trouble;  // EVENT_TROUBLE
        VoteNews vote;        // EVENT_VOTE
        Turn turn;            // EVENT_ENTOURAGE and EVENT_HAPPY_HOUR
    };
} Event;

enum { EVENTS_MAX = 16 }; // from one step

typedef struct {
    int count;
    Event items[EVENTS_MAX];
} Events;
