// The lines of a night's file that hold its computed goals.
#pragma once

#include "content/tour_files.h"

// Each `figures` has a GoalFigures for every difficulty.

// Prints "file:line: ..." for each line that differs from them, and counts those in `stale`.
bool goal_lines_compare(const File *file, const GoalFigures *figures, int *stale, Error *error);

// Replaces the file in one step. All but the numbers on those lines stays as it was.
bool goal_lines_rewrite(const File *file, const GoalFigures *figures, Error *error);
