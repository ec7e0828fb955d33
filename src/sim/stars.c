// velvet-sim stars: works out the Tour's goals from the bots, so that none is a guess.
#include "base/words.h"
#include "command.h"
#include "content/tour_files.h"
#include "goal_lines.h"
#include "night_trial.h"

enum { PAR_SLACK_SECONDS = 30, RUNS = 51 };

// A median of so few runs can be a little too strict, so each is rounded in the player's favour.
enum { POINTS_STEP = 50, SECONDS_STEP = 2 };

enum { CHECK, NIGHT, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    [CHECK] = {"--check", NULL, "write nothing, and fail if a night's file is out of date"},
    [NIGHT] = {"--night", "N", "only this night"},
};

static int round_seconds(int64_t ticks, int step) {
    const int step_ticks = step * TICK_RATE;
    return (int)((ticks + step_ticks - 1) / step_ticks) * step;
}

static int round_points(int64_t score) {
    const int points = score < GOAL_POINTS_MAX ? (int)score : GOAL_POINTS_MAX;
    return int_max(points - points % POINTS_STEP, 1);
}

static bool work_out(const GameData *data, int night_index, Difficulty difficulty,
                     GoalFigures *figures, Error *error) {
    NightTrial regular;
    NightTrial expert;
    if (!night_trial_run(data, night_index, difficulty, (TrialPlan){"regular", 0, RUNS}, &regular,
                         error) ||
        !night_trial_run(data, night_index, difficulty, (TrialPlan){"expert", 0, RUNS}, &expert,
                         error)) {
        return false;
    }
    if (expert.ticks.median > RUN_TICKS_MAX - PAR_SLACK_SECONDS * TICK_RATE) {
        return error_set(error, "the expert clears night %d on %s only %d%% of the time",
                         night_index + 1, difficulty_id(difficulty), expert.percent_cleared);
    }
    *figures = (GoalFigures){.par = round_seconds(expert.ticks.least, 1) + PAR_SLACK_SECONDS,
                             .second_star = round_points(regular.score.median)};
    const Condition condition = data->tour.nights[night_index].goals[difficulty].condition;
    if (condition == CONDITION_SCORE) {
        figures->third_star = round_points(expert.score.median);
    } else if (condition == CONDITION_TIME) {
        figures->third_star = round_seconds(expert.ticks.median, SECONDS_STEP);
    }
    return true;
}

static bool review_night(const GameData *data, int night_index, bool rewrite, int *stale,
                         Error *error) {
    GoalFigures figures[DIFFICULTY_COUNT];
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        if (!work_out(data, night_index, each, &figures[each], error)) {
            return false;
        }
    }
    File file;
    const bool reviewed = tour_read_night_file(data->folder.text, night_index, &file, error) &&
                          goal_lines_compare(&file, figures, stale, error) &&
                          (!rewrite || *stale == 0 || goal_lines_rewrite(&file, figures, error));
    file_free(&file);
    return reviewed;
}

static Status stars(const char *const *values, const GameData *data, Error *error) {
    uint64_t only = 0;
    if (values[NIGHT] &&
        (!word_to_unsigned(word_of(values[NIGHT]), &only) || only < 1 || only > NIGHTS)) {
        error_set(error, "--night takes a whole number from 1 to %d, not '%s'", NIGHTS,
                  values[NIGHT]);
        return STATUS_BAD_USAGE;
    }
    int all_stale = 0;
    for (int i = 0; i < NIGHTS; i++) {
        int stale = 0;
        const bool wanted = only == 0 || (int)only == i + 1;
        if (wanted && !review_night(data, i, !values[CHECK], &stale, error)) {
            return STATUS_FAILED;
        }
        all_stale += stale;
    }
    if (all_stale > 0 && values[CHECK]) {
        error_set(error, "the goals are out of date: run velvet-sim stars");
        return STATUS_FAILED;
    }
    puts(all_stale > 0 ? "Those lines are rewritten." : "The goals are up to date.");
    return STATUS_FINE;
}

const Command stars_command = {
    .name = "stars",
    .summary = "Work out the Tour's pars and star thresholds, and write them to the nights' files.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = stars,
};
