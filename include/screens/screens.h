// The screens that the game can open on. Each is handed to the stack.
#pragma once

#include "playthrough/replay.h"
#include "screens/app.h"

// The run that is wanted.
typedef struct {
    Difficulty difficulty;
    bool seeded; // the seed was chosen, so the run is not ranked
    uint64_t seed;
    const BotStyle *bot; // NULL when the player plays
    Mode mode;
    AttributeSet drill;
    int night;               // of the Tour or a Marathon, from 0
    Marathon marathon;       // as it stands before that night; zeroed for a new one
    const HouseRules *house; // borrowed. With these, the mode and difficulty are left zeroed
} Plan;

// The player's saved Marathon if there is one to resume, and otherwise a new one.
Plan marathon_plan(const App *app, Difficulty difficulty);

Screen *title_screen(App *app);
Screen *play_screen(App *app, Plan plan);

// It goes on top of another screen. Takes the replay, and frees it if it does not verify or its
// cats cannot be drawn. A `logged` one writes its run to the event log.
Screen *replay_screen(App *app, Replay *replay, bool logged, Error *error);
