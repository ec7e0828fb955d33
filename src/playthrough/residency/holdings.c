// From the cards that are held to the night that they make.
#include "playthrough/residency.h"

#include <string.h>

static int free_place(const Holdings *holdings, CardKind kind) {
    const int end = kind == CARD_STAFF ? HAND_FAVOURS : HAND_TWIST;
    for (int place = kind == CARD_STAFF ? HAND_STAFF : HAND_FAVOURS; place < end; place++) {
        if (!card_exists(&holdings->hand.at[place].card)) {
            return place;
        }
    }
    return -1;
}

bool holdings_have_room(const Holdings *holdings, CardKind kind) {
    return kind == CARD_REFIT || free_place(holdings, kind) >= 0;
}

bool holdings_own(const Holdings *holdings, const PlaythroughSetup *setup, int card) {
    bool owned = holdings->refitted[card];
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        owned = owned || strcmp(holdings->hand.at[place].card.id.text,
                                setup_card(setup, card)->id.text) == 0;
    }
    return owned;
}

void holdings_add(Holdings *holdings, const PlaythroughSetup *setup, int card) {
    const Card *added = setup_card(setup, card);
    if (added->kind == CARD_REFIT) {
        holdings->refitted[card] = true;
    } else {
        holdings->hand.at[free_place(holdings, added->kind)] = (Held){.card = *added};
    }
}

// A favour keeps its place, and so its button.
void holdings_remove(Holdings *holdings, int place) {
    for (; place + 1 < HAND_FAVOURS; place++) {
        holdings->hand.at[place] = holdings->hand.at[place + 1];
    }
    holdings->hand.at[place] = (Held){0};
}

static bool first_staff_is_off(const Hand *hand) {
    return hand->at[HAND_TWIST].card.effects[EFFECT_STAFF_OFF] ||
           hand->at[HAND_SATURDAY].card.effects[EFFECT_STAFF_OFF];
}

Rules holdings_rules(const Holdings *holdings, const PlaythroughSetup *setup) {
    const Card *manager = setup_manager(setup);
    Rules rules = setup->rounds[0].rules;
    int hardships = setup->level - 1;
    for (int i = 0; i < setup_card_count(setup); i++) {
        const Card *card = setup_card(setup, i);
        if (holdings->refitted[i] || card == manager ||
            (card->kind == CARD_HARDSHIP && hardships-- > 0)) {
            card_bend_rules(card, &rules);
        }
    }
    for (int place = first_staff_is_off(&holdings->hand); place < HAND_SIZE; place++) {
        if (holdings->hand.at[place].card.kind != CARD_FAVOUR) {
            card_bend_rules(&holdings->hand.at[place].card, &rules);
        }
    }
    return rules;
}

int64_t rent_for(const Rules *rules, int night) {
    const Multiplier growth = {rules->rent.growth_milli / THOUSAND,
                               rules->rent.growth_milli % THOUSAND};
    // In millionths while it is small, or a low rent or a slow rise would be rounded away each
    // night.
    int64_t scale = (int64_t)THOUSAND * THOUSAND;
    int64_t rent = rules->rent.first * scale;
    for (int i = 1; i < night; i++) {
        if (points_multiplied(rent, growth) == POINTS_MAX) {
            rent /= scale;
            scale = 1;
        }
        rent = points_multiplied(rent, growth);
    }
    rent /= scale;
    int64_t unit = 1;
    while (rent / unit >= 100) {
        unit *= 10;
    }
    return rent / unit * unit;
}

void residency_dress_night(RunSetup *run, const PlaythroughSetup *setup, const Holdings *holdings,
                           int night) {
    Rng rng = rng_numbered(setup->rounds[0].seed, STREAM_NIGHTS, night);
    run->seed = night == 1 ? setup->rounds[0].seed : rng_next(&rng) >> 33; // exact in any JSON
    run->rules = holdings_rules(holdings, setup);
    run->terms = (Terms){night, rent_for(&run->rules, night), holdings->fish, holdings->hand};
    run->terms.hand.at[HAND_STAFF].off = first_staff_is_off(&holdings->hand);
}
