#include "content/game_data.h"

#include "content/catalogue_text.h"
#include "content/ini_text.h"
#include "content/rules_text.h"
#include "core/field_value.h"

#include <stdio.h>
#include <string.h>

enum { LAYERS_MAX = 4 };

typedef struct {
    const char *id;
    // Files in assets/rules, each read over those before it. A name that ends in a hyphen is
    // completed by the difficulty.
    const char *layers[LAYERS_MAX];
    bool fixed_difficulty;
    bool ranked;
    bool nights;
} ModeRow;

static const ModeRow modes[MODE_COUNT] = {
    [MODE_CLASSIC] = {"classic", {"classic", "classic-"}, .ranked = true},
    [MODE_DAILY] = {"daily", {"classic", "classic-"}, .fixed_difficulty = true, .ranked = true},
    [MODE_PRACTICE] = {"practice", {"classic", "classic-", "practice"}, .ranked = false},
    [MODE_AFTER_HOURS] = {"after-hours",
                          {"classic", "classic-", "after-hours"},
                          .fixed_difficulty = true,
                          .ranked = true},
    [MODE_TOUR] = {"tour", {"classic", "classic-", "tour", "tour-"}, .nights = true},
    [MODE_MARATHON] = {"marathon",
                       {"classic", "classic-", "tour", "tour-"},
                       .ranked = true,
                       .nights = true},
};

static const char *const tutorial_layers[LAYERS_MAX] = {"classic", "tutorial"};
static const char *const after_hours_tutorial_layers[LAYERS_MAX] = {
    "classic", "classic-", "after-hours", "after-hours-tutorial"};

const char *mode_id(Mode mode) {
    return modes[mode].id;
}

bool mode_read(const char *id, Mode *mode, int *night_index, Error *error) {
    for (Mode each = 0; each < MODE_COUNT; each++) {
        const int ids = each == MODE_TOUR ? NIGHTS : 1;
        for (int i = 0; i < ids; i++) {
            if (strcmp(id, each == MODE_TOUR ? tour_night_id(i) : mode_id(each)) == 0) {
                *mode = each;
                *night_index = i;
                return true;
            }
        }
    }
    return error_set(
        error, "takes classic, daily, practice, after-hours, marathon or tour:1 to %s, not '%s'",
        tour_night_id(NIGHTS - 1), id);
}

bool mode_find(const char *id, Mode *mode) {
    int night_index = 0;
    Error error;
    return mode_read(id, mode, &night_index, &error);
}

bool mode_has_nights(Mode mode) {
    return modes[mode].nights;
}

bool mode_is_ranked(Mode mode) {
    return modes[mode].ranked;
}

bool mode_fixes_difficulty(Mode mode) {
    return modes[mode].fixed_difficulty;
}

Difficulty mode_difficulty(Mode mode, Difficulty wanted) {
    return mode_fixes_difficulty(mode) ? DIFFICULTY_NORMAL : wanted;
}

static bool read_asset(File *file, const char *asset_folder, const char *name, Error *error) {
    Path path;
    return path_join(&path, asset_folder, name, error) &&
           file_read(file, path.text, INI_BYTES_MAX, error);
}

static bool load_rules(Rules *rules, const char *asset_folder, const char *const *layers,
                       Difficulty difficulty, Error *error) {
    File files[LAYERS_MAX] = {0};
    Document documents[LAYERS_MAX];
    int count = 0;
    bool loaded = true;
    for (; count < LAYERS_MAX && layers[count] && loaded; count++) {
        const char *layer = layers[count];
        const char *ending = layer[strlen(layer) - 1] == '-' ? difficulty_id(difficulty) : "";
        char name[64];
        snprintf(name, sizeof name, "rules/%s%s.ini", layer, ending);
        loaded = read_asset(&files[count], asset_folder, name, error);
        documents[count] = file_document(&files[count]);
    }
    loaded = loaded && rules_text_read(documents, count, rules, error);
    for (int i = 0; i < count; i++) {
        file_free(&files[i]);
    }
    return loaded;
}

static bool load_all_rules(GameData *data, const char *asset_folder, Error *error) {
    for (Mode mode = 0; mode < MODE_COUNT; mode++) {
        for (Difficulty wanted = 0; wanted < DIFFICULTY_COUNT; wanted++) {
            if (!load_rules(&data->rules[mode][wanted], asset_folder, modes[mode].layers,
                            mode_difficulty(mode, wanted), error)) {
                return false;
            }
        }
    }
    return load_rules(&data->tutorial, asset_folder, tutorial_layers, DIFFICULTY_EASY, error) &&
           load_rules(&data->after_hours_tutorial, asset_folder, after_hours_tutorial_layers,
                      DIFFICULTY_NORMAL, error);
}

enum {
    FILE_BOTS,
    FILE_CATALOGUE,
    FILE_LESSONS,
    FILE_RIVALS,
    FILE_BANTER,
    FILE_AFTER_HOURS_LESSONS,
    FILE_COUNT
};

static const char *const file_names[FILE_COUNT] = {
    [FILE_BOTS] = "rules/bots.ini",
    [FILE_CATALOGUE] = "data/attributes.ini",
    [FILE_LESSONS] = "data/lessons.ini",
    [FILE_RIVALS] = "data/rivals.ini",
    [FILE_BANTER] = "data/banter.ini",
    [FILE_AFTER_HOURS_LESSONS] = "data/after-hours-lessons.ini",
};

