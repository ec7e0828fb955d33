// One launch of the real game, from SDL's events to its window, on the dummy drivers and a clock
// that moves only when asked. Any failure ends the program with a message.
#pragma once

#include "game.h"

typedef struct {
    GameData data;
    Game game;
    Options options;
    Rng rng;
    int64_t now; // nanoseconds
    Run run;     // the one on screen, as of its latest event
} Visit;

// The player's files go in a new folder inside `folder`.
void visit_prepare(Visit *visit, const char *folder, uint64_t seed);

// Starts on the title if the plan is NULL. Quit before launching again.
void visit_launch(Visit *visit, const Plan *plan, WindowSize size);
void visit_quit(Visit *visit);

void visit_go(Visit *visit, Route route);
void visit_frame(Visit *visit, int milliseconds);

// Only if the game is held up for want of it.
void visit_wait_for_art(Visit *visit);

// "none" once the player has quit.
const char *visit_screen(const Visit *visit);

void visit_key(SDL_Scancode key, Uint32 type, Uint16 modifiers, bool repeat);
void visit_tap(SDL_Scancode key);

// With whichever key is bound to it.
void visit_call(const Visit *visit, bool rightly);

// In the back office: buys what is next along, or books a night.
void visit_shop(Visit *visit);
