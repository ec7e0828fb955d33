// velvet-paws: reads the command line and does what it asks.
#include "pacing.h"
#include "platform/folders.h"
#include "print_scores.h"
#include "print_settings.h"
#include "store/asset_folder.h"
#include "store/outputs.h"
#include "store/player_folders.h"
#include "store/settings_file.h"
#include "store/system.h"
#include "verify.h"

#include <errno.h>
#include <string.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

enum { EXIT_FINE = 0, EXIT_FAILED = 1, EXIT_BAD_USAGE = 2 };

static int complain(int status, Problem *problem) {
    asset_folder_explain(folder_of_program().text, problem);
    fprintf(stderr, "velvet-paws: %s%s\n", problem->text,
            status == EXIT_BAD_USAGE ? " (see --help)" : "");
    if (!system_has_standard_error()) {
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Velvet Paws", problem->text, NULL);
    }
    return status;
}

static bool find_bot(const BotRoster *roster, const char *name, Plan *plan, Problem *problem) {
    char names[BOTS_MOST * (BOT_NAME_SIZE + 2)] = "";
    for (int i = 0; i < roster->count; i++) {
        SDL_strlcat(names, i > 0 ? ", " : "", sizeof names);
        SDL_strlcat(names, roster->styles[i].name, sizeof names);
    }
    plan->bot = bot_roster_find(roster, name);
    return plan->bot || problem_set(problem, "--bot takes one of %s, not '%s'", names, name);
}

// It stays empty when the player has no home.
static void find_own_settings(Path *path) {
    const Path folder = folder_for_settings();
    if (folder.text[0] != '\0' &&
        !path_join(path, folder.text, SETTINGS_FILE_NAME, &(Problem){0})) {
        *path = (Path){""};
    }
}

// So that there is a file to find and edit. A failure is told if ever there is a change to save.
static void plant_settings(const char *path) {
    const Settings usual = settings_default();
    if (!file_exists(path)) {
        settings_save(path, &usual, &usual, &(Problem){0});
    }
}

static bool opens_window(Task task) {
    return task == TASK_TITLE || task == TASK_RUN || task == TASK_REPLAY;
}

static bool check_outputs(const Options *options, Problem *problem) {
    const bool plays = opens_window(options->task);
    const bool verifies = options->task == TASK_VERIFY;
    Path assets = {""};
    asset_folder_find(folder_of_program().text, &assets,
                      &(Problem){0}); // told where they are needed
    const CommandFiles files = {
        .named =
            {
                {FILE_INPUT, verifies ? "--verify" : "--replay", options->replay},
                {FILE_INPUT, "--rules", options->rules},
                {FILE_LOG, "--log", plays || verifies ? options->log : NULL},
                {FILE_OUTPUT, FRAME_LOG_VARIABLE,
                 plays ? system_variable(FRAME_LOG_VARIABLE) : NULL},
                {plays ? FILE_SETTINGS : FILE_INPUT, "--settings", options->settings.text},
            },
        .prints = !plays,
        .assets = assets,
    };
    return outputs_check(&files, problem);
}

static int play(const Options *options, bool own_settings) {
    static GameData data;
    static HouseRules house;
    Problem problem;
    Path assets;
    Plan plan = {options->difficulty, options->seeded, options->seed, .mode = options->mode,
                 .night = options->night};
    if (!asset_folder_find(folder_of_program().text, &assets, &problem) ||
        !game_data_load(&data, assets.text, &problem)) {
        return complain(EXIT_FAILED, &problem);
    }
    if (options->bot && !find_bot(&data.bots, options->bot, &plan, &problem)) {
        return complain(EXIT_BAD_USAGE, &problem);
    }
    if ((plan.mode == MODE_TOUR && !tour_check_night(&data.tour, plan.night, &problem)) ||
        (plan.mode == MODE_MARATHON && !tour_check(&data.tour, &problem))) {
        return complain(EXIT_FAILED, &problem);
    }
    if (options->rules) {
        if (!house_rules_load(options->rules, &data,
                              (HouseBase){options->mode, options->difficulty}, &house, &problem)) {
            return complain(EXIT_FAILED, &problem);
        }
        plan = (Plan){.seeded = plan.seeded, .seed = plan.seed, .bot = plan.bot, .house = &house};
    }
    if (own_settings) {
        plant_settings(options->settings.text);
    }
    if (SDL_getenv("VELVET_PAWS_TRACE")) {
        SDL_LogSetPriority(SDL_LOG_CATEGORY_APPLICATION, SDL_LOG_PRIORITY_DEBUG);
    }
    static Game game;
    Problem later_problem;
    const bool played = game_open(&game, options, &data, assets.text, plan, &problem) &&
                        pacing_run(&game, &problem);
    return game_close(&game, played ? &problem : &later_problem) && played
               ? EXIT_FINE
               : complain(EXIT_FAILED, &problem);
}

static bool print(const Options *options, Problem *problem) {
    if (options->task == TASK_HELP) {
        options_print_help(stdout);
    } else if (options->task == TASK_VERSION) {
        puts("velvet-paws " VELVET_VERSION);
    } else if (options->task == TASK_VERIFY) {
        if (!verify(options->replay, options->log, problem)) {
            return false;
        }
    } else if (options->task == TASK_SETTINGS) {
        if (!print_settings(options->settings.text, options->window, problem)) {
            return false;
        }
    } else if (!print_scores(folder_for_data().text, options->json, problem)) {
        return false;
    }
    return fflush(stdout) == 0 || problem_set(problem, "standard output: %s", strerror(errno));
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
    Problem problem;
    argv = system_start(argv);
    keep_the_heap_small();
    if (!options_read(argv + (argc > 0), &options, &problem)) {
        return complain(EXIT_BAD_USAGE, &problem);
    }
    if (!check_outputs(&options, &problem)) {
        return complain(EXIT_FAILED, &problem);
    }
    const bool own_settings = options.settings.text[0] == '\0';
    if (own_settings) {
        find_own_settings(&options.settings);
    }
    if (opens_window(options.task)) {
        return play(&options, own_settings);
    }
    return print(&options, &problem) ? EXIT_FINE : complain(EXIT_FAILED, &problem);
}
