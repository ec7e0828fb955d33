// A night with seats: who pays what, how it ends, growth and favours.
#include "check.h"
#include "made_cards.h"
#include "stage.h"

#include <stdio.h>

// Any cat's cover is 10. The meter is at x2, five short of x3, and moves by five a match.
static Rules room_rules(int seats, int queue) {
    Rules rules = stage_rules(0);
    rules.meter.start = 70;
    rules.meter.most = 120;
    rules.worth.vip_most = 25;
    rules.pay.meter_multiplies = MULTIPLIES_YES;
    rules.room.seats = seats;
    rules.room.queue = queue;
    return rules;
}

// Either card may be NULL.
static Terms terms_of(int64_t rent, const char *staff, const char *favour) {
    Terms terms = {.night = 1, .rent = rent};
    terms.hand.at[HAND_STAFF].card = staff ? made_card("staff one", staff) : (Card){0};
    terms.hand.at[HAND_FAVOURS].card = favour ? made_card("favour two", favour) : (Card){0};
    return terms;
}

static Stage night_of(const char *queue, int seats, const char *staff, const char *favour) {
    return stage_start_with(room_rules(seats, (int)strlen(queue)), terms_of(40, staff, favour),
                            queue);
}

// A letter a press, each once the cat has arrived: y lets in, n turns away, f calls in the favour
// and s shuts the door. Returns the last call.
static Call press(Stage *stage, const char *presses) {
    static const Action actions[] = {['y'] = ACTION_ADMIT,
                                     ['n'] = ACTION_REFUSE,
                                     ['f'] = ACTION_FIRST_FAVOUR,
                                     ['s'] = ACTION_SHUT_DOOR};
    Call call = {0};
    for (; *presses; presses++) {
        wait_for_cat(&stage->run);
        stage_press(stage, actions[(int)*presses]);
        call = stage_count(stage, EVENT_CALL) ? stage_event(stage, EVENT_CALL).call : call;
    }
    return call;
}

static const Room *room_of(const Stage *stage) {
    return &stage->run.state.seating.room;
}

static bool holds_favour(const Stage *stage) {
    return card_exists(&room_of(stage)->hand.at[HAND_FAVOURS].card);
}

TEST(a_guest_pays_its_tag_times_the_multiplier_from_before_the_move) {
    Stage stage = night_of("111", 8, "add = 5", NULL);
    const Call first = press(&stage, "y");
    assert_int_equal(first.tag.value, 15);
    assert_int_equal(first.points, 30);
    assert_int_equal(first.meter, 75 * METER_POINT);
    assert_int_equal(press(&stage, "y").points, 45);
    assert_int_equal(stage.run.state.seating.takings, 75);
    assert_int_equal(room_of(&stage)->taken, 2);
}

TEST(a_tag_is_fixed_as_the_cat_reaches_the_door) {
    Rules rules = room_rules(8, 3);
    rules.meter.drain_milli = 1000;
    Stage stage = stage_start_with(
        rules, terms_of(40, "multiply = 3; when = meter_from 70", "meter = 1"), "111");
    stage_wait_until(&stage, 5 * TICK_RATE);
    assert_int_equal(stage.run.state.tag.value, 30);
    assert_int_equal(press(&stage, "fn").tag.value, 30);
    assert_int_equal(press(&stage, "y").tag.value, 10);
}

TEST(passing_over_a_vip_is_no_wrong_call) {
    Stage stage = night_of("111", 8, NULL, NULL);
    const Call call = press(&stage, "yn");
    assert_true(call.right && call.passed_over);
    assert_int_equal(call.combo, 1);
    assert_int_equal(call.meter, call.meter_before);
    assert_int_equal(call.points, 0);
    assert_int_equal(room_of(&stage)->taken, 1);
    assert_int_equal(stage.run.state.shut_ticks, DOOR_TICKS - 1);
}

TEST(a_gate_crasher_takes_a_seat_pays_nothing_and_costs_meter) {
    Stage stage = night_of("x1", 8, "add = 5", NULL);
    const Call call = press(&stage, "y");
    assert_false(call.right);
    assert_int_equal(call.points, 0);
    assert_int_equal(call.meter, 65 * METER_POINT);
    assert_int_equal(room_of(&stage)->taken, 1);
    assert_true(room_of(&stage)->seated[0].crasher);

    Rules rules = room_rules(8, 2);
    rules.room.crashers_pay = true;
    stage = stage_start_with(rules, terms_of(40, "add = 5", NULL), "x1");
    assert_int_equal(press(&stage, "y").points, 30);
    assert_int_equal(stage.run.state.meter, 65 * METER_POINT);
}

