// --scores: the player's tables on standard output.
#pragma once

#include "base/error.h"

bool print_scores(const char *data_folder, bool json, Error *error);
