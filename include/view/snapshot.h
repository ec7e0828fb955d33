// A picture of the stage's own size, drawn on a canvas of its own, and so the same whatever the
// window and the renderer.
#pragma once

#include "base/bytes.h"
#include "view/canvas.h"

// It must not move.
typedef struct {
    SDL_Surface *picture;
    bool drawing; // until the picture is whole
    Settings settings;
    Canvas canvas;
} Snapshot;

// Close it even on failure.
bool snapshot_open(Snapshot *snapshot, const char *asset_folder, const Catalogue *catalogue,
                   Error *error);
void snapshot_close(Snapshot *snapshot);

// Art arrives from a worker, so call it each frame until the picture is whole.
bool snapshot_try(Snapshot *snapshot, void (*draw)(Canvas *canvas, const void *subject),
                  const void *subject, Error *error);

static inline bool snapshot_is_whole(const Snapshot *snapshot) {
    return snapshot->picture && !snapshot->drawing;
}

// Both are for one that is whole. The key tells it from any other, and the caller frees the file.
void snapshot_draw(const Snapshot *snapshot, Canvas *canvas, Box box, uint64_t key);
bool snapshot_encode_png(const Snapshot *snapshot, Bytes *file, Error *error);
