#include "mouse.h"

#include "platform/clock.h"

enum { SPIN_ENDS_AFTER = 200 * MILLISECOND };

bool mouse_read_button(const SDL_MouseButtonEvent *button, bool makes_calls, Input *input) {
    *input = (Input){INPUT_PRESS, .pointer = {(float)button->x, (float)button->y}};
    switch (button->button) {
    case SDL_BUTTON_LEFT:
        input->kind = INPUT_CLICK;
        input->buttons = makes_calls ? BUTTON_TURN_AWAY : 0;
        return true;
    case SDL_BUTTON_RIGHT:
        input->buttons = BUTTON_BACK | (makes_calls ? BUTTON_LET_IN : 0);
        return true;
    case SDL_BUTTON_MIDDLE:
        input->buttons = BUTTON_PAUSE;
        return true;
    default:
        return false;
    }
}

bool mouse_read_wheel(Wheel *wheel, const SDL_MouseWheelEvent *turn, int64_t now, Input *step,
                      Input *command) {
    const int way = int_clamp(turn->y, -1, 1);
    if (way == 0) {
        return false;
    }
    if (way != wheel->way || now - wheel->turned_at >= SPIN_ENDS_AFTER) {
        *command = (Input){INPUT_PRESS, .buttons = way > 0 ? BUTTON_CATCH : BUTTON_HAPPY_HOUR};
    }
    *wheel = (Wheel){way, now};
    *step = (Input){INPUT_PRESS, .buttons = way > 0 ? BUTTON_UP : BUTTON_DOWN, .repeat = true};
    return true;
}

bool mouse_read_finger(const SDL_TouchFingerEvent *finger, Input *input) {
    SDL_Window *window = SDL_GetWindowFromID(finger->windowID);
    SDL_Point size = {0};
    if (!window || SDL_GetTouchDeviceType(finger->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return false;
    }
    SDL_GetWindowSize(window, &size.x, &size.y);
    *input =
        (Input){finger->type == SDL_FINGERDOWN ? INPUT_CLICK
                : finger->type == SDL_FINGERUP ? INPUT_RELEASE
                                               : INPUT_POINT,
                .touch = true, .pointer = {finger->x * (float)size.x, finger->y * (float)size.y}};
    return true;
}
