// Brings the two copies of the records into step, whatever has befallen them.
//
// A copy is written over only when all of it is in the other, which has been read from end to end.
// A damaged one is moved aside only once its successor is whole on the disk. So a kill or a full
// disk at any point leaves something that the next mend can finish.
#pragma once

#include "copies.h"
#include "store/records.h"

// As records_mend, for copies that have been surveyed. It leaves their states up to date.
bool mend(Copies *copies, Upkeep *upkeep, Problem *problem);
