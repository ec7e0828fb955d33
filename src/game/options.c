#include "options.h"

#include "base/command_line.h"
#include "base/words.h"
#include "content/plan_options.h"

enum {
    MODE,
    DIFFICULTY,
    LEVEL,
    SEED,
    RULES,
    BOT,
    RIVAL,
    CHALLENGE,
    CONTINUE,
    PROFILE,
    WINDOW,
    FULLSCREEN,
    LANGUAGE,
    LOG,
    REPLAY,
    VERIFY,
    SCORES,
    JSON,
    EXPORT,
    IMPORT,
    SETTINGS,
    PRINT_SETTINGS,
    HELP,
    VERSION,
    OPTION_COUNT
};

static const Option table[OPTION_COUNT] = {
    [MODE] = {"--mode", "MODE",
              "start classic, residency, daily, daily-residency, practice, after-hours, marathon, "
              "tour:N, "
              "versus or co-op"},
    [DIFFICULTY] = {"--difficulty", "LEVEL", "easy, normal (the default) or hard"},
    [LEVEL] = {"--level", "N", "the Residency's level, from 1 (the default) to 5"},
    [SEED] = {"--seed", "N", "deal the cats from this seed; the run is not ranked"},
    [RULES] = {"--rules", "FILE", "play by these house rules"},
    [BOT] = {"--bot", "NAME", "watch a bot play, such as novice, expert or perfect"},
    [RIVAL] = {"--rival", "NAME", "in versus or co-op, that bot is player 2"},
    [CHALLENGE] = {"--challenge", "CODE", "play a friend's queue, against their score"},
    [CONTINUE] = {"--continue", NULL, "take up the latest unfinished game"},
    [PROFILE] = {"--profile", "NAME", "play as that profile, making it if it is new"},
    [WINDOW] = {"--window", "WxH", "the window's size, such as 1920x1080"},
    [FULLSCREEN] = {"--fullscreen", NULL, "fill the screen"},
    [LANGUAGE] = {"--language", "CODE",
                  "auto, en, de, es, fr, pt_BR, ru, ja or zh_CN, for this launch"},
    [LOG] = {"--log", "FILE", "write the event log as JSON Lines; - is standard output"},
    [REPLAY] = {"--replay", "FILE", "watch a replay"},
    [VERIFY] = {"--verify", "FILE", "check that a replay gives its score, with no window"},
    [SCORES] = {"--scores", NULL, "print the high scores, with no window"},
    [JSON] = {"--json", NULL, "with --scores, print JSON Lines"},
    [EXPORT] = {"--export", "FILE", "save all records, games, rules and settings in one file"},
    [IMPORT] = {"--import", "FILE", "add such a file to what is here"},
    [SETTINGS] = {"--settings", "FILE", "keep the settings in this file"},
    [PRINT_SETTINGS] = {"--print-settings", NULL, "print the settings in force, with no window"},
    [HELP] = {"--help", NULL, "print this"},
    [VERSION] = {"--version", NULL, "print the version"},
};

static bool read_window(const char *text, WindowSize *size, Error *error) {
    Error cause;
    return window_size_read(word_of(text), size, &cause) ||
           error_set(error, "--window %s", cause.text);
}

static bool read_profile(const char *text, Name *name, Error *error) {
    Error cause;
    return name_read(text, name, &cause) || error_set(error, "--profile: %s", cause.text);
}

static bool asks_for_run(const char **values) {
    return values[MODE] || values[DIFFICULTY] || values[LEVEL] || values[SEED] || values[RULES] ||
           values[BOT] || values[RIVAL] || values[CHALLENGE];
}

