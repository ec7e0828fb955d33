#include "core/bot.h"

#include <string.h>

#define AT(member) offsetof(BotStyle, member)

// A bot's section is its name, so these fields have none.
// clang-format off
static const Field fields[] = {
    //     key                  kind           place                        least  most    neutral
    {NULL, "think",             FIELD_DECIMAL, AT(think_ms),                0,     10000,  0},
    {NULL, "think_per_row",     FIELD_DECIMAL, AT(think_per_row_ms),        0,     10000,  0},
    {NULL, "noise",             FIELD_DECIMAL, AT(noise_milli),             0,     500,    0},
    {NULL, "new_list_cats",     FIELD_WHOLE,   AT(new_list_cats),           0,     100,    0},
    {NULL, "new_list_slowdown", FIELD_DECIMAL, AT(new_list_slowdown_milli), 1000,  10000,  1000},
    {NULL, "error_percent",     FIELD_DECIMAL, AT(error_milli_percent),     0,     100000, 0},
    {NULL, "least_worth",       FIELD_WHOLE,   AT(least_worth),             -1000, 1000,   1},
    {NULL, "stall_above",       FIELD_WHOLE,   AT(stall_above),             0,     1000,   1000},
    {NULL, "stall_until",       FIELD_WHOLE,   AT(stall_until),             0,     1000,   1000},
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
    return (Bot){.style = *style, .rng = rng_seeded(seed, STREAM_BOT)};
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

static int thinking_ticks(Bot *bot, const RunState *seen) {
    const BotStyle *style = &bot->style;
    int64_t ms = style->think_ms + style->think_per_row_ms * guest_list_rows(&seen->list);
    if (seen->queue[0].brings_list) {
        bot->slow_cats = style->new_list_cats;
    }
    if (bot->slow_cats > 0) {
        bot->slow_cats--;
        ms = ms * style->new_list_slowdown_milli / THOUSAND;
    }
    ms = ms * log_normal_milli(&bot->rng, style->noise_milli) / THOUSAND;
    return (int)((ms * TICK_RATE + THOUSAND / 2) / THOUSAND);
}

static void read_cat(Bot *bot, const Rules *rules, const RunState *seen) {
    const Verdict verdict = guest_list_judge(&seen->list, rules, seen->queue[0].cat);
    const bool welcome = verdict.worth >= bot->style.least_worth;
    const bool slips = rng_below(&bot->rng, 100 * THOUSAND) < bot->style.error_milli_percent;
    bot->plan = welcome != slips ? ACTION_ADMIT : ACTION_REFUSE;
    bot->plan_tick = seen->tick + thinking_ticks(bot, seen);
    bot->stalling = seen->meter > bot->style.stall_above * METER_POINT;
}

Action bot_act(Bot *bot, const Rules *rules, const RunState *seen) {
    if (seen->shut_ticks > 0) {
        return ACTION_NONE;
    }
    if (bot->plan == ACTION_NONE) {
        read_cat(bot, rules, seen);
    }
    if (seen->tick < bot->plan_tick ||
        (bot->stalling && seen->meter > bot->style.stall_until * METER_POINT)) {
        return ACTION_NONE;
    }
    const Action action = bot->plan;
    bot->plan = ACTION_NONE;
    return action;
}
