// What the office says that a card would have earned, against nights that really have it.
#include "check.h"
#include "made_residency.h"
#include "playthrough/hindsight.h"

static Deck deck;

// Two players on one seed. Only the second has the deck's last card.
static struct {
    PlaythroughSetup setup;
    Runner runner;
} without, with;

static const Residency *const lacking = &without.runner.playthrough.residency;
static const Residency *const holding = &with.runner.playthrough.residency;

static int begin(Card card, uint64_t seed) {
    deck = plain_deck();
    deck_add(&deck, deck.cards[0]);
    deck.cards[deck.count - 1].id = (CardId){"other"};
    deck.cards[deck.count - 1].opening_hand[0] = card.id;
    deck_add(&deck, card);
    without.setup = made_residency(&deck, seed);
    without.setup.rounds[0].rules.room.bribe_every = 4;
    without.setup.rounds[0].rules.rent.forgiven = 9;
    with.setup = without.setup;
    with.setup.manager = 1;
    runner_start(&without.runner, &without.setup);
    runner_start(&with.runner, &with.setup);
    return deck.count - 1;
}

// Both make the same calls at the same ticks, some of them picky and some wrong.
static void play_alike(Rng *rng) {
    while (runner_playing(&without.runner)) {
        const Action stray = rng_percent(rng, 15) ? ACTION_ADMIT : ACTION_REFUSE;
        const Action call = rng_percent(rng, 50) ? right_call(runner_run(&without.runner)) : stray;
        if (rng_percent(rng, 5)) {
            runner_press(&without.runner, 0, call);
            runner_press(&with.runner, 0, call);
        }
        runner_step(&without.runner);
        runner_step(&with.runner);
    }
}

static int64_t real_difference(void) {
    return runner_run(&with.runner)->state.seating.takings -
           runner_run(&without.runner)->state.seating.takings;
}

static Card random_pricer(Rng *rng) {
    Card card;
    do {
        card = random_card(CARD_STAFF, rng);
        memset(&card.effects[EFFECT_GUESTS], 0, (EFFECT_COUNT - EFFECT_GUESTS) * sizeof(int));
    } while (!card_prices_tags(&card));
    return card;
}

TEST(the_figure_for_staff_is_the_real_difference) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    int differences = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        const int card = begin(random_pricer(&rng), seed);
        play_alike(&rng);
        assert_int_equal(hindsight_of_offer(lacking, &without.setup, card).takings,
                         real_difference());
        for (int night = 2; night <= 3; night++) {
            choose(&without.runner, CHOICE_NEXT_ROUND, night % 2);
            choose(&with.runner, CHOICE_NEXT_ROUND, night % 2);
            play_alike(&rng);
            const Hindsight held = hindsight_of_staff(holding, &with.setup, HAND_STAFF);
            assert_true(held.known);
            assert_int_equal(held.takings, real_difference());
            differences += held.takings != 0;
        }
    }
    assert_in_range(differences, 100, 200);
}

TEST(it_counts_fish_guests_and_the_vips_who_were_passed_over) {
    Rng rng = rng_seeded(2, STREAM_EFFECTS);
    const int card = begin(made_card("staff crook", "add = 1; bribes = 3; wage = 2"), 5);
    play_alike(&rng);
    const Hindsight hindsight = hindsight_of_offer(lacking, &without.setup, card);
    const Seating *seating = &runner_run(&without.runner)->state.seating;
    assert_true(seating->bribes > 0);
    assert_int_equal(hindsight.fish, 2 + 2 * seating->bribes);
    assert_int_equal(hindsight.fish, holding->holdings.fish - lacking->holdings.fish);
    assert_int_equal(hindsight.guests, seating->room.taken - seating->crashers);
    assert_true(hindsight.passed_over > 0);
    assert_int_equal(hindsight.in_place_of, -1);
}

static Hindsight after_an_eager_night(const char *heading, const char *keys) {
    const int card = begin(made_card(heading, keys), 3);
    let_in_every_vip(&without.runner);
    let_in_every_vip(&with.runner);
    return hindsight_of_offer(lacking, &without.setup, card);
}

TEST(a_seat_more_goes_to_the_next_vip_and_a_seat_fewer_loses_the_last) {
    const Hindsight more = after_an_eager_night("refit stool", "seats = 1");
    assert_int_equal(more.takings, real_difference());
    assert_true(real_difference() > 0);
    const Hindsight fewer = after_an_eager_night("refit gap", "seats = -1");
    assert_int_equal(fewer.takings, real_difference());
    assert_true(real_difference() < 0);
}

TEST(a_favour_is_called_in_at_its_best_moment) {
    const Hindsight hindsight = after_an_eager_night("favour double", "multiply = 2");
    assert_int_equal(hindsight.takings, lacking->best_guest.paid);
}

TEST(nothing_is_known_of_a_card_that_changes_the_list) {
    assert_false(after_an_eager_night("staff fussy", "add = 5; rows_on = 1").known);
}

TEST(with_a_full_staff_it_names_the_one_to_let_go) {
    const int card = begin(made_card("staff star", "add = 21"), 3);
    let_in_every_vip(&without.runner);
    Residency residency = *lacking;
    const int64_t alone = hindsight_of_offer(&residency, &without.setup, card).takings;
    for (int i = 0; i < STAFF_SLOTS; i++) {
        deck.cards[1 + i].effects[EFFECT_ADD] = i == 3 ? 7 : 9;
        holdings_add(&residency.holdings, &without.setup, 1 + i);
    }
    const Hindsight swapped = hindsight_of_offer(&residency, &without.setup, card);
    assert_int_equal(swapped.in_place_of, 3);
    assert_int_equal(swapped.takings, alone * (21 - 7) / 21);
    deck.cards[card].price = residency.holdings.fish + 20;
    residency.holdings.hand.at[1].card.price = 40;
    assert_int_equal(hindsight_of_offer(&residency, &without.setup, card).in_place_of, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_figure_for_staff_is_the_real_difference),
        cmocka_unit_test(it_counts_fish_guests_and_the_vips_who_were_passed_over),
        cmocka_unit_test(a_seat_more_goes_to_the_next_vip_and_a_seat_fewer_loses_the_last),
        cmocka_unit_test(a_favour_is_called_in_at_its_best_moment),
        cmocka_unit_test(nothing_is_known_of_a_card_that_changes_the_list),
        cmocka_unit_test(with_a_full_staff_it_names_the_one_to_let_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
