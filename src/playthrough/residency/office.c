#include "playthrough/office.h"

#include "bookings.h"

#include <string.h>

enum { DRAWS_MAX = 200 }; // for one offer, after which the shelf stays bare

static CardKind kind_offered(int offer) {
    return offer < OFFER_FAVOURS ? CARD_STAFF : offer < OFFER_REFIT ? CARD_FAVOUR : CARD_REFIT;
}

static int weight_of(const Card *card, CardKind kind, const OfficeRules *office) {
    const int weights[RARITY_COUNT] = {100, office->uncommon_percent, office->rare_percent};
    return card->kind == kind ? weights[card->rarity] : 0;
}

static int draw_card(const PlaythroughSetup *setup, CardKind kind, Rng *rng) {
    const OfficeRules *office = &setup->rounds[0].rules.office;
    int total = 0;
    for (int i = 0; i < setup_card_count(setup); i++) {
        total += weight_of(setup_card(setup, i), kind, office);
    }
    int card = NO_CARD;
    for (int left = total > 0 ? rng_below(rng, total) : -1; left >= 0;) {
        left -= weight_of(setup_card(setup, ++card), kind, office);
    }
    return card;
}

static bool is_among(int card, const int *offers) {
    bool found = false;
    for (int i = 0; i < OFFERS; i++) {
        found = found || offers[i] == card;
    }
    return found;
}

// Each offer has a stream of its own, so two players on one seed see the same but for what they
// own.
static void deal_offers(Residency *residency, const PlaythroughSetup *setup, int count) {
    int before[OFFERS];
    memcpy(before, residency->offers, sizeof before);
    for (int offer = 0; offer < count; offer++) {
        const int visit = residency->rings * RESIDENCY_NIGHTS_MAX + residency->night;
        Rng rng = rng_numbered(setup->rounds[0].seed, STREAM_OFFERS, visit * OFFERS + offer);
        residency->offers[offer] = NO_CARD;
        for (int i = 0; i < DRAWS_MAX && residency->offers[offer] == NO_CARD; i++) {
            const int card = draw_card(setup, kind_offered(offer), &rng);
            if (card != NO_CARD && !is_among(card, before) && !is_among(card, residency->offers) &&
                !holdings_own(&residency->holdings, setup, card)) {
                residency->offers[offer] = card;
                residency->met[card] = true;
            }
        }
    }
}

void office_open(Residency *residency, const PlaythroughSetup *setup) {
    const int next = residency->night + 1;
    for (int i = 0; i < OFFERS; i++) {
        residency->offers[i] = NO_CARD;
    }
    residency->rings = 0;
    residency->twist = booking_dealt(setup, CARD_TWIST, residency->night - 1);
    residency->saturday = booking_dealt(setup, CARD_SATURDAY, night_week(next) - 1);
    residency->story[next - 1] = (NightStory){.twist = NO_CARD, .hired = NO_CARD};
    deal_offers(residency, setup, OFFERS);
}

int office_bell_price(const Residency *residency, const PlaythroughSetup *setup) {
    return setup->rounds[0].rules.office.bell + residency->rings;
}

static Refusal refusal_to_buy(const Residency *residency, const PlaythroughSetup *setup,
                              int offer) {
    if (offer >= OFFERS || residency->offers[offer] == NO_CARD) {
        return REFUSAL_NOTHING_THERE;
    }
    const Card *card = setup_card(setup, residency->offers[offer]);
    if (!holdings_have_room(&residency->holdings, card->kind)) {
        return REFUSAL_NO_ROOM;
    }
    return card->price > residency->holdings.fish ? REFUSAL_TOO_DEAR : REFUSAL_NONE;
}

Refusal office_refusal(const Residency *residency, const PlaythroughSetup *setup, Choice choice) {
    const Holdings *holdings = &residency->holdings;
    bool there = choice.index == 0;
    if (choice.index < 0) {
        return REFUSAL_NOTHING_THERE;
    }
    if (choice.kind == CHOICE_BUY) {
        return refusal_to_buy(residency, setup, choice.index);
    }
    if (choice.kind == CHOICE_RING && there &&
        office_bell_price(residency, setup) > holdings->fish) {
        return REFUSAL_TOO_DEAR;
    }
    if (choice.kind == CHOICE_SELL) {
        there = choice.index < HAND_TWIST && card_exists(&holdings->hand.at[choice.index].card);
    } else if (choice.kind == CHOICE_NEXT_ROUND) {
        there = there || (choice.index == POSTER_TWIST && residency->twist != NO_CARD);
    }
    return there ? REFUSAL_NONE : REFUSAL_NOTHING_THERE;
}

Holdings office_booked(const Residency *residency, const PlaythroughSetup *setup, int poster) {
    Holdings holdings = residency->holdings;
    bookings_hold(&holdings, setup, residency->night + 1,
                  poster == POSTER_TWIST ? residency->twist : NO_CARD, residency->saturday);
    return holdings;
}

static int buy(Residency *residency, const PlaythroughSetup *setup, int offer) {
    const int bought = residency->offers[offer];
    const Card *card = setup_card(setup, bought);
    int *hired = &residency->story[residency->night].hired;
    residency->offers[offer] = NO_CARD;
    residency->holdings.fish -= card->price;
    holdings_add(&residency->holdings, setup, bought);
    if (card->kind == CARD_STAFF &&
        (*hired == NO_CARD || card->price >= setup_card(setup, *hired)->price)) {
        *hired = bought;
    }
    return bought;
}

static int sell(Holdings *holdings, const PlaythroughSetup *setup, int place) {
    const int sold = setup_find_card(setup, holdings->hand.at[place].card.id.text);
    holdings->fish = fish_added(holdings->fish, card_resale(setup_card(setup, sold)));
    holdings_remove(holdings, place);
    return sold;
}

static int book(Residency *residency, const PlaythroughSetup *setup, int poster) {
    const int twist = poster == POSTER_TWIST ? residency->twist : NO_CARD;
    residency->holdings = residency->opened_with = office_booked(residency, setup, poster);
    residency->story[residency->night++].twist = twist;
    residency->deed_count = 0;
    return twist;
}

const Card *office_choose(Residency *residency, const PlaythroughSetup *setup, Choice choice) {
    int card = NO_CARD;
    if (choice.kind == CHOICE_BUY) {
        card = buy(residency, setup, choice.index);
    } else if (choice.kind == CHOICE_SELL) {
        card = sell(&residency->holdings, setup, choice.index);
    } else if (choice.kind == CHOICE_NEXT_ROUND) {
        card = book(residency, setup, choice.index);
    } else if (choice.kind == CHOICE_RING) {
        residency->holdings.fish -= office_bell_price(residency, setup);
        residency->rings++;
        deal_offers(residency, setup, OFFER_FAVOURS);
    }
    return card == NO_CARD ? NULL : setup_card(setup, card);
}

static CardId id_of(const PlaythroughSetup *setup, int card) {
    return card == NO_CARD ? (CardId){""} : setup_card(setup, card)->id;
}

OfficeNews office_news(const Residency *residency, const PlaythroughSetup *setup) {
    OfficeNews news = {.fish = residency->holdings.fish, .twist = id_of(setup, residency->twist)};
    for (int i = 0; i < OFFERS; i++) {
        news.offers[i] = id_of(setup, residency->offers[i]);
    }
    return news;
}
