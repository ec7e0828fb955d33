#include "core/rules.h"

#include <string.h>

#define AT(member) offsetof(Rules, member)

// clang-format off
static const Field fields[] = {
    // section  key                 kind           place                       least most    neutral
    {"meter",   "start",            FIELD_WHOLE,   AT(meter.start),            1,    1000,   45},
    {"meter",   "most",             FIELD_WHOLE,   AT(meter.most),             4,    1000,   120},
    {"meter",   "marker_every",     FIELD_WHOLE,   AT(meter.marker_every),     1,    250,    25},
    {"meter",   "drain",            FIELD_DECIMAL, AT(meter.drain_milli),      0,    100000, 0},
    {"meter",   "drain_rise",       FIELD_WHOLE,   AT(meter.drain_rise_sec),   0,    7200,   0},
    {"worth",   "vip_each",         FIELD_WHOLE,   AT(worth.vip_each),         1,    100,    5},
    {"worth",   "vip_most",         FIELD_WHOLE,   AT(worth.vip_most),         1,    500,    15},
    {"worth",   "plain_cost",       FIELD_WHOLE,   AT(worth.plain_cost),       1,    100,    5},
    {"worth",   "banned_cost",      FIELD_WHOLE,   AT(worth.banned_cost),      1,    100,    5},
    {"worth",   "banned_cost_each", FIELD_WHOLE,   AT(worth.banned_cost_each), 0,    100,    5},
    {"worth",   "banned_cost_most", FIELD_WHOLE,   AT(worth.banned_cost_most), 1,    600,    20},
    {"combo",   "bonus",            FIELD_WHOLE,   AT(combo.bonus),            0,    1000,   0},
    {"combo",   "cap",              FIELD_WHOLE,   AT(combo.cap),              0,    10000,  0},
    {"door",    "between",          FIELD_DECIMAL, AT(door.between_ms),        50,   5000,   250},
    {"door",    "early_press",      FIELD_DECIMAL, AT(door.early_press_ms),    0,    1000,   0},
    {"door",    "stumble",          FIELD_DECIMAL, AT(door.stumble_ms),        0,    5000,   0},
    {"door",    "list_change",      FIELD_DECIMAL, AT(door.list_change_ms),    250,  10000,  1000},
    {"dealing", "bag",              FIELD_PAIRS,   AT(dealing.bag),            0,    5,      1},
    {"dealing", "dry_run_most",     FIELD_WHOLE,   AT(dealing.dry_run_most),   0,    32,     0},
    {"dealing", "extra_percent",    FIELD_WHOLE,   AT(dealing.extra_percent),  0,    100,    0},
    {"list",    "sizes",            FIELD_PAIRS,   AT(list.sizes),             0,    5,      1},
    {"list",    "every",            FIELD_WHOLE,   AT(list.every),             0,    10000,  0},
    {"list",    "swap_from",        FIELD_WHOLE,   AT(list.swap_from),         1,    1000,   1},
    {"list",    "swap_percent",     FIELD_WHOLE,   AT(list.swap_percent),      0,    100,    0},
};
// clang-format on

// The dealer works one list ahead, so a list must outlast the visible queue.
enum { LIST_EVERY_LEAST = 6 };

FieldTable rules_fields(void) {
    return (FieldTable){fields, COUNT_OF(fields)};
}

Rules rules_neutral(void) {
    Rules rules = {0};
    fields_set_neutral(rules_fields(), &rules);
    return rules;
}

const char *difficulty_id(Difficulty difficulty) {
    static const char *const ids[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};
    return ids[difficulty];
}

bool difficulty_find(const char *id, Difficulty *difficulty) {
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        if (strcmp(id, difficulty_id(each)) == 0) {
            *difficulty = each;
            return true;
        }
    }
    return false;
}

static const Field *field_at(size_t offset) {
    const Field *field = fields;
    while (field->offset != offset) {
        field++;
    }
    return field;
}

static bool check_bag(const Rules *rules, Problem *problem) {
    const Pairs *bag = &rules->dealing.bag;
    int scoring = 0;
    for (int i = 0; i < bag->count; i++) {
        if (bag->items[i].good + bag->items[i].bad > SECTION_ROWS_MOST) {
            return problem_set(problem, "a cat can match at most %d rows", SECTION_ROWS_MOST);
        }
        scoring += pair_scores(bag->items[i]);
    }
    if (scoring == 0) {
        return problem_set(problem, "the bag needs a cat that scores, such as 1+0");
    }
    const int dry_run = rules->dealing.dry_run_most;
    if (dry_run > 0 && bag->count - scoring > dry_run * scoring) {
        return problem_set(problem, "the bag has too few scoring cats for dry_run_most = %d",
                           dry_run);
    }
    return true;
}

static bool check_sizes(const Pairs *sizes, Problem *problem) {
    for (int i = 0; i < sizes->count; i++) {
        const Pair size = sizes->items[i];
        const Pair before = sizes->items[int_max(i - 1, 0)];
        if (size.good < 1 || size.good + size.bad > LIST_ROWS_MOST) {
            return problem_set(problem, "a list needs a VIP row, and holds at most %d rows",
                               LIST_ROWS_MOST);
        }
        if (size.good < before.good || size.bad < before.bad ||
            size.good + size.bad > before.good + before.bad + LIST_CHANGES_MOST) {
            return problem_set(problem, "a list cannot shrink, or gain more than %d rows at once",
                               LIST_CHANGES_MOST);
        }
    }
    return true;
}

const Field *rules_find_conflict(const Rules *rules, Problem *problem) {
    if (rules->meter.start > rules->meter.most) {
        problem_set(problem, "the meter cannot start above its most, %d", rules->meter.most);
        return field_at(AT(meter.start));
    }
    if (rules->meter.marker_every * 4 > rules->meter.most) {
        problem_set(problem, "four markers must fit under the meter's most, %d", rules->meter.most);
        return field_at(AT(meter.marker_every));
    }
    if (rules->door.early_press_ms >= rules->door.between_ms) {
        problem_set(problem, "early_press must be shorter than the time between cats");
        return field_at(AT(door.early_press_ms));
    }
    if (rules->door.early_press_ms >= rules->door.list_change_ms) {
        problem_set(problem, "early_press must be shorter than list_change");
        return field_at(AT(door.early_press_ms));
    }
    if (rules->list.every > 0 && rules->list.every < LIST_EVERY_LEAST) {
        problem_set(problem, "a list must last at least %d cats", LIST_EVERY_LEAST);
        return field_at(AT(list.every));
    }
    if (!check_bag(rules, problem)) {
        return field_at(AT(dealing.bag));
    }
    return check_sizes(&rules->list.sizes, problem) ? NULL : field_at(AT(list.sizes));
}
