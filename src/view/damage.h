// Works out how little of a frame has to be painted over the one before. The window is a grid of
// tiles. A stroke is left out of a tile where something solid covers it, and a tile is left alone
// if the strokes that show in it are those of the last frame.
#pragma once

#include "stroke.h"

typedef struct Damage Damage;

// Its first survey finds everything damaged.
Damage *damage_open(int width, int height);
void damage_close(Damage *damage);

// The strokes' bounds lie within the window.
void damage_survey(Damage *damage, const Strokes *strokes);

// These two go by the last survey, and a stroke's index in it. The area is within its bounds.
bool damage_needs(const Damage *damage, int stroke, SDL_Rect area);

// Calls `paint` for each piece of the area in which the stroke is needed.
void damage_divide(const Damage *damage, int stroke, SDL_Rect area,
                   void (*paint)(void *context, SDL_Rect piece), void *context);
