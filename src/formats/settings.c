#include "formats/settings.h"

Settings settings_default(void) {
    return (Settings){
        .audio = {100, 100},
        .display.window = {1280, 720},
        .accessibility = {.flashes = true, .shake = true},
        .assist.speed = SPEED_FULL,
        .controls = {.rumble = true, .bindings = bindings_default()},
    };
}
