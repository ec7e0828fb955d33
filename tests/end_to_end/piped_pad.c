// Linked into the game with --wrap=SDL_PollEvent. It obeys one line of standard input a frame. Each
// word of it is "plug", "unplug", or SDL's name for a control to tap, such as "dpleft", "start" or
// "-rightx". With "2:" before it, a word is for a second pad.
#include "virtual_pad.h"

#include <poll.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int poll_event_with_pad(SDL_Event *event) __asm__("__wrap_SDL_PollEvent");
int poll_event(SDL_Event *event) __asm__("__real_SDL_PollEvent");

enum { PADS = 2, ORDER_SIZE = 64 };

static SDL_Joystick *pads[PADS];
static char held[PADS][ORDER_SIZE];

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

static bool set_control(SDL_Joystick *pad, const char *name, bool pressed) {
    if (name[0] != '+' && name[0] != '-') {
        const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name);
        return SDL_JoystickSetVirtualButton(pad, button, pressed) == 0;
    }
    const SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(name + 1);
    const int rest = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? SDL_JOYSTICK_AXIS_MIN : 0;
    const int end = name[0] == '+' ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
    return SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(pressed ? end : rest)) == 0;
}

static bool obey(const char *word) {
    const int which = strncmp(word, "2:", 2) == 0;
    const char *order = which ? word + 2 : word;
    if (strcmp(order, "plug") == 0) {
        pads[which] = virtual_pad_attach();
        return pads[which] != NULL;
    }
    if (pads[which] && strcmp(order, "unplug") == 0) {
        virtual_pad_detach(pads[which]);
        pads[which] = NULL;
        return true;
    }
    SDL_strlcpy(held[which], order, ORDER_SIZE);
    return set_control(pads[which], order, true);
}

// Returns whether anything was held.
static bool let_go(void) {
    bool any = false;
    for (int which = 0; which < PADS; which++) {
        if (held[which][0] != '\0') {
            set_control(pads[which], held[which], false);
            held[which][0] = '\0';
            any = true;
        }
    }
    return any;
}

static void move_pad(void) {
    char line[ORDER_SIZE];
    char *rest = NULL;
    if (let_go() || !read_order(line, sizeof line)) {
        return;
    }
    for (const char *word = strtok_r(line, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        if (!obey(word)) {
            fprintf(stderr, "the pad cannot obey '%s': %s\n", word, SDL_GetError());
            abort();
        }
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
