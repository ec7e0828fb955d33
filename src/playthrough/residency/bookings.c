#include "bookings.h"

int booking_dealt(const PlaythroughSetup *setup, CardKind kind, int number) {
    int cards[SETUP_CARDS_MAX];
    int order[SETUP_CARDS_MAX];
    int count = 0;
    for (int i = 0; i < setup_card_count(setup); i++) {
        if (setup_card(setup, i)->kind == kind) {
            cards[count++] = i;
        }
    }
    if (count == 0) {
        return NO_CARD;
    }
    Rng rng = rng_numbered(setup->rounds[0].seed, STREAM_BOOKINGS,
                           number / count * CARD_KIND_COUNT + (int)kind);
    rng_order(&rng, order, count);
    return cards[order[number % count]];
}

static Held held(const PlaythroughSetup *setup, int card) {
    return card == NO_CARD ? (Held){0} : (Held){.card = *setup_card(setup, card)};
}

void bookings_hold(Holdings *holdings, const PlaythroughSetup *setup, int night, int twist,
                   int saturday) {
    holdings->hand.at[HAND_TWIST] = held(setup, twist);
    holdings->hand.at[HAND_SATURDAY] = held(setup, night_is_saturday(night) ? saturday : NO_CARD);
}
