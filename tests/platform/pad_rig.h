// Virtual pads in the rig. Anything that goes wrong fails the test.
#pragma once

#include "rig.h"
#include "virtual_pad.h"

static inline SDL_Joystick *plugged_in(SDL_Joystick *pad) {
    assert_non_null(pad);
    assert_nothing(next_frame());
    return pad;
}

static inline SDL_Joystick *plug_in(void) {
    return plugged_in(virtual_pad_attach());
}

static inline void hold(SDL_Joystick *pad, int button) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED), 0);
}

static inline void let_go(SDL_Joystick *pad, int button) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED), 0);
}
