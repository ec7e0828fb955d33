#include "playthrough/bot.h"

#include <string.h>

#define AT(member) offsetof(BotStyle, member)

// A bot's section is its name, so these fields have none.
// clang-format off
static const Field fields[] = {
    //     key                   kind           place                         least  most    neutral
    {NULL, "think",              FIELD_DECIMAL, AT(think_ms),                 0,     10000,  0},
    {NULL, "think_per_row",      FIELD_DECIMAL, AT(think_per_row_ms),         0,     10000,  0},
    {NULL, "noise",              FIELD_DECIMAL, AT(noise_milli),              0,     500,    0},
    {NULL, "new_list_cats",      FIELD_WHOLE,   AT(new_list_cats),            0,     100,    0},
    {NULL, "new_list_slowdown",  FIELD_DECIMAL, AT(new_list_slowdown_milli),  1000,  10000,  1000},
    {NULL, "error_percent",      FIELD_DECIMAL, AT(error_milli_percent),      0,     100000, 0},
    {NULL, "least_worth",        FIELD_WHOLE,   AT(least_worth),              -1000, 1000,   1},
    {NULL, "stall_above",        FIELD_WHOLE,   AT(stall_above),              0,     1000,   1000},
    {NULL, "stall_until",        FIELD_WHOLE,   AT(stall_until),              0,     1000,   1000},
    {NULL, "catch_percent",      FIELD_DECIMAL, AT(catch_milli_percent),      0,     100000, 0},
    {NULL, "notice",             FIELD_DECIMAL, AT(notice_ms),                0,     10000,  0},
    {NULL, "reach",              FIELD_DECIMAL, AT(reach_ms),                 0,     10000,  0},
    {NULL, "happy_hour_percent", FIELD_WHOLE,   AT(happy_hour_percent),       0,     100,    0},
    {NULL, "happy_hour_combo",   FIELD_WHOLE,   AT(happy_hour_combo),         0,     10000,  0},
    {NULL, "least_cover",        FIELD_WHOLE,   AT(least_cover),              0,     100000, 0},
    {NULL, "pair_slowdown",      FIELD_DECIMAL, AT(pair_slowdown_milli),      1000,  10000,  1000},
    {NULL, "face_down_slowdown", FIELD_DECIMAL, AT(face_down_slowdown_milli), 1000,  10000,  1000},
    {NULL, "blackout_slowdown",  FIELD_DECIMAL, AT(blackout_slowdown_milli),  1000,  10000,  1000},
    {NULL, "mouse_percent",      FIELD_WHOLE,   AT(mouse_percent),            0,     100,    0},
    {NULL, "ringed_speedup",     FIELD_DECIMAL, AT(ringed_speedup_milli),     1000,  10000,  1000},
    {NULL, "standard",           FIELD_WHOLE,   AT(standard),                 0,     100000000, 0},
    {NULL, "medal",              FIELD_WHOLE,   AT(medal),                    0,     3,         0},
};
// clang-format on

FieldTable bot_style_fields(void) {
    return (FieldTable){fields, COUNT_OF(fields)};
}

const BotStyle *bot_roster_find(const BotRoster *roster, const char *name) {
    for (int i = 0; i < roster->count; i++) {
        if (strcmp(roster->styles[i].name, name) == 0) {
            return &roster->styles[i];
        }
    }
    return NULL;
}

Bot bot_start(const BotStyle *style, uint64_t seed) {
    return (Bot){
        .style = *style,
        .rng = rng_seeded(seed, STREAM_BOT),
        .tip.rng = rng_seeded(seed, STREAM_BOT_TIPS),
        .mouse.rng = rng_seeded(seed, STREAM_BOT_MOUSE),
    };
}

void bot_take_post(Bot *bot, const RunSetup *round, int player) {
    bot->player = player;
    bot->ringed = round->ringed;
    if (rules_have_seats(&round->rules)) {
        bot->experience = experience_imagine(round, rng_next(&bot->rng));
    }
}

