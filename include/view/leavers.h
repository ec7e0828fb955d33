// Cats that have been judged, on their way in or out. After a wrong call the cat stays at the door
// through the stumble, with the reason ringed.
#pragma once

#include "core/event.h"
#include "view/dancers.h"

enum { LEAVERS_MAX = 6 };

typedef struct {
    Call call;
    bool present;
    bool rushed; // it waits for the next cat and slips away unseen, or so many trips would flash
    float age;   // seconds since the call
    float stays; // seconds at the door
    int spot;    // on the dance floor, if it was let in
} Leaver;

typedef struct {
    Leaver items[LEAVERS_MAX];
    int newest;
} Leavers;

// How long a cat stays at the door after this call, in seconds.
float leaver_stays(const Rules *rules, const Call *call);

void leavers_add(Leavers *leavers, const Rules *rules, const Call *call, int spot);

// Those who arrive on the dance floor join the dancers.
void leavers_update(Leavers *leavers, Dancers *dancers, float seconds);

// The rope behind them, which answers to the newest.
void leavers_draw_rope(const Leavers *leavers, Canvas *canvas);
void leavers_draw(const Leavers *leavers, Canvas *canvas);

// For reduced motion: the newest stays at the door for about as long as the next takes to come.
void leavers_draw_still(const Leavers *leavers, Canvas *canvas);

// Goes over the queue.
void leavers_draw_marks(const Leavers *leavers, Canvas *canvas);
