// What each kind of RecordChange does to a file of records.
#pragma once

#include "database.h"
#include "save/records.h"

// Inside a transaction. A change can safely be made twice, as when a commit fails after it has
// reached the disk.
bool change_make(Database *database, const RecordChange *change, Error *error);
