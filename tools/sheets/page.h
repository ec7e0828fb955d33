// A grid of cuttings from frames, saved as PNG. Any failure ends the program with a message.
#pragma once

#include <SDL.h>

typedef struct {
    SDL_Surface *surface;
    int cell_width;
    int cell_height;
    int count;
} Page;

typedef enum { SIGHT_COLOUR, SIGHT_GREY, SIGHT_DEUTERANOPIA, SIGHT_COUNT } Sight;

Page page_new(int columns, int rows, int cell_width, int cell_height);

// Fits that part of the frame, or all of it for NULL, into the next cell.
void page_add(Page *page, SDL_Surface *frame, const SDL_Rect *part);

// As FOLDER/NAME.png, NAME-grey.png and NAME-deuteranopia.png, up to `sights`. Frees the page.
void page_save(Page *page, const char *folder, const char *name, Sight sights);
