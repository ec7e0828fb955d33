// The command line.
#pragma once

#include "content/game_data.h"
#include "save/settings.h"

#include <stdio.h>

typedef enum {
    TASK_TITLE,
    TASK_RUN,
    TASK_CONTINUE,
    TASK_REPLAY,
    TASK_VERIFY,
    TASK_SCORES,
    TASK_SETTINGS,
    TASK_EXPORT,
    TASK_IMPORT,
    TASK_HELP,
    TASK_VERSION
} Task;

// For this launch only. Each member is zero unless it was given.
typedef struct {
    WindowSize size;
    bool fullscreen;
    LanguageCode language; // empty if none was given
} WindowOptions;

typedef struct {
    Task task;
    Plan plan;       // but for its bot and its house rules
    const char *bot; // this and the next five are NULL unless given
    const char *rival;
    const char *rules;
    const char *replay; // to watch or to verify
    const char *export; // to make or to import
    const char *log;
    WindowOptions window;
    Path settings; // empty unless given, until main puts the player's own file there
    Name profile;  // empty unless given
    bool json;
} Options;

// Fails on bad usage. `arguments` leaves out the program's name, and ends with NULL.
bool options_read(char *const *arguments, Options *options, Error *error);

// A size that was given asks for a window, even if the settings say full screen.
void window_options_apply(WindowOptions given, DisplaySettings *display);

void options_print_help(FILE *out);
