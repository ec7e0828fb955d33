// The files in assets/nights: one for each night of the Tour, and an outline of what they share.
// docs/assets.md gives their layout. Most callers want content/tour_files.h.
#pragma once

#include "content/house_text.h"
#include "playthrough/tour.h"

enum { OPENING_LINES_MAX = 3, GOAL_POINTS_MAX = 1000000000 };

bool tour_outline_read(Document document, const Catalogue *catalogue, TourOutline *outline,
                       Error *error);

// Lays the file's rules over `bases`, which has a set for each difficulty. Sets all of `night` but
// `loaded` and `fault`.
bool night_text_read(Document document, const TourOutline *outline, const Rules *bases,
                     Night *night, Error *error);

// A night's Goals on one difficulty, as its file gives them.
typedef struct {
    int par;         // seconds
    int second_star; // points
    int third_star;  // points or seconds; 0 where the condition needs no figure
} GoalFigures;

// The keys that are worked out from the bots. They describe a GoalFigures for each difficulty.
FieldTable night_goal_fields(void);
