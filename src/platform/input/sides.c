#include "platform/sides.h"

static const Buttons half_buttons[HALF_COMMAND_COUNT] = {
    [HALF_LET_IN] = BUTTON_LET_IN | BUTTON_RIGHT,
    [HALF_TURN_AWAY] = BUTTON_TURN_AWAY | BUTTON_LEFT,
    [HALF_BLOW] = BUTTON_CATCH | BUTTON_UP,
    [HALF_SPEND] = BUTTON_HAPPY_HOUR | BUTTON_DOWN,
    [HALF_CONFIRM] = BUTTON_CONFIRM,
};

int sides_vacancy(const Sides *sides) {
    for (int player = 0; player < PLAYERS_MAX; player++) {
        if (sides->of[player].kind == GRIP_WANTED) {
            return player;
        }
    }
    return NOBODY;
}

int sides_on(const Sides *sides, int pad) {
    for (int player = 0; player < PLAYERS_MAX; player++) {
        if (grip_is_held(sides->of[player]) && sides->of[player].pad == pad) {
            return player;
        }
    }
    return NOBODY;
}

static bool is_key(const Input *input) {
    return input->hardware == HARDWARE_KEYBOARD && input->control != UNBOUND;
}

static int slot_pressed(const HalfKeys *halves, const Input *input) {
    return is_key(input) ? half_keys_find(halves, input->control) : -1;
}

Input sides_route(const Sides *sides, const HalfKeys *halves, Input input) {
    if (!sides_exist(sides)) {
        return input;
    }
    const int slot = slot_pressed(halves, &input);
    for (int player = 0; player < PLAYERS_MAX && slot >= 0; player++) {
        if (sides->of[player].kind == GRIP_HALF && sides->of[player].half == slot_half(slot)) {
            input.kind = INPUT_PRESS;
            input.buttons = half_buttons[slot_command(slot)];
            input.player = player;
            return input;
        }
    }
    const bool has_whole_keyboard = sides->of[0].kind == GRIP_PAD || sides->of[1].kind == GRIP_PAD;
    input.player = input.pad != NO_PAD || (is_key(&input) && has_whole_keyboard)
                       ? sides_on(sides, input.pad)
                       : NOBODY;
    return input;
}

int sides_take(Sides *sides, const HalfKeys *halves, const Input *input) {
    const int slot = slot_pressed(halves, input);
    const bool from_pad = input->pad != NO_PAD && input->control != UNBOUND;
    int player = sides_vacancy(sides);
    if (player == NOBODY || input->player != NOBODY || input->repeat || !(from_pad || slot >= 0)) {
        return NOBODY;
    }
    if (from_pad) {
        sides->of[player] = (Grip){GRIP_PAD, input->device, .pad = input->pad};
        return player;
    }
    // So that two on one keyboard sit as their doors do.
    if (slot_half(slot) == HALF_RIGHT && sides->of[1].kind == GRIP_WANTED) {
        player = 1;
    }
    sides->of[player] = (Grip){GRIP_HALF, .half = slot_half(slot)};
    return player;
}

void sides_leave(Sides *sides, int player) {
    sides->of[player] = (Grip){.kind = GRIP_WANTED};
}

void sides_lose_pad(Sides *sides, int pad) {
    const int player = sides_on(sides, pad);
    if (player != NOBODY && pad != NO_PAD) {
        sides_leave(sides, player);
    }
}

int half_button_key(const HalfKeys *halves, Half half, Button button) {
    for (HalfCommand command = 0; command < HALF_COMMAND_COUNT; command++) {
        if (half_buttons[command] & button) {
            return halves->keys[half_slot(half, command)];
        }
    }
    return UNBOUND;
}
