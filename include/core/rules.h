// Every number that decides a run. The values come from the files in assets/rules, which also say
// what each is for; rules.c declares each key's name, range and neutral default.
#pragma once

#include "base/error.h"
#include "core/field.h"
#include "core/night.h"
#include "core/residency_rules.h"
#include "core/two_players.h"

enum {
    TICK_RATE = 120,                         // steps a second
    RUN_TICKS_MAX = 2 * 60 * 60 * TICK_RATE, // any run stops at two hours
    SECTION_ROWS_MAX = 5,                    // one a slot
    LIST_ROWS_MAX = 8,                       // what a whole clipboard holds
    LIST_CHANGES_MAX = 2,                    // rows that are new at once
};

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;

typedef enum { MULTIPLIES_NO, MULTIPLIES_YES, MULTIPLIES_RANK } MeterMultiplies;
typedef enum { SHAPE_FLAT, SHAPE_COUNT, SHAPE_DOUBLE, SHAPE_STEP } ChainShape;
typedef enum { COUNTS_RIGHT_CALLS, COUNTS_GUESTS } ChainCounts;
typedef enum { RESET_WRONG_CALL, RESET_TIMER, RESET_NEVER } ChainReset;
typedef enum { TIPS_LADDER, TIPS_STREAK, TIPS_ADD_ONE, TIPS_ADD_VALUE } TipRule;
typedef enum { DROP_LOSE_ALL, DROP_END_STREAK, DROP_NOTHING } TipDrop;

// A choice is held in an int, as every Field's value is.
typedef struct {
    int shape;    // a ChainShape
    int every;    // events to each step of SHAPE_STEP
    int cap;      // 0 for none
    int counts;   // a ChainCounts
    int reset;    // a ChainReset
    int gauge_ms; // for RESET_TIMER
} ChainRules;

typedef struct {
    int every;     // VIPs; 0 for no tips
    int rule;      // a TipRule
    int ladder[3]; // points for each Fish
    int value;     // points, under the other rules
    int flight_ms;
    int cool_down_ms; // after a swipe at nothing
    int on_drop;      // a TipDrop
} TipRules;

typedef struct {
    struct {
        int start;          // meter points
        int most;           // meter points
        int marker_every;   // meter points from one zone to the next
        int drain_milli;    // thousandths of a point a second, at first
        int drain_rise_sec; // the drain gains a point a second over this long; 0 for never
    } meter;
    struct { // meter points; the costs are taken away
        int vip_each;
        int vip_most;
        int plain_cost;
        int banned_cost;
        int banned_cost_each;
        int banned_cost_most;
    } worth;
    struct {
        int bonus; // points for each scoring cat in a row after the first
        int cap;   // the combo at which the bonus stops growing; 0 for none
    } combo;
    struct {
        int between_ms;
        int early_press_ms;
        int stumble_ms;
        int list_change_ms;
    } door;
    struct {
        Pairs bag;         // each cat's VIP and NOT ALLOWED matches
        int dry_run_most;  // non-scoring cats in a row; 0 for any number
        int extra_percent; // the chance that a free slot holds something unlisted
    } dealing;
    struct {
        Pairs sizes;      // rows of each list in turn; the last size stays
        int every;        // cats; 0 for never
        int swap_from;    // the first change at which attributes may change sides
        int swap_percent; // the chance of that
    } list;

    // From here on, the neutral values leave each part out.
    int clock_seconds; // 0 for no limit
    struct {
        int by_matches[SECTION_ROWS_MAX]; // a guest's base points; 0 for its worth
        int meter_multiplies;             // a MeterMultiplies
    } pay;
    ChainRules chain;
    struct {
        int every; // VIPs; 0 for none
        int sprigs_most;
        int adds_milli; // to the chain's multiplier, for each sprig
    } catnip;
    struct {
        int every; // VIPs; 0 for none
        int points;
    } gifts;
    TipRules tips;
    struct {
        int every; // cats; 0 for none
        int cats;
        int first; // points, which double for each cat after it
        int timer_ms;
    } entourage;
    struct {
        int cats; // 0 for no Happy Hour
        int from; // meter points
        int cost; // meter points
        int factor;
    } happy_hour;
    NightRules night;
    TwistRules twist;
    RoomRules room;
    RentRules rent;
    OfficeRules office;
    WhistleRules whistles;
    HandicapRules handicap;
    HalvesRules halves;
} Rules;

// Those of one player's game, which house rules and nights can set. The second adds two players'.
FieldTable rules_fields(void);
FieldTable rules_all_fields(void);

Rules rules_neutral(void);

// The field of the member at that offset.
const Field *rules_field_at(size_t offset);

// For a FIELD_CHOICE, a word for each value from 0 to its most.
const char *const *rules_field_words(const Field *field);

// Whether every mode has to set it.
bool rules_field_is_basic(const Field *field);

// Whether it only counts in the Residency.
bool rules_field_needs_seats(const Field *field);

// Finds values that are each in range but impossible together. Returns the field at fault, or NULL.
const Field *rules_find_conflict(const Rules *rules, Error *error);

static inline bool rules_are_a_night(const Rules *rules) {
    return rules->night.quota > 0;
}

static inline bool rules_have_seats(const Rules *rules) {
    return rules->room.seats > 0;
}

static inline bool rules_have_whistles(const Rules *rules) {
    return rules->whistles.every > 0;
}

// Each of two players holds one side of the list, and both vote on every cat.
static inline bool rules_tear_the_list(const Rules *rules) {
    return rules->halves.lists > 0;
}

// For a player who has taken so many steps of handicap.
Rules rules_handicapped(const Rules *rules, int steps);

// Its cats then come in sizes, and each has a cover.
static inline bool rules_limit_the_queue(const Rules *rules) {
    return rules_are_a_night(rules) || rules_have_seats(rules);
}

// The guests that fill the club, or 0 unless it is a night.
int night_quota(const Rules *rules);

// 0 for a queue with no end.
int night_queue_cats(const Rules *rules);

// "easy", "normal" or "hard".
const char *difficulty_id(Difficulty difficulty);

// Leaves `difficulty` alone if there is none by that id.
bool difficulty_find(const char *id, Difficulty *difficulty);

// To the nearest tick.
static inline int ticks_from_ms(int milliseconds) {
    return (milliseconds * TICK_RATE + THOUSAND / 2) / THOUSAND;
}

static inline bool pair_scores(Pair matches) {
    return matches.good > 0 && matches.bad == 0;
}
