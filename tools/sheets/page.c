#include "page.h"

#include <SDL_image.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { LEVELS = 4096 };

// In linear RGB. Deuteranopia is the model of Machado, Oliveira and Fernandes (2009), at its most.
static const double seen_as[SIGHT_COUNT][3][3] = {
    [SIGHT_COLOUR] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    [SIGHT_GREY] = {{0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}, {0.2126, 0.7152, 0.0722}},
    [SIGHT_DEUTERANOPIA] = {{0.367322, 0.860646, -0.227968},
                            {0.280085, 0.672501, 0.047413},
                            {-0.011820, 0.042940, 0.968881}},
};

static void give_up(void) {
    fprintf(stderr, "velvet-sheets: %s\n", SDL_GetError());
    exit(EXIT_FAILURE);
}

Page page_new(int columns, int rows, int cell_width, int cell_height) {
    const Page page = {SDL_CreateRGBSurfaceWithFormat(0, columns * cell_width, rows * cell_height,
                                                      32, SDL_PIXELFORMAT_RGB888),
                       cell_width, cell_height, 0};
    if (!page.surface) {
        give_up();
    }
    return page;
}

void page_add(Page *page, SDL_Surface *frame, const SDL_Rect *part) {
    const int columns = page->surface->w / page->cell_width;
    const SDL_Rect cell = {page->count % columns * page->cell_width,
                           page->count / columns * page->cell_height, page->cell_width,
                           page->cell_height};
    page->count++;
    if (SDL_SoftStretchLinear(frame, part, page->surface, &cell) != 0) {
        give_up();
    }
}

static void see_as(SDL_Surface *surface, Sight sight) {
    double linear[256];
    Uint8 encoded[LEVELS + 1];
    for (int i = 0; i < 256; i++) {
        linear[i] = pow(i / 255.0, 2.2);
    }
    for (int i = 0; i <= LEVELS; i++) {
        encoded[i] = (Uint8)lround(255 * pow((double)i / LEVELS, 1 / 2.2));
    }
    Uint32 *pixels = surface->pixels;
    for (int i = 0; i < surface->w * surface->h; i++) {
        const Uint32 pixel = pixels[i];
        pixels[i] = 0;
        for (int channel = 0; channel < 3; channel++) {
            const double *weights = seen_as[sight][channel];
            const double light = weights[0] * linear[pixel >> 16 & 255] +
                                 weights[1] * linear[pixel >> 8 & 255] +
                                 weights[2] * linear[pixel & 255];
            pixels[i] = pixels[i] << 8 | encoded[lround(fmin(fmax(light, 0), 1) * LEVELS)];
        }
    }
}

void page_save(Page *page, const char *folder, const char *name, Sight sights) {
    static const char *const suffixes[SIGHT_COUNT] = {"", "-grey", "-deuteranopia"};
    for (Sight sight = SIGHT_COLOUR; sight <= sights && sight < SIGHT_COUNT; sight++) {
        char path[1100];
        snprintf(path, sizeof path, "%s/%s%s.png", folder, name, suffixes[sight]);
        SDL_Surface *seen = SDL_DuplicateSurface(page->surface);
        if (seen && sight != SIGHT_COLOUR) {
            see_as(seen, sight);
        }
        if (!seen || IMG_SavePNG(seen, path) != 0) {
            give_up();
        }
        SDL_FreeSurface(seen);
        puts(path);
    }
    SDL_FreeSurface(page->surface);
    page->surface = NULL;
}
