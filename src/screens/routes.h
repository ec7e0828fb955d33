// The screens that only other screens lead to.
#pragma once

#include "screens/screens.h"
#include "view/report.h"
#include "view/run_view.h"

// A run at the player's usual difficulty, by way of the tutorial if this is their first.
Screen *usual_run_screen(App *app);

Screen *difficulty_screen(App *app);
Screen *help_screen(void);
Screen *tutorial_screen(App *app, bool then_play);

typedef enum { PAUSE_ASKED, PAUSE_FOCUS_LOST, PAUSE_PAD_LOST } PauseCause;
typedef enum { PAUSE_RESUME, PAUSE_RESTART, PAUSE_END } PauseAnswer;

// `free_pauses` are those left before the run counts as assisted: -1 once it does, and more than
// any run has when it is not ranked. The answer is written when the screen closes.
Screen *pause_screen(PauseCause cause, int free_pauses, PauseAnswer *answer);
enum { FREE_PAUSES = 3 };

// A finished run.
typedef struct {
    Plan plan;
    Run run;
    RunView view;
    Report report;
    bool ranked; // it was handed to the records
    bool assisted;
    FinishedRun record;
} Outcome;

Screen *game_over_screen(App *app, const Outcome *outcome);
Screen *initials_screen(const FinishedRun *record);

// Opens on that table, and marks the run if it is there.
Screen *scores_screen(App *app, TableId table, int64_t marked_run);

const char *difficulty_name(Difficulty difficulty);
