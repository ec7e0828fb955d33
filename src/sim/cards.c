// velvet-sim cards: all that the Residency's office can offer.
#include "command.h"
#include "content/card_prose.h"
#include "content/json_line.h"
#include "content/plan_options.h"

enum { RULES, JSON, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    [RULES] = {"--rules", "FILE", "add the cards of these house rules"},
    [JSON] = {"--json", NULL, "print a line of JSON for each card"},
};

static void print_text(const Card *card, const char *text) {
    printf("%-*s %-6s %-9s %2d  %s\n", CARD_ID_SIZE - 6, card->id.text, card_kind_ids[card->kind],
           card->family.text[0] != '\0' ? card->family.text : "-", card->price, text);
}

static void print_json(const Card *card, const char *text) {
    JsonLine line;
    json_begin(&line);
    json_string(&line, "id", card->id.text);
    json_string(&line, "name", card->name);
    json_string(&line, "kind", card_kind_ids[card->kind]);
    json_string(&line, "family", card->family.text);
    json_string(&line, "rarity", rarity_ids[card->rarity]);
    json_integer(&line, "price", card->price);
    json_string(&line, "text", text);
    fputs(json_end(&line), stdout);
}

static Status cards(const char *const *values, const GameData *data, Error *error) {
    Plan plan = {&residency_mode, .difficulty = DIFFICULTY_NORMAL};
    if (!plan_load_rules(&plan, values[RULES], data, error)) {
        return STATUS_FAILED;
    }
    const PlaythroughSetup setup = {.deck = &data->deck, .own_cards = plan.house.cards};
    for (int i = 0; i < setup_card_count(&setup); i++) {
        const Card *card = setup_card(&setup, i);
        if (card_is_for_sale(card)) {
            (values[JSON] ? print_json : print_text)(card, card_prose(card, &data->catalogue).text);
        }
    }
    return STATUS_FINE;
}

const Command cards_command = {
    .name = "cards",
    .summary = "The Residency's staff, favours and refits, a line each.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = cards,
};
