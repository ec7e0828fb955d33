// Linked into the game with --wrap=SDL_PollEvent. It obeys one line of standard input a frame:
// "plug", "unplug", or SDL's name for a button to tap, such as "dpleft" or "start".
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
static SDL_GameControllerButton held = SDL_CONTROLLER_BUTTON_INVALID;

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
    held = SDL_GameControllerGetButtonFromString(order);
    return SDL_JoystickSetVirtualButton(pad, held, SDL_PRESSED) == 0;
}

static void move_pad(void) {
    char order[32];
    if (held != SDL_CONTROLLER_BUTTON_INVALID) {
        SDL_JoystickSetVirtualButton(pad, held, SDL_RELEASED);
        held = SDL_CONTROLLER_BUTTON_INVALID;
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
