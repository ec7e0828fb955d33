#include "core/rules.h"

#include <string.h>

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
    {"night",      "act_rows",         FIELD_WHOLE,   AT(night.act_rows),           0,   4,       0},
    {"night",      "act_twist",        FIELD_CHOICE,  AT(night.act_twist),          0,   3,       0},
    {"night",      "act_twist_from",   FIELD_WHOLE,   AT(night.act_twist_from),     1,   4,       2},
    {"night",      "act_twist_time",   FIELD_DECIMAL, AT(night.act_twist_ms),       500, 60000,   4000},
    {"twist",      "pair_percent",     FIELD_WHOLE,   AT(twist.pair_percent),       0,   100,     0},
    {"twist",      "paired_rows",      FIELD_WHOLE,   AT(twist.paired_rows),        0,   2,       0},
    {"twist",      "sides_swap",       FIELD_CHOICE,  AT(twist.sides_swap),         0,   1,       0},
    {"twist",      "face_down",        FIELD_DECIMAL, AT(twist.face_down_ms),       0,   60000,   0},
    {"twist",      "blackout",         FIELD_CHOICE,  AT(twist.blackout),           0,   1,       0},
    {"twist",      "patience",         FIELD_DECIMAL, AT(twist.patience_ms),        0,   60000,   0},
    {"room",       "seats",            FIELD_WHOLE,   AT(room.seats),               0,   SEATS_MAX, 0},
    {"room",       "queue",            FIELD_WHOLE,   AT(room.queue),               1,   QUEUE_CATS_MAX, 48},
    {"room",       "bribe_every",      FIELD_WHOLE,   AT(room.bribe_every),         0,   99,      0},
    {"room",       "bribe",            FIELD_WHOLE,   AT(room.bribe),               1,   99,      2},
    {"room",       "more_kittens",     FIELD_WHOLE,   AT(room.more_kittens),        0,   EXTRA_SIZES_MAX, 0},
    {"room",       "more_chonks",      FIELD_WHOLE,   AT(room.more_chonks),         0,   EXTRA_SIZES_MAX, 0},
    {"room",       "hat_percent",      FIELD_WHOLE,   AT(room.hat_percent),         0,   100,     0},
    {"room",       "finery_percent",   FIELD_WHOLE,   AT(room.finery_percent),      0,   100,     0},
    {"room",       "rows_off",         FIELD_WHOLE,   AT(room.rows_off),            0,   5,       0},
    {"room",       "crashers_pay",     FIELD_CHOICE,  AT(room.crashers_pay),        0,   1,       0},
    {"rent",       "first",            FIELD_WHOLE,   AT(rent.first),               1,   1000000, 150},
    {"rent",       "growth",           FIELD_DECIMAL, AT(rent.growth_milli),        1000, 100000, 1450},
    {"rent",       "nights",           FIELD_WHOLE,   AT(rent.nights),              1,   RESIDENCY_NIGHTS_MAX, 12},
    {"rent",       "forgiven",         FIELD_WHOLE,   AT(rent.forgiven),            0,   9,       1},
    {"office",     "fish",             FIELD_WHOLE,   AT(office.fish),              0,   FISH_MAX, 0},
    {"office",     "pay",              FIELD_WHOLE,   AT(office.pay),               0,   FISH_MAX, 5},
    {"office",     "bonus_every",      FIELD_DECIMAL, AT(office.bonus_every_milli), 10,  100000,  500},
    {"office",     "bonus_most",       FIELD_WHOLE,   AT(office.bonus_most),        0,   99,      3},
    {"office",     "empty_seat",       FIELD_WHOLE,   AT(office.empty_seat),        0,   99,      1},
    {"office",     "bell",             FIELD_WHOLE,   AT(office.bell),              1,   99,      2},
    {"office",     "uncommon_percent", FIELD_WHOLE,   AT(office.uncommon_percent),  1,   100,     60},
    {"office",     "rare_percent",     FIELD_WHOLE,   AT(office.rare_percent),      1,   100,     30},
    {"whistles",   "every",            FIELD_WHOLE,   AT(whistles.every),           0,   100,     0},
    {"whistles",   "one_takes",        FIELD_WHOLE,   AT(whistles.takes[0]),        1,   1000,    12},
    {"whistles",   "two_take",         FIELD_WHOLE,   AT(whistles.takes[1]),        1,   1000,    28},
    {"whistles",   "three_take",       FIELD_WHOLE,   AT(whistles.takes[2]),        1,   1000,    48},
    {"whistles",   "warning",          FIELD_DECIMAL, AT(whistles.warning_ms),      500, 60000,   4000},
    {"whistles",   "cut",              FIELD_WHOLE,   AT(whistles.cut),             0,   1000,    2},
    {"whistles",   "gives",            FIELD_WHOLE,   AT(whistles.gives),           0,   1000,    8},
    {"whistles",   "dark_cats",        FIELD_WHOLE,   AT(whistles.dark_cats),       0,   100,     4},
    {"whistles",   "rush_cats",        FIELD_WHOLE,   AT(whistles.rush_cats),       0,   100,     4},
    {"whistles",   "rush_patience",    FIELD_DECIMAL, AT(whistles.rush_patience_ms), 500, 60000,  2000},
    {"handicap",   "drain_percent",    FIELD_WHOLE,   AT(handicap.drain_percent),   0,   50,      0},
    {"handicap",   "whistle_percent",  FIELD_WHOLE,   AT(handicap.whistle_percent), 0,   50,      0},
    {"handicap",   "stumble_percent",  FIELD_WHOLE,   AT(handicap.stumble_percent), 0,   50,      0},
    {"handicap",   "rings_from",       FIELD_WHOLE,   AT(handicap.rings_from),      0,   HANDICAP_MAX, 0},
    {"halves",     "lists",            FIELD_WHOLE,   AT(halves.lists),             0,   100,     0},
};
// clang-format on

