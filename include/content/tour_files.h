// The Tour's files, in assets/nights.
#pragma once

#include "base/files.h"
#include "content/night_text.h"

// `bases` has the rules that every night starts from, for each difficulty. Fails only over the
// outline. A night that is not `loaded` has its fault, those rules and nothing else.
bool tour_load(Tour *tour, const char *asset_folder, const Catalogue *catalogue, const Rules *bases,
               Error *error);

// Free the file even on failure.
bool tour_read_night_file(const char *asset_folder, int night, File *file, Error *error);
