// velvet-icon ASSET_FOLDER SIZE PNG draws the game's icon, for desktops that do not read SVG.
#include "base/words.h"
#include "render/svg.h"

#include <SDL_image.h>
#include <stdio.h>

enum { SIDE_MAX = 1024 };

int main(int argc, char **argv) {
    uint64_t size = 0;
    if (argc != 4 || !word_to_unsigned(word_of(argv[2]), &size) || size == 0 || size > SIDE_MAX) {
        fputs("Usage: velvet-icon ASSET_FOLDER SIZE PNG\n", stderr);
        return 2;
    }
    Error error;
    SDL_Surface *icon = svg_load_icon(argv[1], "art/ui/icon.svg", (int)size, &error);
    const bool saved = icon && (IMG_SavePNG(icon, argv[3]) == 0 ||
                                error_set(&error, "%s: %s", argv[3], SDL_GetError()));
    SDL_FreeSurface(icon);
    if (!saved) {
        fprintf(stderr, "velvet-icon: %s\n", error.text);
    }
    return saved ? 0 : 1;
}
