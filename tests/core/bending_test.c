// How cards change a night's rules, and what those rules then deal.
#include "check.h"
#include "core/field_value.h"
#include "made_cards.h"
#include "shipped.h"

#include <stdio.h>

static Rules plain_rules(void) {
    Rules rules = *rules_of(&classic_mode, DIFFICULTY_NORMAL);
    rules.combo.bonus = rules.meter.drain_rise_sec = 0;
    rules.meter.start = 80;
    rules.meter.most = 120;
    rules.meter.drain_milli = 500;
    rules.list.sizes = (Pairs){2, {{2, 1}, {3, 2}}};
    rules.list.every = 20;
    rules.room = (RoomRules){.seats = 8, .queue = 48, .bribe_every = 8, .bribe = 2};
    return rules;
}

static Rules bent_by(const char *keys) {
    const Card card = made_card("twist bender", keys);
    Rules rules = plain_rules();
    card_bend_rules(&card, &rules);
    return rules;
}

static void assert_bends(const char *keys, const char *expected) {
    const FieldTable table = rules_fields();
    const Rules before = plain_rules();
    const Rules after = bent_by(keys);
    char changes[256] = "";
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        const size_t length = strlen(changes);
        if (field_value_differs(field, &before, &after)) {
            snprintf(changes + length, sizeof changes - length, "%s%s.%s=%s", length ? " " : "",
                     field->section, field->key, field_value_text(field, &after).text);
        }
    }
    assert_string_equal(changes, expected);
}

TEST(each_lasting_effect_changes_its_own_rule_and_no_other) {
    static const char *const cases[][2] = {
        {"seats = -2", "room.seats=6"},
        {"queue = 16", "room.queue=64"},
        {"cover = 6", "night.kitten=11 night.cat=16 night.chonk=31"},
        {"kittens = 2", "room.more_kittens=2"},
        {"chonks = 1", "room.more_chonks=1"},
        {"hats = 60", "room.hat_percent=60"},
        {"finery = 40", "room.finery_percent=40"},
        {"start = -25", "meter.start=55"},
        {"reserve = 20", "meter.most=140"},
        {"drain = 0.5", "meter.drain=0.25"},
        {"bribes = 3", "room.bribe=6"},
        {"bribe_every = 4", "room.bribe_every=4"},
        {"crashers_pay = yes", "room.crashers_pay=yes"},
        {"rent = 1.2", "rent.first=180"},
        {"forgiven = 2", "rent.forgiven=3"},
        {"blackout = yes", "twist.blackout=yes"},
        {"patience = 2.5", "twist.patience=2.5"},
        {"rows_off = 1", "room.rows_off=1"},
        {"rows_on = 2", "list.sizes=2+3, 3+4"},
        {"list_every = 8", "list.every=8"},
        {"pairs = 35", "twist.pair_percent=35"},
        {"paired_rows = yes", "twist.paired_rows=1"},
        {"sides_swap = yes", "twist.sides_swap=yes"},
        {"wage = 3", "office.pay=8"},
        {"add = 5", ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_bends(cases[i][0], cases[i][1]);
    }
}

TEST(a_card_goes_only_as_far_as_the_rules_allow) {
    assert_bends("seats = -8", "room.seats=1");
    assert_bends("seats = 8", "room.seats=15");
    assert_bends("queue = -48", "room.queue=1");
    assert_bends("wage = -20", "office.pay=0");
    assert_bends("cover = -7", "night.kitten=0 night.cat=3 night.chonk=18");
    assert_bends("start = -100", "meter.start=1");
    assert_bends("start = 100", "meter.start=120");
    assert_bends("start = 100; reserve = 30", "meter.start=150 meter.most=150");
}

enum { SEEDS = 200, CATS = SEEDS * 48 };

typedef struct {
    int sizes[SIZE_COUNT];
    int vips;
    int bribes;
    int vip_bribes;
    int hats;
} Census;

static Census census_of(Rules rules) {
    const Catalogue *catalogue = &shipped()->catalogue;
    Census census = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Dealer dealer = dealer_start(&rules, catalogue, NULL, seed, 0);
        for (Arrival next; (next = dealer_next(&dealer, &rules, catalogue)).cat;) {
            const bool vip = arrival_judge(&dealer.list, &rules, &next, NULL).worth > 0;
            census.sizes[next.size]++;
            census.vips += vip;
            census.bribes += next.bribe > 0;
            census.vip_bribes += vip && next.bribe > 0;
            census.hats += (next.cat & catalogue->in_slot[SLOT_HAT]) != 0;
        }
    }
    return census;
}