FieldTable rules_fields(void) {
    return (FieldTable){fields, (int)(rules_field_at(AT(whistles)) - fields)};
}

FieldTable rules_all_fields(void) {
    return (FieldTable){fields, COUNT_OF(fields)};
}

bool rules_field_is_basic(const Field *field) {
    return field->offset < AT(clock_seconds);
}

bool rules_field_needs_seats(const Field *field) {
    return field->offset >= AT(room);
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
        {AT(night.act_twist), {"none", "blackout", "face_down", "rush"}},
        {AT(twist.blackout), {"no", "yes"}},
        {AT(room.crashers_pay), {"no", "yes"}},
    };
    int i = 0;
    while (choices[i].offset != field->offset) {
        i++;
    }
    return choices[i].words;
}

// The dealer works one list ahead, so a list must outlast the visible queue.
enum { LIST_EVERY_MIN = 6 };

enum { PATIENCE_MS_MIN = 500 };

Rules rules_neutral(void) {
    Rules rules = {0};
    fields_set_neutral(rules_all_fields(), &rules);
    return rules;
}

// The steps compound, so that the last helps about as much as the first.
static int eased(int value, int percent, int steps) {
    int64_t thousandths = (int64_t)value * THOUSAND;
    for (int step = 0; step < steps; step++) {
        thousandths = thousandths * (100 - percent) / 100;
    }
    return (int)((thousandths + THOUSAND / 2) / THOUSAND);
}

Rules rules_handicapped(const Rules *rules, int steps) {
    const HandicapRules *step = &rules->handicap;
    Rules helped = *rules;
    helped.meter.drain_milli = eased(rules->meter.drain_milli, step->drain_percent, steps);
    helped.meter.drain_rise_sec =
        int_min(rules->meter.drain_rise_sec * 100 / eased(100, step->drain_percent, steps),
                rules_field_at(AT(meter.drain_rise_sec))->most);
    helped.whistles.every = int_max(eased(rules->whistles.every, step->whistle_percent, steps),
                                    rules_have_whistles(rules));
    helped.door.stumble_ms = eased(rules->door.stumble_ms, step->stumble_percent, steps);
    return helped;
}

int night_quota(const Rules *rules) {
    return (rules->night.quota * rules->night.crowd_percent + 99) / 100;
}

// The regulars' returns come on top, as they bring the quota no nearer.
int night_queue_cats(const Rules *rules) {
    const NightRules *night = &rules->night;
    if (rules_have_seats(rules)) {
        return rules->room.queue;
    }
    const int returns = rules_are_a_night(rules) ? night->regulars * night->regular_visits : 0;
    return night_quota(rules) * night->queue_percent / 100 + returns;
}

