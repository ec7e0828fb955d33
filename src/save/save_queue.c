#include "save/save_queue.h"

#include "save/event_text.h"

#include <stdlib.h>
#include <string.h>

enum {
    OPENING_WAIT_MS = 200,
    CHECK_AT_UPDATE = 2, // the first comes before the first frame is drawn
    RETRY_FIRST_MS = 250,
    RETRY_MAX_MS = 16000,
};

// One trip to the disk, and what lasts from one to the next. While it is out, it is the worker's.
struct Errand {
    const char *folder;
    const Rulebook *rulebook;
    Worker *autosaver;
    Changes unsaved;
    Newcomer newcomer;
    bool at_leisure; // nobody waits for it, so it may read the whole history
    bool owes_repair;
    int64_t profile;
    int64_t last_run_id; // to be added
    Upkeep upkeep;
    Records records;
    UnfinishedGames games;
    bool read;
    bool saving;
    Error trouble;
    Error replay_trouble;
};

static void append(Changes *changes, const RecordChange *change) {
    changes->items = reallocate(changes->items, ((size_t)changes->count + 1) * sizeof *change);
    changes->items[changes->count++] = *change;
}

static void discard(Changes *changes) {
    for (int i = 0; i < changes->count; i++) {
        if (record_change_has_replay(&changes->items[i])) {
            free((void *)changes->items[i].run.replay.bytes);
        }
    }
    free(changes->items);
    *changes = (Changes){0};
}

static bool save_changes(Errand *errand) {
    Error error;
    const SaveResult result = records_save(errand->folder, errand->unsaved.items,
                                           errand->unsaved.count, &errand->upkeep, &error);
    if (result != SAVE_WHOLE) {
        *(result == SAVE_FAILED ? &errand->trouble : &errand->replay_trouble) = error;
    }
    if (result != SAVE_FAILED) {
        discard(&errand->unsaved);
    }
    return result != SAVE_FAILED;
}

static bool read_or_repair(Errand *errand) {
    const char *folder = errand->folder;
    return records_read(folder, errand->profile, errand->last_run_id, &errand->records,
                        &errand->trouble) ||
           (records_need_repair(folder) &&
            records_repair(folder, &errand->upkeep, &errand->trouble) &&
            records_read(folder, errand->profile, errand->last_run_id, &errand->records,
                         &errand->trouble));
}

// The records may be read even when the save fails.
static void run_errand(void *context) {
    Errand *errand = context;
    if (errand->folder[0] == '\0') {
        error_set(&errand->trouble, "there is no home folder to keep them in");
        return;
    }
    // A game's file is taken for an old copy if the records get ahead of it, and one that was let
    // go must be unlocked before it can be listed.
    worker_wait(errand->autosaver, FOR_EVER);
    bool fit = errand->unsaved.count == 0 || save_changes(errand);
    if (fit && errand->at_leisure && errand->owes_repair) {
        fit = records_repair(errand->folder, &errand->upkeep, &errand->trouble);
        errand->owes_repair = !fit;
    }
    unfinished_gather(errand->folder, errand->rulebook, errand->newcomer, &errand->games,
                      &errand->upkeep);
    errand->read = read_or_repair(errand);
    errand->saving =
        fit && errand->read && records_check_writable(errand->folder, &errand->trouble);
}

static void send_errand(SaveQueue *queue) {
    Errand *errand = queue->errand;
    for (int i = 0; i < queue->waiting.count; i++) {
        const RecordChange *change = &queue->waiting.items[i];
        if (change->kind == CHANGE_ADD_RUN) {
            errand->last_run_id = change->run.entry.run_id;
            errand->replay_trouble = (Error){0};
        }
        append(&errand->unsaved, change);
    }
    errand->at_leisure = !queue->asked;
    errand->owes_repair = errand->owes_repair || queue->wants_check;
    errand->profile = queue->profile_stands || queue->ever_read ? queue->profile : LAST_PICKED;
    errand->newcomer = queue->newcomer;
    queue->newcomer = (Newcomer){0};
    queue->waiting.count = 0;
    queue->asked = queue->wants_check = false;
    queue->errand_out = true;
    worker_post(queue->worker, run_errand, errand);
}