static bool read_documents(GameData *data, const Document *documents, Error *error) {
    return bots_text_read(documents[FILE_BOTS], &data->bots, error) &&
           catalogue_text_read(documents[FILE_CATALOGUE], &data->catalogue, error) &&
           lessons_read(documents[FILE_LESSONS], &data->catalogue, &data->lessons, error) &&
           rivals_read(documents[FILE_RIVALS], &data->catalogue, &data->rivals, error) &&
           banter_read(documents[FILE_BANTER], &data->catalogue, &data->banter, error) &&
           lessons_read(documents[FILE_AFTER_HOURS_LESSONS], &data->catalogue,
                        &data->after_hours_lessons, error);
}

bool game_data_load(GameData *data, const char *asset_folder, Error *error) {
    File files[FILE_COUNT] = {0};
    Document documents[FILE_COUNT];
    bool loaded = load_all_rules(data, asset_folder, error);
    for (int i = 0; i < FILE_COUNT && loaded; i++) {
        loaded = read_asset(&files[i], asset_folder, file_names[i], error);
        documents[i] = file_document(&files[i]);
    }
    loaded = loaded && read_documents(data, documents, error);
    for (int i = 0; i < FILE_COUNT; i++) {
        file_free(&files[i]);
    }
    return loaded &&
           tour_load(&data->tour, asset_folder, &data->catalogue, data->rules[MODE_TOUR], error);
}

RunSetup tour_setup(const GameData *data, int night_index, Difficulty difficulty,
                    const uint64_t *seed_or_null) {
    const Night *night = &data->tour.nights[night_index];
    return (RunSetup){
        .mode = tour_night_id(night_index),
        .difficulty = difficulty,
        .seed = seed_or_null ? *seed_or_null : night->seed,
        .rules = night->rules[difficulty],
        .catalogue = &data->catalogue,
    };
}

RunSetup marathon_setup(const GameData *data, int night_index, Difficulty difficulty,
                        int64_t score_so_far) {
    RunSetup setup = tour_setup(data, night_index, difficulty, NULL);
    setup.mode = mode_id(MODE_MARATHON);
    setup.opening_score = score_so_far;
    return setup;
}

RunSetup game_data_setup(const GameData *data, Mode mode, Difficulty difficulty, uint64_t seed) {
    if (mode_has_nights(mode)) {
        return mode == MODE_TOUR ? tour_setup(data, 0, difficulty, &seed)
                                 : marathon_setup(data, 0, difficulty, 0);
    }
    return (RunSetup){
        .mode = mode_id(mode),
        .difficulty = mode_difficulty(mode, difficulty),
        .seed = seed,
        .rules = data->rules[mode][difficulty],
        .catalogue = &data->catalogue,
    };
}

RunSetup game_data_classic(const GameData *data, Difficulty difficulty, uint64_t seed) {
    return game_data_setup(data, MODE_CLASSIC, difficulty, seed);
}

RunSetup game_data_tutorial(const GameData *data) {
    return (RunSetup){
        .mode = "tutorial",
        .difficulty = DIFFICULTY_EASY,
        .rules = data->tutorial,
        .catalogue = &data->catalogue,
        .script = &data->lessons.script,
    };
}

RunSetup game_data_after_hours_tutorial(const GameData *data) {
    RunSetup setup = game_data_setup(data, MODE_AFTER_HOURS, DIFFICULTY_NORMAL, 0);
    setup.rules = data->after_hours_tutorial;
    setup.script = &data->after_hours_lessons.script;
    return setup;
}

static bool rules_are_same(const Rules *rules, const Rules *others) {
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        if (field_value_differs(&table.fields[i], rules, others)) {
            return false;
        }
    }
    return true;
}

int game_data_night_of(const GameData *data, const RunSetup *setup) {
    const bool marathon = strcmp(setup->mode, mode_id(MODE_MARATHON)) == 0;
    for (int i = 0; i < NIGHTS; i++) {
        const Night *night = &data->tour.nights[i];
        if (marathon
                ? night->loaded && rules_are_same(&setup->rules, &night->rules[setup->difficulty])
                : strcmp(setup->mode, tour_night_id(i)) == 0) {
            return i;
        }
    }
    return -1;
}

static bool vouch_for_night(const GameData *data, const Replay *replay, Error *difference) {
    const int index = game_data_night_of(data, &replay->setup);
    if (index < 0) {
        return error_set(difference, "its rules are not those of any night");
    }
    const RunSetup standard = tour_setup(data, index, replay->setup.difficulty, NULL);
    return tour_check_night(&data->tour, index, difference) &&
           replay_is_standard(replay, &standard, difference);
}

bool game_data_vouches_for(const GameData *data, const Replay *replay, Error *difference) {
    const RunSetup *setup = &replay->setup;
    Mode mode = MODE_CLASSIC;
    if (!mode_find(setup->mode, &mode)) {
        return error_set(difference, "there is no mode called %s", setup->mode);
    }
    if (setup->opening_score != 0 && mode != MODE_MARATHON) {
        return error_set(difference, "its score does not start from 0");
    }
    if (mode_has_nights(mode)) {
        return vouch_for_night(data, replay, difference);
    }
    RunSetup standard = game_data_setup(data, mode, setup->difficulty, setup->seed);
    standard.drill = mode == MODE_PRACTICE ? setup->drill : 0;
    return replay_is_standard(replay, &standard, difference);
}
