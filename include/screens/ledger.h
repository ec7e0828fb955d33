// What the game writes down: the records and the event log. It keeps the promise that joins them,
// that a run's `end` is logged only once the run is on the disk, without making a frame wait.
#pragma once

#include "base/bytes.h"
#include "base/files.h"
#include "save/event_log.h"
#include "save/record_keeper.h"

typedef struct {
    Path folder;
    RecordKeeper *keeper;
    KeeperReport report;
    bool up_to_date;      // the report answers to every change so far
    Profile profile;      // runs ahead of the report's
    Progress progress;    // likewise, and it lasts the launch even when nothing can be saved
    Profile read_profile; // the report's, as it was last seen
    bool profile_waits;   // to be saved, until the one that it would replace has been read
    int updates;          // counted only as far as the check for damage
    News news;
    EventLog *log;
    bool holding; // the log's lines, until the report is up to date
    Bytes held_lines;
    bool complained;
} Ledger;

// Waits for the records to be read, but only for a moment: if they are locked, they arrive with a
// later update. Trouble with them is no failure: see `report`.
bool ledger_open(Ledger *ledger, const char *data_folder, EventLog *log, Error *error);

// Both wait for all saving and checking to finish, and so have no place in a frame.
void ledger_close(Ledger *ledger);
void ledger_settle(Ledger *ledger);

// Once a frame. After the first frame, it has the records checked for damage.
void ledger_update(Ledger *ledger);

// Gives each sentence that the player should be told once, such as that the records were restored.
// It has been written to standard error already.
bool ledger_take_news(Ledger *ledger, Error *news);

void ledger_change(Ledger *ledger, RecordChange change);
void ledger_save_profile(Ledger *ledger);
void ledger_log(Ledger *ledger, const Run *run, const Event *event);

// Keeps lines out of the log until every change so far has been tried.
void ledger_hold_log(Ledger *ledger);

static inline ScoreTable ledger_table(const Ledger *ledger, TableId id) {
    return records_table(&ledger->report.records, id);
}