// Takes from the records whatever the player has not changed since `before`.
static void adopt_habits(Habits *mine, const Habits *before, const Habits *now) {
    if (strcmp(mine->initials.text, before->initials.text) == 0) {
        mine->initials = now->initials;
    }
    if (mine->difficulty == before->difficulty) {
        mine->difficulty = now->difficulty;
    }
    if (mine->level == before->level && mine->manager == before->manager) {
        mine->level = now->level;
        mine->manager = now->manager;
    }
    if (memcmp(&mine->dress, &before->dress, sizeof mine->dress) == 0) {
        mine->dress = now->dress;
    }
    mine->tutorial_seen = mine->tutorial_seen || now->tutorial_seen;
    mine->after_hours_seen = mine->after_hours_seen || now->after_hours_seen;
}

static void apply(SaveQueue *queue, const RecordChange *change) {
    progress_apply(&queue->progress, queue->profile, change);
    household_apply(&queue->household, change);
}

static void apply_all(SaveQueue *queue, const Changes *changes) {
    for (int i = 0; i < changes->count; i++) {
        apply(queue, &changes->items[i]);
    }
}

static void ask(SaveQueue *queue) {
    queue->asked = true;
    queue->up_to_date = false;
}

static void adopt_records(SaveQueue *queue, Errand *errand) {
    if (!queue->profile_stands && !queue->ever_read) {
        queue->profile = errand->records.profile;
    }
    if (errand->records.profile != queue->profile) {
        records_free(&errand->records);
        ask(queue);
        return;
    }
    if (!queue->ever_read || errand->upkeep.messages.count > 0) {
        adopt_habits(&queue->habits, &queue->records.habits, &errand->records.habits);
    }
    records_free(&queue->records);
    queue->records = errand->records;
    queue->ever_read = true;
    // Another copy of the game may have added to them.
    queue->progress = queue->records.progress;
    queue->household = queue->records.household;
    if (queue->habits_wait) {
        save_queue_habits(queue);
    }
}

static void adopt_games(SaveQueue *queue, const UnfinishedGames *games) {
    queue->latest_player = queue->profile;
    for (int i = games->count - 1; i >= 0; i--) {
        const Profile *owner = household_find(&queue->household, games->items[i].owner);
        if (games->items[i].owner == NO_PROFILE || (owner && !owner->removed)) {
            queue->latest_player = owner ? owner->id : queue->profile;
        }
    }
    queue->games = *games;
    unfinished_keep_own(&queue->games, queue->profile);
}

static void announce(SaveQueue *queue, const Error *sentence) {
    fprintf(stderr, "velvet-paws: %s\n", sentence->text);
    messages_add(&queue->messages, sentence);
}

static void report_trouble(SaveQueue *queue, Errand *errand) {
    const Error *backup_trouble = &errand->upkeep.backup_trouble;
    Error sentence;
    while (messages_take(&errand->upkeep.messages, &sentence)) {
        announce(queue, &sentence);
    }
    if (errand->saving) {
        const bool behind = backup_trouble->text[0] != '\0';
        if (behind && !queue->backup_behind) {
            error_set(&sentence, "Your records have no up-to-date backup: %s",
                      backup_trouble->text);
            announce(queue, &sentence);
        }
        queue->backup_behind = behind;
        errand->owes_repair = errand->owes_repair || behind;
    } else if (queue->saving) {
        fprintf(stderr, "velvet-paws: scores are not being saved: %s\n", errand->trouble.text);
    }
    queue->saving = errand->saving;
    queue->trouble = errand->trouble;
    queue->replay_trouble = errand->replay_trouble;
}

