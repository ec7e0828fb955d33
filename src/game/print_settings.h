// --print-settings: the settings in force on standard output.
#pragma once

#include "options.h"
#include "save/settings_text.h"

// Fails, and prints nothing, if the file is refused. `given` is the command line's window.
bool print_settings(const char *path, WindowOptions given, Error *error);

// A line each, on standard error.
void print_complaints(const SettingsComplaints *complaints);
