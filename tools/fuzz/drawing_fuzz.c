// The reader of a drawing's root element. The shapes inside it are SDL_image's to read.
#include "fuzz.h"
#include "render/svg.h"

#include <string.h>

void fuzz_drawing(Document input) {
    Svg svg = {.file = {{"input.svg"}, allocate(input.size + 1), input.size}};
    Error error;
    memcpy(svg.file.bytes, input.bytes, input.size);
    if (svg_find_shapes(&svg, &error)) {
        const Box box = svg.view_box;
        require(box.w > 0 && box.w < 4096 && box.h > 0 && box.h < 4096, "the size is out of range");
        require(svg.shapes_length >= 0 && (size_t)svg.shapes_length <= strlen(svg.shapes),
                "the shapes run past the file");
    }
    svg_free(&svg);
}