static void receive_errand(SaveQueue *queue) {
    Errand *errand = queue->errand;
    queue->errand_out = false;
    queue->records.place = 0;
    if (errand->read) {
        adopt_records(queue, errand);
    }
    apply_all(queue, &errand->unsaved);
    apply_all(queue, &queue->waiting);
    adopt_games(queue, &errand->games);
    report_trouble(queue, errand);
    queue->up_to_date = !queue->asked;
    queue->retry_ms = errand->saving && !errand->owes_repair
                          ? 0
                          : int_clamp(2 * queue->retry_ms, RETRY_FIRST_MS, RETRY_MAX_MS);
    queue->retry_at = milliseconds_now() + queue->retry_ms;
}

static void release_log(SaveQueue *queue) {
    Bytes *lines = &queue->held_lines;
    if (lines->size > 0) {
        event_log_write_lines(queue->log, (const char *)lines->data, lines->size);
    }
    bytes_free(lines);
}

static void move_along(SaveQueue *queue) {
    Error trouble;
    Error sentence;
    if (queue->errand_out && worker_is_idle(queue->worker)) {
        receive_errand(queue);
    }
    if (!queue->errand_out && (queue->asked || queue->wants_check ||
                               (queue->retry_ms > 0 && milliseconds_now() >= queue->retry_at))) {
        send_errand(queue);
    }
    if (queue->up_to_date) {
        release_log(queue);
    }
    if (queue->saving && autosave_take_trouble(&queue->autosave, &trouble)) {
        error_set(&sentence, "This game is not being saved as you play: %s", trouble.text);
        announce(queue, &sentence);
    }
}

// An errand that is already out has the wrong question.
static void ask_and_wait(SaveQueue *queue) {
    const int64_t until = milliseconds_now() + OPENING_WAIT_MS;
    ask(queue);
    for (int64_t left = OPENING_WAIT_MS; left > 0 && !queue->up_to_date;
         left = until - milliseconds_now()) {
        move_along(queue);
        worker_wait(queue->worker, (int)left);
        move_along(queue);
    }
}

bool save_queue_open(SaveQueue *queue, const char *data_folder, const Rulebook *rulebook,
                     EventLog *log, Error *error) {
    const Records empty = records_empty();
    *queue = (SaveQueue){.records = empty,
                         .habits = empty.habits,
                         .household = empty.household,
                         .saving = true,
                         .log = log};
    if (!path_join(&queue->folder, "", data_folder, error) ||
        !autosave_open(&queue->autosave, queue->folder.text, error)) {
        return false;
    }
    queue->worker = worker_start(error);
    if (!queue->worker) {
        return false;
    }
    queue->errand = allocate(sizeof *queue->errand);
    *queue->errand =
        (Errand){queue->folder.text, .rulebook = rulebook, .autosaver = queue->autosave.worker};
    ask_and_wait(queue);
    return true;
}

// Nothing of the last profile's may show while the next one's is on its way.
void save_queue_switch(SaveQueue *queue, int64_t profile) {
    Records *records = &queue->records;
    queue->profile_stands = true;
    if (profile == queue->profile) {
        return;
    }
    queue->profile = records->profile = profile;
    queue->habits = records->habits = records_empty().habits;
    queue->progress = records->progress = (Progress){0};
    for (int series = 0; series < SERIES_COUNT; series++) {
        records->daily[series].count = 0;
    }
    records->drill.count = queue->games.count = 0;
    for (int i = 0; i < records->table_count; i++) {
        records->histories[i] = (ScoreHistory){0};
    }
    memset(queue->claims, 0, sizeof queue->claims);
    records->lifetime = (Lifetime){0};
    queue->ever_read = queue->habits_wait = false;
    ask_and_wait(queue);
}

