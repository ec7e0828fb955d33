// One step of a frame. A frame is written down as strokes and painted afterwards, when it is known
// which of them can be seen and what has changed.
#pragma once

#include "patches.h"
#include "view/canvas.h"

#include <string.h>

typedef struct {
    void *pixels;
    int pitch;
} Memory;

// A texture and its patches. It lasts until the last of its users lets go.
struct Decal {
    SDL_Texture *texture;
    int width;
    int height;
    Uint32 format;
    int users;
    Patches patches; // these two are empty with a graphics card
    Memory memory;
    uint64_t serial; // never used twice, as an address might be
};

typedef struct {
    Decal *decal;    // NULL for a wedge
    SDL_Rect place;  // of all of it
    SDL_Rect bounds; // of the part that is drawn
    Colour colour;   // a wedge's, or a decal's tint
    int opacity;     // out of 255
    float degrees;
    Wedge wedge;
} Stroke;

typedef struct {
    Stroke *items;
    int count;
    int room;
} Strokes;

void decal_release(Decal *decal);

// A surface that shares the decal's memory, or NULL. Free it before the decal.
SDL_Surface *decal_view(const Decal *decal);

// The same of a stroke's decal, set to be blitted with its tint and opacity.
SDL_Surface *stroke_view(const Stroke *stroke);

void strokes_add(Strokes *strokes, const Stroke *stroke);

// Forgets all from that index on.
void strokes_drop(Strokes *strokes, int first);

// The same for two strokes that draw the same pixels wherever their bounds overlap.
uint64_t stroke_signature(const Stroke *stroke);

static inline uint64_t signature_mixed(uint64_t signature, uint64_t more) {
    signature = (signature ^ more) * 0x9e3779b97f4a7c15U;
    return signature ^ signature >> 29;
}

// Four ints or floats.
static inline uint64_t signature_mixed_with_four(uint64_t signature, const void *numbers) {
    uint64_t pairs[2];
    memcpy(pairs, numbers, sizeof pairs);
    return signature_mixed(signature_mixed(signature, pairs[0]), pairs[1]);
}

// Whether it can be drawn a part at a time with the same result.
static inline bool stroke_is_divisible(const Stroke *stroke) {
    const Decal *decal = stroke->decal;
    return !decal || (stroke->degrees == 0 && stroke->place.w == decal->width &&
                      stroke->place.h == decal->height);
}

// SDL_IntersectRect, which is too slow to call thousands of times a frame.
static inline bool rect_overlap(SDL_Rect one, SDL_Rect other, SDL_Rect *shared) {
    const int left = int_max(one.x, other.x);
    const int top = int_max(one.y, other.y);
    *shared = (SDL_Rect){left, top, int_min(one.x + one.w, other.x + other.w) - left,
                         int_min(one.y + one.h, other.y + other.h) - top};
    return shared->w > 0 && shared->h > 0;
}

// Where a patch of the stroke's decal shows. Returns false if it does not.
static inline bool stroke_patch_area(const Stroke *stroke, SDL_Rect patch, SDL_Rect *area) {
    const SDL_Rect placed = {stroke->place.x + patch.x, stroke->place.y + patch.y, patch.w,
                             patch.h};
    return rect_overlap(placed, stroke->bounds, area);
}

// The part of its decal that a divisible stroke shows in that area.
static inline SDL_Rect stroke_source(const Stroke *stroke, SDL_Rect area) {
    return (SDL_Rect){area.x - stroke->place.x, area.y - stroke->place.y, area.w, area.h};
}

static inline bool wedge_is_upright(Wedge wedge) {
    return wedge.left_step == 0 && wedge.width_step == 0;
}

// Whether it is one colour all over its bounds.
static inline bool stroke_is_box(const Stroke *stroke) {
    return !stroke->decal && wedge_is_upright(stroke->wedge) && stroke->wedge.spent_step == 0;
}

// Whether it hides all that lies within its bounds.
static inline bool stroke_is_opaque(const Stroke *stroke) {
    return stroke->opacity == 255 &&
           (stroke->decal ? stroke->decal->patches.opaque : stroke_is_box(stroke));
}

// The pixels of a wedge's row, counted from its top.
static inline SDL_Rect wedge_row(Wedge wedge, int top, int row) {
    enum { FAR = 1 << 16 }; // keeps the sum positive, so that the cast rounds down
    const float width = wedge.width + wedge.width_step * (float)row;
    return (SDL_Rect){(int)(wedge.left + wedge.left_step * (float)row + (FAR + 0.5f)) - FAR,
                      top + row, (int)(width + 0.99f), 1};
}

// What some of its rows cover together. Rounding can take a row in between a pixel further right.
static inline SDL_Rect wedge_span(Wedge wedge, int top, int first_row, int rows) {
    const SDL_Rect first = wedge_row(wedge, top, first_row);
    const SDL_Rect last = wedge_row(wedge, top, first_row + rows - 1);
    const int left = int_min(first.x, last.x);
    const int right = int_max(first.x + first.w, last.x + last.w) + !wedge_is_upright(wedge);
    return (SDL_Rect){left, first.y, right - left, rows};
}

// A wedge dims in bands. They are counted from the window's top, so that a part matches the whole.
enum { WEDGE_BAND_ROWS = 8 };

// The row after the last of y's band, or `end` if that comes first.
static inline int wedge_band_end(int y, int end) {
    return int_min((y | (WEDGE_BAND_ROWS - 1)) + 1, end);
}

// Out of 255.
static inline int wedge_opacity_at(const Stroke *stroke, int y) {
    const int middle = (y & -WEDGE_BAND_ROWS) + WEDGE_BAND_ROWS / 2 - stroke->place.y;
    const float spent = stroke->wedge.spent + stroke->wedge.spent_step * (float)middle;
    return int_max((int)((float)stroke->opacity * (1 - spent * spent)), 0);
}
