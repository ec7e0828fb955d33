// What a night deals, over many seeds: sizes, regulars, twists and acts, and how bots take them.
#include "check.h"
#include "shipped.h"

enum { SEEDS = 60, PLACES_MAX = 160 };

typedef struct {
    Arrival arrival;
    GuestList list;
    Verdict verdict;
} Place;

typedef struct {
    int count;
    Place places[PLACES_MAX];
} DealtQueue;

static RunSetup night_on(uint64_t seed) {
    RunSetup setup = classic(DIFFICULTY_NORMAL, seed);
    setup.rules.night.quota = 20;
    setup.rules.list.sizes = (Pairs){1, {{3, 2}}};
    setup.rules.list.every = 8;
    setup.rules.list.swap_from = 1;
    return setup;
}

static DealtQueue deal(const RunSetup *setup, bool act) {
    DealtQueue queue = {0};
    Dealer dealer = dealer_start(&setup->rules, setup->catalogue, NULL, setup->seed, 0);
    if (act) {
        dealer_begin_act(&dealer);
    }
    for (;;) {
        const Arrival arrival = dealer_next(&dealer, &setup->rules, setup->catalogue);
        if (!arrival.cat) {
            return queue;
        }
        assert_in_range(queue.count, 0, PLACES_MAX - 1);
        assert_int_equal(attribute_count(arrival.cat),
                         __builtin_popcount(catalogue_slots(setup->catalogue, arrival.cat)));
        queue.places[queue.count++] = (Place){
            arrival, dealer.list, arrival_judge(&dealer.list, &setup->rules, &arrival, NULL)};
    }
}

static AttributeSet furs(void) {
    return night_on(0).catalogue->in_slot[SLOT_FUR];
}

static AttributeSet side_of(const Place *place, Side side) {
    return section_attributes(&place->list.sides[side]);
}

TEST(sizes_are_even_and_tell_nothing_of_the_call) {
    int vips[SIZE_COUNT] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const RunSetup setup = night_on(seed);
        const DealtQueue queue = deal(&setup, false);
        int cats[SIZE_COUNT] = {0};
        for (int i = 0; i < queue.count; i++) {
            cats[queue.places[i].arrival.size]++;
            vips[queue.places[i].arrival.size] += queue.places[i].verdict.worth > 0;
        }
        assert_memory_equal(cats, ((int[]){20, 20, 20}), sizeof cats);
    }
    for (CatSize size = 0; size < SIZE_COUNT; size++) {
        assert_in_range(vips[size], SEEDS * 9, SEEDS * 11);
    }
}

TEST(regulars_keep_their_places_size_and_fur_and_are_always_vips) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        RunSetup setup = night_on(seed);
        setup.rules.night.regulars = REGULARS_MAX;
        setup.rules.night.regular_gap = 9;
        const DealtQueue queue = deal(&setup, false);
        const Crowd crowd = dealer_start(&setup.rules, setup.catalogue, NULL, seed, 0).crowd;
        for (int i = 0; i < queue.count; i++) {
            const Place *place = &queue.places[i];
            const Arrival *arrival = &place->arrival;
            assert_int_equal(arrival->role == ROLE_REGULAR, i % 3 == 2 && i < 4 * 9);
            if (arrival->role == ROLE_REGULAR) {
                const AttributeSet fur = crowd.regular_furs[arrival->regular];
                assert_int_equal(i, 2 + 3 * arrival->regular + 9 * (arrival->visit - 1));
                assert_true(place->verdict.worth > 0);
                assert_int_equal(arrival->size, queue.places[i % 9].arrival.size);
                assert_int_equal((arrival->cat & fur) == 0,
                                 (side_of(place, SIDE_BANNED) & fur) != 0);
            }
        }
    }
}

TEST(a_pair_is_two_of_the_queues_cats_and_either_may_be_the_bad_one) {
    int bad[2] = {0};
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        RunSetup setup = night_on(seed);
        setup.rules.twist.pair_percent = 50;
        const DealtQueue queue = deal(&setup, false);
        int cats = 0;
        for (int i = 0; i < queue.count; i++) {
            const Place *place = &queue.places[i];
            cats += arrival_cats(&place->arrival);
            if (place->arrival.partner) {
                assert_int_equal(place->arrival.size, SIZE_CAT);
                bad[guest_list_judge(&place->list, &setup.rules, place->arrival.cat).worth > 0] +=
                    place->verdict.worth < 0;
            }
        }
        assert_int_equal(cats, 60);
    }
    assert_in_range(bad[0], SEEDS * 4, SEEDS * 6);
    assert_in_range(bad[1], SEEDS * 4, SEEDS * 6);
}

