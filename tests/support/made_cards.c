#include "made_cards.h"

#include "check.h"
#include "content/cards_text.h"
#include "shipped.h"

Card made_card(const char *heading, const char *keys) {
    static Deck deck;
    const bool priced =
        strstr(heading, "staff ") || strstr(heading, "favour ") || strstr(heading, "refit ");
    char text[512];
    snprintf(text, sizeof text, "[%s]\nname = %s\n%s%s\n[manager -]\nname = -", heading,
             strchr(heading, ' '), priced && !strstr(keys, "price") ? "price = 4\n" : "", keys);
    for (char *gap = strchr(text, ';'); gap; gap = strchr(gap, ';')) {
        *gap = '\n';
    }
    Error error;
    assert_succeeds(deck_text_read((Document){heading, text, strlen(text)}, &shipped()->catalogue,
                                   &deck, &error),
                    error);
    return deck.cards[0];
}

int random_field_value(const Field *field, Rng *rng) {
    const int span = field->most - field->least;
    switch (rng_below(rng, 6)) {
    case 0:
    case 1:
        return field->least;
    case 2:
        return field->most;
    case 3:
        return field->least + rng_below(rng, span + 1);
    default:
        return field->least + rng_below(rng, int_min(span, 8) + 1);
    }
}

static Clause random_clause(int kind, Takes takes, Rng *rng) {
    const Catalogue *catalogue = &shipped()->catalogue;
    Clause clause = {.kind = kind};
    if (takes == TAKES_ATTRIBUTES) {
        clause.attributes = catalogue->in_slot[rng_below(rng, SLOT_COUNT)] |
                            attribute_bit(rng_below(rng, catalogue->count));
    } else if (takes == TAKES_SIZE) {
        clause.number = rng_below(rng, SIZE_COUNT);
    } else if (takes == TAKES_NUMBER) {
        clause.number = 1 + rng_below(rng, rng_percent(rng, 80) ? 4 : CLAUSE_NUMBER_MAX);
    }
    return clause;
}

static void draw_pricing(Card *card, Rng *rng) {
    const Effect effect = (Effect)rng_below(rng, EFFECT_BOOST + 1);
    const When when = rng_percent(rng, 50) ? (When)rng_below(rng, WHEN_COUNT) : WHEN_ALWAYS;
    const Per per = rng_percent(rng, 30) ? (Per)rng_below(rng, PER_COUNT) : PER_NOTHING;
    card->effects[effect] = random_field_value(&card_fields().fields[effect], rng);
    card->when = random_clause((int)when, when_takes(when), rng);
    card->per = random_clause((int)per, per_takes(per), rng);
    card->grows = rng_percent(rng, 40) ? (Grows)rng_below(rng, GROWS_COUNT) : GROWS_NEVER;
}

Card random_card(CardKind kind, Rng *rng) {
    Card card;
    do {
        card = (Card){.kind = kind, .rarity = (Rarity)rng_below(rng, RARITY_COUNT)};
        snprintf(card.id.text, sizeof card.id.text, "c%d", rng_below(rng, INT32_MAX));
        snprintf(card.name, sizeof card.name, "%s", card.id.text);
        card.price = card_is_for_sale(&card) ? 1 + rng_below(rng, 9) : 0;
        if (rng_percent(rng, 50)) {
            draw_pricing(&card, rng);
        }
        for (int more = rng_below(rng, CARD_EFFECTS_MAX); more > 0; more--) {
            const int effect = rng_below(rng, EFFECT_COUNT);
            card.effects[effect] = random_field_value(&card_fields().fields[effect], rng);
        }
    } while (card_find_conflict(&card, &(Error){0}));
    return card;
}
