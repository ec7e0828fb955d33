// Linked into the game with --wrap=SDL_PollEvent. It obeys one line of standard input a frame:
// "plug", "unplug", or SDL's name for a control to tap, such as "dpleft", "start" or "-rightx".
#include "virtual_pad.h"

#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int poll_event_with_pad(SDL_Event *event) __asm__("__wrap_SDL_PollEvent");
int poll_event(SDL_Event *event) __asm__("__real_SDL_PollEvent");

static SDL_Joystick *pad;
static char held[32];

// Byte by byte, since poll cannot see lines that wait in a buffer of stdio's.
static bool read_order(char *order, size_t size) {
    struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
    size_t length = 0;
    char byte = '\0';
    if (poll(&input, 1, 0) == 1) {
        while (length + 1 < size && read(STDIN_FILENO, &byte, 1) == 1 && byte != '\n') {
            order[length++] = byte;
        }
    }
    order[length] = '\0';
    return length > 0;
}

static bool set_control(const char *name, bool pressed) {
    if (name[0] != '+' && name[0] != '-') {
        const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
        return SDL_JoystickSetVirtualButton(pad, button, pressed) == 0;
    }
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name + 1);
    const int rest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN : 0;
    const int end = name[0] == '+' ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
    return SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(pressed ? end : rest)) == 0;
}

static bool obey(const char *order) {
    if (strcmp(order, "plug") == 0) {
        pad = virtual_pad_attach();
        return pad != NULL;
    }
    if (pad && strcmp(order, "unplug") == 0) {
        virtual_pad_detach(pad);
        pad = NULL;
        return true;
    }
    SDL_strlcpy(held, order, sizeof held);
    return set_control(held, true);
}

static void move_pad(void) {
    char order[sizeof held];
    if (held[0] != '\0') {
        set_control(held, false);
        held[0] = '\0';
    } else if (read_order(order, sizeof order) && !obey(order)) {
        fprintf(stderr, "the pad cannot obey '%s': %s\n", order, SDL_GetError());
        abort();
    }
}

// The game empties the queue once a frame, so it sees each move before the next is made.
int poll_event_with_pad(SDL_Event *event) {
    const int found = poll_event(event);
    if (!found) {
        move_pad();
    }
    return found;
}