TEST(paired_rows_stay_through_changes_and_come_with_near_misses) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        RunSetup setup = night_on(seed);
        setup.rules.twist.paired_rows = 2;
        const DealtQueue queue = deal(&setup, false);
        int near_misses = 0;
        for (int i = 0; i < queue.count; i++) {
            const Place *place = &queue.places[i];
            assert_int_equal(guest_list_rows(&place->list), 5);
            assert_int_equal(attribute_count(side_of(place, SIDE_VIP)), 3 + 2);
            assert_int_equal(attribute_count(guest_list_attributes(&place->list)), 5 + 2);
            near_misses +=
                place->verdict.worth == -5 && (place->arrival.cat & side_of(place, SIDE_VIP));
        }
        assert_in_range(near_misses, 4, 10);
    }
}

TEST(swapping_sides_trade_places_whole_at_each_change) {
    RunSetup setup = night_on(1);
    setup.rules.twist.sides_swap = true;
    const DealtQueue queue = deal(&setup, false);
    for (int i = 8; i < queue.count; i++) {
        assert_int_equal(side_of(&queue.places[i], SIDE_VIP),
                         side_of(&queue.places[i - 8], SIDE_BANNED));
        assert_int_equal(side_of(&queue.places[i], SIDE_BANNED),
                         side_of(&queue.places[i - 8], SIDE_VIP));
    }
}

// Checks what every act has in common, then has `check` look at each place but the first.
static void check_acts(Trick trick, int rows,
                       void (*check)(const Place *place, const Place *before)) {
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        RunSetup setup = night_on(seed);
        NightRules *night = &setup.rules.night;
        night->trick = (int)trick;
        night->act_rows = rows;
        night->phases = 1 + (int)(seed % 4);
        night->phase_cats = 5 + (int)(seed / 4 % 8);
        const DealtQueue act = deal(&setup, true);
        assert_int_equal(act.count, night->phases * night->phase_cats);
        int vips = 0;
        for (int i = 0; i < act.count; i++) {
            const Place *place = &act.places[i];
            assert_int_equal(place->arrival.phase, 1 + i / night->phase_cats);
            assert_int_equal(place->arrival.brings_list, i % night->phase_cats == 0);
            assert_int_equal(place->arrival.finale, i == act.count - 1);
            assert_int_equal(guest_list_attributes(&place->list) & furs(), 0);
            vips += place->verdict.worth > 0;
            if (i > 0) {
                assert_int_equal(guest_list_added(&place->list, &place[-1].list) != 0,
                                 place->arrival.brings_list);
                check(place, place - 1);
            }
        }
        const int due = night->phases * (trick == TRICK_LOOK_ALIKES ? 1 : night->phase_cats / 2);
        assert_in_range(vips, due, due + (trick != TRICK_LOOK_ALIKES));
        assert_int_equal(act.places[act.count - 1].arrival.role, ROLE_HEADLINER);
        assert_true(act.places[act.count - 1].verdict.worth > 0);
    }
}

static void check_look_alike(const Place *place, const Place *before) {
    const AttributeSet outfit = side_of(place, SIDE_VIP);
    assert_int_equal(guest_list_rows(&place->list), 1);
    assert_int_equal(attribute_count(outfit), 2);
    assert_int_equal(attribute_count(place->arrival.cat & outfit),
                     place->arrival.role == ROLE_HEADLINER ? 2 : 1);
    assert_int_equal(place->arrival.cat & furs(), before->arrival.cat & furs());
}

static void check_quick_change(const Place *place, const Place *before) {
    assert_int_equal(place->arrival.role, ROLE_HEADLINER);
    assert_int_equal(attribute_count(place->arrival.cat ^ before->arrival.cat), 2);
}

static void check_rider(const Place *place, const Place *before) {
    assert_int_equal(place->list.sides[SIDE_BANNED].count, place->arrival.phase);
    assert_int_equal(guest_list_attributes(&before->list) & ~guest_list_attributes(&place->list),
                     0);
    assert_int_equal(place->arrival.role == ROLE_HEADLINER, place->arrival.finale);
}

TEST(look_alikes_have_one_thing_wrong) {
    check_acts(TRICK_LOOK_ALIKES, 0, check_look_alike);
}

TEST(a_quick_change_is_one_change) {
    for (int rows = 0; rows <= 4; rows++) {
        check_acts(TRICK_QUICK_CHANGES, rows, check_quick_change);
    }
}

TEST(a_rider_grows_and_its_star_comes_last) {
    check_acts(TRICK_RIDER, 0, check_rider);
}

static void check_fan(const Place *place, const Place *before) {
    assert_int_equal(place->list.sides[SIDE_VIP].count, 2);
    assert_int_equal(place->list.sides[SIDE_BANNED].count, place->arrival.phase);
    assert_in_range(attribute_count(place->arrival.cat & side_of(place, SIDE_VIP)), 2, 4);
    assert_int_equal(place->verdict.worth > 0, place->arrival.role == ROLE_HEADLINER);
    assert_false(place->arrival.role == ROLE_HEADLINER && before->arrival.role == ROLE_HEADLINER);
}

