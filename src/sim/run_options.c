#include "run_options.h"

#include "base/words.h"
#include "save/daily.h"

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

static bool read_mode(const char *text, Mode *mode, int *night_index, Error *error) {
    Error cause;
    return !text || mode_read(text, mode, night_index, &cause) ||
           error_set(error, "--mode %s", cause.text);
}

bool run_options_read_difficulty(const char *text, Mode mode, Difficulty *difficulty,
                                 Error *error) {
    if (text && !difficulty_find(text, difficulty)) {
        return error_set(error, "--difficulty takes easy, normal or hard, not '%s'", text);
    }
    const Difficulty played = mode_difficulty(mode, *difficulty);
    return !text || played == *difficulty ||
           error_set(error, "--mode %s is always played on %s", mode_id(mode),
                     difficulty_id(played));
}

static bool read_base(const char *const *values, HouseBase *base, int *night_index, Error *error) {
    *base = (HouseBase){MODE_CLASSIC, DIFFICULTY_NORMAL};
    return read_mode(values[OPTION_MODE], &base->mode, night_index, error) &&
           run_options_read_difficulty(values[OPTION_DIFFICULTY], base->mode, &base->difficulty,
                                       error);
}

static uint64_t default_seed(const RunChoice *choice) {
    switch (choice->mode) {
    case MODE_DAILY:
        return choice->one_queue ? daily_seed(daily_day(time(NULL))) : 1;
    case MODE_TOUR:
        return choice->data->tour.nights[choice->night_index].seed;
    default:
        return 1;
    }
}

static bool read_seed(const char *text, uint64_t *seed, Error *error) {
    return !text || word_to_unsigned(word_of(text), seed) ||
           error_set(error, "--seed takes a whole number from 0 to 2^64 - 1, not '%s'", text);
}

static bool check_base_for_house(HouseBase base, Error *error) {
    return !mode_has_nights(base.mode) ||
           error_set(error, "house rules cannot be based on %s", mode_id(base.mode));
}

static bool set_up(RunChoice *choice, HouseBase base, uint64_t seed, const char *house_path,
                   Error *error) {
    const GameData *data = choice->data;
    if (house_path) {
        if (!house_rules_load(house_path, data, base, &choice->house, error)) {
            return false;
        }
        choice->setup = house_rules_setup(&choice->house, data, seed);
        return true;
    }
    if (base.mode == MODE_TOUR) {
        choice->setup = tour_setup(data, choice->night_index, base.difficulty, &seed);
        return tour_check_night(&data->tour, choice->night_index, error);
    }
    choice->setup = game_data_setup(data, base.mode, base.difficulty, seed);
    choice->setup.seed = seed;
    return base.mode != MODE_MARATHON || tour_check(&data->tour, error);
}

Status run_options_read_house(const char *const *values, const char *path, const GameData *data,
                              HouseRules *house, Error *error) {
    HouseBase base;
    int night_index = 0;
    if (!read_base(values, &base, &night_index, error) || !check_base_for_house(base, error)) {
        return STATUS_BAD_USAGE;
    }
    return house_rules_load(path, data, base, house, error) ? STATUS_FINE : STATUS_FAILED;
}

Status run_options_read(const char *const *values, const GameData *data, RunChoice *choice,
                        Error *error) {
    const char *path = values[OPTION_RULES];
    HouseBase base;
    *choice = (RunChoice){.data = data};
    if (!read_base(values, &base, &choice->night_index, error) ||
        (path && !check_base_for_house(base, error))) {
        return STATUS_BAD_USAGE;
    }
    choice->mode = base.mode;
    choice->one_queue = (base.mode == MODE_DAILY && !path) || mode_has_nights(base.mode);
    uint64_t seed = default_seed(choice);
    if (!read_seed(values[OPTION_SEED], &seed, error)) {
        return STATUS_BAD_USAGE;
    }
    return set_up(choice, base, seed, path, error) ? STATUS_FINE : STATUS_FAILED;
}

const BotStyle *run_options_find_bot(const char *name, const BotRoster *roster, Error *error) {
    const BotStyle *style = name ? bot_roster_find(roster, name) : NULL;
    if (style) {
        return style;
    }
    Names names = {""};
    for (int i = 0; i < roster->count; i++) {
        names_add(&names, roster->styles[i].name);
    }
    if (name) {
        error_set(error, "--bot takes one of %s, not '%s'", names.text, name);
    } else {
        error_set(error, "--bot is needed, with one of %s", names.text);
    }
    return NULL;
}
