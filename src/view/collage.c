#include "collage.h"

#include "oven.h"
#include "room.h"

// A small one may well be wanted again on the next beat. A large one is a frame of an animation.
enum { COLLAGES_MAX = 192, SMALL_PIXELS = 4096, SMALL_KEPT_FRAMES = 40, LARGE_KEPT_FRAMES = 1 };

struct Collages {
    int64_t frame;
    uint64_t signatures[COLLAGES_MAX];
    int64_t last_used[COLLAGES_MAX]; // 0 for a free place
    Decal *decals[COLLAGES_MAX];
};

Collages *collages_open(void) {
    return room_zeroed(1, sizeof(Collages));
}

static void forget(Collages *collages, int place) {
    decal_release(collages->decals[place]);
    collages->decals[place] = NULL;
    collages->last_used[place] = 0;
}

void collages_close(Collages *collages) {
    for (int i = 0; collages && i < COLLAGES_MAX; i++) {
        forget(collages, i);
    }
    free(collages);
}

void collages_forget(Collages *collages, const Decal *decal) {
    for (int i = 0; i < COLLAGES_MAX; i++) {
        if (collages->decals[i] == decal) {
            forget(collages, i);
        }
    }
}

void collages_next_frame(Collages *collages) {
    collages->frame++;
    for (int i = 0; i < COLLAGES_MAX; i++) {
        const Decal *decal = collages->decals[i];
        if (decal && collages->frame - collages->last_used[i] >
                         (decal->width * decal->height <= SMALL_PIXELS ? SMALL_KEPT_FRAMES
                                                                       : LARGE_KEPT_FRAMES)) {
            forget(collages, i);
        }
    }
}

static Stroke moved_into(const Stroke *stroke, SDL_Rect area) {
    Stroke moved = *stroke;
    moved.place.x -= area.x;
    moved.place.y -= area.y;
    moved.bounds.x -= area.x;
    moved.bounds.y -= area.y;
    return moved;
}

// Where it is kept, or else the place that has been idle longest. Most are found at the first try.
static int place_for(const Collages *collages, uint64_t signature) {
    int idlest = (int)(signature % COLLAGES_MAX);
    for (uint64_t tries = 0; tries < COLLAGES_MAX; tries++) {
        const int place = (int)((signature % COLLAGES_MAX + tries) % COLLAGES_MAX);
        if (collages->signatures[place] == signature && collages->decals[place]) {
            return place;
        }
        idlest = collages->last_used[place] < collages->last_used[idlest] ? place : idlest;
    }
    return idlest;
}

Decal *collage_of(Collages *collages, Painter *painter, const Stroke *strokes, int count,
                  SDL_Rect area) {
    uint64_t signature = 0;
    for (int i = 0; i < count; i++) {
        const Stroke moved = moved_into(&strokes[i], area);
        signature = signature_mixed(signature, stroke_signature(&moved));
        signature = signature_mixed_with_four(signature, &moved.bounds);
    }
    const int place = place_for(collages, signature);
    if (collages->signatures[place] != signature || !collages->decals[place]) {
        // First, as it may be made from the one that goes.
        Decal *baked = oven_bake(painter, strokes, count, area);
        forget(collages, place);
        collages->signatures[place] = signature;
        collages->decals[place] = baked;
    }
    collages->last_used[place] = collages->frame;
    return collages->decals[place];
}
