// What the player does, whatever it is done with. Screens see these and never an SDL event.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_UP = 1 << 2,
    BUTTON_DOWN = 1 << 3,
    BUTTON_CONFIRM = 1 << 4,
    BUTTON_BACK = 1 << 5,
    BUTTON_PAUSE = 1 << 6,
    BUTTON_ERASE = 1 << 7,
    BUTTON_AGAIN = 1 << 8, // where confirm is busy with the initials
} Button;

typedef unsigned Buttons; // one key can be several: Escape is both back and pause

typedef enum {
    INPUT_PRESS,
    INPUT_POINT, // the mouse moved
    INPUT_CLICK,
    INPUT_FOCUS_LOST,
    INPUT_PAD_LOST, // the one that was in use
    INPUT_DROP,     // a file, on the window
    INPUT_FULLSCREEN,
    INPUT_TEXTURES_LOST,
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    Buttons buttons;
    bool repeat;        // the button is only being held
    char letter;        // A to Z or 0 to 9 if the key types one, or else 0
    SDL_FPoint pointer; // INPUT_POINT and INPUT_CLICK
    const char *path;   // INPUT_DROP; good until the next Input
} Input;

// Decides which prompts are shown.
typedef enum { DEVICE_KEYBOARD, DEVICE_XBOX, DEVICE_PLAYSTATION, DEVICE_NINTENDO } Device;

// For calls, toggles and confirming.
static inline bool input_pressed(const Input *input, Buttons buttons) {
    return (input->buttons & buttons) && !input->repeat;
}

// For moving through menus.
static inline bool input_pressed_or_held(const Input *input, Buttons buttons) {
    return input->buttons & buttons;
}
