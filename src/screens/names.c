#include "names.h"

#include "playthrough/daily.h"
#include "playthrough/household.h"
#include "view/couch.h"
#include "view/figures.h"

const char *difficulty_name(Difficulty difficulty) {
    static const char *const names[DIFFICULTY_COUNT] = {MARKED("Easy"), MARKED("Normal"),
                                                        MARKED("Hard")};
    return translated(names[difficulty]);
}

Phrase run_name(const Mode *mode, Difficulty difficulty) {
    const char *name = mode->names_by_difficulty[difficulty];
    return phrase("%s", translated(name ? name : mode->name));
}

Phrase level_name(const Mode *mode, int level) {
    return phrase("%s, level %d", translated(mode->name), level);
}

static Phrase game_name(const Mode *mode, RulesName house_rules, Difficulty difficulty, int level) {
    if (house_rules.text[0] != '\0') {
        return level > 1 ? phrase("%s, level %d", asset_text(house_rules.text), level)
                         : phrase("%s", asset_text(house_rules.text));
    }
    return mode_has_levels(mode) ? level_name(mode, level) : run_name(mode, difficulty);
}

Phrase setup_name(const PlaythroughSetup *setup) {
    return game_name(setup->mode, setup->house_rules, setup->difficulty, setup->level);
}

Phrase setup_full_name(const PlaythroughSetup *setup) {
    const Mode *mode = setup->mode;
    const char *difficulty = difficulty_name(setup->difficulty);
    if (mode->has_stars) {
        return phrase("%s, night %d on %s", translated(mode->name), setup->rounds[0].night + 1,
                      difficulty);
    }
    if (mode->has_days && setup->rounds[0].seed == daily_seed(setup->day)) {
        return phrase("%s %s", translated(mode->name),
                      date_shown(daily_date_text(setup->day)).text);
    }
    return mode->one_difficulty || setup_has_house_rules(setup)
               ? setup_name(setup)
               : phrase("%s on %s", translated(mode->name), difficulty);
}

Phrase setup_short_name(const PlaythroughSetup *setup) {
    return setup->mode->has_rounds ? phrase("%s", translated(setup->mode->name))
                                   : setup_name(setup);
}

Phrase unfinished_text(const UnfinishedGame *game) {
    const Phrase name = game_name(game->mode, game->house_rules, game->difficulty, game->level);
    const Phrase points = points_brief(game->totals.score);
    if (game->mode->has_two_doors) {
        return phrase("%s, in round %d", name.text, game->round + 1);
    }
    if (game->in_office) {
        return phrase("%s, before night %d, at %s points", name.text, game->night + 1, points.text);
    }
    return game->night == NO_NIGHT
               ? phrase("%s, at %s points", name.text, points.text)
               : phrase("%s, night %d, at %s points", name.text, game->night + 1, points.text);
}

Phrase scorers_text(const ScoreEntry *entry) {
    return entry_has_partner(entry) ? phrase("%s & %s", name_shown(entry->scorers[0].name).text,
                                             name_shown(entry->scorers[1].name).text)
                                    : name_shown(entry->scorers[0].name);
}

Phrase setter_name(const Challenge *challenge) {
    return challenge->setter.text[0] ? name_shown(challenge->setter.text) : phrase("the ghost");
}

Phrase standing_name(const Standing *row) {
    if (row->rival) {
        return phrase("%s", asset_text(row->rival->name));
    }
    const bool nameless =
        !entry_has_partner(&row->entry) && name_is_the_first(row->entry.scorers[0].name);
    return nameless ? phrase("%s", row->entry.name.text) : scorers_text(&row->entry);
}
