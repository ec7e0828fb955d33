// The Tour: its nights in order, and what they share. A broken night spoils only itself. Nights are
// indexed from 0 here, and numbered from 1 for players. store/game_data.h sets up their runs.
#pragma once

#include "base/files.h"
#include "content/night_text.h"

enum { NIGHTS = VENUES * NIGHTS_A_VENUE };

typedef struct {
    TourOutline outline; // the venues, their headliners, the regulars and the ending
    Night nights[NIGHTS];
    Path folder; // where its files are
} Tour;

// `bases` has the rules that every night starts from, for each difficulty. Fails only over the
// outline. A night that is not `loaded` has its fault, those rules and nothing else.
bool tour_load(Tour *tour, const char *asset_folder, const Catalogue *catalogue, const Rules *bases,
               Error *error);

// Whether the night can be played. If not, `error` becomes its fault.
bool tour_check_night(const Tour *tour, int night_index, Error *error);

// The same for all of them, as a Marathon needs.
bool tour_check(const Tour *tour, Error *error);

// Free the file even on failure.
bool tour_read_night_file(const Tour *tour, int night_index, File *file, Error *error);

// "tour:1" for index 0. The text lasts as long as the program.
const char *tour_night_id(int night_index);

static inline int tour_venue_of(int night_index) {
    return night_index / NIGHTS_A_VENUE;
}
