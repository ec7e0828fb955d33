// Brings the two copies of the records into step, whatever has befallen them.
//
// A copy is written over only when all of it is in the other, which has been read from end to end.
// A damaged one is moved aside only once its successor is whole on the disk. So a kill or a full
// disk at any point leaves something that the next repair can finish.
#pragma once

#include "copies.h"
#include "save/records.h"

// As records_repair, for copies that have been surveyed. It leaves their states up to date.
bool repair(Copies *copies, Upkeep *upkeep, Error *error);
