// The Tour's nights and the awards in the records. Rows that this release has no use for are passed
// over, and stay in the file.
#pragma once

#include "database.h"
#include "save/records.h"

bool night_rows_merge(Database *database, int64_t profile, const PlayedNight *played, Error *error);
bool night_rows_read(Database *database, int64_t profile, TourProgress *progress, Error *error);

bool award_rows_raise(Database *database, int64_t profile, const AwardBests *bests, Error *error);
bool award_rows_read(Database *database, int64_t profile, AwardBests *bests, Error *error);
