// The cats and lists that a seed deals.
#include "check.h"
#include "shipped.h"

enum { SEEDS = 150, LIST_CATS = 24, LISTS = 16, CATS = LISTS * LIST_CATS, BAG = 12 };

typedef struct {
    const Rules *rules;
    Arrival arrivals[CATS];
    GuestList lists[LISTS];
} DealtNight;

static DealtNight deal(const Rules *rules, uint64_t seed) {
    DealtNight night = {.rules = rules};
    Dealer dealer = dealer_start(rules, &shipped()->catalogue, NULL, seed, 0);
    for (int i = 0; i < CATS; i++) {
        night.arrivals[i] = dealer_next(&dealer, rules, &shipped()->catalogue);
        night.lists[i / LIST_CATS] = dealer.list;
    }
    return night;
}

static void check_every_night(void (*check)(const DealtNight *night)) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            const DealtNight night = deal(rules_of(&classic_mode, difficulty), seed);
            check(&night);
        }
    }
}

static Pair matches(const DealtNight *night, int cat) {
    const Verdict verdict =
        guest_list_judge(&night->lists[cat / LIST_CATS], night->rules, night->arrivals[cat].cat);
    return (Pair){attribute_count(verdict.matched[SIDE_VIP]),
                  attribute_count(verdict.matched[SIDE_BANNED])};
}

static AttributeSet side(const GuestList *list, Side which) {
    return section_attributes(&list->sides[which]);
}

TEST(the_catalogue_has_28_attributes_or_more_and_5_in_each_slot) {
    const Catalogue *catalogue = &shipped()->catalogue;
    assert_true(catalogue->count >= 28);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        assert_true(attribute_count(catalogue->in_slot[slot]) >= 5);
    }
}

static void check_outfits(const DealtNight *night) {
    const Catalogue *catalogue = &shipped()->catalogue;
    for (int i = 0; i < CATS; i++) {
        const AttributeSet cat = night->arrivals[i].cat;
        assert_int_not_equal(catalogue_worn(catalogue, cat, SLOT_FUR), NO_ATTRIBUTE);
        assert_int_equal(attribute_count(cat), attribute_count(catalogue_slots(catalogue, cat)));
    }
}

TEST(every_cat_has_fur_and_at_most_one_thing_in_each_slot) {
    check_every_night(check_outfits);
}

static void check_markers(const DealtNight *night) {
    for (int i = 0; i < CATS; i++) {
        assert_int_equal(night->arrivals[i].brings_list, i > 0 && i % 24 == 0);
    }
}

TEST(every_24th_cat_brings_a_new_list) {
    check_every_night(check_markers);
}

static void check_changes(const DealtNight *night) {
    for (int i = 1; i < LISTS; i++) {
        const GuestList *list = &night->lists[i];
        assert_in_range(attribute_count(guest_list_added(list, list - 1)), 1, 2);
        assert_in_range(attribute_count(guest_list_added(list - 1, list)), 0, 2);
    }
}

TEST(each_change_rewrites_one_or_two_rows_even_once_the_list_is_full) {
    check_every_night(check_changes);
}

static void check_sides(const DealtNight *night) {
    for (int i = 0; i < LISTS; i++) {
        const GuestList *list = &night->lists[i];
        assert_int_equal(side(list, SIDE_VIP) & side(list, SIDE_BANNED), 0);
        for (Side which = 0; which < SIDE_COUNT; which++) {
            const SlotSet slots = catalogue_slots(&shipped()->catalogue, side(list, which));
            assert_int_equal(attribute_count(slots), list->sides[which].count);
        }
    }
}

TEST(no_attribute_is_on_both_sides_and_no_side_uses_a_slot_twice) {
    check_every_night(check_sides);
}

static void check_sizes(const DealtNight *night) {
    const Pairs *sizes = &night->rules->list.sizes;
    for (int i = 0; i < LISTS; i++) {
        const Pair size = sizes->items[int_min(i, sizes->count - 1)];
        assert_int_equal(night->lists[i].sides[SIDE_VIP].count, size.good);
        assert_int_equal(night->lists[i].sides[SIDE_BANNED].count, size.bad);
    }
}

TEST(lists_grow_as_the_rules_say_and_keep_their_last_size) {
    static const Pair normal[] = {{2, 1}, {2, 2}, {3, 2}, {3, 3}, {4, 3}};
    const Pairs *sizes = &rules_of(&classic_mode, DIFFICULTY_NORMAL)->list.sizes;
    assert_int_equal(sizes->count, COUNT_OF(normal));
    assert_memory_equal(sizes->items, normal, sizeof normal);
    check_every_night(check_sizes);
}

TEST(attributes_change_sides_only_late_in_a_run) {
    int first_swap = LISTS;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const DealtNight night = deal(rules_of(&classic_mode, DIFFICULTY_NORMAL), seed);
        for (int i = 1; i < LISTS; i++) {
            const GuestList *list = &night.lists[i];
            if (guest_list_added(list, list - 1) & guest_list_attributes(list - 1)) {
                first_swap = int_min(first_swap, i);
            }
        }
    }
    assert_int_equal(first_swap, 6);
}

static void check_dry_runs(const DealtNight *night) {
    int dry_run = 0;
    for (int i = 0; i < CATS; i++) {
        dry_run = pair_scores(matches(night, i)) ? 0 : dry_run + 1;
        assert_in_range(dry_run, 0, 3);
    }
}

TEST(at_most_three_cats_in_a_row_cannot_score) {
    check_every_night(check_dry_runs);
}

