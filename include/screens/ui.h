// What every screen shares: somewhere to draw and sound, the club behind it, and the way to other
// screens. Whatever else a screen needs is handed to it as it is made.
#pragma once

#include "playthrough/runner.h"
#include "screens/route.h"
#include "screens/stack.h"
#include "sound/sound.h"
#include "view/scene.h"

struct Ui {
    // Set by whoever makes the app. The pointers are borrowed.
    Canvas *canvas;
    Sound *sound;
    const Settings *settings;
    Rng rng;            // for seeds and ids
    int64_t unix_time;  // kept up to date
    WindowSize display; // likewise
    bool on_a_page;     // see desktop_is_a_page
    Listener onlooker;  // hears every run that is shown; may be left zeroed

    Scene scene;
    Stack stack;
    Route route;         // see ui_go
    float curtain;       // from 1 at launch to 0; it rises once there is a whole frame to show
    float left_alone;    // seconds since the last input, or since a run was last shown
    float deaf_for;      // seconds
    float deaf_to_calls; // seconds
    Phrase message;      // see ui_tell
    float message_left;  // seconds
    Sides sides;
    Rumble rumbles[PLAYERS_MAX]; // asked for; whoever makes the app passes them on and clears them
    Path folder_to_show;         // likewise
    char composing[SDL_TEXTINPUTEVENT_TEXT_SIZE]; // see INPUT_COMPOSING
    Box typing_at;    // the field that was last drawn, for the input method's own window
    Point warning_at; // of the tag for records that are not saved; a screen may move it as it draws
    Tune record;      // from the dressing room, or TUNE_NONE
    Tune club_tune;   // the last one played
};

// It is followed once the screen that asks has returned.
static inline void ui_go(Ui *ui, Route route) {
    ui->route = route;
}

// The curtain falls while the new backdrops are made.
void ui_set_look(Ui *ui, Look look);

// Of the record that the award unlocks. TUNE_NONE for no award, or no such tune.
Tune record_tune(const Award *award);

// Shows a line over whatever screen is up, for a few seconds.
void ui_tell(Ui *ui, Phrase message);

// Puts the text on the system's clipboard, and says `done` or why not.
void ui_copy(Ui *ui, const char *text, Phrase done);

// Ignores the player for a second, and the call buttons for as long as they are still being
// hammered, so that the end of a run is never clicked away.
void ui_ignore_leftover_presses(Ui *ui);
bool ui_is_leftover(Ui *ui, const Input *input);

// Follows an input method. Returns whether the input was meant for that alone.
bool ui_composes(Ui *ui, const Input *input);

// A menu that has been left alone stands still, and needs few frames.
static inline bool ui_dozes(const Ui *ui) {
    return ui->left_alone > 60;
}

// Moves on all but the screens.
void ui_update(Ui *ui, float seconds);

void ui_draw_message(const Ui *ui);

// Last of all.
void ui_draw_curtain(Ui *ui);
