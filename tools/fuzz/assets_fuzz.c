// The readers of the game's data and of the Tour. The readers of one family share a target, and
// each is given every input: all but one give up on the first line.
#include "content/awards_text.h"
#include "content/cards_text.h"
#include "content/catalogue_text.h"
#include "content/faces.h"
#include "content/night_text.h"
#include "content/rivals.h"
#include "content/rules_text.h"
#include "fuzz.h"
#include "shipped_data.h"

static void check_banter(const Banter *banter) {
    unsigned occasions = 0;
    for (int i = 0; i < banter->count; i++) {
        occasions |= banter->quips[i].needs == 0 ? 1U << banter->quips[i].occasion : 0;
    }
    require(occasions == (1U << OCCASION_COUNT) - 1, "an occasion has no line for every cat");
}

void fuzz_data(Document input) {
    const Catalogue *shipped = &game_data()->catalogue;
    Error error;
    Catalogue catalogue;
    Lessons lessons;
    Rivals rivals;
    Faces faces;
    Banter banter;
    Awards awards;
    BotRoster bots;
    Rules rules;
    static Deck deck;
    accepted(catalogue_text_read(input, &catalogue, &error), input, &error);
    accepted(lessons_read(input, shipped, &lessons, &error), input, &error);
    accepted(rivals_read(input, shipped, &rivals, &error), input, &error);
    accepted(faces_read(input, shipped, &faces, &error), input, &error);
    accepted(awards_text_read(input, &awards, &error), input, &error);
    accepted(bots_text_read(input, &bots, &error), input, &error);
    accepted(rules_text_read(&input, 1, &rules, &error), input, &error);
    accepted(deck_text_read(input, shipped, &deck, &error), input, &error);
    if (accepted(banter_read(input, shipped, &banter, &error), input, &error)) {
        check_banter(&banter);
    }
}

void fuzz_tour(Document input) {
    const GameData *data = game_data();
    Error error;
    TourOutline outline;
    Night night;
    accepted(tour_outline_read(input, &data->catalogue, &outline, &error), input, &error);
    accepted(night_text_read(input, &data->tour.outline, game_data_rules(data, &tour_mode, 0),
                             &night, &error),
             input, &error);
}
