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

static bool read_base(const char *const *values, HouseBase *base, Problem *problem) {
    *base = (HouseBase){MODE_CLASSIC, DIFFICULTY_NORMAL};
    return read_mode(values[OPTION_MODE], &base->mode, problem) &&
           read_difficulty(values[OPTION_DIFFICULTY], base->mode, &base->difficulty, problem);
}

static bool read_seed(const char *text, bool daily, uint64_t *seed, Problem *problem) {
    *seed = daily ? daily_seed(daily_day(time(NULL))) : 1;
    return !text || word_to_unsigned(word_of(text), seed) ||
           problem_set(problem, "--seed takes a whole number from 0 to 2^64 - 1, not '%s'", text);
}

Status run_options_read_house(const char *const *values, const char *path, const GameData *data,
                              HouseRules *house, Problem *problem) {
    HouseBase base;
    if (!read_base(values, &base, problem)) {
        return STATUS_BAD_USAGE;
    }
    return house_rules_load(path, data, base, house, problem) ? STATUS_FINE : STATUS_FAILED;
}

Status run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                        Problem *problem) {
    const char *path = values[OPTION_RULES];
    HouseBase base;
    uint64_t seed = 0;
    if (!read_base(values, &base, problem)) {
        return STATUS_BAD_USAGE;
    }
    *choice = (RunChoice){.one_queue = base.mode == MODE_DAILY && !path};
    if (!read_seed(values[OPTION_SEED], choice->one_queue, &seed, problem)) {
        return STATUS_BAD_USAGE;
    }
    if (path && !house_rules_load(path, data, base, &choice->house, problem)) {
        return STATUS_FAILED;
    }
    choice->setup = path ? house_rules_setup(&choice->house, data, seed)
                         : game_data_setup(data, base.mode, base.difficulty, seed);
    return STATUS_FINE;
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
