#include "playthrough/setup.h"

#include "playthrough/match.h"

#include <string.h>

static AttributeSet every_attribute(const Catalogue *catalogue) {
    return UINT64_MAX >> (ATTRIBUTES_MAX - catalogue->count);
}

bool playthrough_set_up(PlaythroughSetup *setup, const Plan *plan, const Rulebook *rulebook,
                        Error *error) {
    const Mode *base = plan->mode;
    const Mode *mode = plan->house.name.text[0] != '\0' ? &house_mode : base;
    const Difficulty difficulty = mode_difficulty(base, plan->difficulty);
    *setup = (PlaythroughSetup){
        .mode = mode,
        .base = base,
        .label = mode_label(base, plan->night),
        .house_rules = plan->house.name,
        .difficulty = difficulty,
        .seeded = plan->seeded,
        .challenge = plan->challenge,
        .drill = mode->coaches ? plan->drill & every_attribute(rulebook->catalogue) : 0,
        .catalogue = rulebook->catalogue,
        .player_count = mode_player_count(base),
        .round_count = 1,
        .rounds = {{rulebook->rules[mode_index(base)][difficulty], plan->seed, .night = NO_NIGHT}},
    };
    if (base->has_office) {
        setup->deck = rulebook->deck;
        setup->level = int_max(plan->level, 1);
        setup->manager = plan->manager;
        if (!setup_manager(setup)) {
            return error_set(error, "this release has no manager number %d", plan->manager + 1);
        }
    }
    for (int i = 0; i < setup->player_count; i++) {
        setup->players[i] = plan->players[i];
        setup->players[i].handicap = base->has_two_doors ? plan->players[i].handicap : 0;
    }
    if (plan->bot) {
        setup->players[0] = (Player){.handicap = setup->players[0].handicap};
        memcpy(setup->players[0].bot, plan->bot->name, BOT_NAME_SIZE);
    }
    return !mode->set_up || mode->set_up(setup, plan, rulebook, error);
}

Plan plan_again(const PlaythroughSetup *setup) {
    const RoundSetup *first = &setup->rounds[0];
    return (Plan){
        .mode = setup->base,
        .difficulty = setup->difficulty,
        .night = setup->mode->has_stars ? first->night : 0,
        .seeded = setup->seeded,
        .challenge = setup->challenge,
        .seed = first->seed,
        .day = setup->day,
        .drill = setup->drill,
        .house = {setup->house_rules, first->rules, setup->own_cards},
        .level = setup->level,
        .manager = setup->manager,
        .players = {setup->players[0], setup->players[1]},
    };
}

RunSetup round_run_setup(const PlaythroughSetup *setup, int round, int64_t opening_score) {
    RunSetup run = {
        .house_rules = setup->house_rules,
        .difficulty = setup->difficulty,
        .seed = setup->rounds[round].seed,
        .rules = setup->rounds[round].rules,
        .catalogue = setup->catalogue,
        .script = setup->script,
        .drill = setup->drill,
        .opening_score = opening_score,
    };
    memcpy(run.mode, setup->label.text, sizeof run.mode);
    return run;
}

int setup_rounds_max(const PlaythroughSetup *setup) {
    if (setup_has_office(setup)) {
        return RESIDENCY_NIGHTS_MAX;
    }
    return setup->mode->has_two_doors ? MATCH_ROUNDS_MAX : setup->round_count;
}
