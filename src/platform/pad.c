#include "pad.h"

// The gap between the two is wider than a worn stick's jitter, so one push is one press.
enum { STICK_PUSHED = 21000, STICK_LET_GO = 8500 };

static Buttons buttons_of(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
    case SDL_CONTROLLER_BUTTON_LEFTSHOULDER:
        return BUTTON_LEFT;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
    case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER:
        return BUTTON_RIGHT;
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
        return BUTTON_UP;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
        return BUTTON_DOWN;
    case SDL_CONTROLLER_BUTTON_A:
        return BUTTON_CONFIRM;
    case SDL_CONTROLLER_BUTTON_B:
        return BUTTON_BACK;
    case SDL_CONTROLLER_BUTTON_BACK:
        return BUTTON_AGAIN;
    case SDL_CONTROLLER_BUTTON_START:
        return BUTTON_PAUSE | BUTTON_CONFIRM;
    default:
        return 0;
    }
}

static void lean(Pad *pad, Buttons direction, int reach) {
    if (reach > STICK_PUSHED) {
        pad->leaning |= direction;
    } else if (reach < STICK_LET_GO) {
        pad->leaning &= ~direction;
    }
}

// Only a new lean presses. SDL reports one axis at a time, so a stick let go from a diagonal seems
// for a moment to point along the other.
static PadChange move_stick(Pad *pad, const SDL_ControllerAxisEvent *motion) {
    const Buttons leaned = pad->leaning;
    if (motion->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        lean(pad, BUTTON_LEFT, -motion->value);
        lean(pad, BUTTON_RIGHT, motion->value);
    } else if (motion->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        lean(pad, BUTTON_UP, -motion->value);
        lean(pad, BUTTON_DOWN, motion->value);
    }
    PadChange change = {.released = pad->pushed & ~pad->leaning};
    pad->pushed &= pad->leaning;
    if (!pad->pushed) {
        pad->pushed = pad->leaning & ~leaned;
        change.pressed = pad->pushed;
    }
    return change;
}

PadChange pad_read(Pad *pad, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
        return (PadChange){.pressed = buttons_of(event->cbutton.button)};
    case SDL_CONTROLLERBUTTONUP:
        return (PadChange){.released = buttons_of(event->cbutton.button)};
    default:
        return move_stick(pad, &event->caxis);
    }
}

Device pad_device(const Pad *pad) {
    enum { SONY = 0x054c, NINTENDO = 0x057e };
    const SDL_GameControllerType type = SDL_GameControllerGetType(pad->controller);
    const int vendor = SDL_GameControllerGetVendor(pad->controller);
    if (vendor == SONY || type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5) {
        return DEVICE_PLAYSTATION;
    }
    if (vendor == NINTENDO || type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO) {
        return DEVICE_NINTENDO;
    }
    return DEVICE_XBOX;
}
