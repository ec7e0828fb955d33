// The text of settings.ini, which belongs to the player as much as to the game: a mistake in it
// costs one line, and a save changes only what it must. docs/controls.md has the format.
#pragma once

#include "base/bytes.h"
#include "save/settings.h"

enum { COMPLAINTS_MAX = 20 };

typedef struct {
    bool refused; // the file as a whole, for the cause in the one item
    int count;
    int left_out;                // for want of room
    Error items[COMPLAINTS_MAX]; // each reads "name:line: cause", and is safe to show
} SettingsComplaints;

// Always fills in the settings: a default stands for whatever is missing or bad.
void settings_text_read(Document document, Settings *settings, SettingsComplaints *complaints);

// Makes `complaints` say that the whole file is refused.
void settings_complaints_refuse(SettingsComplaints *complaints, const char *name, Error cause);

// Both make a whole file in `out`, which the caller frees even on failure.

// Every setting, with a comment that explains it.
bool settings_text_write(const Settings *settings, Bytes *out, Error *error);

// The document, with each setting that differs between `before` and `after` changed or added. An
// empty one is written in full. Fails for one that settings_text_read would refuse.
bool settings_text_update(Document document, const Settings *before, const Settings *after,
                          Bytes *out, Error *error);
