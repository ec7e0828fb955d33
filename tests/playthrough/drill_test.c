// Practice: its rules, the tally of mistakes, and the lists that a drill deals.
#include "check.h"
#include "playthrough/drill.h"
#include "shipped.h"

enum { SEEDS = 100, CATS = 240 };

static const Catalogue *catalogue(void) {
    return &shipped()->catalogue;
}

static RunSetup practice(Difficulty difficulty, uint64_t seed, AttributeSet drill) {
    RunSetup setup = run_of(&practice_mode, difficulty, seed);
    setup.drill = drill;
    return setup;
}

TEST(practice_is_classic_without_the_drain) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const RunSetup setup = practice(difficulty, 1, 0);
        Rules expected = classic(difficulty, 1).rules;
        expected.meter.drain_milli = 0;
        expected.meter.drain_rise_sec = 0;
        assert_memory_equal(&setup.rules, &expected, sizeof expected);
        assert_int_equal(meter_drained_by(&setup.rules, RUN_TICKS_MAX), 0);
    }
}

static void hear_call(DrillTally *tally, const char *cat, Action action) {
    const Script script = {list_of("hat:top, held:fish", "eyes:shades"), 1, .cats = {wearing(cat)}};
    RunSetup setup = practice(DIFFICULTY_NORMAL, 1, 0);
    setup.script = &script;
    Run run;
    Events events;
    run_start(&run, &setup, &events);
    drill_hear(tally, catalogue(), &events.items[events.count - 1]);
    run_step(&run, action, &events);
    assert_int_equal(events.items[0].kind, EVENT_CALL);
    drill_hear(tally, catalogue(), &events.items[0]);
}

static void assert_tallied(const AttributeTally *item, const char *id, int seen, int missed) {
    assert_string_equal(item->id, id);
    assert_int_equal(item->seen_milli, seen * THOUSAND);
    assert_int_equal(item->missed_milli, missed * THOUSAND);
}

TEST(a_call_counts_only_for_the_attributes_that_decided_it) {
    DrillTally tally = {0};
    hear_call(&tally, "fur:tabby, neck:bell", ACTION_ADMIT);
    assert_int_equal(tally.count, 0);
    hear_call(&tally, "fur:tabby, hat:top, eyes:shades", ACTION_ADMIT);
    hear_call(&tally, "fur:tabby, eyes:shades", ACTION_REFUSE);
    hear_call(&tally, "fur:tabby, hat:top, held:fish", ACTION_ADMIT);
    hear_call(&tally, "fur:tabby, held:fish", ACTION_REFUSE);
    assert_int_equal(tally.count, 3);
    assert_tallied(&tally.items[0], "eyes:shades", 2, 1);
    assert_tallied(&tally.items[1], "hat:top", 1, 0);
    assert_tallied(&tally.items[2], "held:fish", 2, 1);
}

TEST(the_three_known_attributes_missed_most_are_picked) {
    const DrillTally tally = {6,
                              {{"hat:gone", 9000, 9000},
                               {"hat:top", 1000, 1000},     // once is no pattern
                               {"held:fish", 400000, 9000}, // rarely, for how often it came
                               {"neck:bell", 20000, 6000},
                               {"eyes:mask", 20000, 8000},
                               {"fur:tabby", 20000, 4000}}};
    assert_int_equal(drill_pick(&tally, catalogue()), wearing("neck:bell, eyes:mask, fur:tabby"));
}

TEST(what_was_never_missed_or_missed_long_ago_is_not_picked) {
    DrillTally tally = {2, {{"hat:top", 9000, 0}, {"held:fish", 9000, 249}}};
    assert_int_equal(drill_pick(&(DrillTally){0}, catalogue()), 0);
    assert_int_equal(drill_pick(&tally, catalogue()), 0);
    tally.items[1].missed_milli++;
    assert_int_equal(drill_pick(&tally, catalogue()), wearing("held:fish"));
}

