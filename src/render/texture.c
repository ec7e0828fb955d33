#include "texture.h"

// A try costs the worker a second, and a graphics card's limit never lifts, so the waits grow.
enum { FIRST_WAIT_FRAMES = 120, LONGEST_WAIT_FRAMES = 32 * FIRST_WAIT_FRAMES };

void shortage_note(Shortage *shortage) {
    if (shortage->frames_between == 0) {
        shortage->frames_between = shortage->frames_left = FIRST_WAIT_FRAMES;
        shortage->untold = true;
        error_set(&shortage->cause, "%s", SDL_GetError());
    }
    shortage->pressing = true;
}

bool shortage_next_frame(Shortage *shortage) {
    if (shortage->frames_between == 0 || --shortage->frames_left > 0) {
        return false;
    }
    const bool trying = shortage->pressing;
    shortage->pressing = false;
    shortage->frames_between =
        trying ? int_min(2 * shortage->frames_between, LONGEST_WAIT_FRAMES) : 0;
    shortage->frames_left = shortage->frames_between;
    return trying;
}

static Texture *adopt(Target *target, Texture made) {
    if (!made.sdl) {
        shortage_note(&target->shortage);
        return NULL;
    }
    Texture *texture = allocate(sizeof *texture);
    *texture = made;
    texture->serial = ++target->last_serial;
    texture->users = 1;
    target->work.textures_made++;
    return texture;
}

// A lock on a streaming texture of the software renderer gives the very memory that it draws from.
Texture *texture_blank(Target *target, Uint32 format, int width, int height, Spare spare) {
    // SDL copies opaque rows of an even width past the processor's cache, which slows all that is
    // then drawn over them.
    const int padded = SDL_ISPIXELFORMAT_ALPHA(format) ? width : width | 1;
    SDL_Texture *sdl =
        has_headroom(padded, height, spare)
            ? SDL_CreateTexture(target->sdl, format, SDL_TEXTUREACCESS_STREAMING, padded, height)
            : NULL;
    SDL_Surface *pixels = NULL;
    void *memory = NULL;
    int pitch = 0;
    if (sdl && SDL_LockTexture(sdl, NULL, &memory, &pitch) == 0) {
        SDL_UnlockTexture(sdl);
        pixels = SDL_CreateRGBSurfaceWithFormatFrom(memory, width, height, 32, pitch, format);
    }
    if (!pixels) {
        SDL_DestroyTexture(sdl);
        SDL_OutOfMemory(); // this renderer has no other limit, but SDL 3 does not say so
    }
    return adopt(target, (Texture){pixels ? sdl : NULL, width, height, .pixels = pixels});
}

Texture *texture_of(Target *target, SDL_Surface *surface) {
    const SDL_Rect whole = {0, 0, surface->w, surface->h};
    SDL_RendererInfo
        info; // a texture outlasts the frame, so it cannot go by whether this has a surface
    if (SDL_GetRendererInfo(target->sdl, &info) != 0 || !(info.flags & SDL_RENDERER_SOFTWARE)) {
        return adopt(target, (Texture){SDL_CreateTextureFromSurface(target->sdl, surface),
                                       .width = whole.w, .height = whole.h});
    }
    Texture *texture =
        texture_blank(target, surface->format->format, whole.w, whole.h, SPARE_LITTLE);
    if (texture) {
        SDL_UpdateTexture(texture->sdl, &whole, surface->pixels, surface->pitch);
        texture->patches = patches_cut(surface);
    }
    return texture;
}

void texture_release(Texture *texture) {
    if (texture && --texture->users == 0) {
        SDL_FreeSurface(texture->pixels);
        SDL_DestroyTexture(texture->sdl);
        patches_free(&texture->patches);
        free(texture);
    }
}
