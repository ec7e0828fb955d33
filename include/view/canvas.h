// What a frame is drawn on. Everything is laid out on a stage of 1280 by 720 units, which the
// canvas centres in the window; the scenery runs on past its edges. The canvas also owns the art
// and the fonts, and carries the frame's time.
#pragma once

#include "platform/sides.h"
#include "render/fonts.h"
#include "save/settings.h"
#include "view/art.h"
#include "view/colours.h"

enum { STAGE_WIDTH = 1280, STAGE_HEIGHT = 720 };

typedef struct {
    const Catalogue *catalogue; // of the cats that are being drawn
    const Settings *settings;   // borrowed
    Viewport viewport;          // in which the stage is centred
    SDL_Rect bounds;            // the pixels that can be drawn on
    Point shift;                // added to everything that is drawn, to slide it in or out
    double seconds;
    double beats;  // of the music
    Look look;     // set with pictures_use_look
    Trick star;    // set with cat_use_star
    Dress dress;   // of the bouncer and the club
    Device device; // the one last used, whose prompts are shown
    bool touched;  // that was a finger, which needs no keys shown
    Grip grip;     // while one side is being drawn, whose prompts are shown instead
    Renderer *renderer;
    Fonts *fonts;
    Art art;
} Canvas;

// Reads all the art and fonts. It needs no window, so that a bad file is named before one opens.
// Close the canvas even on failure, and before its renderer.
bool canvas_open(Canvas *canvas, const char *asset_folder, const Catalogue *catalogue,
                 const Settings *settings, Error *error);
void canvas_close(Canvas *canvas);

// Starts a frame as renderer_begin does, following the size of the window. Fails if a picture
// turned out to be damaged.
bool canvas_begin(Canvas *canvas, SDL_Renderer *renderer, SDL_Surface *surface, Error *error);
void canvas_end(Canvas *canvas);

// See renderer_take_shortage.
bool canvas_take_shortage(Canvas *canvas, Error *cause);

// Draws cats from another catalogue, such as an old replay's, with the art for the same ids. NULL
// goes back to the game's own. Fails, changing nothing, if an id has no art.
bool canvas_use_catalogue(Canvas *canvas, const Catalogue *catalogue, Error *error);

// Has all textures made again.
void canvas_refresh(Canvas *canvas);

// Art arrives from a worker thread during the first second.
bool canvas_has_all_art(const Canvas *canvas);
bool canvas_frame_was_whole(const Canvas *canvas);

// Blocks until the worker is done. The next frame has all the art.
void canvas_wait_for_art(Canvas *canvas);

// Where the stage lies.
typedef struct {
    Viewport viewport;
    SDL_Rect bounds;
    Point shift;
} Placement;

// Until canvas_leave, the box stands in for the window: a whole stage is fitted into it, with art
// and text made at that size, and nothing is drawn outside it.
Placement canvas_enter(Canvas *canvas, Box box);
void canvas_leave(Canvas *canvas, Placement outside);

// Until canvas_leave, nothing is drawn outside the box, and the stage keeps its size but is moved
// across.
Placement canvas_pan(Canvas *canvas, Box box, float across);

// The whole window, or the box that stands in for it, in stage units.
Box canvas_window(const Canvas *canvas);
Point canvas_point_at(const Canvas *canvas, SDL_FPoint pixel);
SDL_Point canvas_pixel(const Canvas *canvas, Point point);
SDL_Rect canvas_pixels(const Canvas *canvas, Box box);

void canvas_clip(Canvas *canvas, Box box);
void canvas_unclip(Canvas *canvas);

void canvas_fill(Canvas *canvas, Box box, Colour colour, float opacity);

void sprite_draw(Canvas *canvas, Sprite sprite, Point anchor);
void sprite_draw_posed(Canvas *canvas, Sprite sprite, Point anchor, Pose pose);

// Ends a group that was drawn about the anchor 0, 0 since renderer_begin_group.
Sprite canvas_end_group(Canvas *canvas);

// What it covers, from its anchor.
Box sprite_box(Sprite sprite);
