#include "render/svg.h"

#include "headroom.h"

#include <SDL_image.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool read_view_box(const char *root, const char *root_end, Box *box) {
    const char *attribute = strstr(root, "viewBox=");
    if (!attribute || attribute > root_end) {
        return false;
    }
    const char *cursor = attribute + strlen("viewBox=");
    float numbers[4];
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        cursor += strspn(cursor, "\"', ");
        char *end = NULL;
        numbers[i] = strtof(cursor, &end);
        if (end == cursor || !(numbers[i] > -4096 && numbers[i] < 4096)) {
            return false;
        }
        cursor = end;
    }
    *box = (Box){numbers[0], numbers[1], numbers[2], numbers[3]};
    return box->w > 0 && box->h > 0;
}

bool svg_find_shapes(Svg *svg, Error *error) {
    const char *path = svg->file.path.text;
    const char *root = strstr(svg->file.bytes, "<svg");
    const char *root_end = root ? strchr(root, '>') : NULL;
    if (!root_end) {
        return error_set(error, "%s: not an SVG picture", path);
    }
    const char *end = strstr(root_end, "</svg>");
    if (!end) {
        return error_set(error, "%s: the picture is cut short", path);
    }
    svg->shapes = root_end + 1;
    svg->shapes_length = (int)(end - svg->shapes);
    return read_view_box(root, root_end, &svg->view_box) ||
           error_set(error, "%s: needs a viewBox of four numbers, each under 4096", path);
}

bool svg_load(Svg *svg, const char *folder, const char *name, Error *error) {
    return file_read_asset(&svg->file, folder, name, error) && svg_find_shapes(svg, error);
}

void svg_free(Svg *svg) {
    file_free(&svg->file);
}

// SDL_image can only scale a whole picture, so the shapes are given a new root that frames them.
SDL_Surface *svg_rasterise(const Svg *svg, Point origin, float density, SDL_Rect area) {
    const size_t size = (size_t)svg->shapes_length + 256;
    char *text = has_headroom(area.w, area.h, SPARE_PLENTY) ? malloc(size) : NULL;
    if (!text) {
        SDL_OutOfMemory();
        return NULL;
    }
    const int length =
        snprintf(text, size,
                 "<svg width=\"%d\" height=\"%d\"><g transform=\"translate(%f %f) "
                 "scale(%f)\">%.*s</g></svg>",
                 area.w, area.h, -origin.x * density - (float)area.x,
                 -origin.y * density - (float)area.y, density, svg->shapes_length, svg->shapes);
    SDL_RWops *stream = SDL_RWFromConstMem(text, length);
    SDL_Surface *surface = stream ? IMG_LoadSVG_RW(stream) : NULL;
    if (stream) {
        SDL_RWclose(stream);
    }
    free(text);
    return surface;
}

SDL_Surface *svg_load_icon(const char *folder, const char *name, int side, Error *error) {
    Svg svg;
    SDL_Surface *icon = NULL;
    if (svg_load(&svg, folder, name, error)) {
        const Box box = svg.view_box;
        icon = svg_rasterise(&svg, (Point){box.x, box.y}, (float)side / box.w,
                             (SDL_Rect){0, 0, side, side});
        if (!icon) {
            error_set(error, "%s: cannot be drawn: %s", svg.file.path.text, SDL_GetError());
        }
    }
    svg_free(&svg);
    return icon;
}
