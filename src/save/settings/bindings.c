#include "save/bindings.h"

#include "base/common.h"

#include <limits.h>

Bindings bindings_default(void) {
    return (Bindings){{
        [HARDWARE_KEYBOARD] =
            {
                [COMMAND_LET_IN] = {{KEY_RIGHT, KEY_D}},
                [COMMAND_TURN_AWAY] = {{KEY_LEFT, KEY_A}},
                [COMMAND_CATCH] = {{KEY_UP, KEY_W}},
                [COMMAND_HAPPY_HOUR] = {{KEY_DOWN, KEY_S}},
                [COMMAND_SHUT_DOOR] = {{KEY_B}},
                [COMMAND_PAUSE] = {{KEY_ESCAPE, KEY_P}},
                [COMMAND_CONFIRM] = {{KEY_ENTER, KEY_SPACE, KEY_KEYPAD_ENTER}},
                [COMMAND_BACK] = {{KEY_ESCAPE}},
                [COMMAND_AGAIN] = {{KEY_TAB}},
                [COMMAND_FULLSCREEN] = {{KEY_F11}},
            },
        [HARDWARE_PAD] =
            {
                [COMMAND_LET_IN] = {{PAD_RIGHT, PAD_STICK_RIGHT, PAD_RIGHT_STICK_RIGHT,
                                     PAD_RIGHT_SHOULDER}},
                [COMMAND_TURN_AWAY] = {{PAD_LEFT, PAD_STICK_LEFT, PAD_RIGHT_STICK_LEFT,
                                        PAD_LEFT_SHOULDER}},
                [COMMAND_CATCH] = {{PAD_UP, PAD_STICK_UP, PAD_RIGHT_STICK_UP}},
                [COMMAND_HAPPY_HOUR] = {{PAD_DOWN, PAD_STICK_DOWN, PAD_RIGHT_STICK_DOWN}},
                [COMMAND_SHUT_DOOR] = {{PAD_X}},
                [COMMAND_PAUSE] = {{PAD_START}},
                [COMMAND_CONFIRM] = {{PAD_A, PAD_LEFT_STICK, PAD_RIGHT_STICK}},
                [COMMAND_BACK] = {{PAD_B, PAD_LEFT_TRIGGER}},
                [COMMAND_AGAIN] = {{PAD_BACK, PAD_Y}},
            },
    }};
}

const char *command_id(Command command) {
    static const char *const ids[COMMAND_COUNT] = {
        "let_in", "turn_away", "catch", "happy_hour", "shut_door",
        "pause",  "confirm",   "back",  "again",      "fullscreen"};
    return ids[command];
}

static bool can_share(Command first, Command second) {
    const bool for_menus =
        second == COMMAND_CONFIRM || second == COMMAND_BACK || second == COMMAND_AGAIN;
    return (command_is_for_runs(first) && for_menus) ||
           (first == COMMAND_PAUSE && second == COMMAND_BACK);
}

bool commands_clash(Command one, Command other) {
    return one != other && !can_share(one, other) && !can_share(other, one);
}

Duty control_duty(Hardware hardware, int control) {
    static const Duty key_duties[] = {
        [KEY_UP] = DUTY_UP,       [KEY_DOWN] = DUTY_DOWN,     [KEY_LEFT] = DUTY_LEFT,
        [KEY_RIGHT] = DUTY_RIGHT, [KEY_ENTER] = DUTY_CONFIRM, [KEY_ESCAPE] = DUTY_PAUSE,
    };
    static const Duty pad_duties[] = {
        [PAD_UP] = DUTY_UP,           [PAD_STICK_UP] = DUTY_UP,       [PAD_DOWN] = DUTY_DOWN,
        [PAD_STICK_DOWN] = DUTY_DOWN, [PAD_LEFT] = DUTY_LEFT,         [PAD_STICK_LEFT] = DUTY_LEFT,
        [PAD_RIGHT] = DUTY_RIGHT,     [PAD_STICK_RIGHT] = DUTY_RIGHT, [PAD_A] = DUTY_CONFIRM,
        [PAD_B] = DUTY_BACK,          [PAD_START] = DUTY_PAUSE,
    };
    if (hardware == HARDWARE_KEYBOARD) {
        return control < COUNT_OF(key_duties) ? key_duties[control] : DUTY_NONE;
    }
    return control < COUNT_OF(pad_duties) ? pad_duties[control] : DUTY_NONE;
}

