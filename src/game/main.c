// velvet-paws: reads the command line and does what it asks.
#include "base/player_folders.h"
#include "base/system.h"
#include "content/asset_folder.h"
#include "content/plan_options.h"
#include "export_file.h"
#include "pacing.h"
#include "platform/folders.h"
#include "print_scores.h"
#include "print_settings.h"
#include "save/outputs.h"
#include "save/settings_file.h"
#include "verify.h"

#include <errno.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { EXIT_FINE = 0, EXIT_FAILED = 1, EXIT_BAD_USAGE = 2 };

static int complain(int status, Error *error) {
    asset_folder_explain(folder_of_program().text, error);
    fprintf(stderr, "velvet-paws: %s%s\n", error->text,
            status == EXIT_BAD_USAGE ? " (see --help)" : "");
    if (!system_has_standard_error()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Velvet Paws", error->text, NULL);
    }
    return status;
}

// It stays empty when the player has no home.
static void find_own_settings(Path *path) {
    const Path folder = folder_for_settings();
    if (folder.text[0] != '\0' && !path_join(path, folder.text, SETTINGS_FILE_NAME, &(Error){0})) {
        *path = (Path){""};
    }
}

// So that there is a file to find and edit. A failure is told if ever there is a change to save.
static void plant_settings(const char *path) {
    const Settings usual = settings_default();
    if (!file_exists(path)) {
        settings_save(path, &usual, &usual, &(Error){0});
    }
}

static bool opens_window(Task task) {
    return task == TASK_TITLE || task == TASK_RUN || task == TASK_CONTINUE || task == TASK_REPLAY;
}

static bool check_outputs(const Options *options, Error *error) {
    const bool plays = opens_window(options->task);
    const bool verifies = options->task == TASK_VERIFY;
    const bool imports = options->task == TASK_IMPORT;
    Path assets = {""};
    asset_folder_find(folder_of_program().text, &assets, &(Error){0}); // told where they are needed
    const CommandFiles files = {
        .named =
            {
                {FILE_INPUT, verifies ? "--verify" : "--replay", options->replay},
                {FILE_INPUT, "--rules", options->rules},
                {FILE_LOG, "--log", plays || verifies ? options->log : NULL},
                {FILE_OUTPUT, FRAME_LOG_VARIABLE,
                 plays ? system_variable(FRAME_LOG_VARIABLE) : NULL},
                {imports ? FILE_INPUT : FILE_OUTPUT, imports ? "--import" : "--export",
                 options->export},
                {plays || imports ? FILE_SETTINGS : FILE_INPUT, "--settings",
                 options->settings.text},
            },
        .prints = !plays,
        .assets = assets,
    };
    return outputs_check(&files, error);
}

static int play(const Options *options, bool own_settings) {
    static GameData data;
    Error error;
    Path assets;
    Plan plan = options->plan;
    if (!asset_folder_find(folder_of_program().text, &assets, &error) ||
        !game_data_load(&data, assets.text, &error)) {
        return complain(EXIT_FAILED, &error);
    }
    plan.bot = options->bot ? game_data_find_bot(&data, options->bot, &error) : NULL;
    if ((options->bot && !plan.bot) || !plan_seat_rival(&plan, options->rival, &data, &error)) {
        return complain(EXIT_BAD_USAGE, &error);
    }
    if (!plan_load_rules(&plan, options->rules, &data, &error)) {
        return complain(EXIT_FAILED, &error);
    }
    if (own_settings) {
        plant_settings(options->settings.text);
    }
    if (SDL_getenv("VELVET_PAWS_TRACE")) {
        SDL_LogSetPriority(SDL_LOG_CATEGORY_APPLICATION, SDL_LOG_PRIORITY_DEBUG);
    }
    static Game game;
    Error later_error;
    const bool played = game_open(&game, options, &data, plan, &error) && pacing_run(&game, &error);
    return game_close(&game, played ? &error : &later_error) && played
               ? EXIT_FINE
               : complain(EXIT_FAILED, &error);
}

static bool do_without_window(const Options *options, Error *error) {
    if (options->task == TASK_HELP) {
        options_print_help(stdout);
    } else if (options->task == TASK_VERSION) {
        puts("velvet-paws " VELVET_VERSION);
    } else if (options->task == TASK_VERIFY) {
        if (!verify(options->replay, options->log, error)) {
            return false;
        }
    } else if (options->task == TASK_EXPORT) {
        return export_to_file(options->export, options->settings.text, error);
    } else if (options->task == TASK_IMPORT) {
        return import_from_file(options->export, options->settings.text, error);
    } else if (options->task == TASK_SETTINGS) {
        if (!print_settings(options->settings.text, options->window, error)) {
            return false;
        }
    } else if (!print_scores(folder_for_data().text, options->json, error)) {
        return false;
    }
    return fflush(stdout) == 0 || error_set(error, "standard output: %s", strerror(errno));
}

// Left to itself, glibc keeps megabytes that the art's worker has finished with. But memory given
// back is slow to take again, so the limits leave room for a few walking cats at 1920x1080.
static void keep_the_heap_small(void) {
#ifdef __GLIBC__
    enum { MEGABYTE = 1024 * 1024 };
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 2 * MEGABYTE);
    mallopt(M_TRIM_THRESHOLD, 8 * MEGABYTE);
#endif
}

int main(int argc, char **argv) {
    Options options;
    Error error;
    argv = system_start(argv);
    keep_the_heap_small();
    if (!options_read(argv + (argc > 0), &options, &error)) {
        return complain(EXIT_BAD_USAGE, &error);
    }
    if (!check_outputs(&options, &error)) {
        return complain(EXIT_FAILED, &error);
    }
    const bool own_settings = options.settings.text[0] == '\0';
    if (own_settings) {
        find_own_settings(&options.settings);
    }
    if (opens_window(options.task)) {
        return play(&options, own_settings);
    }
    return do_without_window(&options, &error) ? EXIT_FINE : complain(EXIT_FAILED, &error);
}