TEST(in_a_longer_act_the_fans_mix_two_outfits) {
    check_acts(TRICK_LOOK_ALIKES, 1, check_fan);
}

// Every call must be on the next place of the queue or of the act, as the dealer alone has them.
static RunState play_as(const RunSetup *setup, const BotStyle *style) {
    const DealtQueue parts[] = {deal(setup, false), deal(setup, true)};
    int next[COUNT_OF(parts)] = {0};
    Bot bot = bot_start(style, setup->seed);
    Run run;
    Events events;
    run_start(&run, setup, &events);
    while (run.state.ending == ENDING_NONE) {
        run_step(&run, bot_act(&bot, &setup->rules, &run.state), &events);
        for (int i = 0; i < events.count; i++) {
            if (events.items[i].kind == EVENT_CALL) {
                const Call *call = &events.items[i].call;
                const bool in_act = call->arrival.phase > 0;
                const Place *place = &parts[in_act].places[next[in_act]];
                next[in_act] += !call->arrival.finale;
                assert_int_equal(call->arrival.cat, place->arrival.cat);
                assert_int_equal(call->arrival.partner, place->arrival.partner);
                assert_int_equal(call->arrival.size, place->arrival.size);
                assert_int_equal(call->verdict.worth, place->verdict.worth);
            }
        }
    }
    return run.state;
}

static RunState play(const RunSetup *setup, const char *bot_name) {
    return play_as(setup, bot_roster_find(&shipped()->bots, bot_name));
}

TEST(turning_kittens_away_does_not_pay) {
    BotStyle picky = *bot_roster_find(&shipped()->bots, "perfect");
    picky.least_cover = 6;
    for (uint64_t seed = 0; seed < 10; seed++) {
        RunSetup setup = night_on(seed);
        setup.rules.pay.meter_multiplies = MULTIPLIES_RANK;
        setup.rules.combo.bonus = 0;
        assert_true(play_as(&setup, &picky).score < play(&setup, "perfect").score);
    }
}

TEST(every_player_meets_one_queue_and_one_act) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        RunSetup setup = night_on(seed);
        setup.rules.night.regulars = 2;
        setup.rules.night.trick = 1 + (int)(seed % 3);
        setup.rules.twist = (TwistRules){
            .pair_percent = 30, .paired_rows = 1, .sides_swap = seed % 2 == 0, .patience_ms = 3000};
        assert_int_equal(play(&setup, "perfect").ending, ENDING_CLEARED);
        assert_int_equal(play(&setup, "expert").ending, ENDING_CLEARED);
        assert_int_not_equal(play(&setup, "masher").ending, ENDING_CLEARED);
        assert_int_equal(play(&setup, "refuser").score, 0);
        assert_true(play(&setup, "novice").calls > 0);
    }
}

TEST(twists_that_are_harder_to_read_slow_a_bot) {
    static const TwistRules twists[] = {
        {.pair_percent = 100}, {.paired_rows = 2}, {.face_down_ms = 1000}, {.blackout = true}};
    RunSetup setup = night_on(1);
    const RunState plain = play(&setup, "expert");
    for (int i = 0; i < COUNT_OF(twists); i++) {
        setup.rules.twist = twists[i];
        const RunState twisted = play(&setup, "expert");
        assert_true(twisted.tick / twisted.calls > plain.tick / plain.calls);
    }
}

static int mice_found(const char *bot_name) {
    int found = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        RunSetup setup = night_on(seed);
        setup.rules.night.quota = 5;
        setup.rules.night.mouse_at = 2;
        found += play(&setup, bot_name).night.mouse == MOUSE_FOUND;
    }
    return found;
}

TEST(better_bots_find_the_mouse_more_often) {
    const int regular = mice_found("regular");
    assert_in_range(mice_found("novice"), 1, regular - 1);
    assert_in_range(mice_found("expert"), regular + 1, SEEDS - 1);
    assert_int_equal(mice_found("perfect"), SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_are_even_and_tell_nothing_of_the_call),
        cmocka_unit_test(regulars_keep_their_places_size_and_fur_and_are_always_vips),
        cmocka_unit_test(a_pair_is_two_of_the_queues_cats_and_either_may_be_the_bad_one),
        cmocka_unit_test(paired_rows_stay_through_changes_and_come_with_near_misses),
        cmocka_unit_test(swapping_sides_trade_places_whole_at_each_change),
        cmocka_unit_test(look_alikes_have_one_thing_wrong),
        cmocka_unit_test(a_quick_change_is_one_change),
        cmocka_unit_test(a_rider_grows_and_its_star_comes_last),
        cmocka_unit_test(turning_kittens_away_does_not_pay),
        cmocka_unit_test(every_player_meets_one_queue_and_one_act),
        cmocka_unit_test(twists_that_are_harder_to_read_slow_a_bot),
        cmocka_unit_test(better_bots_find_the_mouse_more_often),
        cmocka_unit_test(in_a_longer_act_the_fans_mix_two_outfits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
