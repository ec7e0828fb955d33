#include "screens/ledger.h"

bool ledger_open(Ledger *ledger, const char *data_folder, EventLog *log, Problem *problem) {
    *ledger = (Ledger){
        .keeper = record_keeper_start(data_folder, problem),
        .report.records = records_empty(),
        .log = log,
    };
    if (!ledger->keeper) {
        return false;
    }
    snprintf(ledger->folder.text, sizeof ledger->folder.text, "%s", data_folder);
    ledger_settle(ledger);
    ledger->profile = ledger->report.records.profile;
    ledger->progress = ledger->report.records.progress;
    return true;
}

void ledger_close(Ledger *ledger) {
    if (ledger->keeper) {
        ledger_settle(ledger);
        record_keeper_stop(ledger->keeper);
        records_free(&ledger->report.records);
        ledger->keeper = NULL;
    }
}

void ledger_settle(Ledger *ledger) {
    record_keeper_wait(ledger->keeper);
    ledger_update(ledger);
}

void ledger_update(Ledger *ledger) {
    ledger->up_to_date = record_keeper_poll(ledger->keeper, &ledger->report);
    if (!ledger->up_to_date) {
        return;
    }
    if (!ledger->report.saving && !ledger->complained) {
        fprintf(stderr, "velvet-paws: scores are not being saved: %s\n",
                ledger->report.trouble.text);
    }
    ledger->complained = !ledger->report.saving;
    if (ledger->report.saving) {
        ledger->progress =
            ledger->report.records.progress; // another copy of the game may have added
    }
    if (ledger->holds_end) {
        event_log_write(ledger->log, &ledger->ended_run, &ledger->end);
        ledger->holds_end = false;
    }
}

void ledger_change(Ledger *ledger, RecordChange change) {
    progress_apply(&ledger->progress, &change);
    record_keeper_change(ledger->keeper, change);
    ledger->up_to_date = false;
}

void ledger_save_profile(Ledger *ledger) {
    ledger_change(ledger, (RecordChange){CHANGE_PROFILE, .profile = ledger->profile});
}

void ledger_log(Ledger *ledger, const Run *run, const Event *event) {
    if (ledger->holds_end) {
        ledger_settle(ledger);
    }
    if (event->kind == EVENT_END) {
        ledger->holds_end = true;
        ledger->ended_run = *run;
        ledger->end = *event;
        ledger_update(ledger);
    } else {
        event_log_write(ledger->log, run, event);
    }
}
