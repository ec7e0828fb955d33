// --scores: the player's tables on standard output.
#pragma once

#include "core/problem.h"

bool print_scores(const char *data_folder, bool json, Problem *problem);
