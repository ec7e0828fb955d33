// The settings in force. Screens change them as they please, and once a frame the window and the
// settings file are brought into line.
#pragma once

#include "options.h"
#include "platform/window.h"
#include "screens/app.h"
#include "store/settings_file.h"

typedef struct {
    Settings settings;     // with --window and --fullscreen in them
    DisplaySettings shown; // as the window was last told
    WindowSize seen;       // the window's size at the last look
    bool size_given;       // by --window, so dragging the window is not remembered either
    bool kept_fullscreen;  // these two are what the file is to hold
    WindowSize kept_window;
    SettingsFile *file;
    Phrase complaint; // about the file, until the player has been told
} Preferences;

// Faults in the file are printed, and cost only their own settings.
bool preferences_open(Preferences *preferences, const Options *options, Problem *problem);
void preferences_close(Preferences *preferences);

void preferences_follow(Preferences *preferences, const Window *window, App *app);
