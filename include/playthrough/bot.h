// Computer players. A bot is handed the RunState, which is what the screen shows, and answers with
// an Action, as a player does. It reads only the cat at the door, and minds only the tip that
// will land first.
#pragma once

#include "playthrough/door_policy.h"
#include "playthrough/whistle_policy.h"

enum { BOT_NAME_SIZE = 24, BOTS_MAX = 16 };

typedef enum { SHOPPER_PLANNER, SHOPPER_RANDOM, SHOPPER_NONE, SHOPPER_COUNT } Shopper;

// assets/rules/bots.ini says what each is for.
typedef struct {
    char name[BOT_NAME_SIZE];
    int think_ms;
    int think_per_row_ms;
    int noise_milli;
    int new_list_cats;
    int new_list_slowdown_milli;
    int error_milli_percent;
    int least_worth;
    int stall_above;
    int stall_until;
    int catch_milli_percent;
    int notice_ms;
    int reach_ms;
    int happy_hour_percent;
    int happy_hour_combo;
    int least_cover;
    int pair_slowdown_milli;
    int face_down_slowdown_milli;
    int blackout_slowdown_milli;
    int mouse_percent;
    int ringed_speedup_milli;
    int standard;
    int medal; // a Medal
    // These are given on the command line.
    WhistlePolicy whistles;
    DoorPolicy door;
    Shopper shopper;
} BotStyle;

typedef struct {
    int count;
    BotStyle styles[BOTS_MAX];
} BotRoster;

typedef struct {
    BotStyle style;
    Rng rng;
    Action plan;   // for the cat at the door; ACTION_NONE until it has been seen
    int plan_call; // how many calls had been made by then
    int plan_tick; // when the thinking is done
    int slow_cats; // left to judge while the list is still new
    bool stalling;
    int busy_until; // the tick at which it can look at the door again, after a reach
    struct {
        Rng rng;      // apart, so that two bots that differ only over tips read alike
        int lands_at; // tells it from the next one
        bool wanted;
        int catch_tick;
    } tip; // the one that it has its eye on
    struct {
        Rng rng;
        bool seen;
        bool wanted;
        int catch_tick;
    } mouse;
    int player; // from 0
    bool ringed;
    Experience experience;
    Action errand; // a favour or whistles to use before the plan, or ACTION_NONE
} Bot;

FieldTable bot_style_fields(void);

// NULL when no bot has that name.
const BotStyle *bot_roster_find(const BotRoster *roster, const char *name);

Bot bot_start(const BotStyle *style, uint64_t seed);

// Before each round, as that player. It takes in the rules and any rent, and not the seed.
void bot_take_post(Bot *bot, const RunSetup *round, int player);

// Over one cat, with a list of that many rows.
int bot_usual_think_ms(const BotStyle *style, int rows);

// Asked once a tick.
Action bot_act(Bot *bot, const Rules *rules, const RunState *seen);