TEST(a_bribe_is_paid_by_any_cat_that_gets_in) {
    Stage stage = night_of("1x11", 8, "grows = bribe; add = 1", NULL);
    for (int i = 0; i < 3; i++) {
        stage.run.state.queue[i].bribe = 2 << i;
    }
    press(&stage, "yyny");
    assert_int_equal(room_of(&stage)->fish, 2 + 4);
    assert_int_equal(stage.run.state.seating.bribes, 2 + 4);
    assert_int_equal(room_of(&stage)->hand.at[HAND_STAFF].growth, 2);
}

TEST(a_pair_shares_a_seat_and_both_must_be_vips) {
    Stage stage = night_of("111111", 8, NULL, NULL);
    stage.run.state.queue[1].partner = wearing("fur:tabby");
    stage.run.state.queue[2].partner = wearing("fur:calico");
    assert_int_equal(press(&stage, "ny").points, 2 * 10 * 2);
    assert_int_equal(room_of(&stage)->taken, 1);
    assert_int_equal(stage.run.state.night.cats_left, 3);
    assert_false(press(&stage, "y").right);
}

static void assert_ends(Stage stage, const char *presses, Ending ending) {
    press(&stage, presses);
    assert_int_equal(stage.run.state.ending, ending);
    assert_int_equal(stage_count(&stage, EVENT_END), ending != ENDING_NONE);
}

TEST(a_night_ends_with_its_seats_its_queue_or_its_meter) {
    assert_ends(night_of("1x11", 2, NULL, NULL), "yy", ENDING_FULL);
    assert_ends(night_of("11", 2, NULL, NULL), "yy", ENDING_FULL);
    assert_ends(night_of("11x", 2, NULL, NULL), "ynn", ENDING_QUEUE);
    assert_ends(night_of("1", 1, NULL, NULL), "n", ENDING_QUEUE);
    Rules rules = room_rules(8, 3);
    rules.meter.start = 10;
    assert_ends(stage_start_with(rules, terms_of(40, NULL, NULL), "xx1"), "yy", ENDING_EMPTY);
}

TEST(the_door_can_be_shut_only_once_the_rent_is_made) {
    Stage stage = night_of("1111", 8, NULL, NULL);
    assert_ends(stage, "ys", ENDING_NONE);
    assert_ends(stage, "yys", ENDING_SHUT);
    assert_ends(night_of("1111", 8, "add = 10", NULL), "ys", ENDING_SHUT); // just the rent
    for (int call = 0; call < 3; call++) {
        press(&stage, "y");
        assert_int_equal(stage_count(&stage, EVENT_RENT_MET), call == 1);
    }
}

TEST(each_grower_grows_on_its_own_occasion) {
    static const struct {
        const char *keys;
        const char *presses; // on the queue below, with four seats
        int growth;
    } cases[] = {
        {"grows = vip_turned_away", "nnnnyn", 4},
        {"grows = vip_turned_away; nightly = 3", "nnnnyn", 3},
        {"grows = guest", "yyyn", 2},
        {"grows = guest; when = wears hat", "yynyy", 2},
        {"grows = night", "nnnnnn", 1},
        {"grows = night", "nnnnn", 0},
        {"grows = clean_night", "yynnnn", 1},
        {"grows = clean_night", "yyynnn", 0},
        {"grows = full_house", "yyyy", 1},
        {"grows = full_house", "yyynnn", 0},
        {"grows = empty_seat", "yys", 2},
        {"grows = empty_seat", "yynnnn", 0},
        {"grows = guest; fragile = yes", "yyyy", 1},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char keys[96];
        snprintf(keys, sizeof keys, "add = 1; %s", cases[i].keys);
        Stage stage = night_of("12x121", 4, keys, NULL);
        press(&stage, cases[i].presses);
        const int growth = room_of(&stage)->hand.at[HAND_STAFF].growth;
        if (growth != cases[i].growth) {
            fail_msg("'%s' grew %d times on %s", keys, growth, cases[i].presses);
        }
    }
}

TEST(a_call_tells_of_growth_which_counts_from_the_next_cat) {
    Stage stage = night_of("11x1", 8, "grows = guest; add = 4; fragile = yes", NULL);
    const Call first = press(&stage, "y");
    assert_int_equal(first.tag.value, 10);
    assert_int_equal(first.growth.grown, 1 << HAND_STAFF);
    assert_int_equal(press(&stage, "y").tag.value, 14);
    assert_int_equal(press(&stage, "y").growth.withered, 1 << HAND_STAFF);
    assert_int_equal(press(&stage, "y").tag.value, 10);
}

