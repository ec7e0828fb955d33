// velvet-bench: how many five-minute runs one core plays in a second of processor time.
#include "content/game_data.h"
#include "playthrough/runner.h"

#include <stdio.h>
#include <time.h>

enum { FIVE_MINUTES = 5 * 60 * TICK_RATE, RUNS = 3000 };

typedef struct {
    const char *bot;
    Difficulty difficulty;
} Trial;

// Bots that last five minutes. The perfect one on Hard makes the most calls in that time.
static const Trial trials[] = {
    {"expert", DIFFICULTY_NORMAL},
    {"perfect", DIFFICULTY_NORMAL},
    {"perfect", DIFFICULTY_HARD},
};

static bool lasts_five_minutes(const PlaythroughSetup *setup, const BotStyle *style) {
    Runner runner;
    runner_start(&runner, setup);
    runner_use_bot(&runner, 0, style, setup->rounds[0].seed);
    runner_run_until(&runner, FIVE_MINUTES);
    return playthrough_ticks(&runner.playthrough) == FIVE_MINUTES;
}

static bool time_trial(const GameData *data, Trial trial, Error *error) {
    const BotStyle *style = bot_roster_find(&data->bots, trial.bot);
    if (!style) {
        return error_set(error, "there is no bot called %s", trial.bot);
    }
    // A run that ends early takes time but is not counted.
    int whole_runs = 0;
    const clock_t start = clock();
    for (uint64_t seed = 1; seed <= RUNS; seed++) {
        PlaythroughSetup setup;
        playthrough_set_up(&setup, &(Plan){&classic_mode, trial.difficulty, .seed = seed},
                           &data->rulebook, error);
        whole_runs += lasts_five_minutes(&setup, style);
    }
    const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%-7s on %-6s %6.0f five-minute runs a second (%d in %.2f s)\n", trial.bot,
           difficulty_id(trial.difficulty), whole_runs / seconds, whole_runs, seconds);
    return true;
}

int main(void) {
    GameData data;
    Error error;
    bool fine = game_data_load(&data, ASSET_FOLDER, &error);
    for (int i = 0; i < COUNT_OF(trials) && fine; i++) {
        fine = time_trial(&data, trials[i], &error);
    }
    if (!fine) {
        fprintf(stderr, "velvet-bench: %s\n", error.text);
    }
    return fine ? 0 : 1;
}
