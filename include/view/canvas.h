// What a frame is drawn on. The canvas maps the stage onto the window, owns every texture, and
// carries the frame's time. Art is rasterised at the window's own size, so that most of a frame
// is copied pixel for pixel: that is what keeps the game fast with no graphics card.
#pragma once

#include "core/catalogue.h"
#include "core/night.h"
#include "platform/input.h"
#include "save/settings.h"
#include "view/colours.h"
#include "view/geometry.h"

// Where the stage lies in the window.
typedef struct {
    int width; // the window's, in pixels
    int height;
    float density;    // pixels to a unit
    SDL_Point origin; // the pixel at the stage's top left
} Framing;

typedef struct Decal Decal;

typedef struct {
    Decal *decal;    // NULL draws nothing
    SDL_Rect pixels; // from its anchor
    float density;   // at which it was made
} Sprite;

// All but `scale` may be left at 0. Each one that is used makes the sprite dearer to draw.
typedef struct {
    float scale;
    float widen;   // 0.2 is a fifth wider
    float fade;    // 1 is gone
    float lean;    // units to the right for each unit above the anchor; only at scale 1
    float degrees; // clockwise, about the sprite's middle
    Colour tint;
    bool fleeting; // the next frame will want another size
} Pose;

// A set of backdrops and signs; the last three are the Tour's venues, in order. Only the one in use
// is kept rasterised.
typedef enum {
    LOOK_CLASSIC,
    LOOK_AFTER_HOURS,
    LOOK_ALLEY,
    LOOK_YACHT,
    LOOK_PALACE,
    LOOK_COUNT
} Look;

typedef struct {
    const Catalogue *catalogue; // of the cats that are being drawn
    const Settings *settings;   // borrowed
    Framing framing;
    Point shift; // added to everything that is drawn, to slide it in or out
    double seconds;
    double beats;  // of the music
    Look look;     // set with pictures_use_look
    Trick star;    // set with cat_use_star
    Device device; // whose prompts are shown
    SDL_Rect clip; // in pixels
    struct Painter *painter;
    struct Collages *collages;
    struct Art *art;
    struct Wardrobe *wardrobe;
    struct Fonts *fonts;
    struct Scraps *scraps;
} Canvas;

// Reads all the art and fonts. It needs no window, so that a bad file is named before one opens.
// Close the canvas even on failure, and before its renderer.
bool canvas_open(Canvas *canvas, const char *asset_folder, const Catalogue *catalogue,
                 const Settings *settings, Error *error);
void canvas_close(Canvas *canvas);

// Starts a frame, following the renderer's size. `surface` is what a software renderer draws on,
// and NULL for any other; it must last until canvas_end, and no longer.
// Fails if a picture turned out to be damaged.
bool canvas_begin(Canvas *canvas, SDL_Renderer *renderer, SDL_Surface *surface, Error *error);

// Nothing reaches the renderer until this.
void canvas_end(Canvas *canvas);

// Whether stretching, tinting and layering are done once and kept. That pays with the software
// renderer, so long as there are textures to spare.
bool canvas_bakes(const Canvas *canvas);

// True once when textures begin to fail. Frames go on, with coarser art, until they can be made.
bool canvas_take_shortage(Canvas *canvas, Error *cause);

// What the last frame took. Pixels are counted only for the software renderer.
typedef struct {
    int64_t pixels_copied;
    int64_t pixels_blended;
    int64_t pixels_baked; // stretched, tinted or layered into a texture
    int textures_made;
} FrameWork;

FrameWork canvas_work(const Canvas *canvas);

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

// The whole window, in stage units.
Box canvas_window(const Canvas *canvas);
Point canvas_point_at(const Canvas *canvas, SDL_FPoint pixel);
SDL_Rect canvas_pixels(const Canvas *canvas, Box box);

void canvas_clip(Canvas *canvas, Box box);
void canvas_unclip(Canvas *canvas);

void canvas_fill(Canvas *canvas, Box box, Colour colour, float opacity);

// Rows of pixels whose ends move steadily, such as a beam.
typedef struct {
    float left; // of the top row
    float width;
    float left_step; // for each row down
    float width_step;
    float spent; // its opacity falls by the square of this, to nothing at 1
    float spent_step;
} Wedge;

void canvas_fill_wedge(Canvas *canvas, Wedge wedge, int top, int rows, Colour colour,
                       float opacity);

void sprite_draw(Canvas *canvas, Sprite sprite, Point anchor);
void sprite_draw_posed(Canvas *canvas, Sprite sprite, Point anchor, Pose pose);

// Sprites drawn between these two, about the anchor 0, 0, are not shown but made into one, which is
// good for this frame. It is for a canvas that bakes, and is made only when they change.
typedef struct {
    int first;
    SDL_Rect clip;
} Layering;

Layering layering_begin(Canvas *canvas);
Sprite layering_end(Canvas *canvas, Layering layering);

// What it covers, from its anchor.
Box sprite_box(Sprite sprite);
