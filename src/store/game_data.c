#include "store/game_data.h"

#include "formats/catalogue_text.h"
#include "formats/ini_text.h"
#include "formats/rules_text.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool asset_folder_find(const char *program_folder, Path *found, Problem *problem) {
    const char *chosen = getenv("VELVET_PAWS_ASSETS");
    const bool joined = chosen && chosen[0] != '\0'
                            ? path_join(found, "", chosen, problem)
                            : path_join(found, program_folder, "assets", problem);
    return joined && (is_folder(found->text) ||
                      problem_set(problem, "the game's assets are not in %s", found->text));
}

enum {
    FILE_CLASSIC,
    FILE_EASY, // and the other difficulties, in their order
    FILE_TUTORIAL = FILE_EASY + DIFFICULTY_COUNT,
    FILE_BOTS,
    FILE_CATALOGUE,
    FILE_LESSONS,
    FILE_RIVALS,
    FILE_BANTER,
    FILE_COUNT
};

static const char *const file_names[FILE_COUNT] = {
    [FILE_CLASSIC] = "rules/classic.ini",
    [FILE_EASY + DIFFICULTY_EASY] = "rules/classic-easy.ini",
    [FILE_EASY + DIFFICULTY_NORMAL] = "rules/classic-normal.ini",
    [FILE_EASY + DIFFICULTY_HARD] = "rules/classic-hard.ini",
    [FILE_TUTORIAL] = "rules/tutorial.ini",
    [FILE_BOTS] = "rules/bots.ini",
    [FILE_CATALOGUE] = "data/attributes.ini",
    [FILE_LESSONS] = "data/lessons.ini",
    [FILE_RIVALS] = "data/rivals.ini",
    [FILE_BANTER] = "data/banter.ini",
};

static bool read_rules(const Document *documents, int variant, Rules *rules, Problem *problem) {
    const Document layers[] = {documents[FILE_CLASSIC], documents[variant]};
    return rules_text_read(layers, COUNT_OF(layers), rules, problem);
}

static bool read_documents(GameData *data, const Document *documents, Problem *problem) {
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        if (!read_rules(documents, FILE_EASY + i, &data->classic[i], problem)) {
            return false;
        }
    }
    return read_rules(documents, FILE_TUTORIAL, &data->tutorial, problem) &&
           bots_text_read(documents[FILE_BOTS], &data->bots, problem) &&
           catalogue_text_read(documents[FILE_CATALOGUE], &data->catalogue, problem) &&
           lessons_read(documents[FILE_LESSONS], &data->catalogue, &data->lessons, problem) &&
           rivals_read(documents[FILE_RIVALS], &data->catalogue, &data->rivals, problem) &&
           banter_read(documents[FILE_BANTER], &data->catalogue, &data->banter, problem);
}

bool game_data_load(GameData *data, const char *asset_folder, Problem *problem) {
    File files[FILE_COUNT] = {0};
    Document documents[FILE_COUNT];
    bool loaded = true;
    for (int i = 0; i < FILE_COUNT && loaded; i++) {
        Path path;
        loaded = path_join(&path, asset_folder, file_names[i], problem) &&
                 file_read(&files[i], path.text, INI_BYTES_MOST, problem);
        documents[i] = file_document(&files[i]);
    }
    loaded = loaded && read_documents(data, documents, problem);
    for (int i = 0; i < FILE_COUNT; i++) {
        file_free(&files[i]);
    }
    return loaded;
}

RunSetup game_data_classic(const GameData *data, Difficulty difficulty, uint64_t seed) {
    return (RunSetup){
        .mode = "classic",
        .difficulty = difficulty,
        .seed = seed,
        .rules = data->classic[difficulty],
        .catalogue = &data->catalogue,
    };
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
