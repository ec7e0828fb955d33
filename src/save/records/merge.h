// Adds one file's records to another's. Every run, attempt, star and award of either is kept, and a
// run stays cleared only if neither has it in a table. Where only one value can stand, as for a
// name, the target's does.
#pragma once

#include "namesakes.h"

// Both are inside a transaction. `into` is open to write, and `from` reads as today's schema.
bool merge_all(Database *into, Database *from, const Namesakes *namesakes, Error *error);

// Takes what can be read of a damaged file. Only trouble with `into` is a failure.
bool merge_salvage(Database *into, const Path *damaged, Error *error);
