// velvet-icon ASSET_FOLDER SIZE PNG draws the game's icon, for desktops that do not read SVG.
#include "drawing.h"
#include "formats/words.h"

#include <SDL_image.h>
#include <stdio.h>

enum { SIZE_MOST = 1024 };

static bool save(const Drawing *drawing, int size, const char *path, Problem *problem) {
    const Box box = drawing->view_box;
    SDL_Surface *icon = drawing_rasterise(drawing, (Point){box.x, box.y}, (float)size / box.w,
                                          (SDL_Rect){0, 0, size, size});
    const bool saved = icon && IMG_SavePNG(icon, path) == 0;
    SDL_FreeSurface(icon);
    return saved || problem_set(problem, "%s: %s", path, SDL_GetError());
}

int main(int argc, char **argv) {
    uint64_t size = 0;
    if (argc != 4 || !word_to_unsigned(word_of(argv[2]), &size) || size == 0 || size > SIZE_MOST) {
        fputs("Usage: velvet-icon ASSET_FOLDER SIZE PNG\n", stderr);
        return 2;
    }
    Drawing drawing;
    Problem problem;
    const bool saved = drawing_load(&drawing, argv[1], "art/ui/icon.svg", &problem) &&
                       save(&drawing, (int)size, argv[3], &problem);
    drawing_free(&drawing);
    if (!saved) {
        fprintf(stderr, "velvet-icon: %s\n", problem.text);
    }
    return saved ? 0 : 1;
}
