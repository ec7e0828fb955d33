// The household's records, in records.db and again in records-backup.db. Either is rebuilt from the
// other. The files are opened for each read or write and closed again, and one that is foreign or
// from a newer release is never touched.
#pragma once

#include "playthrough/awards.h"
#include "playthrough/daily.h"
#include "playthrough/drill.h"
#include "playthrough/household.h"
#include "playthrough/scrapbook.h"
#include "save/messages.h"

enum { HISTORY_RUNS_MAX = 100 };

// What the game remembers of a profile between launches.
typedef struct {
    Initials initials;
    Difficulty difficulty;
    bool tutorial_seen;
    bool after_hours_seen; // its own tutorial
    int level;             // of the last Residency that was started, as in a Plan
    int manager;           // likewise
    Dress dress;
} Habits;

static inline bool *habits_have_seen(Habits *habits, Course course) {
    return course == COURSE_EXTRAS ? &habits->after_hours_seen : &habits->tutorial_seen;
}

// A replay file's contents, which the records never look into. They stay the caller's, and need
// last only through the call that is handed the change: the save queue takes a copy.
typedef struct {
    const void *bytes;
    size_t size; // 0 for no replay
} ReplayBytes;

// How a game stands. It is kept in no table if it scored 0, or if it is a Daily that was not its
// day's first attempt. A record of the same game that has gone as far takes its place.
typedef struct {
    TableId table;   // empty if it is not ranked
    RulesName rules; // of house rules, which become the table's name
    ScoreEntry entry;
    uint64_t seed;
    int ticks;
    bool unfinished;
    bool daily;
    int day; // for a Daily, the one on which it began
    ReplayBytes replay;
    Series series; // this and the next are a Daily's too
    Squares squares;
} RunRecord;

typedef struct {
    int64_t run_id; // the one that the run will have when it is added
    int day;
    Series series;
} DailyAttempt;

typedef struct {
    int64_t run_id; // any new one, so that a change made twice counts once
    DrillTally tally;
} RunTally;

typedef struct {
    Difficulty difficulty;
    int night_index;
    NightResult result;
} PlayedNight;

typedef enum {
    CHANGE_ADD_RUN,        // run; its replay also becomes the last one
    CHANGE_NAME_RUN,       // run.entry.run_id, run.entry.name, and the replay that bears that name
    CHANGE_HABITS,         // habits
    CHANGE_CLAIM_ATTEMPT,  // attempt, as a Daily begins
    CHANGE_TALLY_RUN,      // tallied, after any round that the player played
    CHANGE_NIGHT,          // played, after a night of the Tour
    CHANGE_AWARDS,         // awards
    CHANGE_SCRAPBOOK,      // scrapbook, which is added to what is kept
    CHANGE_CLEAR_TABLES,   // every run is set aside, with its replay
    CHANGE_RESTORE_TABLES, // every run that was set aside comes back
    CHANGE_PROFILE,        // edited, which is made if it is new
    CHANGE_PICK_PROFILE,   // the next launch opens with it
    CHANGE_MATCH,          // match
} ChangeKind;

// Each kind reads only what is named beside it.
typedef struct {
    ChangeKind kind;
    union {
        RunRecord run;
        Habits habits;
        DailyAttempt attempt;
        RunTally tallied;
        PlayedNight played;
        AwardBests awards;
        Scrapbook scrapbook;
        Profile edited;
        MatchResult match;
    };
    int64_t profile; // whose it is; a run and a match name their own
} RecordChange;

static inline bool record_change_has_replay(const RecordChange *change) {
    return (change->kind == CHANGE_ADD_RUN || change->kind == CHANGE_NAME_RUN) &&
           change->run.replay.size > 0;
}

enum { GAME_CHANGES_MAX = 2 };

// What the records are to be told of a game as it now stands. Returns how many changes that is.
int game_changes(const Playthrough *playthrough, int64_t id, int64_t unix_time, ReplayBytes replay,
                 RecordChange *changes);