const char *const size_ids[SIZE_COUNT] = {
    [SIZE_CAT] = "cat", [SIZE_KITTEN] = "kitten", [SIZE_CHONK] = "chonk"};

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

const Field *rules_field_at(size_t offset) {
    const Field *field = fields;
    while (field->offset != offset) {
        field++;
    }
    return field;
}

static bool check_bag(const Rules *rules, Error *error) {
    const Pairs *bag = &rules->dealing.bag;
    int scoring = 0;
    for (int i = 0; i < bag->count; i++) {
        if (bag->items[i].good + bag->items[i].bad > SECTION_ROWS_MAX) {
            return error_set(error, "a cat can match at most %d rows", SECTION_ROWS_MAX);
        }
        scoring += pair_scores(bag->items[i]);
    }
    if (scoring == 0) {
        return error_set(error, "the bag needs a cat that scores, such as 1+0");
    }
    const int dry_run = rules->dealing.dry_run_most;
    if (dry_run > 0 && bag->count - scoring > dry_run * scoring) {
        return error_set(error, "the bag has too few scoring cats for dry_run_most = %d", dry_run);
    }
    return true;
}

static bool check_sizes(const Pairs *sizes, int rows_max, Error *error) {
    for (int i = 0; i < sizes->count; i++) {
        const Pair size = sizes->items[i];
        const Pair before = sizes->items[int_max(i - 1, 0)];
        if (size.good < 1 || size.good + size.bad > rows_max) {
            return error_set(error, "a list needs a VIP row, and holds at most %d rows", rows_max);
        }
        if (size.good < before.good || size.bad < before.bad ||
            size.good + size.bad > before.good + before.bad + LIST_CHANGES_MAX) {
            return error_set(error, "a list cannot shrink, or gain more than %d rows at once",
                             LIST_CHANGES_MAX);
        }
    }
    return true;
}

static const Field *find_extras_conflict(const Rules *rules, Error *error) {
    const int door_ticks = ticks_from_ms(rules->door.between_ms);
    if (rules->chain.reset == RESET_TIMER && ticks_from_ms(rules->chain.gauge_ms) <= door_ticks) {
        error_set(error, "the gauge must last longer than the time between cats");
        return rules_field_at(AT(chain.gauge_ms));
    }
    if (rules->entourage.every > 0 &&
        ticks_from_ms(rules->entourage.timer_ms) <= rules->entourage.cats * door_ticks) {
        error_set(error, "the timer must last longer than the door takes to bring %d cats",
                  rules->entourage.cats);
        return rules_field_at(AT(entourage.timer_ms));
    }
    const int ticket_every = rules->entourage.every;
    if (ticket_every > 0 && ticket_every < 2 * rules->entourage.cats) {
        error_set(error, "tickets must be at least %d cats apart, twice the entourage",
                  2 * rules->entourage.cats);
        return rules_field_at(AT(entourage.every));
    }
    if (rules->happy_hour.cats > 0 && rules->happy_hour.from > rules->meter.most) {
        error_set(error, "Happy Hour cannot need more than the meter's most, %d",
                  rules->meter.most);
        return rules_field_at(AT(happy_hour.from));
    }
    if (rules->happy_hour.cats > 0 && rules->happy_hour.cost >= rules->happy_hour.from) {
        error_set(error, "Happy Hour must cost less than the %d that it needs",
                  rules->happy_hour.from);
        return rules_field_at(AT(happy_hour.cost));
    }
    return NULL;
}

static const Field *find_twist_conflict(const Rules *rules, Error *error) {
    const TwistRules *twist = &rules->twist;
    const Pairs *sizes = &rules->list.sizes;
    if (sizes->items[sizes->count - 1].good + twist->paired_rows > SECTION_ROWS_MAX) {
        error_set(error, "a paired row takes two of the %d slots, so the list needs fewer VIP rows",
                  SECTION_ROWS_MAX);
        return rules_field_at(AT(twist.paired_rows));
    }
    if (twist->sides_swap && sizes->items[0].bad == 0) {
        error_set(error, "sides can only swap if the first list has a NOT ALLOWED row");
        return rules_field_at(AT(twist.sides_swap));
    }
    if (twist->patience_ms > 0 && twist->patience_ms < PATIENCE_MS_MIN) {
        error_set(error, "a cat must wait at least half a second");
        return rules_field_at(AT(twist.patience_ms));
    }
    return NULL;
}

