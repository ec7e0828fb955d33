// The back office: what it offers, what it refuses and what things cost.
#include "check.h"
#include "made_residency.h"

static Deck deck;
static PlaythroughSetup setup;
static Runner runner;
static Residency *const residency = &runner.playthrough.residency;

static void visit(uint64_t seed, int fish) {
    deck = plain_deck();
    setup = made_residency(&deck, seed);
    runner_start(&runner, &setup);
    let_in_every_vip(&runner);
    residency->holdings.fish = fish;
}

static int offer(int place, const char *id) {
    residency->offers[place] = setup_find_card(&setup, id);
    return place;
}

static void assert_refused(ChoiceKind kind, int index, Refusal refusal) {
    static Residency before;
    memcpy(&before, residency, sizeof before);
    assert_int_equal(office_refusal(residency, &setup, (Choice){kind, index}), refusal);
    assert_false(runner_choose(&runner, (Choice){kind, index}));
    assert_memory_equal(&before, residency, sizeof before);
}

TEST(buying_costs_the_price_and_selling_gives_half_rounded_down) {
    visit(1, 12);
    choose(&runner, CHOICE_BUY, offer(0, "staff-3"));
    choose(&runner, CHOICE_BUY, offer(1, "staff-5"));
    assert_int_equal(residency->holdings.fish, 12 - 5 - 7);
    choose(&runner, CHOICE_SELL, HAND_STAFF);
    assert_int_equal(residency->holdings.fish, 2);
    assert_string_equal(residency->holdings.hand.at[HAND_STAFF].card.id.text, "staff-5");
    assert_int_equal(hand_staff_count(&residency->holdings.hand), 1);
}

TEST(a_favour_keeps_its_button_when_the_other_is_sold) {
    visit(1, 12);
    choose(&runner, CHOICE_BUY, offer(OFFER_FAVOURS, "favour-0"));
    choose(&runner, CHOICE_BUY, offer(OFFER_FAVOURS, "favour-1"));
    choose(&runner, CHOICE_SELL, HAND_FAVOURS);
    assert_string_equal(residency->holdings.hand.at[HAND_FAVOURS + 1].card.id.text, "favour-1");
}

TEST(a_refusal_has_its_reason_and_changes_nothing) {
    visit(1, 1);
    assert_refused(CHOICE_BUY, offer(0, "staff-0"), REFUSAL_TOO_DEAR);
    assert_refused(CHOICE_RING, 0, REFUSAL_TOO_DEAR);
    assert_refused(CHOICE_SELL, HAND_STAFF, REFUSAL_NOTHING_THERE);
    for (ChoiceKind kind = 0; kind < CHOICE_KIND_COUNT; kind++) {
        assert_refused(kind, -1, REFUSAL_NOTHING_THERE);
        assert_refused(kind, HAND_TWIST, REFUSAL_NOTHING_THERE);
    }
    residency->holdings.fish = 99;
    for (int i = 0; i < STAFF_SLOTS; i++) {
        residency->offers[0] = 1 + i;
        choose(&runner, CHOICE_BUY, 0);
    }
    assert_refused(CHOICE_BUY, 0, REFUSAL_NOTHING_THERE);
    assert_refused(CHOICE_BUY, offer(0, "staff-7"), REFUSAL_NO_ROOM);
    choose(&runner, CHOICE_BUY, OFFER_FAVOURS);
    choose(&runner, CHOICE_BUY, OFFER_FAVOURS + 1);
    assert_refused(CHOICE_BUY, offer(OFFER_FAVOURS, "favour-0"), REFUSAL_NO_ROOM);
}

TEST(the_bell_brings_other_staff_and_costs_more_each_time_until_the_next_visit) {
    visit(1, 20);
    const Residency before = *residency;
    choose(&runner, CHOICE_RING, 0);
    for (int i = 0; i < OFFERS; i++) {
        for (int then = 0; then < OFFERS; then++) {
            assert_int_equal(residency->offers[i] == before.offers[then],
                             i == then && i >= OFFER_FAVOURS);
        }
    }
    choose(&runner, CHOICE_RING, 0);
    assert_int_equal(residency->holdings.fish, 20 - 2 - 3);
    choose(&runner, CHOICE_NEXT_ROUND, POSTER_PLAIN);
    let_in_every_vip(&runner);
    assert_int_equal(office_bell_price(residency, &setup), 2);
}

