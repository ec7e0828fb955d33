#include "made_residency.h"

#include "check.h"

#include <stdio.h>

void deck_add(Deck *deck, Card card) {
    deck->cards[deck->count++] = card;
}

static void add_alike(Deck *deck, CardKind kind, int count, const char *effect) {
    for (int i = 0; i < count; i++) {
        char heading[32];
        snprintf(heading, sizeof heading, "%s %s-%d", card_kind_ids[kind], card_kind_ids[kind], i);
        Card card = made_card(heading, effect);
        card.price = card_is_for_sale(&card) ? 2 + i : 0;
        deck_add(deck, card);
    }
}

Deck plain_deck(void) {
    Deck deck = {1, {made_card("manager plain", "")}};
    add_alike(&deck, CARD_STAFF, 8, "add = 1");
    add_alike(&deck, CARD_FAVOUR, 3, "add = 1; guests = 15");
    add_alike(&deck, CARD_REFIT, 2, "cover = 1");
    add_alike(&deck, CARD_TWIST, 3, "wage = 2");
    add_alike(&deck, CARD_SATURDAY, 2, "seats = -1");
    return deck;
}

Deck random_deck(Rng *rng) {
    Deck deck = {1, {made_card("manager plain", "")}};
    for (int i = 0; i < 4 * CARD_KIND_COUNT; i++) {
        deck_add(&deck, random_card((CardKind)(i % CARD_KIND_COUNT), rng));
        deck_add(&deck, random_card(i % 2 ? CARD_STAFF : CARD_FAVOUR, rng));
    }
    return deck;
}

PlaythroughSetup made_residency(const Deck *deck, uint64_t seed) {
    Rules rules = *rules_of(&classic_mode, DIFFICULTY_NORMAL);
    rules.combo.bonus = rules.meter.drain_rise_sec = rules.office.bonus_most = 0;
    rules.meter.drain_milli = 500;
    rules.room.seats = 8;
    rules.rent.first = 1;
    rules.rent.growth_milli = THOUSAND;
    PlaythroughSetup setup = set_up((Plan){&residency_mode, DIFFICULTY_NORMAL, .seed = seed,
                                           .house = {.name = {"Made"}, rules}});
    setup.deck = deck;
    return setup;
}

static void play_night(Runner *runner, bool welcoming) {
    while (runner_playing(runner)) {
        if (runner_run(runner)->state.shut_ticks == 0) {
            runner_press(runner, 0, welcoming ? right_call(runner_run(runner)) : ACTION_REFUSE);
        }
        runner_step(runner);
    }
}

void let_in_every_vip(Runner *runner) {
    play_night(runner, true);
}

void let_in_nobody(Runner *runner) {
    play_night(runner, false);
}

void choose(Runner *runner, ChoiceKind kind, int index) {
    assert_true(runner_choose(runner, (Choice){kind, index}));
}

void input_at_random(Runner *runner, Rng *rng) {
    static const Action strays[] = {ACTION_ADMIT,         ACTION_REFUSE,    ACTION_FIRST_FAVOUR,
                                    ACTION_SECOND_FAVOUR, ACTION_SHUT_DOOR, ACTION_CATCH};
    static const ChoiceKind kinds[] = {CHOICE_BUY, CHOICE_BUY, CHOICE_SELL, CHOICE_RING,
                                       CHOICE_NEXT_ROUND};
    if (!runner_playing(runner)) {
        const ChoiceKind kind = kinds[rng_below(rng, COUNT_OF(kinds))];
        runner_choose(runner, (Choice){kind, rng_below(rng, HAND_SIZE + 1) - 1});
        return;
    }
    if (rng_percent(rng, 3)) {
        runner_press(runner, 0, strays[rng_below(rng, COUNT_OF(strays))]);
    } else if (runner_run(runner)->state.shut_ticks == 0 && rng_percent(rng, 30)) {
        runner_press(runner, 0, right_call(runner_run(runner)));
    } else if (rng_below(rng, 500) == 0) {
        runner_pause(runner);
    }
    runner_step(runner);
}
