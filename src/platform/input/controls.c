#include "platform/controls.h"

#include "keyboard.h"
#include "mouse.h"
#include "pad_mappings.h"
#include "pads.h"
#include "platform/clock.h"
#include "platform/input_map.h"
#include "platform/subsystems.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRESSES_KEPT = 4,
    DESK = -1, // the keyboard and the mouse, in place of a pad's id
    ECHO_WITHIN = 50 * MILLISECOND,
    REPEAT_AFTER = 400 * MILLISECOND,
    REPEAT_EVERY = 100 * MILLISECOND,
};

typedef struct {
    SDL_JoystickID source;
    Input input;
    int64_t at;
} Press;

struct Controls {
    const ControlSettings *settings;
    Pads pads;
    Keyboard keyboard;
    Wheel wheel;
    Device device;
    Press presses[PRESSES_KEPT]; // the latest first, so that its source is the one in use
    Input toggle;                // the one given last, if it is bound to full screen
    Input waiting;               // a second from the same event, if it has any buttons
    Input held;                  // one that steers, on the pad in use; keys repeat by themselves
    int64_t repeat_at;
    char *dropped_path;
};

Controls *controls_open(const ControlSettings *settings) {
    Controls *controls = calloc(1, sizeof *controls);
    if (controls) {
        controls->settings = settings;
        controls->presses[0].source = DESK;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_StopTextInput(); // or an input method would swallow the letter keys
    }
    return controls;
}

void controls_close(Controls *controls) {
    if (controls) {
        pads_close_all(&controls->pads);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_free(controls->dropped_path);
        free(controls);
    }
}

Device controls_device(const Controls *controls) {
    return controls->device;
}

// With a pad in hand it would bring up a keyboard on the screen.
void controls_set_typing(Controls *controls, bool typing) {
    keyboard_set_typing(&controls->keyboard, typing && controls->device == DEVICE_KEYBOARD);
}

void controls_rumble(Controls *controls, Rumble rumble) {
    const Pad *pad = pads_find(&controls->pads, controls->presses[0].source);
    if (pad && rumble != RUMBLE_NONE && controls->settings->rumble) {
        pad_rumble(pad, rumble);
    }
}

bool controls_add_mappings(Controls *controls, const char *path, Error *error) {
    const bool added = mappings_add_file(path, error);
    pads_close_all(&controls->pads);
    pads_open_new(&controls->pads);
    return added;
}

static bool in_use(const Controls *controls, SDL_JoystickID id) {
    return controls->presses[0].source == id;
}

// Returns whether it was the one in use.
static bool remove_pad(Controls *controls, SDL_JoystickID id) {
    pads_close_one(&controls->pads, id);
    if (!in_use(controls, id)) {
        return false;
    }
    controls->held = (Input){0};
    controls->device = DEVICE_KEYBOARD;
    return true;
}

// Some drivers show one pad as two devices, and each reports every press.
static bool echoes(const Press *press, const Press *earlier) {
    const bool same_control = press->input.hardware == HARDWARE_PAD &&
                              earlier->input.hardware == HARDWARE_PAD &&
                              press->input.control == earlier->input.control;
    return press->source != earlier->source && press->at - earlier->at < ECHO_WITHIN &&
           (same_control || (press->input.buttons & earlier->input.buttons));
}

// Makes its source the one in use, unless it is an echo.
static bool accept_press(Controls *controls, Press press, Device device) {
    Press *presses = controls->presses;
    for (int i = 0; i < PRESSES_KEPT; i++) {
        if (echoes(&press, &presses[i])) {
            return false;
        }
    }
    memmove(presses + 1, presses, (PRESSES_KEPT - 1) * sizeof *presses);
    presses[0] = press;
    controls->device = device;
    controls->held = (Input){0};
    return true;
}

// A stray key may be the volume's, which is no sign that the pad has been put down.
static bool accept_from_desk(Controls *controls, const Input *input, int64_t now) {
    return input->kind == INPUT_STRAY ||
           accept_press(controls, (Press){DESK, *input, now}, DEVICE_KEYBOARD);
}

static bool read_pad(Controls *controls, SDL_JoystickID id, const SDL_Event *event, int64_t now,
                     Input *input) {
    Pad *pad = pads_find(&controls->pads, id);
    if (!pad) {
        return false;
    }
    const PadChange change = pad_read(pad, event);
    if (in_use(controls, id) && change.released == controls->held.control) {
        controls->held = (Input){0};
    }
    if (change.pressed == UNBOUND) {
        return false;
    }
    const Buttons buttons =
        control_buttons(&controls->settings->bindings, HARDWARE_PAD, change.pressed);
    *input = (Input){buttons ? INPUT_PRESS : INPUT_STRAY, buttons, .hardware = HARDWARE_PAD,
                     .control = change.pressed};
    if (!accept_press(controls, (Press){id, *input, now}, pad_device(pad))) {
        return false;
    }
    if (buttons & BUTTONS_TO_STEER) {
        controls->held = *input;
        controls->held.repeat = true;
        controls->repeat_at = now + REPEAT_AFTER;
    }
    return true;
}

static bool read_event(Controls *controls, const SDL_Event *event, int64_t now, Input *input) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
        return keyboard_read(&controls->keyboard, &controls->settings->bindings, event, input) &&
               accept_from_desk(controls, input, now);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return read_pad(controls, event->cbutton.which, event, now, input);
    case SDL_CONTROLLERAXISMOTION:
        return read_pad(controls, event->caxis.which, event, now, input);
    case SDL_CONTROLLERDEVICEADDED:
        pads_open_new(&controls->pads);
        return false;
    case SDL_CONTROLLERDEVICEREMOVED:
        *input = (Input){.kind = INPUT_PAD_LOST};
        return remove_pad(controls, event->cdevice.which);
    case SDL_MOUSEMOTION:
        *input = (Input){INPUT_POINT, .pointer = {(float)event->motion.x, (float)event->motion.y}};
        return event->motion.xrel != 0 || event->motion.yrel != 0;
    case SDL_MOUSEBUTTONDOWN:
        return mouse_read_button(&event->button, controls->settings->mouse_calls, input) &&
               accept_from_desk(controls, input, now);
    case SDL_MOUSEWHEEL:
        return mouse_read_wheel(&controls->wheel, &event->wheel, now, input, &controls->waiting) &&
               accept_from_desk(controls, input, now);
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

static bool asks_for_fullscreen(const Controls *controls, const Input *input) {
    return !input->repeat && control_gives(&controls->settings->bindings, input->hardware,
                                           input->control, COMMAND_FULLSCREEN);
}

static bool next_input(Controls *controls, int64_t now, Input *input) {
    if (controls->waiting.buttons) {
        *input = controls->waiting;
        controls->waiting = (Input){0};
        return true;
    }
    SDL_Event event;
    while (subsystems_poll(&event)) {
        if (read_event(controls, &event, now, input)) {
            return true;
        }
    }
    if (!controls->held.buttons || now < controls->repeat_at) {
        return false;
    }
    controls->repeat_at = now + REPEAT_EVERY;
    *input = controls->held;
    return true;
}

// A press for full screen is given as it is first, and toggles only if the screen that took it has
// not bound the control to something else.
bool controls_next(Controls *controls, int64_t now, Input *input) {
    if (asks_for_fullscreen(controls, &controls->toggle)) {
        controls->toggle = (Input){0};
        *input = (Input){.kind = INPUT_FULLSCREEN};
        return true;
    }
    const bool found = next_input(controls, now, input);
    controls->toggle = found && asks_for_fullscreen(controls, input) ? *input : (Input){0};
    return found;
}
