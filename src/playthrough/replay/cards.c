// The cards that a replay carries.
#include "parts.h"

static void put_clause(Bytes *body, const Clause *clause) {
    bytes_put_number(body, (uint64_t)clause->kind);
    bytes_put_number(body, (uint64_t)clause->number);
    bytes_put_number(body, clause->attributes);
}

static void put_card(Bytes *body, const Card *card) {
    bytes_put_text(body, card->id.text);
    bytes_put_text(body, card->name);
    bytes_put_text(body, card->quip);
    bytes_put_text(body, card->picture.text);
    bytes_put_text(body, card->family.text);
    for (int i = 0; i < OPENING_HAND_MAX; i++) {
        bytes_put_text(body, card->opening_hand[i].text);
    }
    bytes_put_number(body, card->kind);
    bytes_put_number(body, card->rarity);
    bytes_put_number(body, card->grows);
    put_clause(body, &card->when);
    put_clause(body, &card->per);
    replay_fields_put(body, card_fields(), card, &(Card){0});
}

static void put_cards(Bytes *body, const Card *cards, int count) {
    bytes_put_number(body, (uint64_t)count);
    for (int i = 0; i < count; i++) {
        put_card(body, &cards[i]);
    }
}

void replay_cards_put(Bytes *body, const PlaythroughSetup *setup) {
    bytes_put_number(body, (uint64_t)setup->level);
    bytes_put_number(body, (uint64_t)setup->manager);
    put_cards(body, setup->deck->cards, setup->deck->count);
    put_cards(body, setup->own_cards.cards, setup->own_cards.count);
}

static void take_id(Cursor *body, CardId *id) {
    cursor_take_text(body, id->text, sizeof id->text);
    body->failed = body->failed || (id->text[0] != '\0' && !card_id_is_valid(id->text));
}

static void take_operands(Cursor *body, Clause *clause, Takes takes, const Catalogue *catalogue) {
    const int most = takes == TAKES_SIZE ? SIZE_COUNT - 1 : CLAUSE_NUMBER_MAX;
    clause->number = take_count(body, 0, most);
    clause->attributes = cursor_take_number(body);
    body->failed = body->failed || (takes == TAKES_ATTRIBUTES) != (clause->attributes != 0) ||
                   (catalogue->count < ATTRIBUTES_MAX && clause->attributes >> catalogue->count);
}

static bool take_card(Cursor *body, Card *card, const Catalogue *catalogue, Error *error) {
    take_id(body, &card->id);
    cursor_take_text(body, card->name, sizeof card->name);
    cursor_take_text(body, card->quip, sizeof card->quip);
    take_id(body, &card->picture);
    take_id(body, &card->family);
    for (int i = 0; i < OPENING_HAND_MAX; i++) {
        take_id(body, &card->opening_hand[i]);
    }
    card->kind = (CardKind)take_count(body, 0, CARD_KIND_COUNT - 1);
    card->rarity = (Rarity)take_count(body, 0, RARITY_COUNT - 1);
    card->grows = (Grows)take_count(body, 0, GROWS_COUNT - 1);
    card->when.kind = take_count(body, 0, WHEN_COUNT - 1);
    take_operands(body, &card->when, when_takes((When)card->when.kind), catalogue);
    card->per.kind = take_count(body, 0, PER_COUNT - 1);
    take_operands(body, &card->per, per_takes((Per)card->per.kind), catalogue);
    if (body->failed || !card_exists(card)) {
        return error_set(error,
                         "the replay is altered or from a newer release: a card cannot be read");
    }
    Error conflict;
    return replay_fields_take(body, card_fields(), card, error) &&
           (!card_find_conflict(card, &conflict) ||
            error_set(error, REPLAY_DAMAGED "%s", conflict.text));
}

// Adds to the setup's cards, of which these are the last.
static bool take_cards(Cursor *body, PlaythroughSetup *setup, Card *cards, int *count, int most,
                       Error *error) {
    for (int left = take_count(body, 0, most); left > 0; left--) {
        Card *card = &cards[*count];
        if (!take_card(body, card, setup->catalogue, error)) {
            return false;
        }
        if (setup_find_card(setup, card->id.text) != NO_CARD) {
            return error_set(error, REPLAY_DAMAGED "it has two cards called %s", card->id.text);
        }
        ++*count;
    }
    return !body->failed || error_set(error, REPLAY_DAMAGED "its cards cannot be read");
}

bool replay_cards_take(Cursor *body, PlaythroughSetup *setup, Deck *deck, Error *error) {
    OwnCards *own = &setup->own_cards;
    setup->deck = deck;
    setup->level = take_count(body, 1, LEVELS);
    setup->manager = take_count(body, 0, DECK_MAX);
    return take_cards(body, setup, deck->cards, &deck->count, DECK_MAX, error) &&
           take_cards(body, setup, own->cards, &own->count,
                      setup_has_house_rules(setup) ? OWN_CARDS_MAX : 0, error) &&
           (setup_manager(setup) || error_set(error, REPLAY_DAMAGED "it has no manager"));
}