// A log-normal factor in thousandths, in integers so that it is the same on every machine.
static int64_t log_normal_milli(Rng *rng, int sigma_milli) {
    enum { UNIFORMS = 12, HALVINGS = 10, ONE = 1 << 24 };
    // Twelve uniform numbers sum to a near-normal one with a deviation of 1.
    int64_t normal_milli = -UNIFORMS * THOUSAND / 2;
    for (int i = 0; i < UNIFORMS; i++) {
        normal_milli += rng_below(rng, THOUSAND + 1);
    }
    // e^x is close to (1 + x / 1024) squared ten times.
    int64_t power = ONE + normal_milli * sigma_milli * (ONE >> HALVINGS) / THOUSAND / THOUSAND;
    for (int i = 0; i < HALVINGS; i++) {
        power = power * power / ONE;
    }
    return power * THOUSAND / ONE;
}

static int noisy_ticks(Rng *rng, int64_t ms, const BotStyle *style) {
    const int64_t noisy_ms = ms * log_normal_milli(rng, style->noise_milli) / THOUSAND;
    return (int)((noisy_ms * TICK_RATE + THOUSAND / 2) / THOUSAND);
}

static bool happens(Rng *rng, int milli_percent) {
    return rng_below(rng, 100 * THOUSAND) < milli_percent;
}

static int64_t slowed(int64_t ms, bool applies, int slowdown_milli) {
    return applies ? ms * slowdown_milli / THOUSAND : ms;
}

int bot_usual_think_ms(const BotStyle *style, int rows) {
    return style->think_ms + style->think_per_row_ms * rows;
}

static AttributeSet to_check(const Bot *bot, const Rules *rules, const RunState *seen) {
    return rules_tear_the_list(rules)
               ? section_attributes(&seen->list.sides[run_half_held(rules, seen, bot->player)])
               : guest_list_attributes(&seen->list);
}

static int thinking_ticks(Bot *bot, const Rules *rules, const RunState *seen) {
    const BotStyle *style = &bot->style;
    // A paired row takes as long to check as two.
    const int rows = attribute_count(to_check(bot, rules, seen));
    int64_t ms = bot_usual_think_ms(style, rows);
    ms = slowed(ms, seen->queue[0].partner != 0, style->pair_slowdown_milli);
    ms = slowed(ms, run_list_is_face_down(rules, seen), style->face_down_slowdown_milli);
    ms = slowed(ms, run_is_dark(rules, seen), style->blackout_slowdown_milli);
    ms = bot->ringed ? ms * THOUSAND / style->ringed_speedup_milli : ms;
    if (seen->queue[0].brings_list) {
        bot->slow_cats = style->new_list_cats;
    }
    if (bot->slow_cats > 0) {
        bot->slow_cats--;
        ms = ms * style->new_list_slowdown_milli / THOUSAND;
    }
    // No wait matters beyond the end of a run, and the cap keeps the ticks within an int.
    const int64_t most_ms = (int64_t)RUN_TICKS_MAX / TICK_RATE * THOUSAND;
    return noisy_ticks(&bot->rng, ms < most_ms ? ms : most_ms, style);
}

// However choosy it is, it lets the headliner in: nothing else ends the night.
static bool is_welcome(const BotStyle *style, const Rules *rules, const RunState *seen) {
    const Arrival *arrival = &seen->queue[0];
    const bool too_cheap =
        rules_are_a_night(rules) && night_cover(rules, arrival) < style->least_cover;
    return arrival->finale ||
           (!too_cheap &&
            arrival_judge(&seen->list, rules, arrival, NULL).worth >= style->least_worth);
}