TEST(growth_stops_at_its_limit_and_on_a_night_off) {
    Terms terms = terms_of(40, "grows = guest; add = 1; fragile = yes", NULL);
    terms.hand.at[HAND_STAFF].growth = GROWTH_MAX - 1;
    Stage stage = stage_start_with(room_rules(8, 4), terms, "11x1");
    press(&stage, "yy");
    assert_int_equal(room_of(&stage)->hand.at[HAND_STAFF].growth, GROWTH_MAX);
    terms.hand.at[HAND_STAFF].off = true;
    stage = stage_start_with(room_rules(8, 4), terms, "11x1");
    press(&stage, "yyy");
    assert_int_equal(room_of(&stage)->hand.at[HAND_STAFF].growth, GROWTH_MAX - 1);
}

TEST(a_favour_on_tags_lasts_for_the_guests_that_it_pays_for) {
    Stage stage = night_of("22x1222", 8, NULL, "multiply = 3; guests = 2; when = wears hat");
    assert_int_equal(stage.run.state.tag.value, 10);
    press(&stage, "f");
    assert_int_equal(stage.run.state.tag.value, 30);
    assert_int_equal(press(&stage, "nyyy").tag.value, 10);
    press(&stage, "f"); // it cannot be renewed
    assert_int_equal(stage_count(&stage, EVENT_FAVOUR), 0);
    assert_int_equal(press(&stage, "y").tag.value, 30);
    assert_false(holds_favour(&stage));
    assert_int_equal(press(&stage, "y").tag.value, 10);
}

TEST(a_freeze_stops_the_drain_for_just_so_long) {
    Rules rules = room_rules(8, 3);
    rules.meter.drain_milli = 1200;
    Stage stage = stage_start_with(rules, terms_of(40, NULL, "freeze = 2"), "111");
    press(&stage, "f");
    stage_wait_until(&stage, 2 * TICK_RATE);
    assert_int_equal(stage.run.state.meter, 70 * METER_POINT);
    stage_wait_until(&stage, 2 * TICK_RATE + 100);
    assert_int_equal(stage.run.state.meter, 69 * METER_POINT);
}

TEST(a_favour_gives_meter_fish_and_seats_at_once) {
    Stage stage = night_of("111", 1, "per = fish; add = 1", "meter = 60; fish = 4; seats = 2");
    press(&stage, "f");
    assert_string_equal(stage_event(&stage, EVENT_FAVOUR).favour.id.text, "two");
    assert_false(holds_favour(&stage));
    assert_int_equal(stage.run.state.meter, 120 * METER_POINT);
    assert_int_equal(press(&stage, "y").points, 14 * 4);
    assert_ends(stage, "yy", ENDING_FULL);
}

TEST(an_eviction_frees_the_seats_that_paid_least_and_keeps_the_takings) {
    Stage stage = night_of("11x11", 4, NULL, "evict = 2");
    press(&stage, "yyyf"); // 20, 30 and nothing
    assert_int_equal(stage_event(&stage, EVENT_FAVOUR).favour.evicted, 2);
    assert_int_equal(room_of(&stage)->taken, 1);
    assert_int_equal(room_of(&stage)->seated[0].paid, 30);
    assert_int_equal(stage.run.state.seating.takings, 50);
}

TEST(an_encore_pays_the_best_guest_again_and_can_make_the_rent) {
    Stage stage = night_of("1x1", 4, NULL, "encore = yes");
    press(&stage, "yyf");
    assert_int_equal(stage.run.state.score, 40);
    assert_int_equal(stage_count(&stage, EVENT_RENT_MET), 1);
}

TEST(a_pardon_waits_for_a_cat_that_needs_it) {
    Stage stage = night_of("1xxx1", 8, NULL, "pardon = 1");
    const Call call = press(&stage, "fyny");
    assert_true(call.pardoned && call.right);
    assert_int_equal(call.points, 30);
    assert_false(press(&stage, "y").right);
}

TEST(a_favour_that_would_do_nothing_is_kept) {
    static const char *const idle[] = {"evict = 1", "encore = yes", "seats = 1"};
    for (int i = 0; i < COUNT_OF(idle); i++) {
        Stage stage = night_of("11", SEATS_MAX, NULL, idle[i]);
        press(&stage, "f");
        assert_int_equal(stage_count(&stage, EVENT_FAVOUR), 0);
        assert_true(holds_favour(&stage));
    }
}

