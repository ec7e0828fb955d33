#include "run_options.h"

#include "formats/words.h"
#include "store/daily.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct {
    char text[512];
} Names;

static void names_add(Names *names, const char *name) {
    const size_t length = strlen(names->text);
    snprintf(names->text + length, sizeof names->text - length, "%s%s", length > 0 ? ", " : "",
             name);
}

static bool read_mode(const char *text, Mode *mode, Problem *problem) {
    Names names = {""};
    for (Mode each = 0; each < MODE_COUNT; each++) {
        names_add(&names, mode_id(each));
    }
    return !text || mode_find(text, mode) ||
           problem_set(problem, "--mode takes one of %s, not '%s'", names.text, text);
}

static bool read_difficulty(const char *text, Mode mode, Difficulty *difficulty, Problem *problem) {
    if (text && !difficulty_find(text, difficulty)) {
        return problem_set(problem, "--difficulty takes easy, normal or hard, not '%s'", text);
    }
    const Difficulty played = mode_difficulty(mode, *difficulty);
    return !text || played == *difficulty ||
           problem_set(problem, "--mode %s is always played on %s", mode_id(mode),
                       difficulty_id(played));
}

static bool read_seed(const char *text, Mode mode, uint64_t *seed, Problem *problem) {
    *seed = mode == MODE_DAILY ? daily_seed(daily_day(time(NULL))) : 1;
    return !text || word_to_unsigned(word_of(text), seed) ||
           problem_set(problem, "--seed takes a whole number from 0 to 2^64 - 1, not '%s'", text);
}

bool run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                      Problem *problem) {
    Mode mode = MODE_CLASSIC;
    Difficulty difficulty = DIFFICULTY_NORMAL;
    uint64_t seed = 0;
    if (!read_mode(values[OPTION_MODE], &mode, problem) ||
        !read_difficulty(values[OPTION_DIFFICULTY], mode, &difficulty, problem) ||
        !read_seed(values[OPTION_SEED], mode, &seed, problem)) {
        return false;
    }
    *choice = (RunChoice){game_data_setup(data, mode, difficulty, seed), mode == MODE_DAILY};
    return true;
}

const BotStyle *run_options_find_bot(const char *name, const BotRoster *roster, Problem *problem) {
    const BotStyle *style = name ? bot_roster_find(roster, name) : NULL;
    if (style) {
        return style;
    }
    Names names = {""};
    for (int i = 0; i < roster->count; i++) {
        names_add(&names, roster->styles[i].name);
    }
    if (name) {
        problem_set(problem, "--bot takes one of %s, not '%s'", names.text, name);
    } else {
        problem_set(problem, "--bot is needed, with one of %s", names.text);
    }
    return NULL;
}
