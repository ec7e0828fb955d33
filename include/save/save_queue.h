// All that the game writes down while it runs: the records, the game in play and the event log. No
// frame waits for a disk. Whatever fails is tried again on a timer, with the next change and at the
// end, and a round's `end` is logged only once that round has been saved.
#pragma once

#include "save/autosave.h"
#include "save/event_log.h"
#include "save/export.h"

typedef struct {
    RecordChange *items; // with their replays
    int count;
} Changes;

typedef struct Errand Errand;

// It must not move once it has been opened.
typedef struct {
    Path folder;
    Records records;       // the latest that could be read; `place` is that of the last run added
    int64_t profile;       // whose turn it is. The games, the habits and the progress are its own
    UnfinishedGames games; // as of that reading
    int64_t latest_player; // the profile that left the latest unfinished game, or else this one
    Habits habits;         // runs ahead of the records'
    Progress progress;     // likewise, and it lasts the launch even when nothing can be saved
    Household household;   // likewise
    bool ever_read;
    bool up_to_date; // the records answer to every change so far
    bool saving;
    Error trouble;        // why not
    Error replay_trouble; // why the last run was saved without its replay; empty if it was not
    Messages messages;    // for the player, and already on standard error
    Autosave autosave;

    // Its own business.
    Worker *worker;
    Errand *errand;
    bool errand_out;
    Changes waiting;
    Newcomer newcomer;
    DailyAttempt claims[SERIES_COUNT]; // the latest
    bool profile_stands; // it has been chosen or played as, so a late reading cannot change it
    bool asked;          // there is something for the next errand
    bool wants_check;
    bool backup_behind;
    bool habits_wait; // to be saved, until the one that it would replace has been read
    int retry_ms;     // 0 while all is well
    int64_t retry_at;
    int updates; // counted only as far as the check for damage
    EventLog *log;
    Bytes held_lines; // from an `end` on, until the records are up to date
} SaveQueue;

// Waits for the records to be read, but only for a moment: if they are locked, they arrive with a
// later update. Trouble with them is no failure. A folder of "" means that the player has no home.
// The rulebook and the log are borrowed.
bool save_queue_open(SaveQueue *queue, const char *data_folder, const Rulebook *rulebook,
                     EventLog *log, Error *error);

// Both wait for all saving and checking to finish, and so have no place in a frame.
void save_queue_close(SaveQueue *queue);
void save_queue_settle(SaveQueue *queue);

// Once a frame. After the first frame, it has the records checked for damage.
void save_queue_update(SaveQueue *queue);

// Copies the change, and its replay if it has one.
void save_queue_change(SaveQueue *queue, RecordChange change);
void save_queue_habits(SaveQueue *queue);

// For when no game is in play. Like save_queue_open, it waits a moment for that profile's records.
void save_queue_switch(SaveQueue *queue, int64_t profile);

// A profile that is new gets initials from its name.
void save_queue_put_profile(SaveQueue *queue, const Profile *profile);

// The one whose turn it is.
const Profile *save_queue_profile(const SaveQueue *queue);

// A new game is the one in play. Any that it displaces ends, with the score that it has.
void save_queue_begin_game(SaveQueue *queue, Newcomer newcomer);

// The game in play is let go, and is listed if it is unfinished.
void save_queue_release_game(SaveQueue *queue);

// Lets go of any game in play, and reads everything again.
void save_queue_refresh(SaveQueue *queue);

// As export_import, for when no game is in play. It waits until all has been read again.
bool save_queue_import(SaveQueue *queue, const char *path, Settings *settings, Error *error);

void save_queue_log(SaveQueue *queue, const Run *run, const Event *event);

// Whether that day's Daily has been begun, as far as is known.
bool save_queue_has_played(const SaveQueue *queue, Series series, int day);