bool control_suits(Hardware hardware, int control, Command command) {
    const bool keyboard = hardware == HARDWARE_KEYBOARD;
    switch (control_duty(hardware, control)) {
    case DUTY_NONE:
        // Playing again is offered beside the initials, where these keys type.
        return !(keyboard && command == COMMAND_AGAIN && control >= KEY_A && control <= KEY_0);
    case DUTY_CONFIRM:
        return !commands_clash(command, COMMAND_CONFIRM);
    case DUTY_BACK:
        return !commands_clash(command, COMMAND_BACK);
    case DUTY_PAUSE:
        return command == COMMAND_PAUSE || command == (keyboard ? COMMAND_BACK : COMMAND_CONFIRM);
    default:
        return command_is_for_runs(command);
    }
}

int binding_slot_of(Binding binding, int control) {
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (binding.controls[slot] == control) {
            return slot;
        }
    }
    return -1;
}

bool control_gives(const Bindings *bindings, Hardware hardware, int control, Command command) {
    bool gives[COMMAND_COUNT] = {false};
    for (Command each = 0; each <= command && control != UNBOUND; each++) {
        gives[each] = binding_slot_of(bindings->of[hardware][each], control) >= 0 &&
                      control_suits(hardware, control, each);
        for (Command earlier = 0; earlier < each; earlier++) {
            gives[each] = gives[each] && !(gives[earlier] && commands_clash(earlier, each));
        }
    }
    return gives[command];
}

Binding binding_in_force(const Bindings *bindings, Hardware hardware, Command command) {
    Binding in_force = {{UNBOUND}};
    int count = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        const int control = bindings->of[hardware][command].controls[slot];
        if (control_gives(bindings, hardware, control, command)) {
            in_force.controls[count++] = control;
        }
    }
    return in_force;
}

// In rising order. A control that is busy is so in the menus only.
typedef enum { USE_IDLE, USE_BUSY, USE_BARRED } Use;

static Use use_by_others(const Bindings *bindings, Hardware hardware, int control,
                         Command command) {
    Use use = control_duty(hardware, control) == DUTY_NONE ? USE_IDLE : USE_BUSY;
    for (Command other = 0; other < COMMAND_COUNT; other++) {
        if (other != command && binding_slot_of(bindings->of[hardware][other], control) >= 0) {
            use = (Use)int_max((int)use, commands_clash(command, other) ? USE_BARRED : USE_BUSY);
        }
    }
    return control_suits(hardware, control, command) ? use : USE_BARRED;
}

// Lower is better. The spares are hard to hit by accident, and every pad has them, so one that must
// be shared with the menus is still better than a paddle that may not be there.
static int awkwardness(Hardware hardware, int control, Use use) {
    enum { SPARES_MAX = 11 };
    static const int spares[HARDWARE_COUNT][SPARES_MAX] = {
        [HARDWARE_KEYBOARD] = {KEY_B, KEY_7, KEY_8, KEY_6, KEY_9, KEY_0},
        [HARDWARE_PAD] = {PAD_X, PAD_Y, PAD_BACK, PAD_RIGHT_TRIGGER, PAD_LEFT_TRIGGER,
                          PAD_RIGHT_STICK, PAD_LEFT_STICK, PAD_RIGHT_SHOULDER, PAD_LEFT_SHOULDER,
                          PAD_B, PAD_A},
    };
    const int sharing = use == USE_BUSY ? SPARES_MAX : 0;
    for (int i = 0; i < SPARES_MAX; i++) {
        if (spares[hardware][i] == control) {
            return sharing + i;
        }
    }
    const bool may_be_missing =
        hardware == HARDWARE_PAD &&
        (control == PAD_GUIDE || (control >= PAD_MISC && control <= PAD_TOUCHPAD));
    return sharing + (may_be_missing ? 4 : 2) * SPARES_MAX;
}

Binding binding_to_shut_door(const Bindings *bindings, Hardware hardware) {
    const bool pad = hardware == HARDWARE_PAD;
    const int last = pad ? PAD_CONTROL_END - 1 : KEY_0;
    Binding best = {{UNBOUND}};
    int least = INT_MAX;
    for (int control = pad ? (int)PAD_A : (int)KEY_A; control <= last; control++) {
        const Use use = use_by_others(bindings, hardware, control, COMMAND_SHUT_DOOR);
        if (use != USE_BARRED && awkwardness(hardware, control, use) < least) {
            least = awkwardness(hardware, control, use);
            best.controls[0] = control;
        }
    }
    return best;
}
