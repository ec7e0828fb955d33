// Washes a colour over RGB888 pixels, for beams and lasers. Their rows are short and all differ,
// and a call to pixman for each costs more than its pixels do.
#pragma once

#include "draw_list.h"

// Draws the part of a wedge that is within `area`.
void wash_wedge(SDL_Surface *surface, const Command *wedge, SDL_Rect area);

// Gives the same pixels without vector instructions.
void wash_wedge_portably(SDL_Surface *surface, const Command *wedge, SDL_Rect area);
