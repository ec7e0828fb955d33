// What is shown over the scene during a run, apart from the list. A Hud remembers what has lately
// happened and how long ago, and its parts are drawn from that and from the run.
#pragma once

#include "core/night_result.h"
#include "core/run.h"
#include "view/headliner.h"
#include "view/text.h"

enum { CLOSING_SECONDS = 10 }; // the last on a clock, which are counted aloud

static const Box HUD_COMBO = {1160, 8, 106, 76}; // or the clock, in a run that has one
static const Box CHAIN_CARD = {12, 102, 336, 104};
static const Box TIP_AIR = {12, 250, 378, 126}; // a click here is a catch

// What the run's rules do not say. Zeroed, the night has no stars and its cats no names.
typedef struct {
    bool has_goals;
    Goals goals;
    const char *regulars[REGULARS_MAX]; // borrowed
    Headliner headliner;
} Billing;

typedef enum {
    SINCE_ZONE,
    SINCE_COMBO,
    SINCE_STREAK,
    SINCE_CALL,
    SINCE_WRONG_CALL,
    SINCE_EXPLAINED,
    SINCE_PAID,
    SINCE_CHAIN_CHANGED,
    SINCE_CHAIN_BROKEN,
    SINCE_PRESENT,
    SINCE_TIP,
    SINCE_SWIPE,
    SINCE_ENTOURAGE,
    SINCE_HAPPY_HOUR,
    SINCE_GUEST,
    SINCE_QUOTA,
    SINCE_PHASE,
    SINCE_MOUSE,
    SINCE_WHISTLE_EARNED,
    SINCE_WHISTLE,
    SINCE_TROUBLE_SENT,
    SINCE_TROUBLE_CUT,
    SINCE_TROUBLE_OVER,
    SINCE_COUNT
} Since;

typedef struct {
    Phrase caption; // under the score; screens set this and the next two
    Billing billing;
    bool teaches_pay; // keeps the pay table up after the count-in
    float seconds[SINCE_COUNT];
    int64_t withheld; // points that are still on their way to the score

    // As of the last frame.
    int64_t score; // rolling up to the run's
    float trail;   // meter points
    Zone zone;
    int combo;
    int wrong_calls;
    int guests;
    Multiplier chain;

    // The latest of each.
    Call call;
    Call explained;
    float explained_stays; // seconds at the door
    Call giver;            // of catnip or a gift
    int paid_matches;
    int streak; // the combo
    Multiplier lost_chain;
    TipOutcome tip; // to be caught or dropped
    Turn entourage;
    Vote votes[PLAYERS_MAX];
    WhistleNews whistle;
    TroubleNews trouble; // to land or be seen off
} Hud;

Hud hud_start(const Run *run);
void hud_hear(Hud *hud, const Rules *rules, const Event *event);
void hud_update(Hud *hud, const Run *run, float seconds);

// Shows the reason for a call, over a cat that stays so many seconds.
void hud_explain(Hud *hud, const Call *call, float stays);

// A click on the first buys one, and on the second spots it.
Box happy_hour_box(void);
Box toy_mouse_box(const Rules *rules);

bool offers_take_the_sign_down(const Rules *rules);

// What a star asks for. They count from 0.
Phrase star_condition(const Goals *goals, int quota, int star);
