// Which cards a bot's wins were made of.
#include "ladder.h"

#include <string.h>

enum { LINE_WIDTH = 100, FAMILY_WIDTH = 10 };

static bool are_kin(const Card *one, const Card *other) {
    return one->kind == other->kind && strcmp(one->family.text, other->family.text) == 0;
}

// The commonest first. Each is then marked as shown.
static void print_family(const PlaythroughSetup *setup, const Rung *rung, const Card *first,
                         bool *shown, FILE *out) {
    int column = fprintf(out, "%-*s", FAMILY_WIDTH,
                         first->family.text[0] ? first->family.text : card_kind_ids[first->kind]);
    for (;;) {
        int best = NO_CARD;
        for (int card = 0; card < setup_card_count(setup); card++) {
            if (!shown[card] && are_kin(setup_card(setup, card), first) &&
                (best == NO_CARD || rung->wins_with[card] > rung->wins_with[best])) {
                best = card;
            }
        }
        if (best == NO_CARD) {
            break;
        }
        if (column + CARD_ID_SIZE > LINE_WIDTH) {
            column = fprintf(out, "\n%*s", FAMILY_WIDTH, "") - 1;
        }
        column += fprintf(out, "  %s %d%%", setup_card(setup, best)->id.text,
                          100 * rung->wins_with[best] / rung->runs_cleared);
        shown[best] = true;
    }
    fputc('\n', out);
}

void ladder_print_cards(const Ladder *ladder, const Rung *rung, FILE *out) {
    const PlaythroughSetup *setup = &ladder->choice.setup;
    bool shown[SETUP_CARDS_MAX] = {false};
    if (rung->runs_cleared == 0) {
        return;
    }
    fprintf(out, "\nHeld at the end of the wins of %s:\n", rung_name(ladder, rung).text);
    for (int i = 0; i < setup_card_count(setup); i++) {
        const Card *card = setup_card(setup, i);
        if (!shown[i] && (card->kind == CARD_STAFF || card->kind == CARD_REFIT)) {
            print_family(setup, rung, card, shown, out);
        }
    }
}
