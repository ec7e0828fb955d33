// Draws frames of sprites and fills, in pixels. A frame is written down as a list of commands. A
// graphics card is then given them all, and without one only what changed and can be seen is
// painted. Main thread only.
#pragma once

#include "base/error.h"
#include "render/bitmap.h"

typedef struct Renderer Renderer;
typedef struct Texture Texture;

typedef int Colour;     // 0xRRGGBB
enum { NO_COLOUR = 0 }; // nothing is drawn in pure black

typedef struct {
    Texture *texture; // NULL draws nothing
    SDL_Rect pixels;  // from its anchor
    float density;    // at which it was made
} Sprite;

// All but `scale` may be left at 0. Each one that is used makes the sprite dearer to draw.
typedef struct {
    float scale;
    float widen;   // 0.2 is a fifth wider
    float fade;    // 1 is gone
    float lean;    // pixels to the right for each pixel above the anchor; only at scale 1
    float degrees; // clockwise, about the sprite's middle
    Colour tint;
    bool fleeting; // the next frame will want another size
} Pose;

// Rows of pixels whose ends move steadily, such as a beam.
typedef struct {
    float left; // of the top row
    float width;
    float left_step; // for each row down
    float width_step;
    float spent; // its opacity falls by the square of this, to nothing at 1
    float spent_step;
} Wedge;

// What a frame took. Pixels are counted only with no graphics card.
typedef struct {
    int64_t pixels_copied;
    int64_t pixels_blended;
    int64_t pixels_baked; // stretched, tinted or grouped into a texture
    int textures_made;    // with a graphics card, each is an upload
    int commands;         // this and the next are counted only with one
    int texture_switches;
} FrameWork;

// Close it before SDL's renderer.
Renderer *renderer_open(void);
void renderer_close(Renderer *renderer);

// `surface` is what to paint on, or NULL for a graphics card, and is always the one or the other.
// It must last until renderer_end. Returns whether to try again the textures that could not be
// made.
bool renderer_begin(Renderer *renderer, SDL_Renderer *sdl, SDL_Surface *surface);

// Nothing reaches SDL until this.
void renderer_end(Renderer *renderer);

FrameWork renderer_work(const Renderer *renderer);

// True once when textures begin to fail. Frames go on, with coarser art, until they can be made.
bool renderer_take_shortage(Renderer *renderer, Error *cause);

// Frees the bitmap. A failure is noted as a shortage, and gives an empty sprite.
Sprite renderer_make_sprite(Renderer *renderer, Bitmap bitmap);
void sprite_free(Sprite *sprite);

// Sprites that are made on the spot, such as text, are cached for as long as frames ask for them.
// The key is a hash of all that decides their pixels. Finding gives NULL if there is none.
const Sprite *renderer_find_sprite(Renderer *renderer, uint64_t key);
Sprite renderer_cache_sprite(Renderer *renderer, uint64_t key, Bitmap bitmap);
void renderer_clear_cache(Renderer *renderer);

// A frame draws nothing until it has a clip.
void renderer_clip(Renderer *renderer, SDL_Rect clip);

void renderer_fill(Renderer *renderer, Wedge wedge, int top, int rows, Colour colour,
                   float opacity);

// A sprite that was made at another density is stretched to this one.
void renderer_draw(Renderer *renderer, Sprite sprite, SDL_Point anchor, float density, Pose pose);

// Whether stretching, tinting and grouping are done once and kept. That pays without a graphics
// card, so long as there are textures to spare.
bool renderer_bakes(const Renderer *renderer);

// Sprites drawn between these two are not shown but made into one, which is good for this frame.
// It is for a renderer that bakes, and is made only when they change. Groups do not nest.
void renderer_begin_group(Renderer *renderer);
Sprite renderer_end_group(Renderer *renderer, SDL_Point anchor, float density);
