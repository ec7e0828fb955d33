// What a call came to, at the cat's feet, and over its head the reason for a wrong one.
#pragma once

#include "core/event.h"
#include "view/canvas.h"

// A zeroed Callout shows nothing.
typedef struct {
    Call call; // the latest
    float age; // seconds
    Call explained;
    float explained_age;
} Callout;

// A wrong call is always explained.
void callout_show(Callout *callout, const Call *call, bool explain_right_call);
void callout_update(Callout *callout, float seconds);
void callout_draw(const Callout *callout, Canvas *canvas);