void save_queue_put_profile(SaveQueue *queue, const Profile *profile) {
    const bool is_new = !household_find(&queue->household, profile->id);
    RecordChange signing = {CHANGE_HABITS, .habits = records_empty().habits,
                            .profile = profile->id};
    char *letters = signing.habits.initials.text;
    save_queue_change(queue, (RecordChange){CHANGE_PROFILE, .edited = *profile});
    name_plain_letters(&profile->name, letters, sizeof(Initials));
    if (is_new && letters[0] != '\0') {
        for (size_t i = strlen(letters); i < INITIALS; i++) {
            letters[i] = letters[i - 1];
        }
        save_queue_change(queue, signing);
    }
}

const Profile *save_queue_profile(const SaveQueue *queue) {
    const Profile *profile = household_find(&queue->household, queue->profile);
    return profile ? profile : &queue->household.profiles[0];
}

void save_queue_settle(SaveQueue *queue) {
    do {
        worker_wait(queue->autosave.worker, FOR_EVER);
        worker_wait(queue->worker, FOR_EVER);
        move_along(queue);
    } while (queue->errand_out);
}

void save_queue_close(SaveQueue *queue) {
    if (queue->worker) {
        const bool tries_again =
            !queue->errand_out && !queue->asked && queue->errand->unsaved.count > 0;
        queue->asked = queue->asked || tries_again;
        save_queue_settle(queue);
        queue->wants_check = queue->updates < CHECK_AT_UPDATE || queue->backup_behind;
        save_queue_settle(queue);
        worker_stop(queue->worker);
        discard(&queue->errand->unsaved);
        discard(&queue->waiting);
        free(queue->errand);
        records_free(&queue->records);
        queue->worker = NULL;
    }
    autosave_close(&queue->autosave);
}

void save_queue_update(SaveQueue *queue) {
    if (queue->updates < CHECK_AT_UPDATE && queue->up_to_date &&
        ++queue->updates == CHECK_AT_UPDATE) {
        queue->wants_check = true;
    }
    move_along(queue);
}

void save_queue_change(SaveQueue *queue, RecordChange change) {
    if (record_change_has_replay(&change)) {
        change.run.replay.bytes = bytes_copy(change.run.replay.bytes, change.run.replay.size).data;
    } else if (change.kind == CHANGE_CLAIM_ATTEMPT) {
        queue->claims[change.attempt.series] = change.attempt;
    }
    queue->profile_stands = true;
    apply(queue, &change);
    append(&queue->waiting, &change);
    ask(queue);
}

void save_queue_habits(SaveQueue *queue) {
    queue->habits_wait = !queue->ever_read;
    if (!queue->habits_wait) {
        save_queue_change(queue, (RecordChange){CHANGE_HABITS, .habits = queue->habits,
                                                .profile = queue->profile});
    }
}

void save_queue_begin_game(SaveQueue *queue, Newcomer newcomer) {
    autosave_begin(&queue->autosave, newcomer.id);
    queue->profile_stands = true;
    queue->newcomer = newcomer;
    ask(queue);
}

void save_queue_refresh(SaveQueue *queue) {
    autosave_release(&queue->autosave);
    ask(queue);
}

void save_queue_release_game(SaveQueue *queue) {
    if (queue->autosave.file) {
        save_queue_refresh(queue);
    }
}

bool save_queue_import(SaveQueue *queue, const char *path, Settings *settings, Error *error) {
    save_queue_settle(queue);
    const bool taken =
        export_import(path, queue->folder.text, settings, &queue->errand->upkeep, error);
    save_queue_refresh(queue);
    save_queue_settle(queue);
    return taken;
}

void save_queue_log(SaveQueue *queue, const Run *run, const Event *event) {
    if (event->kind != EVENT_END && queue->held_lines.size == 0) {
        event_log_write(queue->log, run, event);
    } else if (queue->log->stream) {
        JsonLine line;
        const char *text = event_text(run, event, &line);
        bytes_put(&queue->held_lines, text, strlen(text));
    }
}

bool save_queue_has_played(const SaveQueue *queue, Series series, int day) {
    return (queue->claims[series].run_id != 0 && queue->claims[series].day == day) ||
           daily_on(&queue->records.daily[series], day).attempts > 0;
}
