// The screens that only other screens lead to.
#pragma once

#include "names.h"
#include "play/booking.h"
#include "screens/screens.h"
#include "view/run_view.h"

// Starts Classic at that difficulty and remembers it, by way of the tutorial on a first run.
void play_classic(App *app, Difficulty difficulty);

void play_after_hours(App *app);

// That of an unfinished Marathon if there is one, and otherwise the player's usual one.
Difficulty marathon_difficulty(const App *app);

// Opens on the night that comes next, or tells the player why a Marathon cannot be run.
void play_marathon(App *app, Difficulty difficulty);

// Back to the Tour's map, or from a Marathon to the title.
void leave_night(App *app, Plan plan);

Screen *after_hours_screen(void);
Screen *attract_screen(App *app);
Screen *awards_screen(void);
Screen *briefing_screen(App *app, Plan plan);
Screen *controls_screen(App *app, Hardware hardware);
Screen *daily_screen(void);
Screen *difficulty_screen(App *app);
Screen *ending_screen(App *app);
Screen *help_screen(void);
Screen *history_screen(App *app, TableId table);
Screen *options_screen(void);
Screen *practice_screen(App *app);
Screen *tour_map_screen(App *app, Difficulty difficulty);

// For Classic or After Hours.
Screen *tutorial_screen(App *app, Mode mode, bool then_play);

typedef struct {
    Phrase title;
    Phrase consequence;
    Phrase no;
    Phrase yes;
    void (*act)(App *app); // on yes; it must leave the stack alone
    bool *agreed;          // set on yes, for an asker with more to do than that
} Question;

Screen *question_screen(Question question);

typedef enum { PAUSE_ASKED, PAUSE_FOCUS_LOST, PAUSE_PAD_LOST } PauseCause;
typedef enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_END } PauseAnswer;

// The answer is written when the screen closes.
Screen *pause_screen(PauseCause cause, const Booking *booking, PauseAnswer *answer);

// Both take over the booking, and leave it zeroed.
Screen *night_report_screen(Booking *booking, const Run *run, const RunView *view);
Screen *game_over_screen(Booking *booking, const Run *run, const RunView *view);

// `again` is the run that one press starts from there.
Screen *initials_screen(const FinishedRun *record, Plan again);

// Opens on that table, and marks the run if it is there.
Screen *scores_screen(App *app, TableId table, int64_t marked_run);

// Opens on the entry with that path or that table's id; `wanted` may be NULL.
Screen *house_rules_screen(App *app, const char *wanted);

// The same, over a fresh title in place of all that is showing.
void open_house_rules(App *app, const char *wanted);

// Watches a replay file, or tells the player why not.
void watch_file(App *app, const char *path);

// Watches a replay that has just been read, or tells the player the error if it is NULL.
void watch_replay(App *app, Replay *replay, Error *error);

// Puts the result of that day's first attempt on the system's clipboard.
void copy_daily_result(App *app, const DailyRecord *daily);
