#include "save/bindings.h"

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
                [COMMAND_LET_IN] = {{PAD_RIGHT, PAD_STICK_RIGHT, PAD_RIGHT_STICK_RIGHT,
                                     PAD_RIGHT_SHOULDER}},
                [COMMAND_TURN_AWAY] = {{PAD_LEFT, PAD_STICK_LEFT, PAD_RIGHT_STICK_LEFT,
                                        PAD_LEFT_SHOULDER}},
                [COMMAND_CATCH] = {{PAD_UP, PAD_STICK_UP, PAD_RIGHT_STICK_UP}},
                [COMMAND_HAPPY_HOUR] = {{PAD_DOWN, PAD_STICK_DOWN, PAD_RIGHT_STICK_DOWN}},
                [COMMAND_PAUSE] = {{PAD_START}},
                [COMMAND_CONFIRM] = {{PAD_A, PAD_LEFT_STICK, PAD_RIGHT_STICK}},
                [COMMAND_BACK] = {{PAD_B, PAD_LEFT_TRIGGER}},
                [COMMAND_AGAIN] = {{PAD_BACK, PAD_Y}},
            },
    }};
}

const char *command_id(Command command) {
    static const char *const ids[COMMAND_COUNT] = {"let_in",     "turn_away", "catch",
                                                   "happy_hour", "pause",     "confirm",
                                                   "back",       "again",     "fullscreen"};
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
