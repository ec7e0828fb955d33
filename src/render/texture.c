#include "texture.h"

#include "software/paint.h"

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
    if (!made.sdl && !made.pixels) {
        shortage_note(&target->shortage);
        return NULL;
    }
    Texture *texture = allocate(sizeof *texture);
    *texture = made;
    texture->image = made.pixels ? paint_image_of(made.pixels) : NULL;
    texture->serial = ++target->last_serial;
    texture->users = 1;
    target->work.textures_made++;
    return texture;
}

Texture *texture_blank(Target *target, int width, int height, bool opaque) {
    return adopt(target,
                 (Texture){width, height, .pixels = surface_with_headroom(width, height, opaque)});
}

Texture *texture_of(Target *target, SDL_Surface *surface) {
    Texture made = {surface->w, .height = surface->h};
    if (!target->surface) {
        made.sdl = SDL_CreateTextureFromSurface(target->sdl, surface);
        SDL_FreeSurface(surface);
    } else if (has_headroom(surface->w, surface->h, SPARE_LITTLE)) {
        made.pixels = surface;
        made.patches = patches_cut(surface);
        if (!made.patches.opaque) {
            SDL_PremultiplyAlpha(surface->w, surface->h, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                                 surface->pitch, SDL_PIXELFORMAT_ARGB8888, surface->pixels,
                                 surface->pitch);
        }
    } else {
        SDL_FreeSurface(surface);
        SDL_OutOfMemory();
    }
    return adopt(target, made);
}

void texture_release(Texture *texture) {
    if (!texture || --texture->users > 0) {
        return;
    }
    if (texture->sdl) {
        SDL_DestroyTexture(texture->sdl);
    } else {
        pixman_image_unref(texture->image);
        SDL_FreeSurface(texture->pixels);
        patches_free(&texture->patches);
    }
    free(texture);
}
