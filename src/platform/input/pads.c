#include "pads.h"

#include <stdlib.h>

// The gap between the two is wider than a worn stick's jitter, so one push is one press.
enum { LEVER_PUSHED = 21000, LEVER_LET_GO = 8500 };

_Static_assert(PAD_TOUCHPAD - PAD_A == SDL_CONTROLLER_BUTTON_TOUCHPAD,
               "buttons are in SDL's order");

static const struct {
    int lever;
    PadControl negative;
    PadControl positive;
} axes[] = {
    [SDL_CONTROLLER_AXIS_LEFTX] = {0, PAD_STICK_LEFT, PAD_STICK_RIGHT},
    [SDL_CONTROLLER_AXIS_LEFTY] = {0, PAD_STICK_UP, PAD_STICK_DOWN},
    [SDL_CONTROLLER_AXIS_RIGHTX] = {1, PAD_RIGHT_STICK_LEFT, PAD_RIGHT_STICK_RIGHT},
    [SDL_CONTROLLER_AXIS_RIGHTY] = {1, PAD_RIGHT_STICK_UP, PAD_RIGHT_STICK_DOWN},
    [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {2, .positive = PAD_LEFT_TRIGGER},
    [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {3, .positive = PAD_RIGHT_TRIGGER},
};

Pad *pads_find(const Pads *pads, SDL_JoystickID id) {
    for (int i = 0; i < pads->count; i++) {
        if (pads->items[i].id == id) {
            return &pads->items[i];
        }
    }
    return NULL;
}

// An event's device index is not used, since it is out of date once another pad has come or gone.
void pads_open_new(Pads *pads) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
        if (!SDL_IsGameController(index) || pads_find(pads, id)) {
            continue;
        }
        Pad *items = reallocate(pads->items, (size_t)(pads->count + 1) * sizeof *items);
        pads->items = items;
        items[pads->count] = (Pad){SDL_GameControllerOpen(index), .id = id};
        pads->count += items[pads->count].controller != NULL;
    }
}

void pads_close_one(Pads *pads, SDL_JoystickID id) {
    Pad *pad = pads_find(pads, id);
    if (pad) {
        SDL_GameControllerClose(pad->controller);
        *pad = pads->items[--pads->count];
    }
}

void pads_close_all(Pads *pads) {
    for (int i = 0; i < pads->count; i++) {
        SDL_GameControllerClose(pads->items[i].controller);
    }
    free(pads->items);
    *pads = (Pads){0};
}

// Returns whether it has only now gone that way.
static bool lean(Pad *pad, PadControl way, int reach) {
    const bool leaned = pad->leaning[way];
    pad->leaning[way] = reach > LEVER_PUSHED || (leaned && reach >= LEVER_LET_GO);
    return pad->leaning[way] && !leaned;
}

// Only a new lean presses. SDL reports one axis at a time, so a stick let go from a diagonal seems
// for a moment to point along the other.
static PadChange move_lever(Pad *pad, int axis, int value) {
    PadChange change = {UNBOUND, UNBOUND};
    int *pushed = &pad->pushed[axes[axis].lever];
    const bool went_negative = lean(pad, axes[axis].negative, -value);
    const bool went_positive = lean(pad, axes[axis].positive, value);
    if (!pad->leaning[*pushed]) {
        change.released = *pushed;
        *pushed = UNBOUND;
    }
    if (*pushed == UNBOUND && (went_negative || went_positive)) {
        *pushed = (int)(went_negative ? axes[axis].negative : axes[axis].positive);
        change.pressed = *pushed;
    }
    return change;
}

static int button_of(const SDL_ControllerButtonEvent *event) {
    return event->button <= SDL_CONTROLLER_BUTTON_TOUCHPAD ? PAD_A + event->button : UNBOUND;
}

PadChange pad_read(Pad *pad, const SDL_Event *event) {
    switch (event->type) {
    case SDL_CONTROLLERBUTTONDOWN:
        return (PadChange){.pressed = button_of(&event->cbutton)};
    case SDL_CONTROLLERBUTTONUP:
        return (PadChange){.released = button_of(&event->cbutton)};
    default:
        return move_lever(pad, event->caxis.axis, event->caxis.value);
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

void pad_rumble(const Pad *pad, Rumble rumble) {
    static const struct {
        Uint16 heavy_motor;
        Uint16 light_motor;
        Uint32 milliseconds;
    } shakes[] = {
        [RUMBLE_TAP] = {0, 20000, 50},
        [RUMBLE_PURR] = {14000, 26000, 320},
        [RUMBLE_THUD] = {46000, 18000, 170},
        [RUMBLE_CRASH] = {60000, 36000, 700},
    };
    // It fails on a pad that has no motors, which is no matter.
    SDL_GameControllerRumble(pad->controller, shakes[rumble].heavy_motor,
                             shakes[rumble].light_motor, shakes[rumble].milliseconds);
}
