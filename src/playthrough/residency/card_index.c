// A setup's cards by number: the deck's, and then the player's own.
#include "playthrough/setup.h"

int setup_card_count(const PlaythroughSetup *setup) {
    return setup->deck->count + setup->own_cards.count;
}

const Card *setup_card(const PlaythroughSetup *setup, int index) {
    const int shipped = setup->deck->count;
    return index < shipped ? &setup->deck->cards[index] : &setup->own_cards.cards[index - shipped];
}

int setup_find_card(const PlaythroughSetup *setup, const char *id) {
    const int own = cards_find(setup->own_cards.cards, setup->own_cards.count, id);
    return own >= 0 ? setup->deck->count + own
                    : cards_find(setup->deck->cards, setup->deck->count, id);
}
