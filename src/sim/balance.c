// velvet-sim balance: many runs by every bot.
#include "base/words.h"
#include "command.h"
#include "ladder.h"

enum { RUNS_DEFAULT = 200, RUNS_MAX = 100000 };

enum { RUNS = RUN_OPTION_COUNT, BOT, JSON, SVG, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    RUN_OPTIONS,
    [RUNS] = {"--runs", "N", "runs for each bot, counting up from the seed; the default is 200"},
    [BOT] = {"--bot", "NAME", "only this bot"},
    [JSON] = {"--json", NULL, "print a line of JSON for each bot, in place of the table"},
    [SVG] = {"--svg", "FILE", "draw the figures as well"},
};

static bool read_runs(const char *text, int *runs, Error *error) {
    uint64_t number = RUNS_DEFAULT;
    if (text && (!word_to_unsigned(word_of(text), &number) || number < 1 || number > RUNS_MAX)) {
        return error_set(error, "--runs takes a whole number from 1 to %d, not '%s'", RUNS_MAX,
                         text);
    }
    *runs = (int)number;
    return true;
}

static bool add_rung(Ladder *ladder, const char *name, Error *error) {
    const BotStyle *reader = game_data_find_bot(ladder->choice.data, name, error);
    if (reader) {
        ladder->rungs[ladder->count].pairing = ladder->choice.pairing;
        ladder->rungs[ladder->count++].style = run_choice_bot(&ladder->choice, reader);
    }
    return reader != NULL;
}

// A planner takes a while, so only three readers play. Unless their habits are given, the first
// then plays again with each of the plainer ones, to show that the choices matter.
static bool choose_residents(Ladder *ladder, bool habits_given, Error *error) {
    static const struct {
        DoorPolicy door;
        Shopper shopper;
    } plainer[] = {
        {DOOR_EAGER, SHOPPER_PLANNER}, {DOOR_PICKY, SHOPPER_RANDOM}, {DOOR_PICKY, SHOPPER_NONE}};
    if (!add_rung(ladder, "regular", error)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(plainer) && !habits_given; i++) {
        BotStyle *style = &ladder->rungs[ladder->count++].style;
        *style = ladder->rungs[0].style;
        style->door = plainer[i].door;
        style->shopper = plainer[i].shopper;
    }
    return add_rung(ladder, "novice", error) && add_rung(ladder, "expert", error);
}

// Co-op has only the first few, as the rest are about whistles and handicaps.
static bool choose_pairings(Ladder *ladder, Error *error) {
    static const struct {
        const char *first;
        const char *second;
        WhistlePolicy whistles;
        int handicap;
    } pairings[] = {
        {"novice", "novice", WHISTLES_WISELY, 0},
        {"regular", "regular", WHISTLES_WISELY, 0},
        {"expert", "expert", WHISTLES_WISELY, 0},
        {"novice", "expert", WHISTLES_WISELY, 0},
        {"novice", "regular", WHISTLES_WISELY, 0},
        {"regular", "expert", WHISTLES_WISELY, 0},
        {"novice", "regular", WHISTLES_WISELY, HANDICAP_SUGGESTED},
        {"regular", "expert", WHISTLES_WISELY, HANDICAP_SUGGESTED},
        {"regular", "regular", WHISTLES_NEVER, 0},
        {"regular", "regular", WHISTLES_AT_ONCE, 0},
        {"regular", "regular", WHISTLES_AT_HOME, 0},
    };
    for (int i = 0; i < COUNT_OF(pairings); i++) {
        const bool is_plain = pairings[i].whistles == WHISTLES_WISELY && pairings[i].handicap == 0;
        if (!is_plain && !ladder->choice.setup.mode->has_two_doors) {
            break;
        }
        const BotStyle *second = game_data_find_bot(ladder->choice.data, pairings[i].second, error);
        if (!second || !add_rung(ladder, pairings[i].first, error)) {
            return false;
        }
        ladder->rungs[i].pairing =
            (Pairing){second, {pairings[i].whistles}, {pairings[i].handicap}};
    }
    return true;
}

static bool has_pairing_options(const char *const *values) {
    bool given = false;
    for (int option = OPTION_RIVAL; option <= OPTION_RIVAL_HANDICAP; option++) {
        given = given || values[option];
    }
    return given;
}

static bool choose_bots(const char *const *values, Ladder *ladder, Error *error) {
    const BotRoster *bots = &ladder->choice.data->bots;
    if (values[BOT]) {
        return add_rung(ladder, values[BOT], error);
    }
    if (setup_has_office(&ladder->choice.setup)) {
        return choose_residents(ladder, values[OPTION_DOOR] || values[OPTION_SHOPPER], error);
    }
    if (ladder->choice.setup.mode->has_two_players && !has_pairing_options(values)) {
        return choose_pairings(ladder, error);
    }
    for (int i = 0; i < bots->count; i++) {
        ladder->rungs[ladder->count].pairing = ladder->choice.pairing;
        ladder->rungs[ladder->count++].style = bots->styles[i];
    }
    return true;
}

static Status balance(const char *const *values, const GameData *data, Error *error) {
    Ladder ladder = {0};
    const Status status = run_options_read(values, data, &ladder.choice, error);
    if (status != STATUS_FINE) {
        return status;
    }
    if (!read_runs(values[RUNS], &ladder.runs, error) || !choose_bots(values, &ladder, error)) {
        return STATUS_BAD_USAGE;
    }
    if (!ladder_measure(&ladder, error)) {
        return STATUS_FAILED;
    }
    // Printed first, so that a plot that cannot be written does not waste the work.
    (values[JSON] ? ladder_print_json : ladder_print_table)(&ladder, stdout);
    return !values[SVG] || ladder_plot(&ladder, values[SVG], error) ? STATUS_FINE : STATUS_FAILED;
}

const Command balance_command = {
    .name = "balance",
    .summary = "Each bot's p10, median and p90 for time and score, and any wins.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = balance,
};
