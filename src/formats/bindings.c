#include "formats/bindings.h"

enum {
    KEY_A = 4,
    KEY_D = 7,
    KEY_P = 19,
    KEY_S = 22,
    KEY_W = 26,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_F11 = 68,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_KEYPAD_ENTER = 88
};

Bindings bindings_default(void) {
    return (Bindings){{
        [HARDWARE_KEYBOARD] =
            {
                [COMMAND_LET_IN] = {{KEY_RIGHT, KEY_D}},
                [COMMAND_TURN_AWAY] = {{KEY_LEFT, KEY_A}},
                [COMMAND_CATCH] = {{KEY_UP, KEY_W}},
                [COMMAND_HAPPY_HOUR] = {{KEY_DOWN, KEY_S}},
                [COMMAND_PAUSE] = {{KEY_ESCAPE, KEY_P}},
                [COMMAND_CONFIRM] = {{KEY_ENTER, KEY_SPACE, KEY_KEYPAD_ENTER}},
                [COMMAND_BACK] = {{KEY_ESCAPE}},
                [COMMAND_AGAIN] = {{KEY_TAB}},
                [COMMAND_FULLSCREEN] = {{KEY_F11}},
            },
        [HARDWARE_PAD] =
            {
                [COMMAND_LET_IN] = {{PAD_RIGHT, PAD_STICK_RIGHT, PAD_RIGHT_SHOULDER}},
                [COMMAND_TURN_AWAY] = {{PAD_LEFT, PAD_STICK_LEFT, PAD_LEFT_SHOULDER}},
                [COMMAND_CATCH] = {{PAD_UP, PAD_STICK_UP}},
                [COMMAND_HAPPY_HOUR] = {{PAD_DOWN, PAD_STICK_DOWN}},
                [COMMAND_PAUSE] = {{PAD_START}},
                [COMMAND_CONFIRM] = {{PAD_A}},
                [COMMAND_BACK] = {{PAD_B}},
                [COMMAND_AGAIN] = {{PAD_BACK}},
            },
    }};
}
