// Which keys and pad controls do what. The menus also answer to fixed keys (see
// platform/controls.h), so no binding can lock a player out of them.
#pragma once

#include "core/problem.h"
#include "formats/words.h"

typedef enum {
    COMMAND_LET_IN,
    COMMAND_TURN_AWAY,
    COMMAND_CATCH,
    COMMAND_HAPPY_HOUR,
    COMMAND_PAUSE,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_AGAIN,
    COMMAND_FULLSCREEN,
    COMMAND_COUNT
} Command;

typedef enum { HARDWARE_KEYBOARD, HARDWARE_PAD, HARDWARE_COUNT } Hardware;

enum { BINDING_SLOTS = 3, UNBOUND = 0 };

// The buttons are in SDL's order, from 1.
typedef enum {
    PAD_A = 1,
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK,
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_CONTROL_END
} PadControl;

// Keys are USB usage numbers, which name a position and are SDL's scancodes too.
typedef struct {
    int controls[BINDING_SLOTS];
} Binding;

typedef struct {
    Binding of[HARDWARE_COUNT][COMMAND_COUNT];
} Bindings;

Bindings bindings_default(void);

// As the settings file spells it: "let_in".
const char *command_id(Command command);

typedef struct {
    char text[96];
} BindingText;

// Both ways between a binding and a settings value such as "Right, D".
BindingText binding_text(Hardware hardware, Binding binding);
bool binding_read(Hardware hardware, Word value, Binding *binding, Problem *problem);

// Whether two commands could be wanted on one screen, and so cannot share a control.
bool commands_clash(Command one, Command other);