TEST(the_poorest_bag_allowed_still_keeps_to_the_dry_run_limit) {
    Rules rules = *rules_of(&classic_mode, DIFFICULTY_NORMAL);
    rules.dealing.bag = (Pairs){8, {{1, 0}, {1, 0}}};
    Error error;
    assert_null(rules_find_conflict(&rules, &error));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const DealtNight night = deal(&rules, seed);
        check_dry_runs(&night);
    }
}

static void check_bag_worth(const DealtNight *night) {
    const Pairs *bag = &night->rules->dealing.bag;
    assert_int_equal(bag->count, BAG);
    for (int first = 0; first < CATS; first += BAG) {
        const Section *sides = night->lists[first / LIST_CATS].sides;
        Pair owed = {0};
        for (int i = 0; i < BAG; i++) {
            const Pair wanted = bag->items[i];
            const Pair dealt = matches(night, first + i);
            owed.good += pair_scores(wanted) ? int_min(wanted.good, sides[SIDE_VIP].count) : 0;
            owed.good -= pair_scores(dealt) ? dealt.good : 0;
            owed.bad += int_min(wanted.bad, sides[SIDE_BANNED].count) - dealt.bad;
        }
        assert_int_equal(owed.good, 0);
        assert_int_equal(owed.bad, 0);
    }
}

TEST(every_twelve_cats_hold_the_whole_bag_as_far_as_the_list_allows) {
    check_every_night(check_bag_worth);
}

TEST(a_full_list_on_normal_deals_exactly_the_twelve_cats_of_its_bag) {
    // Indexed by VIP matches, then by NOT ALLOWED ones.
    static const int bag[6][6] = {{2, 0, 1}, {2, 1, 0, 1}, {3, 1}, {1}};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const DealtNight night = deal(rules_of(&classic_mode, DIFFICULTY_NORMAL), seed);
        int dealt[6][6] = {0};
        for (int i = CATS - BAG; i < CATS; i++) {
            dealt[matches(&night, i).good][matches(&night, i).bad]++;
        }
        assert_memory_equal(dealt, bag, sizeof bag);
    }
}

TEST(a_script_is_dealt_first_and_in_order) {
    const PlaythroughSetup tutorial = game_data_tutorial_setup(shipped(), &classic_mode);
    const RunSetup setup = round_run_setup(&tutorial, 0, 0);
    Dealer dealer = dealer_start(&setup.rules, setup.catalogue, setup.script, setup.seed, 0);
    assert_true(setup.script->count > QUEUE_LENGTH);
    for (int i = 0; i < setup.script->count; i++) {
        assert_int_equal(dealer_next(&dealer, &setup.rules, setup.catalogue).cat,
                         setup.script->cats[i]);
    }
    const Arrival next = dealer_next(&dealer, &setup.rules, setup.catalogue);
    assert_int_equal(guest_list_judge(&setup.script->list, &setup.rules, next.cat).worth, 5);
}

TEST(the_random_numbers_are_those_of_splitmix64) {
    Rng rng = {0};
    assert_int_equal(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    assert_int_equal(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
}

// Players share seeds, so a change here is one that they would notice.
TEST(seed_1_on_normal_deals_the_cats_that_it_always_has) {
    const DealtNight night = deal(rules_of(&classic_mode, DIFFICULTY_NORMAL), 1);
    assert_int_equal(side(&night.lists[0], SIDE_VIP), wearing("fur:tuxedo, held:fish"));
    assert_int_equal(side(&night.lists[0], SIDE_BANNED), wearing("held:rose"));
    assert_int_equal(night.arrivals[0].cat,
                     wearing("hat:viking, fur:siamese, neck:bowtie, held:rose"));
    assert_int_equal(night.arrivals[1].cat,
                     wearing("eyes:shades, fur:tuxedo, neck:headphones, held:fish"));
    assert_int_equal(night.arrivals[2].cat, wearing("fur:tuxedo, neck:pearls, held:rose"));
    assert_int_equal(night.arrivals[300].cat, wearing("hat:top, fur:siamese, held:milk"));
}

TEST(neighbouring_seeds_deal_different_queues) {
    const DealtNight first = deal(rules_of(&classic_mode, DIFFICULTY_NORMAL), 1);
    const DealtNight second = deal(rules_of(&classic_mode, DIFFICULTY_NORMAL), 2);
    int same = 0;
    for (int i = 0; i < CATS; i++) {
        same += first.arrivals[i].cat == second.arrivals[i].cat;
    }
    assert_in_range(same, 0, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_catalogue_has_28_attributes_or_more_and_5_in_each_slot),
        cmocka_unit_test(every_cat_has_fur_and_at_most_one_thing_in_each_slot),
        cmocka_unit_test(every_24th_cat_brings_a_new_list),
        cmocka_unit_test(each_change_rewrites_one_or_two_rows_even_once_the_list_is_full),
        cmocka_unit_test(no_attribute_is_on_both_sides_and_no_side_uses_a_slot_twice),
        cmocka_unit_test(lists_grow_as_the_rules_say_and_keep_their_last_size),
        cmocka_unit_test(attributes_change_sides_only_late_in_a_run),
        cmocka_unit_test(at_most_three_cats_in_a_row_cannot_score),
        cmocka_unit_test(the_poorest_bag_allowed_still_keeps_to_the_dry_run_limit),
        cmocka_unit_test(every_twelve_cats_hold_the_whole_bag_as_far_as_the_list_allows),
        cmocka_unit_test(a_full_list_on_normal_deals_exactly_the_twelve_cats_of_its_bag),
        cmocka_unit_test(a_script_is_dealt_first_and_in_order),
        cmocka_unit_test(the_random_numbers_are_those_of_splitmix64),
        cmocka_unit_test(seed_1_on_normal_deals_the_cats_that_it_always_has),
        cmocka_unit_test(neighbouring_seeds_deal_different_queues),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
