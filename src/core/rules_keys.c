// Every rules key: its name, its range and its neutral value.
#include "core/rules.h"

#define AT(member) offsetof(Rules, member)

// clang-format off
static const Field fields[] = {
    // section, key, kind, place, least, most, neutral
    {"meter",      "start",            FIELD_WHOLE,   AT(meter.start),            1,   1000,    45},
    {"meter",      "most",             FIELD_WHOLE,   AT(meter.most),             4,   1000,    120},
    {"meter",      "marker_every",     FIELD_WHOLE,   AT(meter.marker_every),     1,   250,     25},
    {"meter",      "drain",            FIELD_DECIMAL, AT(meter.drain_milli),      0,   100000,  0},
    {"meter",      "drain_rise",       FIELD_WHOLE,   AT(meter.drain_rise_sec),   0,   7200,    0},
    {"worth",      "vip_each",         FIELD_WHOLE,   AT(worth.vip_each),         1,   100,     5},
    {"worth",      "vip_most",         FIELD_WHOLE,   AT(worth.vip_most),         1,   500,     15},
    {"worth",      "plain_cost",       FIELD_WHOLE,   AT(worth.plain_cost),       1,   100,     5},
    {"worth",      "banned_cost",      FIELD_WHOLE,   AT(worth.banned_cost),      1,   100,     5},
    {"worth",      "banned_cost_each", FIELD_WHOLE,   AT(worth.banned_cost_each), 0,   100,     5},
    {"worth",      "banned_cost_most", FIELD_WHOLE,   AT(worth.banned_cost_most), 1,   600,     20},
    {"combo",      "bonus",            FIELD_WHOLE,   AT(combo.bonus),            0,   1000,    0},
    {"combo",      "cap",              FIELD_WHOLE,   AT(combo.cap),              0,   10000,   0},
    {"door",       "between",          FIELD_DECIMAL, AT(door.between_ms),        50,  5000,    250},
    {"door",       "early_press",      FIELD_DECIMAL, AT(door.early_press_ms),    0,   1000,    0},
    {"door",       "stumble",          FIELD_DECIMAL, AT(door.stumble_ms),        0,   5000,    0},
    {"door",       "list_change",      FIELD_DECIMAL, AT(door.list_change_ms),    250, 10000,   1000},
    {"dealing",    "bag",              FIELD_PAIRS,   AT(dealing.bag),            0,   5,       1},
    {"dealing",    "dry_run_most",     FIELD_WHOLE,   AT(dealing.dry_run_most),   0,   32,      0},
    {"dealing",    "extra_percent",    FIELD_WHOLE,   AT(dealing.extra_percent),  0,   100,     0},
    {"list",       "sizes",            FIELD_PAIRS,   AT(list.sizes),             0,   5,       1},
    {"list",       "every",            FIELD_WHOLE,   AT(list.every),             0,   10000,   0},
    {"list",       "swap_from",        FIELD_WHOLE,   AT(list.swap_from),         1,   1000,    1},
    {"list",       "swap_percent",     FIELD_WHOLE,   AT(list.swap_percent),      0,   100,     0},
    {"clock",      "seconds",          FIELD_WHOLE,   AT(clock_seconds),          0,   7200,    0},
    {"pay",        "one_match",        FIELD_WHOLE,   AT(pay.by_matches[0]),      0,   1000000, 0},
    {"pay",        "two_matches",      FIELD_WHOLE,   AT(pay.by_matches[1]),      0,   1000000, 0},
    {"pay",        "three_matches",    FIELD_WHOLE,   AT(pay.by_matches[2]),      0,   1000000, 0},
    {"pay",        "four_matches",     FIELD_WHOLE,   AT(pay.by_matches[3]),      0,   1000000, 0},
    {"pay",        "five_matches",     FIELD_WHOLE,   AT(pay.by_matches[4]),      0,   1000000, 0},
    {"pay",        "meter_multiplies", FIELD_CHOICE,  AT(pay.meter_multiplies),   0,   2,       1},
    {"chain",      "shape",            FIELD_CHOICE,  AT(chain.shape),            0,   3,       0},
    {"chain",      "every",            FIELD_WHOLE,   AT(chain.every),            1,   1000,    4},
    {"chain",      "cap",              FIELD_WHOLE,   AT(chain.cap),              0,   1000000, 0},
    {"chain",      "counts",           FIELD_CHOICE,  AT(chain.counts),           0,   1,       0},
    {"chain",      "reset",            FIELD_CHOICE,  AT(chain.reset),            0,   2,       0},
    {"chain",      "gauge",            FIELD_DECIMAL, AT(chain.gauge_ms),         100, 60000,   3000},
    {"catnip",     "every",            FIELD_WHOLE,   AT(catnip.every),           0,   1000,    0},
    {"catnip",     "sprigs_most",      FIELD_WHOLE,   AT(catnip.sprigs_most),     1,   20,      5},
    {"catnip",     "adds",             FIELD_DECIMAL, AT(catnip.adds_milli),      1,   1000000, 100},
    {"gifts",      "every",            FIELD_WHOLE,   AT(gifts.every),            0,   1000,    0},
    {"gifts",      "points",           FIELD_WHOLE,   AT(gifts.points),           1,   1000000, 25},
    {"tips",       "every",            FIELD_WHOLE,   AT(tips.every),             0,   1000,    0},
    {"tips",       "rule",             FIELD_CHOICE,  AT(tips.rule),              0,   3,       0},
    {"tips",       "sardine",          FIELD_WHOLE,   AT(tips.ladder[0]),         1,   1000000, 5},
    {"tips",       "mackerel",         FIELD_WHOLE,   AT(tips.ladder[1]),         1,   1000000, 10},
    {"tips",       "tuna",             FIELD_WHOLE,   AT(tips.ladder[2]),         1,   1000000, 50},
    {"tips",       "value",            FIELD_WHOLE,   AT(tips.value),             1,   1000000, 10},
    {"tips",       "flight",           FIELD_DECIMAL, AT(tips.flight_ms),         300, 5000,    1500},
    {"tips",       "cool_down",        FIELD_DECIMAL, AT(tips.cool_down_ms),      0,   5000,    600},
    {"tips",       "on_drop",          FIELD_CHOICE,  AT(tips.on_drop),           0,   2,       0},
    {"entourage",  "every",            FIELD_WHOLE,   AT(entourage.every),        0,   1000,    0},
    {"entourage",  "cats",             FIELD_WHOLE,   AT(entourage.cats),         1,   16,      4},
    {"entourage",  "first",            FIELD_WHOLE,   AT(entourage.first),        1,   1000000, 200},
    {"entourage",  "timer",            FIELD_DECIMAL, AT(entourage.timer_ms),     500, 120000,  6000},
    {"happy_hour", "cats",             FIELD_WHOLE,   AT(happy_hour.cats),        0,   100,     0},
    {"happy_hour", "from",             FIELD_WHOLE,   AT(happy_hour.from),        1,   1000,    100},
    {"happy_hour", "cost",             FIELD_WHOLE,   AT(happy_hour.cost),        0,   999,     30},
    {"happy_hour", "factor",           FIELD_WHOLE,   AT(happy_hour.factor),      2,   100,     2},
    {"night",      "quota",            FIELD_WHOLE,   AT(night.quota),              0,   500,     0},
    {"night",      "queue_percent",    FIELD_WHOLE,   AT(night.queue_percent),      100, 1000,    300},
    {"night",      "crowd_percent",    FIELD_WHOLE,   AT(night.crowd_percent),      25,  400,     100},
    {"night",      "leftover",         FIELD_WHOLE,   AT(night.leftover),           0,   1000000, 20},
    {"night",      "kitten",           FIELD_WHOLE,   AT(night.cover[SIZE_KITTEN]), 0,   1000000, 5},
    {"night",      "cat",              FIELD_WHOLE,   AT(night.cover[SIZE_CAT]),    0,   1000000, 10},
    {"night",      "chonk",            FIELD_WHOLE,   AT(night.cover[SIZE_CHONK]),  0,   1000000, 25},
    {"night",      "regulars",         FIELD_WHOLE,   AT(night.regulars),           0,   3,       0},
    {"night",      "regular_gap",      FIELD_WHOLE,   AT(night.regular_gap),        4,   100,     8},
    {"night",      "regular_visits",   FIELD_WHOLE,   AT(night.regular_visits),     1,   10,      3},
    {"night",      "trick",            FIELD_CHOICE,  AT(night.trick),              0,   3,       0},
    {"night",      "phases",           FIELD_WHOLE,   AT(night.phases),             1,   4,       3},
    {"night",      "phase_cats",       FIELD_WHOLE,   AT(night.phase_cats),         5,   12,      6},
    {"night",      "headliner_worth",  FIELD_WHOLE,   AT(night.headliner_worth),    0,   1000000, 500},
    {"night",      "mouse_at",         FIELD_WHOLE,   AT(night.mouse_at),           0,   1000,    0},
    {"twist",      "pair_percent",     FIELD_WHOLE,   AT(twist.pair_percent),       0,   100,     0},
    {"twist",      "paired_rows",      FIELD_WHOLE,   AT(twist.paired_rows),        0,   2,       0},
    {"twist",      "sides_swap",       FIELD_CHOICE,  AT(twist.sides_swap),         0,   1,       0},
    {"twist",      "face_down",        FIELD_DECIMAL, AT(twist.face_down_ms),       0,   60000,   0},
    {"twist",      "blackout",         FIELD_CHOICE,  AT(twist.blackout),           0,   1,       0},
    {"twist",      "patience",         FIELD_DECIMAL, AT(twist.patience_ms),        0,   60000,   0},
};
// clang-format on

FieldTable rules_fields(void) {
    return (FieldTable){fields, COUNT_OF(fields)};
}

bool rules_field_is_basic(const Field *field) {
    return field->offset < AT(clock_seconds);
}

const char *const *rules_field_words(const Field *field) {
    // In the order of their enums. A replay holds a word's place, so a new one goes at the end.
    static const struct {
        size_t offset;
        const char *words[4];
    } choices[] = {
        {AT(pay.meter_multiplies), {"no", "yes", "rank"}},
        {AT(chain.shape), {"flat", "count", "double", "step"}},
        {AT(chain.counts), {"right_calls", "guests"}},
        {AT(chain.reset), {"wrong_call", "timer", "never"}},
        {AT(tips.rule), {"ladder", "streak", "add_one", "add_value"}},
        {AT(tips.on_drop), {"lose_all", "end_streak", "nothing"}},
        {AT(night.trick), {"none", "look_alikes", "quick_changes", "rider"}},
        {AT(twist.sides_swap), {"no", "yes"}},
        {AT(twist.blackout), {"no", "yes"}},
    };
    int i = 0;
    while (choices[i].offset != field->offset) {
        i++;
    }
    return choices[i].words;
}
