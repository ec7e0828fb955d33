// What the player does, whatever it is done with. Screens see these and never an SDL event.
#pragma once

#include "save/bindings.h"

#include <SDL.h>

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
    BUTTON_LET_IN = 1 << 9,
    BUTTON_TURN_AWAY = 1 << 10,
    BUTTON_CATCH = 1 << 11,      // and the first favour
    BUTTON_HAPPY_HOUR = 1 << 12, // and the second
    BUTTON_SHUT_DOOR = 1 << 13,
} Button;

enum {
    BUTTONS_TO_STEER = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN,
    BUTTONS_FOR_RUNS =
        BUTTON_LET_IN | BUTTON_TURN_AWAY | BUTTON_CATCH | BUTTON_HAPPY_HOUR | BUTTON_SHUT_DOOR,
};

// One key can be several: Escape is both back and pause. A call can come with any of the menus'
// buttons but never with pause, so a screen that shows a run looks for BUTTONS_FOR_RUNS first.
typedef unsigned Buttons;

typedef enum {
    INPUT_PRESS,
    INPUT_STRAY, // a key or pad control that is no button, for the screen that binds them
    INPUT_TEXT,
    INPUT_COMPOSING, // an input method shows text that is not settled yet
    INPUT_PASTE,     // its shortcut was pressed, while TYPING_TEXT
    INPUT_POINT,     // the mouse moved
    INPUT_CLICK,
    INPUT_RELEASE, // of the button that clicks
    INPUT_FOCUS_LOST,
    INPUT_PAD_LOST, // the one that was in use, or that held a side
    INPUT_DROP,     // a file, on the window
    INPUT_FULLSCREEN,
    INPUT_TEXTURES_LOST,
    INPUT_QUIT,
} InputKind;

// Decides which prompts are shown.
typedef enum { DEVICE_KEYBOARD, DEVICE_XBOX, DEVICE_PLAYSTATION, DEVICE_NINTENDO } Device;

enum { NO_PAD = 0 }; // the keyboard and the mouse

// What a screen wants of the keys that type.
typedef enum {
    TYPING_NONE,
    TYPING_LETTERS, // each press has its letter, after Shift, AltGr, Num Lock and dead keys
    TYPING_TEXT,    // they give INPUT_TEXT and press nothing
} Typing;

typedef struct {
    InputKind kind;
    Buttons buttons;
    bool repeat;        // the button is only being held
    bool touch;         // the pointer is a finger
    char letter;        // A to Z or 0 to 9 if the key types one, or else 0
    SDL_FPoint pointer; // INPUT_POINT and INPUT_CLICK
    const char *path;   // INPUT_DROP; good until the next Input
    Hardware hardware;
    int control; // the key or pad control itself; UNBOUND for the mouse
    int pad;     // which one, or NO_PAD
    Device device;
    int player;                              // 0 unless two people have sides: see sides_route
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE]; // INPUT_TEXT and INPUT_COMPOSING
} Input;

static inline Hardware device_hardware(Device device) {
    return device == DEVICE_KEYBOARD ? HARDWARE_KEYBOARD : HARDWARE_PAD;
}

// From the faintest to the strongest.
typedef enum {
    RUMBLE_NONE,
    RUMBLE_TAP,   // something small went well
    RUMBLE_PURR,  // something big did
    RUMBLE_THUD,  // a wrong call
    RUMBLE_CRASH, // the run is over
} Rumble;

// For calls, toggles and confirming.
static inline bool input_pressed(const Input *input, Buttons buttons) {
    return (input->buttons & buttons) && !input->repeat;
}

// For moving through menus.
static inline bool input_pressed_or_held(const Input *input, Buttons buttons) {
    return input->buttons & buttons;
}
