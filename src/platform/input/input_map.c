#include "platform/input_map.h"

static const struct {
    Button button;
    Button steers;
} commands[COMMAND_COUNT] = {
    [COMMAND_LET_IN] = {BUTTON_LET_IN, BUTTON_RIGHT},
    [COMMAND_TURN_AWAY] = {BUTTON_TURN_AWAY, BUTTON_LEFT},
    [COMMAND_CATCH] = {BUTTON_CATCH, BUTTON_UP},
    [COMMAND_HAPPY_HOUR] = {BUTTON_HAPPY_HOUR, BUTTON_DOWN},
    [COMMAND_SHUT_DOOR] = {.button = BUTTON_SHUT_DOOR},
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

static bool is_bound(const Bindings *bindings, Hardware hardware, int control) {
    bool bound = false;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        bound |= control_gives(bindings, hardware, control, command);
    }
    return bound;
}

// The arrow that is printed on a key of the keypad, or else the key itself.
static int arrow_on(int key) {
    switch (key) {
    case SDL_SCANCODE_KP_8:
        return KEY_UP;
    case SDL_SCANCODE_KP_2:
        return KEY_DOWN;
    case SDL_SCANCODE_KP_4:
        return KEY_LEFT;
    case SDL_SCANCODE_KP_6:
        return KEY_RIGHT;
    default:
        return key;
    }
}

Buttons control_buttons(const Bindings *bindings, Hardware hardware, int control) {
    if (hardware == HARDWARE_KEYBOARD && !is_bound(bindings, hardware, control)) {
        if (control == KEY_BACKSPACE) {
            return BUTTON_ERASE;
        }
        control = arrow_on(control);
    }
    Buttons buttons = duty_buttons(hardware, control);
    Buttons steers = 0;
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (control_gives(bindings, hardware, control, command)) {
            buttons |= commands[command].button;
            steers |= commands[command].steers;
        }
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

// The capital of a character in the alphabets that the fonts have, or else 0.
static Uint32 capital_of(SDL_Keycode symbol) {
    static const struct {
        SDL_Keycode first;
        SDL_Keycode last;
        int to_capital;
    } ranges[] = {
        {'a', 'z', -32},   {u'à', u'ö', -32}, {u'ø', u'þ', -32}, {u'α', u'ρ', -32},
        {u'σ', u'ω', -32}, {u'а', u'я', -32}, {u'ѐ', u'џ', -80}, {'!', '~', 0},
        {u'¡', u'ſ', 0},   {u'Ύ', u'ώ', 0},   {u'Ѐ', u'ґ', 0},
    };
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        if (symbol >= ranges[i].first && symbol <= ranges[i].last) {
            return (Uint32)(symbol + ranges[i].to_capital);
        }
    }
    return 0;
}

BindingText key_label(int key) {
    const Uint32 capital = capital_of(SDL_GetKeyFromScancode((SDL_Scancode)key));
    BindingText label = key_legend(key);
    if (capital && !(key >= KEY_1 && key <= KEY_0)) { // AZERTY's digits are printed on it too
        SDL_strlcpy(label.text, SDL_GetKeyName((SDL_Keycode)capital), sizeof label.text);
    }
    return label;
}
