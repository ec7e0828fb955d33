// The reader of a drawing's root element. The shapes inside it are SDL_image's to read.
#include "fuzz.h"
#include "render/svg.h"

#include <stdlib.h>
#include <string.h>

static Document current;

// These two stand in for platform/assets.c, so that no input has to pass through a file.
bool asset_load(Asset *asset, const char *folder, const char *name, Error *error) {
    (void)folder, (void)name, (void)error;
    *asset = (Asset){"input.svg", calloc(current.size + 1, 1), current.size};
    require(asset->bytes != NULL, "out of memory");
    memcpy(asset->bytes, current.bytes, current.size);
    return true;
}

void asset_free(Asset *asset) {
    free(asset->bytes);
}

void fuzz_drawing(Document input) {
    current = input;
    Svg svg;
    Error error;
    if (svg_load(&svg, "", "", &error)) {
        const Box box = svg.view_box;
        require(box.w > 0 && box.w < 4096 && box.h > 0 && box.h < 4096, "the size is out of range");
        require(svg.shapes_length >= 0 && (size_t)svg.shapes_length <= strlen(svg.shapes),
                "the shapes run past the file");
    }
    svg_free(&svg);
}
