// A headliner's big moments: the entrance at the door, and the performance inside.
#pragma once

#include "view/sparks.h"
#include "view/text.h"

typedef struct {
    Trick trick;
    const char *name; // borrowed
    AttributeSet look;
} Headliner;

// House rules can have one with no name.
Phrase headliner_name(const Headliner *star);

#define ENTRANCE_SECONDS 3.4f

// Over a door that shows no queue and no list. Each `age` is in seconds.
void entrance_draw(Canvas *canvas, const Headliner *star, float age);

// These fill the window. A party is drawn between the first two.
void hall_draw(Canvas *canvas);
void hall_draw_audience(Canvas *canvas, const Sparks *sparks);
void performance_draw(Canvas *canvas, const Headliner *star, const Sparks *sparks, float age);

// Has them made in the background.
void headliner_order_pictures(Canvas *canvas, Trick trick);