// What a profile has achieved. Zeroed, it is a new player's.
typedef struct {
    TourProgress tour;
    AwardBests awards;
    Scrapbook scrapbook;
} Progress;

typedef struct {
    int total_runs; // all that the profile has had in the table
    int count;
    ScoreEntry recent[HISTORY_RUNS_MAX]; // oldest first, in the order of saving
    ScoreEntry best;                     // of them all; zeroed if there is none
} ScoreHistory;

// Over all of a profile's solo games in which a call was made.
typedef struct {
    int64_t games;
    int64_t ticks;
    int64_t calls;
    int64_t right_calls;
    int best_combo;
} Lifetime;

// What is known of each profile, for when it plays beside another.
typedef struct {
    int64_t profile;
    Initials initials;
    int64_t usual_score; // in Classic on Normal, lately; 0 if it is not known
    AwardBests awards;
} ProfileSummary;

enum { LAST_PICKED = -1 }; // in place of a profile

// A copy of what the screens show. The tables and the household are everyone's, and the rest is one
// profile's. It owns its tables, histories, days and summaries.
typedef struct {
    int64_t profile;
    Household household;
    int summary_count;
    ProfileSummary *summaries;
    Habits habits;
    int table_count;
    ScoreTable *tables;      // in the order of their ids
    ScoreHistory *histories; // one for each table
    int place;        // of the run asked about, among all in its table; 0 if it is in no table
    int cleared_runs; // that can be restored
    DailyDays daily[SERIES_COUNT];
    Lifetime lifetime;
    DrillTally drill; // for drill_pick
    Progress progress;
} Records;

// Both do in memory what saving the change does. Making it again changes nothing.
void progress_apply(Progress *progress, int64_t profile, const RecordChange *change);
void household_apply(Household *household, const RecordChange *change);

// Those of a new player.
Records records_empty(void);
void records_free(Records *records);

// Reads the better copy and repairs nothing. Missing files, or a folder of "", read as empty
// records, and nothing is created. Its work does not grow with the history, but for the Daily's
// attempts, the matches, and for counting the cleared runs and those above
// `place_of_run`.
bool records_read(const char *folder, int64_t profile, int64_t place_of_run, Records *records,
                  Error *error);

// What a save or a repair has to say besides its result. Start it zeroed.
typedef struct {
    Messages messages;    // of what was restored or merged
    Error backup_trouble; // why the backup is behind; empty if it is not
} Upkeep;

// Reads both copies from end to end, sets aside what is damaged, and makes the two the same. It
// fails if that leaves records.db unfit to be saved to. With no records it creates nothing.
bool records_repair(const char *folder, Upkeep *upkeep, Error *error);

// A quick look for damage or disagreement that would change what records_read gives of the tables.
bool records_need_repair(const char *folder);

typedef enum { SAVE_FAILED, SAVE_LACKS_REPLAY, SAVE_WHOLE } SaveResult;

// Writes the replays, makes all the changes or none in each copy, and returns once all that is on
// the disk. It repairs the records if they turn out to need it. `error` explains any result but
// SAVE_WHOLE.
SaveResult records_save(const char *folder, const RecordChange *changes, int count, Upkeep *upkeep,
                        Error *error);

// Whether permissions, and whose the files are, would let a save through. Touches nothing.
bool records_check_writable(const char *folder, Error *error);

// Both are empty if there is no table by that id.
ScoreTable records_table(const Records *records, TableId id);
ScoreHistory records_history(const Records *records, TableId id);

// That of a new player, if there is none.
ProfileSummary records_summary(const Records *records, int64_t profile);
// Zeroed if that run is not among the table's places.
ScoreEntry records_entry(const Records *records, TableId id, int64_t run_id);

// The profile's own.
ScoreEntry records_best(const Records *records, TableId id);
