// What the player has chosen in the options. Each setting is declared once, with its name, range
// and default, in settings.c. settings_text.h reads and writes them.
#pragma once

#include "base/language.h"
#include "save/half_keys.h"

#include <limits.h>

enum {
    WINDOW_WIDTH_MIN = 320,
    WINDOW_HEIGHT_MIN = 180,
    WINDOW_SIDE_MAX = 16384,
    WINDOW_OFFSET_MAX = 65535, // of its place, either way
    FRAME_CAP_AUTO = 0,        // follow the display
    FRAME_CAP_MIN = 30,
    FRAME_CAP_MAX = 1000,
    SPEED_MIN = 50,
    SPEED_FULL = 100,
};

typedef struct {
    int width;
    int height;
} WindowSize;

// Of the top left corner of its contents, on the whole desktop.
typedef struct {
    int x;
    int y;
} WindowPlace;

#define WINDOW_PLACE_AUTO ((WindowPlace){INT_MIN, INT_MIN}) // in the middle of the display

static inline bool window_place_equal(WindowPlace one, WindowPlace other) {
    return one.x == other.x && one.y == other.y;
}

static inline bool window_place_is_auto(WindowPlace place) {
    return window_place_equal(place, WINDOW_PLACE_AUTO);
}

typedef enum { RENDERER_AUTO, RENDERER_SOFTWARE, RENDERER_ACCELERATED } RendererChoice;

typedef struct {
    int music;          // percent
    int effects;        // percent
    bool in_background; // heard while another window has the focus
} AudioSettings;

typedef struct {
    bool fullscreen;
    WindowSize window;
    int frame_cap; // frames a second
    RendererChoice renderer;
    WindowPlace position; // this and `window` are as when it is not maximised
    bool maximised;
    LanguageCode language; // or "auto"
} DisplaySettings;

typedef struct {
    bool reduced_motion;
    bool flashes;
    bool shake;
    bool plain_background;
    bool large_text;
    bool attribute_words;
} AccessibilitySettings;

typedef struct {
    int speed; // percent
    bool highlight_rows;
} AssistSettings;

typedef struct {
    bool rumble;
    bool mouse_calls; // the mouse's two buttons make the two calls, wherever it points
    Bindings bindings;
    HalfKeys halves;
} ControlSettings;

typedef struct {
    AudioSettings audio;
    DisplaySettings display;
    AccessibilitySettings accessibility;
    AssistSettings assist;
    ControlSettings controls;
} Settings;

Settings settings_default(void);
bool settings_equal(const Settings *one, const Settings *other);

// Reads "1280x720". The error reads "takes ..., not 'word'", to follow the name of a key.
bool window_size_read(Word word, WindowSize *size, Error *error);

// Whether any assist is on, which sends a run to the assisted tables.
static inline bool settings_assist(const Settings *settings) {
    return settings->assist.speed < SPEED_FULL || settings->assist.highlight_rows;
}
