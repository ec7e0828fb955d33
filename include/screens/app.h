// The game, from Inputs and elapsed time to a drawn frame. It knows no window and no clock, so the
// tests and the tools can play it as the program does. No screen sees it.
#pragma once

#include "screens/live_game.h"

// It must not move once it has started.
typedef struct {
    // Borrowed, and set by whoever makes the app, as is the first part of `ui`.
    const GameData *data;
    SaveQueue *saves;
    Settings *settings; // screens change them, and whoever makes the app follows and saves them
    LanguageCode system_language; // what "auto" stands for; empty for English
    Ui ui;

    LanguageCode language; // in use
    AwardNotices awards;
    LiveGame game;
    Route displacing; // what waits on the question about an unfinished game
    Path importing;   // likewise, on the question about an export
} App;

// Show a first screen next, with app_go.
void app_start(App *app);

// On failure the player has been told why, and is left on some screen.
bool app_go(App *app, Route route, Error *error);

// Shows it over the present screen, with its run written to the log. Takes the replay.
bool app_watch_logged(App *app, Replay *replay, Error *error);

// Closes every screen, and saves a game that is under way.
void app_finish(App *app);

// A pointer is in stage units here.
void app_take(App *app, const Input *given);
void app_update(App *app, int64_t nanoseconds);

// Between canvas_begin and presenting.
void app_draw(App *app);

static inline bool app_running(const App *app) {
    return app->ui.stack.count > 0;
}
