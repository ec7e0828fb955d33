#include "names.h"

#include "view/figures.h"

const char *difficulty_name(Difficulty difficulty) {
    static const char *const names[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    return names[difficulty];
}

Phrase run_name(const Mode *mode, Difficulty difficulty) {
    const char *name = mode->names_by_difficulty[difficulty];
    return phrase("%s", name ? name : mode->name);
}

Phrase setup_name(const PlaythroughSetup *setup) {
    return setup_has_house_rules(setup) ? phrase("%s", setup->house_rules.text)
                                        : run_name(setup->mode, setup->difficulty);
}

Phrase setup_short_name(const PlaythroughSetup *setup) {
    return setup->mode->has_rounds ? phrase("%s", setup->mode->name) : setup_name(setup);
}

Phrase unfinished_text(const UnfinishedGame *game) {
    const Phrase name = game->house_rules.text[0] != '\0' ? phrase("%s", game->house_rules.text)
                                                          : run_name(game->mode, game->difficulty);
    const Phrase points = points_brief(game->totals.score);
    return game->night == NO_NIGHT
               ? phrase("%s, at %s points", name.text, points.text)
               : phrase("%s, night %d, at %s points", name.text, game->night + 1, points.text);
}
