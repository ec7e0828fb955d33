// Everything on screen while two doors are played. Each door is the middle of Classic's stage, its
// arch and its clipboard, at full size and moved to one side, so all here is laid out as on that
// stage.
#pragma once

#include "playthrough/playthrough.h"
#include "view/run_view.h"

typedef struct {
    RunView run;
    Scene scene;
} DoorView;

typedef struct {
    DoorView doors[DOORS_MAX];
    float ended_age; // seconds since the round ended
} DuelView;

// What a player can press at their door, on Classic's stage.
static const Box DUEL_REFUSE_BUTTON = {378, 566, 104, 38};
static const Box DUEL_ADMIT_BUTTON = {640, 566, 104, 38};
static const Box DUEL_BLOW_BUTTON = {780, 652, 220, 32};
static const Box DUEL_SPEND_BUTTON = {780, 683, 220, 32};

// How far a door's part of that stage is moved.
static inline float duel_door_shift(int door) {
    return (float)door * STAGE_WIDTH / 2 - 372;
}

// Both doors' views are like `model`, but for their runs. The banter is borrowed, and never said.
void duel_view_start(DuelView *view, const Playthrough *playthrough, const RunView *model,
                     const Banter *banter);
void duel_view_hear(DuelView *view, const Run *run, const Event *event);
void duel_view_update(DuelView *view, const Playthrough *playthrough, float seconds);

// Fills the box, as run_view_draw does.
void duel_view_draw(const DuelView *view, Canvas *canvas, Box box, const Playthrough *playthrough,
                    Showing showing);

// Just the two meters, over some other scene.
void duel_view_draw_meters(const DuelView *view, Canvas *canvas, const Playthrough *playthrough);

// Over both doors, with the rules before a match's first round.
void duel_view_draw_count(const DuelView *view, Canvas *canvas, const Playthrough *playthrough,
                          int number, float age);
