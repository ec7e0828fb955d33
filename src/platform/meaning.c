#include "platform/meaning.h"

static const struct {
    Button button;
    Button steers;
} commands[COMMAND_COUNT] = {
    [COMMAND_LET_IN] = {BUTTON_LET_IN, BUTTON_RIGHT},
    [COMMAND_TURN_AWAY] = {BUTTON_TURN_AWAY, BUTTON_LEFT},
    [COMMAND_CATCH] = {BUTTON_CATCH, BUTTON_UP},
    [COMMAND_HAPPY_HOUR] = {BUTTON_HAPPY_HOUR, BUTTON_DOWN},
    [COMMAND_PAUSE] = {.button = BUTTON_PAUSE},
    [COMMAND_CONFIRM] = {.button = BUTTON_CONFIRM},
    [COMMAND_BACK] = {.button = BUTTON_BACK},
    [COMMAND_AGAIN] = {.button = BUTTON_AGAIN},
};

static Buttons duty_buttons(Hardware hardware, int control) {
    static const Buttons buttons[] = {
        [DUTY_UP] = BUTTON_UP,       [DUTY_DOWN] = BUTTON_DOWN,       [DUTY_LEFT] = BUTTON_LEFT,
        [DUTY_RIGHT] = BUTTON_RIGHT, [DUTY_CONFIRM] = BUTTON_CONFIRM, [DUTY_BACK] = BUTTON_BACK,
    };
    const Duty duty = control_duty(hardware, control);
    if (duty == DUTY_PAUSE) {
        return BUTTON_PAUSE | (hardware == HARDWARE_KEYBOARD ? BUTTON_BACK : BUTTON_CONFIRM);
    }
    return buttons[duty];
}

Buttons control_buttons(const Bindings *bindings, Hardware hardware, int control) {
    Buttons buttons = duty_buttons(hardware, control);
    Buttons steers = 0;
    bool bound = false;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (control_gives(bindings, hardware, control, command)) {
            buttons |= commands[command].button;
            steers |= commands[command].steers;
            bound = true;
        }
    }
    if (!bound && hardware == HARDWARE_KEYBOARD && control == KEY_BACKSPACE) {
        return BUTTON_ERASE;
    }
    const bool busy_in_menus = buttons & ~(Buttons)BUTTONS_FOR_RUNS;
    return busy_in_menus ? buttons : buttons | steers;
}

int button_control(const Bindings *bindings, Hardware hardware, Button button) {
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (commands[command].button == button) {
            const int first = binding_in_force(bindings, hardware, command).controls[0];
            if (first != UNBOUND) {
                return first;
            }
        }
    }
    if (button == BUTTON_ERASE && hardware == HARDWARE_KEYBOARD) {
        return control_buttons(bindings, hardware, KEY_BACKSPACE) == button ? KEY_BACKSPACE
                                                                            : UNBOUND;
    }
    for (int control = 1; control < (hardware == HARDWARE_PAD ? PAD_CONTROL_END : KEY_END);
         control++) {
        if (duty_buttons(hardware, control) & button) {
            return control;
        }
    }
    return UNBOUND;
}
