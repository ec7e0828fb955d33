// The random things that the monkey does to the game, one event each.
#pragma once

#include "visit.h"

enum { PADS_MAX = 3 };

typedef struct {
    Visit *visit;
    SDL_Joystick *pads[PADS_MAX]; // NULL where none is plugged in
} Hands;

// One of the six keys that always work the menus.
void prank_menu_key(Hands *hands);

void prank_key(Hands *hands);
void prank_pad(Hands *hands);
void prank_mouse(Hands *hands);

// Mostly the focus and hot-plugging; now and then a dropped file.
void prank_desk(Hands *hands);

// A resize or lost textures. All the art is made again, so it is slow.
void prank_window(Hands *hands);

void hands_unplug(Hands *hands);
