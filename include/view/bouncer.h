// The bouncer, who holds the clipboard and has an opinion on every call.
#pragma once

#include "core/meter.h"
#include "view/canvas.h"

typedef enum {
    MOOD_WELCOME,
    MOOD_STERN,
    MOOD_OOPS,
    MOOD_PROUD,
    MOOD_BEATEN,
    MOOD_EAGER,
    MOOD_FED
} Mood;

typedef struct {
    Mood mood;
    float age;   // seconds
    float lasts; // after which the zone decides his face
} Bouncer;

void bouncer_feel(Bouncer *bouncer, Mood mood);
void bouncer_draw(const Bouncer *bouncer, Canvas *canvas, Zone zone);

// With his hat, so far from its usual place.
void bouncer_draw_head(Canvas *canvas, Picture head, Point moved);
