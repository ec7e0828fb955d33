// The game in a window: opens what the app needs, runs its frames, and closes it all again.
#pragma once

#include "frame_log.h"
#include "platform/controls.h"
#include "preferences.h"
#include "screens/app.h"
#include "view/frame_meter.h"

// It must not move once it has been opened.
typedef struct {
    Replay *replay; // until its screen takes it
    Preferences preferences;
    Canvas canvas;
    Window window;
    Controls *controls;
    Sound *sound;
    EventLog log;
    SaveQueue saves;
    App app;
    FrameMeter meter;
    FrameLog frame_log;
    int64_t last_frame; // when it began; 0 if the window has been hidden since
} Game;

// The options' task decides the first screen, and only TASK_RUN reads the plan. Close the game even
// on failure.
bool game_open(Game *game, const Options *options, const GameData *data, Plan plan, Error *error);

// Saves a game that is under way.
bool game_close(Game *game, Error *error);

// Takes the input ahead of a frame. True if it held a fresh press or a click.
bool game_take_inputs(Game *game, int64_t now);

// Takes the input, moves on to `now` in nanoseconds, and draws the result, ready to be presented.
// It never waits.
bool game_frame(Game *game, int64_t now, Error *error);
