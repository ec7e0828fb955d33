#include "platform/controls.h"

#include "echoes.h"
#include "keyboard.h"
#include "mouse.h"
#include "pad_mappings.h"
#include "pads.h"
#include "platform/clock.h"
#include "platform/input_map.h"
#include "platform/subsystems.h"

#include <stdlib.h>

enum { REPEAT_AFTER = 400 * MILLISECOND, REPEAT_EVERY = 100 * MILLISECOND };

struct Controls {
    const ControlSettings *settings;
    const Sides *sides;
    Pads pads;
    Keyboard keyboard;
    Wheel wheel;
    Echoes echoes;
    Device device; // in use
    int pad;       // likewise
    Input toggle;  // the one given last, if it is bound to full screen
    Input waiting; // a second from the same event, if it has any buttons
    Input held;    // one that steers, on the pad in use; keys repeat by themselves
    int64_t repeat_at;
    char *dropped_path;
};

Controls *controls_open(const ControlSettings *settings, const Sides *sides) {
    Controls *controls = allocate(sizeof *controls);
    controls->settings = settings;
    controls->sides = sides;
    subsystems_start(SDL_INIT_GAMECONTROLLER);
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
    SDL_StopTextInput(); // or an input method would swallow the letter keys
    return controls;
}

void controls_close(Controls *controls) {
    if (controls) {
        pads_close_all(&controls->pads);
        subsystems_stop(SDL_INIT_GAMECONTROLLER);
        SDL_free(controls->dropped_path);
        free(controls);
    }
}

Device controls_device(const Controls *controls) {
    return controls->device;
}

// With a pad in hand it can bring up a keyboard on the screen, which three letters are not worth.
void controls_set_typing(Controls *controls, Typing typing) {
    const bool unwanted = typing == TYPING_LETTERS && controls->device != DEVICE_KEYBOARD;
    keyboard_set_typing(&controls->keyboard, unwanted ? TYPING_NONE : typing);
}

// SDL counts from 0.
static int pad_number(SDL_JoystickID id) {
    return id + 1;
}

static const Pad *pad_numbered(const Controls *controls, int number) {
    return pads_find(&controls->pads, number - 1);
}

void controls_rumble(Controls *controls, int player, Rumble rumble) {
    const Sides *sides = controls->sides;
    const Pad *pad =
        pad_numbered(controls, sides_exist(sides) ? sides->of[player].pad : controls->pad);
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

// Returns whether anyone will miss it.
static bool remove_pad(Controls *controls, SDL_JoystickID id) {
    pads_close_one(&controls->pads, id);
    if (controls->pad != pad_number(id)) {
        return sides_on(controls->sides, pad_number(id)) != NOBODY;
    }
    controls->held = (Input){0};
    controls->device = DEVICE_KEYBOARD;
    return true;
}

static void take_into_use(Controls *controls, const Input *input) {
    controls->pad = input->pad;
    controls->device = input->device;
    controls->held = (Input){0};
}

static bool accept_press(Controls *controls, const Input *input, int64_t now) {
    const bool passed = echoes_pass(&controls->echoes, controls->sides, (Press){*input, now});
    if (passed) {
        take_into_use(controls, input);
    }
    return passed;
}

// A stray key may be the volume's, which is no sign that the pad has been put down.
static bool accept_from_desk(Controls *controls, const Input *input, int64_t now) {
    return input->kind == INPUT_STRAY || accept_press(controls, input, now);
}

static bool read_pad(Controls *controls, SDL_JoystickID id, const SDL_Event *event, int64_t now,
                     Input *input) {
    Pad *pad = pads_find(&controls->pads, id);
    if (!pad) {
        return false;
    }
    const PadChange change = pad_read(pad, event);
    if (controls->pad == pad_number(id) && change.released == controls->held.control) {
        controls->held = (Input){0};
    }
    if (change.pressed == UNBOUND) {
        return false;
    }
    const Buttons buttons =
        control_buttons(&controls->settings->bindings, HARDWARE_PAD, change.pressed);
    *input = (Input){buttons ? INPUT_PRESS : INPUT_STRAY,
                     buttons,
                     .hardware = HARDWARE_PAD,
                     .control = change.pressed,
                     .pad = pad_number(id),
                     .device = pad_device(pad)};
    if (!accept_press(controls, input, now)) {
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
        *input = (Input){INPUT_PAD_LOST, .pad = pad_number(event->cdevice.which)};
        return remove_pad(controls, event->cdevice.which);
    case SDL_MOUSEMOTION:
        *input = (Input){INPUT_POINT, .pointer = {(float)event->motion.x, (float)event->motion.y}};
        return event->motion.xrel != 0 || event->motion.yrel != 0;
    case SDL_MOUSEBUTTONDOWN:
        return mouse_read_button(&event->button, controls->settings->mouse_calls, input) &&
               accept_from_desk(controls, input, now);
    case SDL_MOUSEBUTTONUP:
        *input = (Input){.kind = INPUT_RELEASE};
        return event->button.button == SDL_BUTTON_LEFT;
    case SDL_MOUSEWHEEL:
        return mouse_read_wheel(&controls->wheel, &event->wheel, now, input, &controls->waiting) &&
               accept_from_desk(controls, input, now);
    case SDL_FINGERDOWN:
        return mouse_read_finger(&event->tfinger, input) && accept_from_desk(controls, input, now);
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return mouse_read_finger(&event->tfinger, input);
    case SDL_WINDOWEVENT:
        *input = (Input){.kind = INPUT_FOCUS_LOST};
        return event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_HIDDEN ||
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

// A key that a player's half has is not for full screen meanwhile.
static bool asks_for_fullscreen(const Controls *controls, const Input *input) {
    const ControlSettings *settings = controls->settings;
    return !input->repeat &&
           control_gives(&settings->bindings, input->hardware, input->control,
                         COMMAND_FULLSCREEN) &&
           sides_route(controls->sides, &settings->halves, *input).buttons == input->buttons;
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
    while (echoes_release(&controls->echoes, now, input)) {
        if (input->pad == NO_PAD || pad_numbered(controls, input->pad)) {
            take_into_use(controls, input);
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
