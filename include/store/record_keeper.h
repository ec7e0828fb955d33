// The one thread that touches the records while the game runs, so that no frame waits for a disk.
// It reads them at the start, and again after each change. A change that cannot be saved is kept,
// and tried again with the next one and at the end. Meanwhile the progress that it reports has that
// change in it, so the Tour, a Marathon and the awards move on even when nothing can be saved.
#pragma once

#include "store/records.h"

typedef struct RecordKeeper RecordKeeper;

typedef struct {
    Records records; // the latest that could be read; `place` is that of the last run to end
    bool saving;
    Problem trouble;        // why not
    Problem replay_trouble; // why the last run was saved without its replay; empty if it was not
} KeeperReport;

// With an empty folder, meaning that the player has no home, nothing is saved.
RecordKeeper *record_keeper_start(const char *folder, Problem *problem);

// Finishes what was asked first.
void record_keeper_stop(RecordKeeper *keeper);

// Copies the change, and its replay if it has one.
void record_keeper_change(RecordKeeper *keeper, RecordChange change);

// Returns true once everything asked so far has been tried, and then brings `report` up to date,
// freeing the records that it replaces. Start the report with records_empty().
bool record_keeper_poll(RecordKeeper *keeper, KeeperReport *report);

// Blocks until record_keeper_poll would return true.
void record_keeper_wait(RecordKeeper *keeper);
