#include "screens/ledger.h"

#include "save/event_text.h"

#include <string.h>

enum {
    OPENING_WAIT_MS = 200,
    CHECK_AT_UPDATE = 2, // the first comes before the first frame is drawn
};

static void release_log(Ledger *ledger) {
    Bytes *lines = &ledger->held_lines;
    if (lines->size > 0) {
        event_log_write_lines(ledger->log, (const char *)lines->data, lines->size);
    }
    bytes_free(lines);
    *lines = (Bytes){0};
    ledger->holding = false;
}

// Takes from the records whatever the player has not changed since `before`.
static void adopt_profile(Profile *mine, const Profile *before, const Profile *now) {
    if (strcmp(mine->initials.text, before->initials.text) == 0) {
        mine->initials = now->initials;
    }
    if (mine->difficulty == before->difficulty) {
        mine->difficulty = now->difficulty;
    }
    mine->tutorial_seen = mine->tutorial_seen || now->tutorial_seen;
    mine->after_hours_seen = mine->after_hours_seen || now->after_hours_seen;
}

static void announce(Ledger *ledger) {
    KeeperReport *report = &ledger->report;
    Error sentence;
    while (news_take(&report->news, &sentence)) {
        fprintf(stderr, "velvet-paws: %s\n", sentence.text);
        news_add(&ledger->news, &sentence);
    }
    if (!report->saving && !ledger->complained) {
        fprintf(stderr, "velvet-paws: scores are not being saved: %s\n", report->trouble.text);
    }
    ledger->complained = !report->saving;
}

static void collect(Ledger *ledger) {
    const KeeperReport *report = &ledger->report;
    const bool read_before = report->ever_read;
    ledger->up_to_date = record_keeper_poll(ledger->keeper, &ledger->report);
    if (!ledger->up_to_date) {
        return;
    }
    if (!read_before || report->news.count > 0) {
        adopt_profile(&ledger->profile, &ledger->read_profile, &report->records.profile);
    }
    ledger->read_profile = report->records.profile;
    ledger->progress = report->records.progress; // another copy of the game may have added
    announce(ledger);
    release_log(ledger);
    if (ledger->profile_waits) {
        ledger_save_profile(ledger);
    }
}

bool ledger_open(Ledger *ledger, const char *data_folder, EventLog *log, Error *error) {
    const Records empty = records_empty();
    *ledger = (Ledger){
        .keeper = record_keeper_start(data_folder, error),
        .report = {.records = empty, .saving = true},
        .profile = empty.profile,
        .read_profile = empty.profile,
        .log = log,
    };
    if (!ledger->keeper) {
        return false;
    }
    snprintf(ledger->folder.text, sizeof ledger->folder.text, "%s", data_folder);
    record_keeper_wait_at_most(ledger->keeper, OPENING_WAIT_MS);
    collect(ledger);
    return true;
}

void ledger_close(Ledger *ledger) {
    if (ledger->keeper) {
        if (ledger->updates < CHECK_AT_UPDATE) {
            record_keeper_check(ledger->keeper);
        }
        ledger_settle(ledger);
        record_keeper_stop(ledger->keeper);
        records_free(&ledger->report.records);
        ledger->keeper = NULL;
    }
}

void ledger_settle(Ledger *ledger) {
    record_keeper_wait(ledger->keeper);
    collect(ledger);
}

void ledger_update(Ledger *ledger) {
    collect(ledger);
    if (ledger->updates < CHECK_AT_UPDATE && ++ledger->updates == CHECK_AT_UPDATE) {
        record_keeper_check(ledger->keeper);
    }
}

bool ledger_take_news(Ledger *ledger, Error *news) {
    return news_take(&ledger->news, news);
}

void ledger_change(Ledger *ledger, RecordChange change) {
    progress_apply(&ledger->progress, &change);
    record_keeper_change(ledger->keeper, change);
    ledger->up_to_date = false;
}

void ledger_save_profile(Ledger *ledger) {
    ledger->profile_waits = !ledger->report.ever_read;
    if (!ledger->profile_waits) {
        ledger_change(ledger, (RecordChange){CHANGE_PROFILE, .profile = ledger->profile});
    }
}

void ledger_hold_log(Ledger *ledger) {
    ledger->holding = !ledger->up_to_date;
}

void ledger_log(Ledger *ledger, const Run *run, const Event *event) {
    if (event->kind == EVENT_END) {
        ledger_hold_log(ledger);
    }
    if (!ledger->holding) {
        event_log_write(ledger->log, run, event);
        return;
    }
    JsonLine line;
    const char *text = event_text(run, event, &line);
    bytes_put(&ledger->held_lines, text, strlen(text));
}
