#include "platform/controls.h"

#include "keyboard.h"
#include "pad.h"
#include "platform/clock.h"

#include <stdlib.h>
#include <string.h>

enum {
    PADS_MOST = 8,
    PRESSES_KEPT = 4,
    KEYBOARD = -1, // in place of a pad's id
    DIRECTIONS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
    ECHO_WITHIN = 50 * MILLISECOND,
    REPEAT_AFTER = 400 * MILLISECOND,
    REPEAT_EVERY = 100 * MILLISECOND,
};

typedef struct {
    SDL_JoystickID source;
    Buttons buttons;
    int64_t at;
} Press;

struct Controls {
    Pad pads[PADS_MOST];
    Device device;
    Press presses[PRESSES_KEPT]; // the latest first, so that its source is the one in use
    Buttons held;                // a direction on the pad in use; keys repeat by themselves
    int64_t repeat_at;
    char *dropped_path;
};

Controls *controls_open(void) {
    Controls *controls = calloc(1, sizeof *controls);
    if (controls) {
        controls->presses[0].source = KEYBOARD;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_StopTextInput(); // or an input method would swallow the letter keys
    }
    return controls;
}

void controls_close(Controls *controls) {
    if (controls) {
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER); // which closes the pads
        SDL_free(controls->dropped_path);
        free(controls);
    }
}

Device controls_device(const Controls *controls) {
    return controls->device;
}

static bool in_use(const Controls *controls, SDL_JoystickID id) {
    return controls->presses[0].source == id;
}

static Pad *find_pad(Controls *controls, SDL_JoystickID id) {
    for (int i = 0; i < PADS_MOST; i++) {
        if (controls->pads[i].controller && controls->pads[i].id == id) {
            return &controls->pads[i];
        }
    }
    return NULL;
}

static void add_pad(Controls *controls, int device_index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    for (int i = 0; i < PADS_MOST && !find_pad(controls, id); i++) {
        if (!controls->pads[i].controller) {
            controls->pads[i] = (Pad){.controller = SDL_GameControllerOpen(device_index), .id = id};
        }
    }
}

// Returns whether it was the one in use.
static bool remove_pad(Controls *controls, SDL_JoystickID id) {
    Pad *pad = find_pad(controls, id);
    if (pad) {
        SDL_GameControllerClose(pad->controller);
        *pad = (Pad){0};
    }
    if (!in_use(controls, id)) {
        return false;
    }
    controls->held = 0;
    controls->device = DEVICE_KEYBOARD;
    return true;
}

// Some drivers show one pad as two devices, and each reports every press.
static bool accept_press(Controls *controls, Press press) {
    Press *presses = controls->presses;
    for (int i = 0; i < PRESSES_KEPT; i++) {
        if (press.source != presses[i].source && (press.buttons & presses[i].buttons) &&
            press.at - presses[i].at < ECHO_WITHIN) {
            return false;
        }
    }
    memmove(presses + 1, presses, (PRESSES_KEPT - 1) * sizeof *presses);
    presses[0] = press;
    return true;
}

static bool read_key(Controls *controls, const SDL_KeyboardEvent *key, int64_t now, Input *input) {
    if (!keyboard_read(key, input) ||
        !accept_press(controls, (Press){KEYBOARD, input->buttons, now})) {
        return false;
    }
    controls->device = DEVICE_KEYBOARD;
    controls->held = 0;
    return true;
}

static bool read_pad(Controls *controls, Pad *pad, const SDL_Event *event, int64_t now,
                     Input *input) {
    if (!pad) {
        return false;
    }
    const PadChange change = pad_read(pad, event);
    if (in_use(controls, pad->id)) {
        controls->held &= ~change.released;
    }
    if (!change.pressed || !accept_press(controls, (Press){pad->id, change.pressed, now})) {
        return false;
    }
    controls->device = pad_device(pad);
    controls->held = change.pressed & DIRECTIONS;
    controls->repeat_at = now + REPEAT_AFTER;
    *input = (Input){.kind = INPUT_PRESS, .buttons = change.pressed};
    return true;
}

static bool read_event(Controls *controls, const SDL_Event *event, int64_t now, Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
        return read_key(controls, &event->key, now, input);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return read_pad(controls, find_pad(controls, event->cbutton.which), event, now, input);
    case SDL_CONTROLLERAXISMOTION:
        return read_pad(controls, find_pad(controls, event->caxis.which), event, now, input);
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(controls, event->cdevice.which);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        *input = (Input){.kind = INPUT_PAD_LOST};
        return remove_pad(controls, event->cdevice.which);
    case SDL_MOUSEMOTION:
        *input = (Input){INPUT_POINT, .pointer = {(float)event->motion.x, (float)event->motion.y}};
        return event->motion.xrel != 0 || event->motion.yrel != 0;
    case SDL_MOUSEBUTTONDOWN:
        *input = (Input){INPUT_CLICK, .pointer = {(float)event->button.x, (float)event->button.y}};
        return event->button.button == SDL_BUTTON_LEFT;
    case SDL_WINDOWEVENT:
        *input = (Input){.kind = INPUT_FOCUS_LOST};
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    case SDL_DROPFILE:
        SDL_free(controls->dropped_path);
        controls->dropped_path = event->drop.file;
        *input = (Input){INPUT_DROP, .path = controls->dropped_path};
        return true;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_RENDER_DEVICE_RESET:
        *input = (Input){.kind = INPUT_TEXTURES_LOST};
        return true;
    case SDL_QUIT:
        *input = (Input){.kind = INPUT_QUIT};
        return true;
    default:
        return false;
    }
}

bool controls_next(Controls *controls, int64_t now, Input *input) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (read_event(controls, &event, now, input)) {
            return true;
        }
    }
    if (!controls->held || now < controls->repeat_at) {
        return false;
    }
    controls->repeat_at = now + REPEAT_EVERY;
    *input = (Input){.kind = INPUT_PRESS, .buttons = controls->held, .repeat = true};
    return true;
}