static RunSetup dealt_night(uint64_t seed, Rng *rng) {
    RunSetup setup = classic(DIFFICULTY_NORMAL, seed);
    setup.rules.combo.bonus = setup.rules.meter.drain_milli = setup.rules.meter.drain_rise_sec = 0;
    setup.rules.twist.pair_percent = 20;
    setup.rules.room = (RoomRules){SEATS_MAX, 48, 8, 2, .finery_percent = 30};
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        setup.terms.hand.at[place].card = random_card(CARD_STAFF, rng);
    }
    setup.terms.hand.at[HAND_FAVOURS].card = random_card(CARD_FAVOUR, rng);
    return setup;
}

static void call_in(Run *run, Action action) {
    Events events;
    run_step(run, action, &events);
    wait_for_cat(run);
}

TEST(no_tag_depends_on_the_list) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    int verdicts_changed = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const RunSetup setup = dealt_night(seed, &rng);
        Run run;
        run_start(&run, &setup, &(Events){0});
        while (run.state.ending == ENDING_NONE) {
            const Action action = rng_percent(&rng, 25) ? right_call(&run) : ACTION_REFUSE;
            // The list is swapped while the next cat is on its way.
            run_step(&run, action, &(Events){0});
            Run other = run;
            other.state.list = other.dealer.list = list_of("fur:tabby, hat:top", "eyes:mask");
            wait_for_cat(&run);
            wait_for_cat(&other);
            assert_memory_equal(other.state.queue_tags, run.state.queue_tags,
                                sizeof run.state.queue_tags);
            verdicts_changed += right_call(&other) != right_call(&run);
        }
    }
    assert_in_range(verdicts_changed, 1000, INT32_MAX);
}

TEST(the_same_cats_come_whatever_the_player_does) {
    Rng rng = rng_seeded(2, STREAM_EFFECTS);
    for (uint64_t seed = 0; seed < 100; seed++) {
        const RunSetup setup = dealt_night(seed, &rng);
        Run idle;
        Run busy;
        run_start(&idle, &setup, &(Events){0});
        run_start(&busy, &setup, &(Events){0});
        while (busy.state.ending == ENDING_NONE) {
            const Arrival *one = idle.state.queue;
            const Arrival *other = busy.state.queue;
            assert_true(one->cat == other->cat && one->partner == other->partner &&
                        one->size == other->size && one->bribe == other->bribe);
            call_in(&busy, rng_percent(&rng, 10) ? ACTION_FIRST_FAVOUR : ACTION_NONE);
            call_in(&busy, rng_percent(&rng, 30) ? ACTION_ADMIT : ACTION_REFUSE);
            call_in(&idle, ACTION_REFUSE);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_guest_pays_its_tag_times_the_multiplier_from_before_the_move),
        cmocka_unit_test(a_tag_is_fixed_as_the_cat_reaches_the_door),
        cmocka_unit_test(passing_over_a_vip_is_no_wrong_call),
        cmocka_unit_test(a_gate_crasher_takes_a_seat_pays_nothing_and_costs_meter),
        cmocka_unit_test(a_bribe_is_paid_by_any_cat_that_gets_in),
        cmocka_unit_test(a_pair_shares_a_seat_and_both_must_be_vips),
        cmocka_unit_test(a_night_ends_with_its_seats_its_queue_or_its_meter),
        cmocka_unit_test(the_door_can_be_shut_only_once_the_rent_is_made),
        cmocka_unit_test(each_grower_grows_on_its_own_occasion),
        cmocka_unit_test(a_call_tells_of_growth_which_counts_from_the_next_cat),
        cmocka_unit_test(growth_stops_at_its_limit_and_on_a_night_off),
        cmocka_unit_test(a_favour_on_tags_lasts_for_the_guests_that_it_pays_for),
        cmocka_unit_test(a_freeze_stops_the_drain_for_just_so_long),
        cmocka_unit_test(a_favour_gives_meter_fish_and_seats_at_once),
        cmocka_unit_test(an_eviction_frees_the_seats_that_paid_least_and_keeps_the_takings),
        cmocka_unit_test(an_encore_pays_the_best_guest_again_and_can_make_the_rent),
        cmocka_unit_test(a_pardon_waits_for_a_cat_that_needs_it),
        cmocka_unit_test(a_favour_that_would_do_nothing_is_kept),
        cmocka_unit_test(no_tag_depends_on_the_list),
        cmocka_unit_test(the_same_cats_come_whatever_the_player_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
