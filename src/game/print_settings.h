// --print-settings: the settings in force on standard output.
#pragma once

#include "formats/settings_text.h"
#include "options.h"

// Fails, and prints nothing, if the file is refused. `given` is the command line's window.
bool print_settings(const char *path, WindowOptions given, Problem *problem);

// A line each, on standard error.
void print_complaints(const SettingsComplaints *complaints);
