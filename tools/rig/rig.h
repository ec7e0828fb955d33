// The whole game with no window, sound or clock, for tests and contact sheets. Time passes only
// when asked, at 60 frames a second, and frames are drawn into `frame`.
#pragma once

#include "screens/app.h"
#include "screens/title.h"

enum { RIG_FRAME_RATE = 60 };

typedef struct {
    const char *asset_folder; // borrowed
    GameData data;
    Settings settings;
    Settings launch_settings; // what each launch starts from
    SDL_Surface *frame;
    SDL_Renderer *renderer;
    bool as_if_accelerated; // as for a graphics card; set before a canvas has any textures
    Canvas canvas;
    Sound *sound;
    EventLog log;
    SaveQueue saves;
    App app;
    Run run;          // as of its latest event
    bool cat_waiting; // a call would count
} Rig;

// Ends the program with a message if anything is missing.
Rig *rig_open(const char *asset_folder, int width, int height);
void rig_close(Rig *rig);

// Starts a new canvas, and does not wait for its art.
void rig_resize(Rig *rig, int width, int height);

// The same in the same frame and at the same moment, with no textures yet.
void rig_empty_canvas(Rig *rig);

// Starts the game afresh on the title, as a new launch would, with its records in that folder.
void rig_launch(Rig *rig, const char *data_folder);
void rig_quit(Rig *rig);

// Both end the program if they do not get there.
void rig_go(Rig *rig, Route route);
void rig_play(Rig *rig, Plan plan);

const char *rig_screen(const Rig *rig);

void rig_give(Rig *rig, Input input);

// With the key or pad control that is bound to it, and so with all else that this one means.
void rig_press(Rig *rig, Button button);

// The same on that side's device, or on one that has no side yet.
void rig_press_with(Rig *rig, Grip grip, Button button);
void rig_press_as(Rig *rig, int side, Button button);

void rig_type(Rig *rig, const char *letters);

void rig_click(Rig *rig, Box box);

// Both start from a fresh title. After the second, no device has a side in a game for two.
void rig_choose(Rig *rig, TitleItem item);
void rig_open_lobby(Rig *rig, const Mode *mode);

// Nothing is drawn meanwhile. Saving finishes within the frame.
void rig_wait(Rig *rig, double seconds);

// Waits for a cat and judges it, rightly or not. Returns false if none comes.
bool rig_call(Rig *rig, bool rightly);

// In a game for two: waits for that side's next cat, and answers for it.
bool rig_answer(Rig *rig, int side, bool rightly);

// Waits for a cat, and says whether it is one to let in.
bool rig_cat_is_vip(Rig *rig);

// Starts a frame, for drawing something other than the game.
Canvas *rig_canvas(Rig *rig);

// What has been drawn since then.
SDL_Surface *rig_frame(Rig *rig);

// Draws the game.
SDL_Surface *rig_draw(Rig *rig);