// Of the calls in many runs, the share that one of `watched` decided.
static int percent_decided(Difficulty difficulty, AttributeSet drill, AttributeSet watched) {
    int decided = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const RunSetup setup = practice(difficulty, seed, drill);
        Run run;
        Events events;
        run_start(&run, &setup, &events);
        for (int i = 0; i < CATS; i++) {
            wait_for_cat(&run);
            run_step(&run, right_call(&run), &events);
            const AttributeSet *matched = events.items[0].call.verdict.matched;
            decided += (matched[matched[SIDE_BANNED] ? SIDE_BANNED : SIDE_VIP] & watched) != 0;
        }
    }
    return 100 * decided / (SEEDS * CATS);
}

TEST(drilled_attributes_decide_calls_far_more_often) {
    const AttributeSet drill = wearing("hat:chef, eyes:monocle, fur:calico");
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const int plain = percent_decided(difficulty, 0, drill);
        const int drilled = percent_decided(difficulty, drill, drill);
        print_message("%s: %d%% of calls, and %d%% with the drill\n", difficulty_id(difficulty),
                      plain, drilled);
        assert_true(plain > 0 && drilled >= 3 * plain);
    }
}

static void check_list(const GuestList *list, Pair size) {
    assert_int_equal(list->sides[SIDE_VIP].count, size.good);
    assert_int_equal(list->sides[SIDE_BANNED].count, size.bad);
    assert_int_equal(attribute_count(guest_list_attributes(list)), size.good + size.bad);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Section *section = &list->sides[side];
        assert_int_equal(attribute_count(catalogue_slots(catalogue(), section_attributes(section))),
                         section->count);
    }
}

// Returns the attributes that were on every list.
static AttributeSet check_lists(const Rules *rules, uint64_t seed, AttributeSet drill) {
    const Pairs *sizes = &rules->list.sizes;
    Dealer dealer = dealer_start(rules, catalogue(), NULL, seed, drill);
    AttributeSet always = guest_list_attributes(&dealer.list);
    check_list(&dealer.list, sizes->items[0]);
    for (int i = 0; i < CATS; i++) {
        const GuestList before = dealer.list;
        if (dealer_next(&dealer, rules, catalogue()).brings_list) {
            check_list(&dealer.list,
                       sizes->items[int_min(i / rules->list.every, sizes->count - 1)]);
            assert_in_range(attribute_count(guest_list_added(&dealer.list, &before)), 1, 2);
            always &= guest_list_attributes(&dealer.list);
        }
    }
    return always;
}

TEST(a_drill_that_fits_is_on_every_list_and_can_start_on_either_side) {
    const AttributeSet drill = wearing("hat:chef, eyes:monocle, fur:calico");
    AttributeSet on_side[SIDE_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Rules *rules = rules_of(&practice_mode, seed % DIFFICULTY_COUNT);
        assert_int_equal(check_lists(rules, seed, drill) & drill, drill);
        const Dealer dealer = dealer_start(rules, catalogue(), NULL, seed, drill);
        for (Side side = 0; side < SIDE_COUNT; side++) {
            on_side[side] |= section_attributes(&dealer.list.sides[side]);
        }
    }
    assert_int_equal(on_side[SIDE_VIP] & on_side[SIDE_BANNED] & drill, drill);
}

TEST(a_drill_that_cannot_fit_still_gives_sound_lists) {
    const AttributeSet drills[] = {catalogue()->in_slot[SLOT_HAT], ~(AttributeSet)0,
                                   attribute_bit(ATTRIBUTES_MAX - 1)};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const Rules *rules = rules_of(&practice_mode, seed % DIFFICULTY_COUNT);
        for (int i = 0; i < COUNT_OF(drills); i++) {
            check_lists(rules, seed, drills[i]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(practice_is_classic_without_the_drain),
        cmocka_unit_test(a_call_counts_only_for_the_attributes_that_decided_it),
        cmocka_unit_test(the_three_known_attributes_missed_most_are_picked),
        cmocka_unit_test(what_was_never_missed_or_missed_long_ago_is_not_picked),
        cmocka_unit_test(drilled_attributes_decide_calls_far_more_often),
        cmocka_unit_test(a_drill_that_fits_is_on_every_list_and_can_start_on_either_side),
        cmocka_unit_test(a_drill_that_cannot_fit_still_gives_sound_lists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