TEST(a_shelf_is_bare_once_its_cards_are_all_owned) {
    visit(1, 20);
    for (int i = 0; i < 2; i++) {
        choose(&runner, CHOICE_BUY, OFFER_REFIT);
        choose(&runner, CHOICE_NEXT_ROUND, POSTER_PLAIN);
        let_in_every_vip(&runner);
    }
    assert_int_equal(runner_run(&runner)->setup.rules.night.cover[SIZE_CAT], 12);
    assert_refused(CHOICE_BUY, OFFER_REFIT, REFUSAL_NOTHING_THERE);
}

TEST(rarer_cards_are_offered_less_often) {
    int seen[RARITY_COUNT] = {0};
    visit(1, 0);
    for (int i = 0; i < 6; i++) {
        deck.cards[1 + i].rarity = (Rarity)(i % 2 + RARITY_UNCOMMON);
    }
    for (uint64_t seed = 0; seed < 4700; seed++) {
        setup.rounds[0].seed = seed;
        office_open(residency, &setup);
        seen[setup_card(&setup, residency->offers[0])->rarity]++;
    }
    // Two cards at 100, three at 60 and three at 30.
    assert_in_range(seen[RARITY_COMMON], 1900, 2100);
    assert_in_range(seen[RARITY_UNCOMMON], 1700, 1900);
    assert_in_range(seen[RARITY_RARE], 800, 1000);
}

static int wealth(const Holdings *holdings) {
    int fish = holdings->fish;
    for (int place = 0; place < HAND_TWIST; place++) {
        fish += card_resale(&holdings->hand.at[place].card);
    }
    return fish;
}

static void assert_offers_are_new(void) {
    for (int i = 0; i < OFFERS; i++) {
        const int card = residency->offers[i];
        assert_true(card == NO_CARD || !holdings_own(&residency->holdings, &setup, card));
        for (int other = 0; other < i; other++) {
            assert_true(card == NO_CARD || card != residency->offers[other]);
        }
    }
}

TEST(no_shopping_gains_fish_or_offers_a_card_twice) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    int made = 0;
    visit(1, 0);
    for (uint64_t seed = 0; seed < 200; seed++) {
        deck = random_deck(&rng);
        setup.rounds[0].seed = seed;
        residency->holdings = (Holdings){.fish = rng_below(&rng, 60)};
        office_open(residency, &setup);
        for (int i = 0; i < 200; i++) {
            const int before = wealth(&residency->holdings);
            const Choice choice = {(ChoiceKind)(CHOICE_BUY + rng_below(&rng, 3)),
                                   rng_below(&rng, HAND_SIZE)};
            if (office_refusal(residency, &setup, choice) == REFUSAL_NONE) {
                office_choose(residency, &setup, choice);
                made++;
                assert_in_range(wealth(&residency->holdings), residency->holdings.fish, before);
                assert_offers_are_new();
            }
        }
    }
    assert_in_range(made, 2000, INT32_MAX);
}

TEST(offers_follow_from_the_seed_and_the_choices_but_not_the_calls) {
    static Runner other;
    Rng rng = rng_seeded(2, STREAM_EFFECTS);
    deck = plain_deck();
    for (uint64_t seed = 0; seed < 10; seed++) {
        setup = made_residency(&deck, seed);
        setup.rounds[0].rules.office.fish = 200;
        setup.rounds[0].rules.rent.forgiven = 9;
        runner_start(&runner, &setup);
        runner_start(&other, &setup);
        for (int night = 0; night < 5; night++) {
            let_in_every_vip(&runner);
            while (runner_playing(&other)) {
                input_at_random(&other, &rng);
            }
            const Choice choices[] = {
                {CHOICE_BUY, night % 3}, {CHOICE_RING, 0}, {CHOICE_NEXT_ROUND, night % 2}};
            for (int i = 0; i < COUNT_OF(choices); i++) {
                assert_memory_equal(residency->offers, other.playthrough.residency.offers,
                                    sizeof residency->offers);
                assert_int_equal(residency->twist, other.playthrough.residency.twist);
                assert_true(runner_choose(&runner, choices[i]) &&
                            runner_choose(&other, choices[i]));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(buying_costs_the_price_and_selling_gives_half_rounded_down),
        cmocka_unit_test(a_favour_keeps_its_button_when_the_other_is_sold),
        cmocka_unit_test(a_refusal_has_its_reason_and_changes_nothing),
        cmocka_unit_test(the_bell_brings_other_staff_and_costs_more_each_time_until_the_next_visit),
        cmocka_unit_test(a_shelf_is_bare_once_its_cards_are_all_owned),
        cmocka_unit_test(rarer_cards_are_offered_less_often),
        cmocka_unit_test(no_shopping_gains_fish_or_offers_a_card_twice),
        cmocka_unit_test(offers_follow_from_the_seed_and_the_choices_but_not_the_calls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
