// The settings in force. Screens change them as they please, and once a frame the window and the
// settings file are brought into line.
#pragma once

#include "options.h"
#include "platform/window.h"
#include "save/settings_file.h"
#include "screens/app.h"

typedef struct {
    Settings settings;     // with --window and --fullscreen in them
    DisplaySettings shown; // as the window was last told
    DisplaySettings kept;  // what the file is to hold
    bool size_given;       // by --window, so what is done to the window is not remembered either
    WindowState seen;      // at the last look
    int64_t seen_since;
    WindowState settled; // the last that it stayed in
    bool placing;        // it is to be put as chosen once it has settled
    SettingsFile *file;
    SettingsComplaints mistakes; // until they can be told in the player's language
    Phrase complaint;            // about the file, until the player has been told
} Preferences;

// Faults in the file are printed, and cost only their own settings.
bool preferences_open(Preferences *preferences, const Options *options, Error *error);
void preferences_close(Preferences *preferences);

// `now` is in nanoseconds.
void preferences_follow(Preferences *preferences, const Window *window, App *app, int64_t now);
