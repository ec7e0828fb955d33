#include "view/snapshot.h"

#include <SDL_image.h>

bool snapshot_open(Snapshot *snapshot, const char *asset_folder, const Catalogue *catalogue,
                   Error *error) {
    *snapshot = (Snapshot){
        SDL_CreateRGBSurfaceWithFormat(0, STAGE_WIDTH, STAGE_HEIGHT, 32, SDL_PIXELFORMAT_RGB888),
        .settings = settings_default()};
    snapshot->drawing = snapshot->picture != NULL;
    return snapshot->drawing
               ? canvas_open(&snapshot->canvas, asset_folder, catalogue, &snapshot->settings, error)
               : error_set(error, "%s", SDL_GetError());
}

static void stop_drawing(Snapshot *snapshot) {
    if (snapshot->drawing) {
        canvas_close(&snapshot->canvas);
        snapshot->drawing = false;
    }
}

void snapshot_close(Snapshot *snapshot) {
    stop_drawing(snapshot);
    SDL_FreeSurface(snapshot->picture);
    snapshot->picture = NULL;
}

bool snapshot_try(Snapshot *snapshot, void (*draw)(Canvas *canvas, const void *subject),
                  const void *subject, Error *error) {
    Canvas *canvas = &snapshot->canvas;
    if (!canvas_begin(canvas, NULL, snapshot->picture, error)) {
        return false;
    }
    draw(canvas, subject);
    if (canvas_frame_was_whole(canvas)) {
        canvas_end(canvas);
        stop_drawing(snapshot);
    }
    return true;
}

void snapshot_draw(const Snapshot *snapshot, Canvas *canvas, Box box, uint64_t key) {
    const Sprite *kept = renderer_find_sprite(canvas->renderer, key);
    const Sprite sprite =
        kept ? *kept
             : renderer_cache_sprite(canvas->renderer, key,
                                     (Bitmap){SDL_ConvertSurfaceFormat(snapshot->picture,
                                                                       SDL_PIXELFORMAT_ARGB8888, 0),
                                              .density = STAGE_WIDTH / box.w});
    sprite_draw(canvas, sprite, (Point){box.x, box.y});
}

bool snapshot_encode_png(const Snapshot *snapshot, Bytes *file, Error *error) {
    enum { BYTES_MAX = 5 * STAGE_WIDTH * STAGE_HEIGHT }; // more than it would be unpacked
    SDL_Surface *plain = SDL_ConvertSurfaceFormat(snapshot->picture, SDL_PIXELFORMAT_RGB24, 0);
    *file = (Bytes){malloc(BYTES_MAX), .capacity = BYTES_MAX};
    SDL_RWops *stream = plain && file->data ? SDL_RWFromMem(file->data, BYTES_MAX) : NULL;
    const bool encoded = stream && IMG_SavePNG_RW(plain, stream, 0) == 0;
    if (stream) {
        file->size = (size_t)SDL_RWtell(stream);
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(plain);
    return encoded || error_set(error, "%s", file->data ? SDL_GetError() : "out of memory");
}
