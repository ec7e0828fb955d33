// Everything on screen during a run: the scene, and over it the list, the HUD and the call buttons.
#pragma once

#include "view/couch.h"
#include "view/hud.h"
#include "view/list_view.h"
#include "view/room_view.h"
#include "view/scene.h"

typedef struct {
    Hud hud;
    ListView list;
    RoomView room;     // where there are seats
    Couch couch;       // where there are two players
    Phrase name;       // on the clipboard, beside the hour
    float pulled;      // units to the right, by which the pointer has dragged the cat
    bool explains_all; // right calls too
    bool shows_buttons;
    bool can_pause;
    bool assisted;
    bool announces_zones; // once the club's lights are this run's doing
} RunView;

RunView run_view_start(const Run *run, Phrase name);
void run_view_hear(RunView *view, const Run *run, const Event *event);
void run_view_update(RunView *view, const Run *run, float seconds);

// Whether it is showing something where a cat in the street would speak.
bool run_view_fills_street(const RunView *view, const Run *run);

// Turns a face-down clipboard up for a moment.
void run_view_peek(RunView *view);

// What may be seen. A pause hides both, so that it gives no time to think.
typedef struct {
    Queue queue;
    bool list;
    Queue second_queue; // where there are two doors
} Showing;

// The cat whose rows are to be ringed, if there is one.
const Arrival *run_view_highlighted(const RunView *view, const Canvas *canvas, const Run *run,
                                    Queue queue);

// Fills the box as it would a window of that size, and draws nothing outside it.
void run_view_draw(const RunView *view, Canvas *canvas, Box box, const Scene *scene, const Run *run,
                   Showing showing);
