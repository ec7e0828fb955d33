// Hands strokes to SDL's renderer.
#pragma once

#include "stroke.h"

// Sets the decal's tint and opacity, and whether it is blended or copied.
void brush_load(const Stroke *stroke, bool blended);

// Draws a part of a divisible decal that has been loaded.
void brush_copy(SDL_Renderer *renderer, const Stroke *stroke, SDL_Rect area);

// Draws a part of a wedge.
void brush_fill(SDL_Renderer *renderer, const Stroke *stroke, SDL_Rect area);

// Draws all of any stroke.
void brush_paint(SDL_Renderer *renderer, const Stroke *stroke);
