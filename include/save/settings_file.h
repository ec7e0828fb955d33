// The player's settings.ini. A thread saves it, so that a slow disk never stalls a frame. An empty
// path means that the player has no home: the defaults hold, and nothing is saved.
#pragma once

#include "save/settings_text.h"

// Always fills in the settings. A missing file gives the defaults, with no complaint.
void settings_load(const char *path, Settings *settings, SettingsComplaints *complaints);

// Reads the file afresh and changes what differs between `before` and `after`. A missing one is
// written in full. One that would be refused is left alone. Two that save at once take turns.
bool settings_save(const char *path, const Settings *before, const Settings *after, Error *error);

typedef struct SettingsFile SettingsFile;

// As settings_load, and writes nothing yet. Returns NULL, which all but settings_file_keep accept,
// only if the system has no thread to give.
SettingsFile *settings_file_open(const char *path, Settings *settings,
                                 SettingsComplaints *complaints);

// Call it every frame. A change is saved within a moment, along with any that follow it
// closely. A save that fails is tried again every few seconds.
void settings_file_keep(SettingsFile *file, const Settings *settings);

// Gives the cause of a failed save once, however often the same save fails again.
bool settings_file_take_trouble(SettingsFile *file, Error *trouble);

// Tries at once to save what is unsaved, and waits. Closing does the same, but cannot be asked
// for its trouble afterwards.
void settings_file_flush(SettingsFile *file);
void settings_file_close(SettingsFile *file);
