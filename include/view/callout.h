// What a call came to, at the cat's feet, and over its head the reason for a wrong one. The reason
// moves aside with the cat's portrait as it leaves, so that it is never taken for the next cat's.
#pragma once

#include "core/event.h"
#include "view/canvas.h"

// A zeroed Callout shows nothing.
typedef struct {
    Call call; // the latest
    float age; // seconds
    Call explained;
    float explained_age;
    float explained_stays; // seconds at the door
} Callout;

void callout_show(Callout *callout, const Call *call);
void callout_explain(Callout *callout, const Call *call, float stays);
void callout_update(Callout *callout, float seconds);
void callout_draw(const Callout *callout, Canvas *canvas, const Rules *rules);
