// All that a household has, in one file that another copy of the game can take in: the records,
// their replays, the unfinished games, the house rules, the shared folder, any translations and the
// settings.
#pragma once

#include "base/bytes.h"
#include "save/records.h"
#include "save/settings.h"

#define EXPORT_EXTENSION ".paws"

enum { EXPORT_BYTES_MAX = 256 << 20 };

// The caller frees the bytes, even on failure.
bool export_make(const char *data_folder, const Settings *settings, Bytes *bytes, Error *error);

// By its extension, or by how it starts.
bool export_recognise(const char *path);

// Adds to what is there, and loses nothing of either. Doing it again changes nothing. A setting is
// taken only if it is still at its default, and the window's never are. A plain records.db will do
// as well as an export. It says what it did in the upkeep's messages.
bool export_import(const char *path, const char *data_folder, Settings *settings, Upkeep *upkeep,
                   Error *error);