static const Field *find_night_conflict(const Rules *rules, Error *error) {
    if (rules_are_a_night(rules) && rules->night.mouse_at > night_queue_cats(rules)) {
        error_set(error, "the mouse must peek within the queue's %d cats", night_queue_cats(rules));
        return rules_field_at(AT(night.mouse_at));
    }
    return NULL;
}

static const Field *first_in_use(const Rules *rules, const size_t *offsets, int count) {
    for (int i = 0; i < count; i++) {
        if (*(const int *)((const char *)rules + offsets[i]) != 0) {
            return rules_field_at(offsets[i]);
        }
    }
    return NULL;
}

// Favours take their buttons, and the staff and the seats take their places on screen.
static const Field *find_room_conflict(const Rules *rules, Error *error) {
    static const size_t excluded[] = {
        AT(night.quota),     AT(clock_seconds),      AT(combo.bonus), AT(chain.shape),
        AT(catnip.every),    AT(gifts.every),        AT(tips.every),  AT(entourage.every),
        AT(happy_hour.cats), AT(twist.face_down_ms),
    };
    const Field *field =
        rules_have_seats(rules) ? first_in_use(rules, excluded, COUNT_OF(excluded)) : NULL;
    if (field) {
        error_set(error, "a night with seats cannot have '%s' in [%s]", field->key, field->section);
    }
    return field;
}

// Up and Down blow and spend the whistles, and a vote is on one cat at a time.
static const Field *find_two_player_conflict(const Rules *rules, Error *error) {
    static const size_t excluded[] = {
        AT(room.seats),      AT(night.quota),        AT(tips.every),        AT(happy_hour.cats),
        AT(entourage.every), AT(twist.pair_percent), AT(twist.patience_ms), AT(twist.face_down_ms),
    };
    const Field *field = rules_have_whistles(rules) || rules_tear_the_list(rules)
                             ? first_in_use(rules, excluded, COUNT_OF(excluded))
                             : NULL;
    if (field) {
        error_set(error, "two players cannot have '%s' in [%s]", field->key, field->section);
    }
    return field;
}

const Field *rules_find_conflict(const Rules *rules, Error *error) {
    if (rules->meter.start > rules->meter.most) {
        error_set(error, "the meter cannot start above its most, %d", rules->meter.most);
        return rules_field_at(AT(meter.start));
    }
    if (rules->meter.marker_every * 4 > rules->meter.most) {
        error_set(error, "four markers must fit under the meter's most, %d", rules->meter.most);
        return rules_field_at(AT(meter.marker_every));
    }
    if (rules->door.early_press_ms >= rules->door.between_ms) {
        error_set(error, "early_press must be shorter than the time between cats");
        return rules_field_at(AT(door.early_press_ms));
    }
    if (rules->door.early_press_ms >= rules->door.list_change_ms) {
        error_set(error, "early_press must be shorter than list_change");
        return rules_field_at(AT(door.early_press_ms));
    }
    if (rules->list.every > 0 && rules->list.every < LIST_EVERY_MIN) {
        error_set(error, "a list must last at least %d cats", LIST_EVERY_MIN);
        return rules_field_at(AT(list.every));
    }
    if (!check_bag(rules, error)) {
        return rules_field_at(AT(dealing.bag));
    }
    const int rows_max = rules_tear_the_list(rules) ? 2 * SECTION_ROWS_MAX : LIST_ROWS_MAX;
    if (!check_sizes(&rules->list.sizes, rows_max, error)) {
        return rules_field_at(AT(list.sizes));
    }
    const Field *field = find_room_conflict(rules, error);
    field = field ? field : find_two_player_conflict(rules, error);
    field = field ? field : find_extras_conflict(rules, error);
    field = field ? field : find_twist_conflict(rules, error);
    return field ? field : find_night_conflict(rules, error);
}
