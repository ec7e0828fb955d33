// Washes a colour over pixels, for beams and lasers. It is the one thing that SDL's software
// renderer is too slow at: it takes thirty times as long as this.
#pragma once

#include "draw_list.h"

// Whether the two functions below can work on the surface.
bool wash_suits(const SDL_Surface *surface);

// Draws the part of a wedge that is within `area`.
void wash_wedge(SDL_Surface *surface, const Command *wedge, SDL_Rect area);

// Gives the same pixels without vector instructions.
void wash_wedge_portably(SDL_Surface *surface, const Command *wedge, SDL_Rect area);
