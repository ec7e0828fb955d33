// Works out how little of a frame has to be painted over the one before. The window is a grid of
// tiles. A command is left out of a tile where something solid covers it, and a tile is left alone
// if the commands that show in it are those of the last frame.
#pragma once

#include "draw_list.h"

typedef struct Damage Damage;

// Its first survey finds everything damaged.
Damage *damage_open(int width, int height);
void damage_close(Damage *damage);

// The commands' bounds lie within the window.
void damage_survey(Damage *damage, const DrawList *list);

// These two go by the last survey, and a command's index in it. The area is within its bounds.
bool damage_needs(const Damage *damage, int command, SDL_Rect area);

// Calls `paint` for each piece of the area in which the command is needed.
void damage_divide(const Damage *damage, int command, SDL_Rect area,
                   void (*paint)(void *context, SDL_Rect piece), void *context);
