// A frame, written down as commands and painted afterwards, when it is known which of them can be
// seen and what has changed. A command draws a texture or fills a wedge.
#pragma once

#include "render/hash.h"
#include "texture.h"

enum { UNTINTED = 0xffffff };

typedef struct {
    Texture *texture; // NULL for a wedge
    SDL_Rect place;   // of all of it
    SDL_Rect bounds;  // of the part that is drawn
    Colour colour;    // a wedge's, or a texture's tint
    int opacity;      // out of 255
    float degrees;
    Wedge wedge;
} Command;

typedef struct {
    Command *items;
    int count;
    int capacity;
} DrawList;

void draw_list_add(DrawList *list, const Command *command);

// Forgets all from that index on.
void draw_list_drop(DrawList *list, int first);

// The same for two commands that draw the same pixels wherever their bounds overlap.
uint64_t command_hash(const Command *command);

// Hands it to a graphics card.
void command_submit(SDL_Renderer *sdl, const Command *command);

// Whether its texture is drawn pixel for pixel.
static inline bool command_is_plain(const Command *command) {
    return command->degrees == 0 && command->place.w == command->texture->width &&
           command->place.h == command->texture->height;
}

// SDL_IntersectRect, which is too slow to call thousands of times a frame.
static inline bool rect_overlap(SDL_Rect one, SDL_Rect other, SDL_Rect *shared) {
    const int left = int_max(one.x, other.x);
    const int top = int_max(one.y, other.y);
    *shared = (SDL_Rect){left, top, int_min(one.x + one.w, other.x + other.w) - left,
                         int_min(one.y + one.h, other.y + other.h) - top};
    return shared->w > 0 && shared->h > 0;
}

// The patches that have anything to paint. Of a texture that is turned, one stands for the whole.
static inline Areas command_ink(const Command *command) {
    Areas inked = command->texture->patches.inked;
    inked.count = command->degrees == 0 ? inked.count : int_min(inked.count, 1);
    return inked;
}

// No patch that starts further down its texture shows.
static inline int command_rows_shown(const Command *command) {
    return command_is_plain(command) ? command->bounds.y + command->bounds.h - command->place.y
                                     : command->texture->height;
}

// Where a patch of the command's texture shows. Returns false if it does not.
static inline bool command_patch_area(const Command *command, SDL_Rect patch, SDL_Rect *area) {
    const SDL_Rect place = command->place;
    if (command->degrees != 0) {
        *area = command->bounds;
        return true;
    }
    if (!command_is_plain(command)) {
        const Texture *texture = command->texture;
        const int right = (patch.x + patch.w) * place.w / texture->width;
        const int bottom = (patch.y + patch.h) * place.h / texture->height;
        patch.x = patch.x * place.w / texture->width;
        patch.y = patch.y * place.h / texture->height;
        patch = (SDL_Rect){patch.x, patch.y, right - patch.x, bottom - patch.y};
    }
    return rect_overlap((SDL_Rect){place.x + patch.x, place.y + patch.y, patch.w, patch.h},
                        command->bounds, area);
}

// The area, from the corner of the command's place.
static inline SDL_Rect command_source(const Command *command, SDL_Rect area) {
    return (SDL_Rect){area.x - command->place.x, area.y - command->place.y, area.w, area.h};
}

static inline bool wedge_is_upright(Wedge wedge) {
    return wedge.left_step == 0 && wedge.width_step == 0;
}

// Whether it is one colour all over its bounds.
static inline bool command_is_box(const Command *command) {
    return !command->texture && wedge_is_upright(command->wedge) && command->wedge.spent_step == 0;
}

// Whether it hides all that lies within its bounds.
static inline bool command_is_opaque(const Command *command) {
    return command->opacity == 255 && command->degrees == 0 &&
           (command->texture ? command->texture->patches.opaque : command_is_box(command));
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
static inline int wedge_opacity_at(const Command *command, int y) {
    const int middle = (y & -WEDGE_BAND_ROWS) + WEDGE_BAND_ROWS / 2 - command->place.y;
    const float spent = command->wedge.spent + command->wedge.spent_step * (float)middle;
    return int_max((int)((float)command->opacity * (1 - spent * spent)), 0);
}