TEST(one_cat_in_eight_waves_a_bribe_whether_or_not_it_is_a_vip) {
    const Census census = census_of(plain_rules());
    assert_int_equal(census.bribes, CATS / 8);
    assert_in_range(census.vip_bribes, census.vips / 8 - 50, census.vips / 8 + 50);
}

TEST(extra_sizes_join_the_bag) {
    const Census plain = census_of(plain_rules());
    const Census changed = census_of(bent_by("kittens = 2; chonks = 1"));
    for (CatSize size = 0; size < SIZE_COUNT; size++) {
        assert_int_equal(plain.sizes[size], CATS / 3);
    }
    assert_int_equal(changed.sizes[SIZE_KITTEN], 3 * CATS / 6);
    assert_int_equal(changed.sizes[SIZE_CHONK], 2 * CATS / 6);
}

TEST(hats_go_on_that_share_of_bare_heads) {
    const int bare = CATS - census_of(plain_rules()).hats;
    const int still_bare = CATS - census_of(bent_by("hats = 60")).hats;
    assert_in_range(100 * still_bare / bare, 37, 42);
    assert_int_equal(census_of(bent_by("hats = 100")).hats, CATS);
}

TEST(finery_sizes_and_bribes_change_no_verdict) {
    const Catalogue *catalogue = &shipped()->catalogue;
    const Rules plain = plain_rules();
    const Rules fine = bent_by("finery = 70; kittens = 3; bribe_every = 2");
    for (uint64_t seed = 0; seed < 20; seed++) {
        Dealer one = dealer_start(&plain, catalogue, NULL, seed, 0);
        Dealer other = dealer_start(&fine, catalogue, NULL, seed, 0);
        for (int i = 0; i < plain.room.queue; i++) {
            const Arrival cat = dealer_next(&one, &plain, catalogue);
            const Arrival dressed = dealer_next(&other, &fine, catalogue);
            assert_int_equal(dressed.cat & cat.cat, cat.cat);
            assert_int_equal(arrival_judge(&other.list, &fine, &dressed, NULL).worth,
                             arrival_judge(&one.list, &plain, &cat, NULL).worth);
        }
    }
}

TEST(a_row_that_is_struck_off_leaves_the_same_cats_to_come) {
    RunSetup setup = classic(DIFFICULTY_NORMAL, 3);
    Run plain;
    Run struck;
    Events events;
    setup.rules = plain_rules();
    run_start(&plain, &setup, &events);
    setup.rules = bent_by("rows_off = 2");
    run_start(&struck, &setup, &events);
    assert_int_equal(plain.state.list.sides[SIDE_BANNED].count, 1);
    assert_int_equal(struck.state.list.sides[SIDE_BANNED].count, 0);
    for (int i = 0; i < QUEUE_LENGTH; i++) {
        assert_int_equal(struck.state.queue[i].cat, plain.state.queue[i].cat);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_lasting_effect_changes_its_own_rule_and_no_other),
        cmocka_unit_test(a_card_goes_only_as_far_as_the_rules_allow),
        cmocka_unit_test(one_cat_in_eight_waves_a_bribe_whether_or_not_it_is_a_vip),
        cmocka_unit_test(extra_sizes_join_the_bag),
        cmocka_unit_test(hats_go_on_that_share_of_bare_heads),
        cmocka_unit_test(finery_sizes_and_bribes_change_no_verdict),
        cmocka_unit_test(a_row_that_is_struck_off_leaves_the_same_cats_to_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
