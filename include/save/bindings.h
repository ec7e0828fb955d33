// Which keys and pad controls do what. A few keep their part in the menus whatever is bound, so
// that no binding can lock a player out: see control_duty.
#pragma once

#include "base/error.h"
#include "base/words.h"

typedef enum {
    COMMAND_LET_IN,
    COMMAND_TURN_AWAY,
    COMMAND_CATCH,
    COMMAND_HAPPY_HOUR,
    COMMAND_SHUT_DOOR,
    COMMAND_PAUSE,
    COMMAND_CONFIRM,
    COMMAND_BACK,
    COMMAND_AGAIN,
    COMMAND_FULLSCREEN,
    COMMAND_COUNT
} Command;

typedef enum { HARDWARE_KEYBOARD, HARDWARE_PAD, HARDWARE_COUNT } Hardware;

enum { BINDING_SLOTS = 4, UNBOUND = 0 };

// The buttons are in SDL's order, from 1. Each set of directions is in the same order.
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
    PAD_MISC,
    PAD_PADDLE_1,
    PAD_PADDLE_2,
    PAD_PADDLE_3,
    PAD_PADDLE_4,
    PAD_TOUCHPAD,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    PAD_CONTROL_END
} PadControl;

// Keys are USB usage numbers, which name a position and are SDL's scancodes too.
typedef enum {
    KEY_A = 4,
    KEY_B,
    KEY_D = 7,
    KEY_P = 19,
    KEY_S = 22,
    KEY_W = 26,
    KEY_1 = 30,
    KEY_6 = 35,
    KEY_7,
    KEY_8,
    KEY_9,
    KEY_0,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_BACKSPACE,
    KEY_TAB,
    KEY_SPACE,
    KEY_F11 = 68,
    KEY_RIGHT = 79,
    KEY_LEFT,
    KEY_DOWN,
    KEY_UP,
    KEY_KEYPAD_ENTER = 88,
    KEY_END = 512
} KeyPlace;

// The slots that are in use come first.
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

// Both ways between a binding and a settings value such as "Right, D". A value that cannot be read
// leaves the binding as it was.
BindingText binding_text(Hardware hardware, Binding binding);
bool binding_read(Hardware hardware, Word value, Binding *binding, Error *error);

// What a US keyboard has on the key, in at most seven characters: "Esc", "Num 4".
BindingText key_legend(int key);

// Whether two commands could be wanted on one screen, and so cannot share a control.
bool commands_clash(Command one, Command other);

static inline bool command_is_for_runs(Command command) {
    return command <= COMMAND_SHUT_DOOR;
}

// What a control does whatever is bound.
typedef enum {
    DUTY_NONE,
    DUTY_UP,
    DUTY_DOWN,
    DUTY_LEFT,
    DUTY_RIGHT,
    DUTY_CONFIRM,
    DUTY_BACK,
    DUTY_PAUSE, // Escape, which also goes back, and Start, which also confirms
} Duty;

Duty control_duty(Hardware hardware, int control);

// Whether the control can take the command without spoiling its duty.
bool control_suits(Hardware hardware, int control, Command command);

// Whether the control is bound to the command and gives it. A file can bind one that does not suit,
// which is passed over, or one to two commands that clash, of which the first counts.
bool control_gives(const Bindings *bindings, Hardware hardware, int control, Command command);

// Those of the command's controls that give it.
Binding binding_in_force(const Bindings *bindings, Hardware hardware, Command command);

// For settings that do not say what shuts the door: its default if the other commands leave that
// idle, or else the best control that they do leave. There always is one.
Binding binding_to_shut_door(const Bindings *bindings, Hardware hardware);

// -1 if the control is not there. UNBOUND finds the first free slot.
int binding_slot_of(Binding binding, int control);
