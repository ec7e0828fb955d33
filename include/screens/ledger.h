// What the game writes down: the records and the event log. It keeps the promise that joins them,
// that a run's `end` is logged only once the run is on the disk, without making a frame wait.
#pragma once

#include "store/event_log.h"
#include "store/files.h"
#include "store/record_keeper.h"

typedef struct {
    Path folder;
    RecordKeeper *keeper;
    KeeperReport report;
    bool up_to_date;   // the report answers to every change so far
    Profile profile;   // runs ahead of the report's
    Progress progress; // likewise, and it lasts the launch even when nothing can be saved
    EventLog *log;
    bool holds_end;
    Run ended_run;
    Event end;
    bool complained;
} Ledger;

// Waits for the records to be read. Trouble with them is no failure: see `report`.
bool ledger_open(Ledger *ledger, const char *data_folder, EventLog *log, Problem *problem);

// Waits for all saving to finish.
void ledger_close(Ledger *ledger);
void ledger_settle(Ledger *ledger);

// Once a frame.
void ledger_update(Ledger *ledger);

void ledger_change(Ledger *ledger, RecordChange change);
void ledger_save_profile(Ledger *ledger);
void ledger_log(Ledger *ledger, const Run *run, const Event *event);

static inline ScoreTable ledger_table(const Ledger *ledger, TableId id) {
    return records_table(&ledger->report.records, id);
}
