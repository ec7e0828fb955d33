// Draws all the art but the cats. Scenery is drawn in stage units, and so knows its own place; the
// rest is anchored at its middle.
#pragma once

#include "view/canvas.h"

// Until the worker has made them, frames are not whole.
void pictures_use_look(Canvas *canvas, Look look);

Sprite picture_sprite(Canvas *canvas, Picture picture);
void picture_draw(Canvas *canvas, Picture picture, Point at);
void picture_draw_posed(Canvas *canvas, Picture picture, Point at, Pose pose);

// Whole, and as large as fits the box.
void picture_fit(Canvas *canvas, Picture picture, Box box);
void sprite_fit(Canvas *canvas, Sprite sprite, Box box, Colour tint);
void award_picture_fit(Canvas *canvas, const Award *award, Box box, bool earned);

// What was chosen in the dressing room, as scenery. Empty for the house's own.
Sprite dress_sprite(Canvas *canvas, DressKind kind, const char *suffix);

// Fills the window, even in the moment before it has been made at the window's size.
void backdrop_draw(Canvas *canvas, Picture picture);

// Draws scenery where it belongs.
void picture_place(Canvas *canvas, Picture picture);

// For the task bar. The caller frees it.
SDL_Surface *picture_window_icon(const char *asset_folder, Error *error);