static Task task_of(const char **values) {
    if (values[HELP] || values[VERSION]) {
        return values[HELP] ? TASK_HELP : TASK_VERSION;
    }
    if (values[EXPORT] || values[IMPORT]) {
        return values[EXPORT] ? TASK_EXPORT : TASK_IMPORT;
    }
    if (values[SCORES] || values[PRINT_SETTINGS]) {
        return values[SCORES] ? TASK_SCORES : TASK_SETTINGS;
    }
    if (values[REPLAY] || values[VERIFY]) {
        return values[REPLAY] ? TASK_REPLAY : TASK_VERIFY;
    }
    if (values[CONTINUE]) {
        return TASK_CONTINUE;
    }
    return asks_for_run(values) ? TASK_RUN : TASK_TITLE;
}

static bool check_company(const char **values, Error *error) {
    const bool has_replay = values[REPLAY] || values[VERIFY];
    const bool prints = values[SCORES] || values[PRINT_SETTINGS];
    if (values[JSON] && !values[SCORES]) {
        return error_set(error, "--json goes with --scores");
    }
    if (values[PRINT_SETTINGS] && (values[SCORES] || has_replay)) {
        return error_set(error, "--print-settings does not go with --scores or a replay");
    }
    if (has_replay && (asks_for_run(values) || prints || (values[REPLAY] && values[VERIFY]))) {
        return error_set(
            error, "a replay has its own run, so %s goes only with --log and the window's options",
            values[REPLAY] ? "--replay" : "--verify");
    }
    return !values[CONTINUE] || !(asks_for_run(values) || prints || has_replay) ||
           error_set(error, "--continue has its own game, so it goes only with --log, "
                            "--profile, --settings and the window's options");
}

static bool check_alone(const char **values, int option, Error *error) {
    for (int other = 0; values[option] && other < HELP; other++) {
        if (values[other] && other != option && other != SETTINGS) {
            return error_set(error, "%s goes only with --settings", table[option].name);
        }
    }
    return true;
}

bool options_read(char *const *arguments, Options *options, Error *error) {
    const char *values[OPTION_COUNT];
    if (!command_line_read(arguments, table, OPTION_COUNT, values, NULL, error)) {
        return false;
    }
    *options = (Options){
        .task = task_of(values),
        .bot = values[BOT],
        .rival = values[RIVAL],
        .rules = values[RULES],
        .replay = values[REPLAY] ? values[REPLAY] : values[VERIFY],
        .log = values[LOG],
        .export = values[EXPORT] ? values[EXPORT] : values[IMPORT],
        .window.fullscreen = values[FULLSCREEN] != NULL,
        .json = values[JSON] != NULL,
    };
    const PlanOptions plan = {values[MODE],          values[DIFFICULTY], values[SEED],
                              values[RULES] != NULL, values[LEVEL],      values[RIVAL],
                              values[CHALLENGE]};
    return check_alone(values, EXPORT, error) && check_alone(values, IMPORT, error) &&
           check_company(values, error) && plan_read(plan, &options->plan, error) &&
           (!values[PROFILE] || read_profile(values[PROFILE], &options->profile, error)) &&
           (!values[SETTINGS] || path_join(&options->settings, "", values[SETTINGS], error)) &&
           (!values[LANGUAGE] ||
            language_code_read(word_of(values[LANGUAGE]), &options->window.language) ||
            error_set(error, "--language takes auto or a code such as de, not '%s'",
                      values[LANGUAGE])) &&
           (!values[WINDOW] || read_window(values[WINDOW], &options->window.size, error));
}

void window_options_apply(WindowOptions given, DisplaySettings *display) {
    const bool sized = given.size.width > 0;
    display->window = sized ? given.size : display->window;
    display->fullscreen = given.fullscreen || (display->fullscreen && !sized);
    display->maximised = display->maximised && !sized;
    display->language = given.language.text[0] ? given.language : display->language;
}

void options_print_help(FILE *out) {
    fputs("Usage: velvet-paws [OPTION]...\n"
          "You are the bouncer at a cat nightclub. With no options it opens on the title.\n\n",
          out);
    command_line_print_help(out, table, OPTION_COUNT);
    fputs("\nRight or D lets a cat in, Left or A turns it away, and Escape pauses.\n", out);
}
