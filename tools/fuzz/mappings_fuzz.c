// The reader of gamecontrollerdb.txt, up to where it hands a line to SDL.
#include "../../src/platform/input/pad_mappings.h"
#include "fuzz.h"

#include <SDL.h>
#include <string.h>

// It stands in for SDL's, which would keep every mapping for good.
int SDL_GameControllerAddMapping(const char *mappingString) {
    require(strchr(mappingString, ':') && !strpbrk(mappingString, "\r\n"), "not one mapping");
    return 1;
}

void fuzz_mappings(Document input) {
    write_input(input, input.name);
    Error error;
    accepted(mappings_add_file(input.name, &error), input, &error);
}
