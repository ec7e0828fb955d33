// velvet-icon ASSET_FOLDER SIZE PNG draws the game's icon, for desktops that do not read SVG.
#include "base/words.h"
#include "drawing.h"

#include <SDL_image.h>
#include <stdio.h>

enum { SIDE_MAX = 1024 };

static bool save(const Drawing *drawing, int size, const char *path, Error *error) {
    const Box box = drawing->view_box;
    SDL_Surface *icon = drawing_rasterise(drawing, (Point){box.x, box.y}, (float)size / box.w,
                                          (SDL_Rect){0, 0, size, size});
    const bool saved = icon && IMG_SavePNG(icon, path) == 0;
    SDL_FreeSurface(icon);
    return saved || error_set(error, "%s: %s", path, SDL_GetError());
}

int main(int argc, char **argv) {
    uint64_t size = 0;
    if (argc != 4 || !word_to_unsigned(word_of(argv[2]), &size) || size == 0 || size > SIDE_MAX) {
        fputs("Usage: velvet-icon ASSET_FOLDER SIZE PNG\n", stderr);
        return 2;
    }
    Drawing drawing;
    Error error;
    const bool saved = drawing_load(&drawing, argv[1], "art/ui/icon.svg", &error) &&
                       save(&drawing, (int)size, argv[3], &error);
    drawing_free(&drawing);
    if (!saved) {
        fprintf(stderr, "velvet-icon: %s\n", error.text);
    }
    return saved ? 0 : 1;
}
