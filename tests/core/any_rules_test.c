// What must hold under any rules that are accepted, with any cards, whatever is pressed.
#include "check.h"
#include "made_cards.h"
#include "shipped.h"

enum { RULE_SETS = 3000, SEATED_RULE_SETS = 1500, TICKS_EACH = 1500 };

static void redraw(const Field *field, Rules *rules, Rng *rng) {
    if (field->kind != FIELD_PAIRS) {
        *(int *)field_place(field, rules) = random_field_value(field, rng);
        return;
    }
    Pairs *pairs = field_place(field, rules);
    const int index = rng_below(rng, int_min(pairs->count + 1, PAIRS_MAX));
    pairs->items[index].good = random_field_value(field, rng);
    pairs->items[index].bad = random_field_value(field, rng);
    pairs->count = rng_percent(rng, 10) ? index + 1 : int_max(pairs->count, index + 1);
}

// Redraws every key, and takes back each change that makes a conflict or another kind of game.
static void wander(Rules *rules, Rng *rng) {
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        Rules changed = *rules;
        Error error;
        redraw(&table.fields[i], &changed, rng);
        if (rules_have_seats(&changed) == rules_have_seats(rules) &&
            !rules_find_conflict(&changed, &error)) {
            *rules = changed;
        }
    }
}

typedef struct {
    int events[EVENT_RENT_MET + 1];
    int tips[TIP_SWIPED + 1];
    int endings[ENDING_SHUT + 1];
} Seen;

static int64_t points_told(const RunState *state, const Events *events, Seen *seen) {
    int64_t points = 0;
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        seen->events[event->kind]++;
        if (event->kind == EVENT_CALL) {
            points = points_add(points, event->call.points);
        } else if (event->kind == EVENT_QUOTA) {
            points = points_add(points, state->night.leftover_points);
        } else if (event->kind == EVENT_FAVOUR) {
            points = points_add(points, event->favour.points);
        } else if (event->kind == EVENT_TIP) {
            points = points_add(points, event->tip.payout.points);
            seen->tips[event->tip.result]++;
        }
    }
    return points;
}

static bool room_is_sound(const Run *run) {
    const Seating *seating = &run->state.seating;
    const Room *room = &seating->room;
    return room->taken >= 0 && room->taken <= room->seats && room->seats <= SEATS_MAX &&
           (room->taken < room->seats || run->state.ending != ENDING_NONE) &&
           room->fish >= run->setup.terms.fish && room->fish <= FISH_MAX &&
           seating->takings == run->state.score && seating->pardons >= 0 &&
           run->state.tag.value >= 0 && run->state.calls <= QUEUE_CATS_MAX;
}

static bool is_sound(const Run *run) {
    const Rules *rules = &run->setup.rules;
    const RunState *state = &run->state;
    const Multiplier chain = run_boost(run).chain;
    const bool gauge_is_empty = rules->chain.reset == RESET_TIMER && state->chain.gauge_ticks == 0;
    const bool may_go_on = state->meter > 0 && state->tick < run_last_tick(rules);
    const bool has_cat = state->queue[0].cat != 0 || state->ending != ENDING_NONE;
    return has_cat && (!rules_have_seats(rules) || room_is_sound(run)) &&
           state->night.guests >= 0 && state->night.cats_left >= 0 && state->meter >= 0 &&
           state->meter <= rules->meter.most * METER_POINT && chain.whole >= 1 &&
           chain.milli >= 0 && chain.milli < THOUSAND &&
           (!gauge_is_empty || multiplier_is_one(chain)) && state->tips.aloft >= 0 &&
           state->tips.aloft <= TIPS_ALOFT_MAX && state->happy_cats >= 0 &&
           state->entourage.cats_left >= 0 && (may_go_on || state->ending != ENDING_NONE);
}

static void step_and_check(Run *run, Action action, Seen *seen) {
    const int64_t score = run->state.score;
    const int tick = run->state.tick;
    Events events;
    run_step(run, action, &events);
    const RunState *state = &run->state;
    if (events.count > EVENTS_MAX || state->score < score ||
        state->score != points_add(score, points_told(state, &events, seen)) ||
        (state->tick != tick + 1 && state->ending == ENDING_NONE) || !is_sound(run)) {
        fail_msg("seed %d went wrong at tick %d", (int)run->setup.seed, tick);
    }
}

