// A Residency from night to night: the rent, the pay, winning, levels and managers.
#include "check.h"
#include "made_residency.h"
#include "random_rules.h"

static Deck deck;
static PlaythroughSetup setup;
static Runner runner;
static const Residency *const residency = &runner.playthrough.residency;

static Rules *begin_again(void) {
    deck = plain_deck();
    setup = made_residency(&deck, 1);
    return &setup.rounds[0].rules;
}

// A letter a night: p pays the rent and m misses it. Returns whether there is an office after.
static bool play(const char *nights) {
    runner_start(&runner, &setup);
    for (const char *night = nights; *night; night++) {
        if (night > nights) {
            choose(&runner, CHOICE_NEXT_ROUND, POSTER_PLAIN);
        }
        (*night == 'p' ? let_in_every_vip : let_in_nobody)(&runner);
    }
    return runner.playthrough.phase == PHASE_CHOOSING;
}

static int64_t rent_of(int first, int growth_milli, int night) {
    return rent_for(&(Rules){.rent = {first, .growth_milli = growth_milli}}, night);
}

TEST(the_rent_compounds_and_is_rounded_down_to_two_figures) {
    static const int64_t rents[] = {150,  210,  310,  450,  660,  960,
                                    1300, 2000, 2900, 4200, 6100, 8900};
    for (int i = 0; i < COUNT_OF(rents); i++) {
        assert_int_equal(rent_of(150, 1450, i + 1), rents[i]);
    }
    assert_int_equal(rent_of(2, 1450, 12), 110);
    assert_int_equal(rent_of(150, 1005, 99), 240);
    assert_int_equal(rent_of(7, 10000, 19), 7000000000000000000);
    assert_int_equal(rent_of(1000000, 100000, 99), 9200000000000000000);
}

TEST(one_missed_rent_is_forgiven_but_never_the_last_nights) {
    begin_again()->rent.nights = 4;
    assert_true(play("mpp"));
    assert_int_equal(residency_chances(residency, &setup, 3), 0);
    assert_false(play("mpm"));
    assert_false(play("pppm"));
    assert_false(residency->won);
    assert_int_equal(playthrough_rounds_cleared(&runner.playthrough), 3);
}

TEST(the_last_rent_wins_and_play_goes_on_until_one_is_missed) {
    begin_again()->rent.nights = 3;
    play("pp");
    assert_false(residency->won);
    assert_true(play("pmp"));
    assert_true(residency->won);
    assert_false(play("ppppm"));
    assert_true(residency->won);
    int64_t takings = 0;
    for (int i = 0; i < residency->night; i++) {
        takings += residency->story[i].takings;
    }
    assert_int_equal(playthrough_totals(&runner.playthrough).score, takings);
}

TEST(retiring_or_leaving_ends_it) {
    begin_again()->rent.nights = 1;
    play("p");
    choose(&runner, CHOICE_RETIRE, 0);
    assert_true(runner_over(&runner) && residency->won);
    assert_false(runner_choose(&runner, (Choice){CHOICE_NEXT_ROUND, 0}));
    begin_again();
    runner_start(&runner, &setup);
    runner_begin(&runner);
    runner_leave(&runner);
    assert_true(runner_over(&runner) && !residency->won);
}

TEST(night_99_is_the_last) {
    Rules *rules = begin_again();
    rules->room.seats = 1;
    rules->rent.nights = RESIDENCY_NIGHTS_MAX;
    rules->office.pay = 20;
    char nights[RESIDENCY_NIGHTS_MAX + 1] = "";
    memset(nights, 'p', RESIDENCY_NIGHTS_MAX);
    assert_false(play(nights));
    assert_true(residency->won);
    assert_int_equal(residency->holdings.fish, FISH_MAX);
}

