// velvet-sim curve: how hard each night of the Tour is, as a Markdown table.
#include "command.h"
#include "night_trial.h"
#include "run_options.h"

#include <inttypes.h>

// Not the runs that the goals were worked out from, which would be sure to meet them.
enum { FIRST_RUN = 1000, RUNS = 200 };

enum { DIFFICULTY, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {[DIFFICULTY] = DIFFICULTY_OPTION};

enum { MASHER, NOVICE, REGULAR, EXPERT, BOT_COUNT };

static const char *const bots[BOT_COUNT] = {
    [MASHER] = "masher", [NOVICE] = "novice", [REGULAR] = "regular", [EXPERT] = "expert"};

static void print_row(int night_index, const NightTrial *trials) {
    printf("| %2d |", night_index + 1);
    for (int i = 0; i < BOT_COUNT; i++) {
        printf(" %3d%% %5" PRId64 " |", trials[i].percent_cleared, trials[i].score.median);
    }
    if (trials[REGULAR].ticks.median < RUN_TICKS_MAX) {
        printf(" %3" PRId64 " s |", trials[REGULAR].ticks.median / TICK_RATE);
    } else {
        printf("     - |");
    }
    printf(" %3d%% | %3d%% |\n", trials[EXPERT].percent_second_star,
           trials[EXPERT].percent_third_star);
}

static Status curve(const char *const *values, const GameData *data, Error *error) {
    Plan asked;
    if (!plan_read((PlanOptions){.difficulty = values[DIFFICULTY]}, &asked, error)) {
        return STATUS_BAD_USAGE;
    }
    const Difficulty difficulty = asked.difficulty;
    printf("The Tour on %s: nights cleared and median score, in %d runs a bot\n\n",
           difficulty_id(difficulty), RUNS);
    puts("| Night | Masher | Novice | Regular | Expert | Regular's time | Expert's 2nd star | 3rd "
         "|\n"
         "|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (int night = 0; night < NIGHTS; night++) {
        NightTrial trials[BOT_COUNT];
        for (int i = 0; i < BOT_COUNT; i++) {
            const TrialPlan plan = {bots[i], FIRST_RUN, RUNS};
            if (!night_trial_run(data, night, difficulty, plan, &trials[i], error)) {
                return STATUS_FAILED;
            }
        }
        print_row(night, trials);
    }
    return STATUS_FINE;
}

const Command curve_command = {
    .name = "curve",
    .summary = "How four bots fare on each night of the Tour.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = curve,
};
