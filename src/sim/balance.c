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

static bool choose_bots(const char *name, const GameData *data, Ladder *ladder, Error *error) {
    if (name) {
        ladder->rungs[ladder->count++].style = game_data_find_bot(data, name, error);
        return ladder->rungs[0].style != NULL;
    }
    for (int i = 0; i < data->bots.count; i++) {
        ladder->rungs[ladder->count++].style = &data->bots.styles[i];
    }
    return true;
}

static Status balance(const char *const *values, const GameData *data, Error *error) {
    Ladder ladder = {0};
    const Status status = run_options_read(values, data, &ladder.choice, error);
    if (status != STATUS_FINE) {
        return status;
    }
    if (!read_runs(values[RUNS], &ladder.runs, error) ||
        !choose_bots(values[BOT], data, &ladder, error)) {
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
    .summary = "Each bot's p10, median and p90 for time and score.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = balance,
};