TEST(a_payslip_has_the_pay_a_bonus_the_empty_seats_and_the_cards) {
    begin_again();
    Run run = {.setup = {.rules = setup.rounds[0].rules, .terms.rent = 100},
               .state = {.ending = ENDING_SHUT, .seating.room = {.seats = 8, .taken = 5}}};
    run.setup.rules.office = (OfficeRules){.pay = 3, .bonus_every_milli = 500, 3, .empty_seat = 2};
    static const int bonuses[][2] = {{99, 0}, {149, 0}, {150, 1}, {249, 2}, {250, 3}, {9999, 3}};
    for (int i = 0; i < COUNT_OF(bonuses); i++) {
        run.state.seating.takings = bonuses[i][0];
        assert_int_equal(payslip_for(&run, &setup).bonus, bonuses[i][1]);
    }
    const Payslip payslip = payslip_for(&run, &setup);
    assert_int_equal(payslip.cards, -2);
    assert_int_equal(payslip_total(&payslip), 5 + 3 + 3 * 2 - 2);
    run.state.ending = ENDING_QUEUE;
    assert_int_equal(payslip_for(&run, &setup).empty_seats, 0);
}

TEST(each_level_adds_the_next_hardship) {
    begin_again();
    static const char *const headings[] = {"hardship a", "hardship b", "hardship c", "hardship d"};
    static const char *const hardships[] = {"queue = -1", "queue = -2", "queue = -4", "queue = -8"};
    for (int i = 0; i < COUNT_OF(hardships); i++) {
        deck_add(&deck, made_card(headings[i], hardships[i]));
    }
    for (setup.level = 1; setup.level <= LEVELS; setup.level++) {
        runner_start(&runner, &setup);
        assert_int_equal(runner_run(&runner)->setup.rules.room.queue,
                         49 - (1 << (setup.level - 1)));
    }
}

TEST(a_manager_brings_a_hand_fish_and_a_rule) {
    begin_again()->office.fish = 1;
    deck_add(&deck,
             made_card("manager other", "hand = staff-3, favour-1, refit-0; fish = 2; seats = -1"));
    setup.manager = 1;
    runner_start(&runner, &setup);
    const RunSetup *night = &runner_run(&runner)->setup;
    assert_string_equal(night->terms.hand.at[HAND_STAFF].card.id.text, "staff-3");
    assert_string_equal(night->terms.hand.at[HAND_FAVOURS].card.id.text, "favour-1");
    assert_int_equal(night->rules.night.cover[SIZE_CAT], 11);
    assert_int_equal(night->rules.room.seats, 7);
    assert_int_equal(night->terms.fish, 3);
}

TEST(the_shipped_managers_and_levels_have_all_that_they_name) {
    const Deck *cards = &shipped()->deck;
    assert_non_null(deck_card_of_kind(cards, CARD_HARDSHIP, LEVELS - 2));
    assert_non_null(deck_card_of_kind(cards, CARD_MANAGER, 3));
    for (int i = 0; i < cards->count * OPENING_HAND_MAX; i++) {
        const char *id = cards->cards[i / OPENING_HAND_MAX].opening_hand[i % OPENING_HAND_MAX].text;
        const int found = cards_find(cards->cards, cards->count, id);
        assert_true(id[0] == '\0' || (found >= 0 && card_is_for_sale(&cards->cards[found])));
    }
}

TEST(a_twist_lasts_a_night_and_saturdays_rule_comes_on_every_third) {
    begin_again();
    runner_start(&runner, &setup);
    for (int night = 1; night < 2 * WEEK_NIGHTS; night++) {
        const int announced = residency->saturday;
        const Run *run = runner_run(&runner);
        assert_int_equal(run->setup.rules.room.seats, night % 3 == 0 ? 7 : 8);
        assert_int_equal(run->setup.rules.office.pay, night == 2 ? 7 : 5);
        let_in_every_vip(&runner);
        assert_int_equal(residency->saturday != announced, night == 3);
        choose(&runner, CHOICE_NEXT_ROUND, night == 1 ? POSTER_TWIST : POSTER_PLAIN);
    }
}

TEST(growth_and_an_unused_favour_are_kept_but_one_called_in_is_not) {
    begin_again();
    deck_add(&deck, made_card("staff grower", "grows = guest; add = 1; nightly = 2"));
    deck.cards[0] = made_card("manager m", "hand = grower, favour-0, favour-1");
    runner_start(&runner, &setup);
    runner_press(&runner, 0, ACTION_FIRST_FAVOUR);
    let_in_every_vip(&runner);
    choose(&runner, CHOICE_NEXT_ROUND, POSTER_PLAIN);
    let_in_every_vip(&runner);
    const Held *hand = residency->holdings.hand.at;
    assert_int_equal(hand[HAND_STAFF].growth, 4);
    assert_false(card_exists(&hand[HAND_FAVOURS].card));
    assert_string_equal(hand[HAND_FAVOURS + 1].card.id.text, "favour-1");
}