static void read_cat(Bot *bot, const Rules *rules, const RunState *seen) {
    const bool welcome = rules_tear_the_list(rules) && bot->style.least_worth == 1
                             ? run_right_vote(rules, seen, bot->player) == VOTE_YES
                             : is_welcome(&bot->style, rules, seen);
    const bool slips = happens(&bot->rng, bot->style.error_milli_percent);
    const bool seated = rules_have_seats(rules);
    const DoorPolicy door = bot->style.door;
    // A slip misreads the list. It does not make a cheap cat look dear.
    const bool admits =
        welcome != slips && (!seated || door_wants(door, &bot->experience, rules, seen));
    bot->plan = admits ? ACTION_ADMIT : ACTION_REFUSE;
    bot->errand = seated ? door_errand(door, &bot->experience, rules, seen, bot->plan)
                         : whistle_errand(bot->style.whistles, rules, seen);
    bot->plan_tick = int_max(seen->tick, bot->busy_until) + thinking_ticks(bot, rules, seen);
    bot->plan_call = seen->calls;
    bot->stalling = seen->meter > bot->style.stall_above * METER_POINT;
}

// Any press but a call takes the bot's eyes off the cat, whose reading goes on afterwards.
static Action reach_for(Action action, Bot *bot, const RunState *seen) {
    const int ticks = ticks_from_ms(bot->style.reach_ms);
    bot->busy_until = int_max(seen->tick, bot->busy_until) + ticks;
    bot->plan_tick = int_max(seen->tick, bot->plan_tick) + ticks;
    return action;
}

// Some tip is in the air. One that is noticed too late lands untouched.
static bool is_time_to_catch(Bot *bot, const RunState *seen) {
    if (bot->tip.lands_at != seen->tips.lands_at[0]) {
        bot->tip.lands_at = seen->tips.lands_at[0];
        bot->tip.wanted = happens(&bot->tip.rng, bot->style.catch_milli_percent);
        bot->tip.catch_tick =
            seen->tick + noisy_ticks(&bot->tip.rng, bot->style.notice_ms, &bot->style);
    }
    return bot->tip.wanted && seen->tick >= int_max(bot->tip.catch_tick, seen->tips.ready_at);
}

// The mouse is peeking.
static bool is_time_for_mouse(Bot *bot, const RunState *seen) {
    if (!bot->mouse.seen) {
        bot->mouse.seen = true;
        bot->mouse.wanted = rng_percent(&bot->mouse.rng, bot->style.mouse_percent);
        bot->mouse.catch_tick =
            seen->tick + noisy_ticks(&bot->mouse.rng, bot->style.notice_ms, &bot->style);
    }
    return bot->mouse.wanted && seen->tick >= bot->mouse.catch_tick;
}

static bool is_time_for_happy_hour(const BotStyle *style, const Rules *rules,
                                   const RunState *seen) {
    return style->happy_hour_percent > 0 && happy_hour_on_offer(rules, seen) &&
           seen->meter >= rules->meter.most * (METER_POINT / 100) * style->happy_hour_percent &&
           seen->combo >= style->happy_hour_combo;
}

Action bot_act(Bot *bot, const Rules *rules, const RunState *seen) {
    if ((seen->night.mouse == MOUSE_PEEKING && is_time_for_mouse(bot, seen)) ||
        (seen->tips.aloft > 0 && is_time_to_catch(bot, seen))) {
        return reach_for(ACTION_CATCH, bot, seen);
    }
    if (seen->shut_ticks > 0 || seen->votes[bot->player] != VOTE_NONE) {
        return ACTION_NONE;
    }
    // A cat that barged in leaves its plan behind.
    if (bot->plan == ACTION_NONE || bot->plan_call != seen->calls) {
        read_cat(bot, rules, seen);
        if (is_time_for_happy_hour(&bot->style, rules, seen)) {
            return reach_for(ACTION_HAPPY_HOUR, bot, seen);
        }
    }
    if (bot->errand != ACTION_NONE) {
        const Action errand = bot->errand;
        bot->errand = ACTION_NONE;
        return reach_for(errand, bot, seen);
    }
    if (seen->tick < bot->plan_tick ||
        (bot->stalling && seen->meter > bot->style.stall_until * METER_POINT)) {
        return ACTION_NONE;
    }
    const Action action = bot->plan;
    bot->plan = ACTION_NONE;
    return action;
}
