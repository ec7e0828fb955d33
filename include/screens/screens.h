// The screens that the game can open on. Each is handed to the stack.
#pragma once

#include "screens/app.h"

// The run that is wanted.
typedef struct {
    Difficulty difficulty;
    bool seeded; // the seed was chosen, so the run is not ranked
    uint64_t seed;
    const BotStyle *bot; // NULL when the player plays
} Plan;

Screen *title_screen(App *app);
Screen *play_screen(App *app, Plan plan);