TEST(a_night_off_stops_all_that_the_first_of_the_staff_does) {
    begin_again();
    deck_add(&deck, made_card("staff first", "add = 100; seats = 2"));
    Holdings holdings = {0};
    holdings_add(&holdings, &setup, deck.count - 1);
    holdings_add(&holdings, &setup, setup_find_card(&setup, "staff-0"));
    holdings.hand.at[HAND_SATURDAY].card = made_card("saturday party", "staff_off = yes");
    RunSetup night = round_run_setup(&setup, 0, 0);
    Run run;
    residency_dress_night(&night, &setup, &holdings, 3);
    run_start(&run, &night, &(Events){0});
    assert_int_equal(run.state.seating.room.seats, 8);
    assert_int_equal(run.state.tag.value, run.state.tag.cover + 1);
}

TEST(the_longest_night_has_room_for_every_deed) {
    Rules *rules = begin_again();
    rules->room.queue = QUEUE_CATS_MAX;
    deck.cards[0] = made_card("manager m", "hand = favour-0, favour-1");
    runner_start(&runner, &setup);
    runner_press(&runner, 0, ACTION_FIRST_FAVOUR);
    runner_press(&runner, 0, ACTION_SECOND_FAVOUR);
    let_in_nobody(&runner);
    assert_int_equal(residency->deed_count, QUEUE_CATS_MAX + FAVOUR_SLOTS);
    assert_true(residency->deed_count < COUNT_OF(residency->deeds));
}

// Half of them at an end of their range.
static void draw_residency_keys(Rules *rules, Rng *rng) {
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        if (rules_field_needs_seats(&table.fields[i])) {
            *(int *)field_place(&table.fields[i], rules) =
                random_field_value(&table.fields[i], rng);
        }
    }
    rules->room.seats = int_max(rules->room.seats, 1);
}

TEST(any_rules_cards_and_inputs_keep_it_sound) {
    Rng rng = rng_seeded(1, STREAM_EFFECTS);
    int nights = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        deck = random_deck(&rng);
        setup = made_residency(&deck, seed);
        setup.level = 1 + rng_below(&rng, LEVELS);
        setup.manager = rng_below(&rng, 3);
        if (seed % 4 == 0) {
            scramble_rules(&setup.rounds[0].rules, &rng);
        }
        draw_residency_keys(&setup.rounds[0].rules, &rng);
        runner_start(&runner, &setup);
        for (int inputs = 0; inputs < 5000 && !runner_over(&runner); inputs++) {
            const int64_t score = runner_run(&runner)->state.score;
            input_at_random(&runner, &rng);
            assert_in_range(residency->holdings.fish, 0, FISH_MAX);
            assert_in_range(residency->deed_count, 0, COUNT_OF(residency->deeds));
            assert_true(runner_run(&runner)->state.score >= score);
            assert_true(runner_run(&runner)->setup.terms.rent > 0);
        }
        nights += residency->night;
    }
    assert_in_range(nights, 600, INT32_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rent_compounds_and_is_rounded_down_to_two_figures),
        cmocka_unit_test(one_missed_rent_is_forgiven_but_never_the_last_nights),
        cmocka_unit_test(the_last_rent_wins_and_play_goes_on_until_one_is_missed),
        cmocka_unit_test(retiring_or_leaving_ends_it),
        cmocka_unit_test(night_99_is_the_last),
        cmocka_unit_test(a_payslip_has_the_pay_a_bonus_the_empty_seats_and_the_cards),
        cmocka_unit_test(each_level_adds_the_next_hardship),
        cmocka_unit_test(a_manager_brings_a_hand_fish_and_a_rule),
        cmocka_unit_test(the_shipped_managers_and_levels_have_all_that_they_name),
        cmocka_unit_test(a_twist_lasts_a_night_and_saturdays_rule_comes_on_every_third),
        cmocka_unit_test(growth_and_an_unused_favour_are_kept_but_one_called_in_is_not),
        cmocka_unit_test(a_night_off_stops_all_that_the_first_of_the_staff_does),
        cmocka_unit_test(the_longest_night_has_room_for_every_deed),
        cmocka_unit_test(any_rules_cards_and_inputs_keep_it_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
