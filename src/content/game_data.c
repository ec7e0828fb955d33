#include "content/game_data.h"

#include "content/awards_text.h"
#include "content/cards_text.h"
#include "content/catalogue_text.h"
#include "content/faces.h"
#include "content/guests_text.h"
#include "content/ini_text.h"
#include "content/rivals.h"
#include "content/rules_text.h"
#include "content/tour_files.h"

#include <stdio.h>
#include <string.h>

static const char *const basics_files[RULES_FILES_MAX] = {"classic", "tutorial"};
static const char *const extras_files[RULES_FILES_MAX] = {"classic", "classic-", "after-hours",
                                                          "after-hours-tutorial"};

static bool load_rules(Rules *rules, const char *asset_folder, const char *const *layers,
                       Difficulty difficulty, Error *error) {
    File files[RULES_FILES_MAX] = {0};
    Document documents[RULES_FILES_MAX];
    int count = 0;
    bool loaded = true;
    for (; count < RULES_FILES_MAX && layers[count] && loaded; count++) {
        const char *layer = layers[count];
        const char *ending = layer[strlen(layer) - 1] == '-' ? difficulty_id(difficulty) : "";
        char name[64];
        snprintf(name, sizeof name, "rules/%s%s.ini", layer, ending);
        loaded = file_read_asset(&files[count], asset_folder, name, error);
        documents[count] = file_document(&files[count]);
    }
    loaded = loaded && rules_text_read(documents, count, rules, error);
    for (int i = 0; i < count; i++) {
        file_free(&files[i]);
    }
    return loaded;
}

static bool load_all_rules(GameData *data, const char *asset_folder, Error *error) {
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = mode_at(i);
        for (Difficulty wanted = 0; mode_has_own_rules(mode) && wanted < DIFFICULTY_COUNT;
             wanted++) {
            if (!load_rules(&data->rules[i][wanted], asset_folder, mode->rules_files,
                            mode_difficulty(mode, wanted), error)) {
                return false;
            }
        }
    }
    return load_rules(&data->basics.rules, asset_folder, basics_files, DIFFICULTY_EASY, error) &&
           load_rules(&data->extras.rules, asset_folder, extras_files, DIFFICULTY_NORMAL, error);
}

enum {
    FILE_BOTS,
    FILE_CATALOGUE,
    FILE_LESSONS,
    FILE_RIVALS,
    FILE_FACES,
    FILE_BANTER,
    FILE_AFTER_HOURS_LESSONS,
    FILE_AWARDS,
    FILE_GUESTS,
    FILE_CARDS,
    FILE_COUNT
};

static const char *const file_names[FILE_COUNT] = {
    [FILE_BOTS] = "rules/bots.ini",
    [FILE_CATALOGUE] = "data/attributes.ini",
    [FILE_LESSONS] = "data/lessons.ini",
    [FILE_RIVALS] = "data/rivals.ini",
    [FILE_FACES] = "data/faces.ini",
    [FILE_BANTER] = "data/banter.ini",
    [FILE_AFTER_HOURS_LESSONS] = "data/after-hours-lessons.ini",
    [FILE_AWARDS] = "data/awards.ini",
    [FILE_GUESTS] = "data/guests.ini",
    [FILE_CARDS] = "data/cards.ini",
};

// A player may have bots of their own, and then a house cat whose bot is gone does not play.
static void retire_rivals_without_bots(GameData *data) {
    for (Rival *rival = data->rivals.items; rival < data->rivals.items + data->rivals.count;
         rival++) {
        if (!bot_roster_find(&data->bots, rival->bot)) {
            rival->bot[0] = '\0';
        }
    }
}

static bool read_documents(GameData *data, const Document *documents, Error *error) {
    return bots_text_read(documents[FILE_BOTS], &data->bots, error) &&
           catalogue_text_read(documents[FILE_CATALOGUE], &data->catalogue, error) &&
           lessons_read(documents[FILE_LESSONS], &data->catalogue, &data->basics.lessons, error) &&
           rivals_read(documents[FILE_RIVALS], &data->catalogue, &data->rivals, error) &&
           faces_read(documents[FILE_FACES], &data->catalogue, &data->faces, error) &&
           banter_read(documents[FILE_BANTER], &data->catalogue, &data->banter, error) &&
           lessons_read(documents[FILE_AFTER_HOURS_LESSONS], &data->catalogue,
                        &data->extras.lessons, error) &&
           awards_text_read(documents[FILE_AWARDS], &data->awards, error) &&
           guests_text_read(documents[FILE_GUESTS], &data->catalogue, &data->guests, error) &&
           deck_text_read(documents[FILE_CARDS], &data->catalogue, &data->deck, error);
}

bool game_data_load(GameData *data, const char *asset_folder, Error *error) {
    File files[FILE_COUNT] = {0};
    Document documents[FILE_COUNT];
    data->rulebook = (Rulebook){&data->catalogue, (const Rules(*)[DIFFICULTY_COUNT])data->rules,
                                &data->tour, &data->deck};
    bool loaded = path_join(&data->folder, "", asset_folder, error) &&
                  load_all_rules(data, asset_folder, error);
    for (int i = 0; i < FILE_COUNT && loaded; i++) {
        loaded = file_read_asset(&files[i], asset_folder, file_names[i], error);
        documents[i] = file_document(&files[i]);
    }
    loaded = loaded && read_documents(data, documents, error);
    for (int i = 0; i < FILE_COUNT; i++) {
        file_free(&files[i]);
    }
    if (loaded) {
        retire_rivals_without_bots(data);
    }
    return loaded && tour_load(&data->tour, asset_folder, &data->catalogue,
                               game_data_rules(data, &tour_mode, 0), error);
}

PlaythroughSetup game_data_tutorial_setup(const GameData *data, const Mode *mode) {
    const CourseData *tutorial = game_data_tutorial(data, mode->course);
    PlaythroughSetup setup;
    playthrough_set_up(&setup, &(Plan){.mode = mode}, &data->rulebook, &(Error){0});
    setup.rounds[0].rules = tutorial->rules;
    setup.script = &tutorial->lessons.script;
    return setup;
}

const BotStyle *game_data_find_bot(const GameData *data, const char *name, Error *error) {
    char names[BOTS_MAX * (BOT_NAME_SIZE + 2)] = "";
    for (int i = 0; i < data->bots.count; i++) {
        const size_t length = strlen(names);
        snprintf(names + length, sizeof names - length, "%s%s", i > 0 ? ", " : "",
                 data->bots.styles[i].name);
    }
    if (!name) {
        error_set(error, "--bot is needed, with one of %s", names);
        return NULL;
    }
    error_set(error, "--bot takes one of %s, not '%s'", names, name);
    return bot_roster_find(&data->bots, name);
}
