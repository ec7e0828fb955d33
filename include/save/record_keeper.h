// The one thread that touches the records while the game runs, so that no frame waits for a disk.
// It reads them at the start, and again after each change. Whatever fails is tried again on a
// timer, with the next change and at the end. Meanwhile the progress that it reports has the
// unsaved changes in it, so the Tour, a Marathon and the awards move on.
#pragma once

#include "save/records.h"

typedef struct RecordKeeper RecordKeeper;

typedef struct {
    Records records; // the latest that could be read; `place` is that of the last run to end
    bool ever_read;
    bool saving;
    Error trouble;        // why not
    Error replay_trouble; // why the last run was saved without its replay; empty if it was not
    News news;            // a poll adds to it, and leaves the taking to its caller
} KeeperReport;

// With an empty folder, meaning that the player has no home, nothing is saved.
RecordKeeper *record_keeper_start(const char *folder, Error *error);

// Finishes what was asked first.
void record_keeper_stop(RecordKeeper *keeper);

// Copies the change, and its replay if it has one.
void record_keeper_change(RecordKeeper *keeper, RecordChange change);

// Asks for records_repair, which reads the whole history. No poll waits for it.
void record_keeper_check(RecordKeeper *keeper);

// Returns true once every change so far has been tried, and then brings `report` up to date,
// freeing the records that it replaces. Start the report with records_empty().
bool record_keeper_poll(RecordKeeper *keeper, KeeperReport *report);

// Blocks until every change and check so far has been tried.
void record_keeper_wait(RecordKeeper *keeper);

// Blocks until record_keeper_poll would return true, or for that long.
void record_keeper_wait_at_most(RecordKeeper *keeper, int milliseconds);
