#include "core/rules.h"

#include <string.h>

#define AT(member) offsetof(Rules, member)

// The dealer works one list ahead, so a list must outlast the visible queue.
enum { LIST_EVERY_MIN = 6 };

enum { PATIENCE_MS_MIN = 500 };

Rules rules_neutral(void) {
    Rules rules = {0};
    fields_set_neutral(rules_fields(), &rules);
    return rules;
}

int night_quota(const Rules *rules) {
    return (rules->night.quota * rules->night.crowd_percent + 99) / 100;
}

// The regulars' returns come on top, as they bring the quota no nearer.
int night_queue_cats(const Rules *rules) {
    const NightRules *night = &rules->night;
    const int returns = rules_are_a_night(rules) ? night->regulars * night->regular_visits : 0;
    return night_quota(rules) * night->queue_percent / 100 + returns;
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
    const Field *field = rules_fields().fields;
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

static bool check_sizes(const Pairs *sizes, Error *error) {
    for (int i = 0; i < sizes->count; i++) {
        const Pair size = sizes->items[i];
        const Pair before = sizes->items[int_max(i - 1, 0)];
        if (size.good < 1 || size.good + size.bad > LIST_ROWS_MAX) {
            return error_set(error, "a list needs a VIP row, and holds at most %d rows",
                             LIST_ROWS_MAX);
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
        return field_at(AT(chain.gauge_ms));
    }
    if (rules->entourage.every > 0 &&
        ticks_from_ms(rules->entourage.timer_ms) <= rules->entourage.cats * door_ticks) {
        error_set(error, "the timer must last longer than the door takes to bring %d cats",
                  rules->entourage.cats);
        return field_at(AT(entourage.timer_ms));
    }
    const int ticket_every = rules->entourage.every;
    if (ticket_every > 0 && ticket_every < 2 * rules->entourage.cats) {
        error_set(error, "tickets must be at least %d cats apart, twice the entourage",
                  2 * rules->entourage.cats);
        return field_at(AT(entourage.every));
    }
    if (rules->happy_hour.cats > 0 && rules->happy_hour.from > rules->meter.most) {
        error_set(error, "Happy Hour cannot need more than the meter's most, %d",
                  rules->meter.most);
        return field_at(AT(happy_hour.from));
    }
    if (rules->happy_hour.cats > 0 && rules->happy_hour.cost >= rules->happy_hour.from) {
        error_set(error, "Happy Hour must cost less than the %d that it needs",
                  rules->happy_hour.from);
        return field_at(AT(happy_hour.cost));
    }
    return NULL;
}

static const Field *find_twist_conflict(const Rules *rules, Error *error) {
    const TwistRules *twist = &rules->twist;
    const Pairs *sizes = &rules->list.sizes;
    if (sizes->items[sizes->count - 1].good + twist->paired_rows > SECTION_ROWS_MAX) {
        error_set(error, "a paired row takes two of the %d slots, so the list needs fewer VIP rows",
                  SECTION_ROWS_MAX);
        return field_at(AT(twist.paired_rows));
    }
    if (twist->sides_swap && sizes->items[0].bad == 0) {
        error_set(error, "sides can only swap if the first list has a NOT ALLOWED row");
        return field_at(AT(twist.sides_swap));
    }
    if (twist->patience_ms > 0 && twist->patience_ms < PATIENCE_MS_MIN) {
        error_set(error, "a cat must wait at least half a second");
        return field_at(AT(twist.patience_ms));
    }
    return NULL;
}

static const Field *find_night_conflict(const Rules *rules, Error *error) {
    if (rules_are_a_night(rules) && rules->night.mouse_at > night_queue_cats(rules)) {
        error_set(error, "the mouse must peek within the queue's %d cats", night_queue_cats(rules));
        return field_at(AT(night.mouse_at));
    }
    return NULL;
}

const Field *rules_find_conflict(const Rules *rules, Error *error) {
    if (rules->meter.start > rules->meter.most) {
        error_set(error, "the meter cannot start above its most, %d", rules->meter.most);
        return field_at(AT(meter.start));
    }
    if (rules->meter.marker_every * 4 > rules->meter.most) {
        error_set(error, "four markers must fit under the meter's most, %d", rules->meter.most);
        return field_at(AT(meter.marker_every));
    }
    if (rules->door.early_press_ms >= rules->door.between_ms) {
        error_set(error, "early_press must be shorter than the time between cats");
        return field_at(AT(door.early_press_ms));
    }
    if (rules->door.early_press_ms >= rules->door.list_change_ms) {
        error_set(error, "early_press must be shorter than list_change");
        return field_at(AT(door.early_press_ms));
    }
    if (rules->list.every > 0 && rules->list.every < LIST_EVERY_MIN) {
        error_set(error, "a list must last at least %d cats", LIST_EVERY_MIN);
        return field_at(AT(list.every));
    }
    if (!check_bag(rules, error)) {
        return field_at(AT(dealing.bag));
    }
    if (!check_sizes(&rules->list.sizes, error)) {
        return field_at(AT(list.sizes));
    }
    const Field *field = find_extras_conflict(rules, error);
    field = field ? field : find_twist_conflict(rules, error);
    return field ? field : find_night_conflict(rules, error);
}
