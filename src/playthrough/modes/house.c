// House rules: a player's rules over another mode, of which they keep the look, the label and any
// office. Each set has a table of its own.
#include "base/language.h"
#include "playthrough/setup.h"

static bool set_up(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                   Error *error) {
    (void)rulebook;
    setup->rounds[0].rules = plan->house.rules;
    setup->own_cards = plan->house.cards;
    return mode_takes_house_rules(plan->mode, error);
}

bool mode_takes_house_rules(const Mode *mode, Error *error) {
    return (mode_has_own_rules(mode) && !mode->has_nights && !mode->has_two_players &&
            mode->has_office == mode_has_levels(mode)) ||
           error_set(error, "house rules cannot be based on %s", mode->id);
}

const Mode house_mode = {
    .id = "house",
    .name = MARKED("House rules"),
    .lobby = LOBBY_RULES_SHELF,
    .has_table = true,
    .set_up = set_up,
};