// Each player has a share of right calls, or none would get far, and presses at a rate of its own.
static void play_at_random(const RunSetup *setup, Rng *rng, Seen *seen) {
    static const Action actions[] = {ACTION_ADMIT,      ACTION_REFUSE,       ACTION_CATCH,
                                     ACTION_HAPPY_HOUR, ACTION_FIRST_FAVOUR, ACTION_SECOND_FAVOUR,
                                     ACTION_SHUT_DOOR};
    const int careful_percent = rng_below(rng, 101);
    const int wild_percent = 100 >> rng_below(rng, 7);
    Run run;
    Events events;
    run_start(&run, setup, &events);
    while (run.state.ending == ENDING_NONE) {
        Action action = ACTION_NONE;
        if (run.state.tick == TICKS_EACH) {
            action = ACTION_LEAVE;
        } else if (run.state.shut_ticks == 0 && rng_percent(rng, careful_percent)) {
            action = right_call(&run);
        } else if (rng_percent(rng, wild_percent)) {
            action = actions[rng_below(rng, COUNT_OF(actions))];
        }
        step_and_check(&run, action, seen);
    }
    seen->endings[run.state.ending]++;
}

static void assert_each_came_up(const int *counts, int from, int count) {
    for (int i = from; i < count; i++) {
        assert_in_range(counts[i], 100, INT32_MAX);
    }
}

// Its cards bend the rules, which must stay ones that a file could hold.
static RunSetup with_random_hand(RunSetup setup, Rng *rng) {
    static const CardKind kinds[HAND_SIZE] = {
        [HAND_FAVOURS] = CARD_FAVOUR, CARD_FAVOUR, CARD_TWIST, CARD_SATURDAY};
    setup.terms = (Terms){1, 1 + rng_below(rng, 200), .fish = rng_below(rng, FISH_MAX + 1)};
    for (int place = rng_below(rng, STAFF_SLOTS + 1); place < HAND_SIZE; place++) {
        Held *held = &setup.terms.hand.at[place];
        held->card = random_card(kinds[place], rng);
        held->growth = rng_percent(rng, 20) ? GROWTH_MAX : 0;
        if (kinds[place] != CARD_FAVOUR) {
            card_bend_rules(&held->card, &setup.rules);
        }
    }
    assert_null(rules_find_conflict(&setup.rules, &(Error){0}));
    assert_true(rules_have_seats(&setup.rules));
    return setup;
}

TEST(random_rules_and_presses_keep_a_run_sound) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    RunSetup setup = classic(DIFFICULTY_NORMAL, 0);
    Seen seen = {0};
    for (; setup.seed < RULE_SETS; setup.seed++) {
        wander(&setup.rules, &rng);
        play_at_random(&setup, &rng, &seen);
    }
    setup = run_of(&residency_mode, DIFFICULTY_NORMAL, setup.seed);
    for (; setup.seed < RULE_SETS + SEATED_RULE_SETS; setup.seed++) {
        wander(&setup.rules, &rng);
        const RunSetup night = with_random_hand(setup, &rng);
        play_at_random(&night, &rng, &seen);
    }
    assert_each_came_up(seen.events, EVENT_LIST, COUNT_OF(seen.events));
    assert_each_came_up(seen.tips, 0, COUNT_OF(seen.tips));
    assert_each_came_up(seen.endings, ENDING_EMPTY, COUNT_OF(seen.endings));
}

// Every key at its most, but for those that make things come less often.
static Rules richest_rules(void) {
    Rules rules = rules_neutral();
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        if (table.fields[i].kind != FIELD_PAIRS) {
            *(int *)field_place(&table.fields[i], &rules) = table.fields[i].most;
        }
    }
    rules.meter.drain_milli = 0;
    rules.combo.cap = rules.chain.cap = rules.happy_hour.cost = rules.door.early_press_ms = 0;
    rules.happy_hour.from = rules.catnip.every = rules.gifts.every = rules.tips.every = 1;
    rules.night.quota = rules.room.seats = 0;
    rules.twist = (TwistRules){.pair_percent = 100};
    rules.door.between_ms = 50;
    rules.entourage.every = 2 * rules.entourage.cats;
    return rules;
}

TEST(two_hours_of_the_richest_rules_saturate_without_overflow) {
    RunSetup setup = classic(DIFFICULTY_NORMAL, 1);
    setup.rules = richest_rules();
    Error error;
    assert_null(rules_find_conflict(&setup.rules, &error));
    Run run;
    Events events;
    Seen seen = {0};
    run_start(&run, &setup, &events);
    while (run.state.ending == ENDING_NONE) {
        const Action other = run.state.tips.aloft > 0 ? ACTION_CATCH : ACTION_HAPPY_HOUR;
        step_and_check(&run, run.state.shut_ticks == 0 ? ACTION_ADMIT : other, &seen);
    }
    assert_int_equal(run.state.tick, RUN_TICKS_MAX);
    assert_int_equal(run.state.score, POINTS_MAX);
    assert_true(run.state.best_combo > 100000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_rules_and_presses_keep_a_run_sound),
        cmocka_unit_test(two_hours_of_the_richest_rules_saturate_without_overflow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
