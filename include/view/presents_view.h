// What guests hand over as they go in: catnip, gifts, and tips in the air. All of it is shown in
// the doorway, clear of the cat and the list.
#pragma once

#include "core/run.h"
#include "view/pictures.h"

// A click here is a catch.
static const Box TIP_AIR = {1010, 200, 270, 300};

typedef struct {
    Call giver;      // the last to bring catnip or a gift
    float given_age; // seconds
    TipNews tip;     // the last to be caught or dropped
    Point tip_at;
    float tip_age;
    float swipe_age;
    float first_tip_flown; // from 0 to 1, as of the last frame
} PresentsView;

PresentsView presents_view_start(void);
void presents_view_hear(PresentsView *view, const Event *event);
void presents_view_update(PresentsView *view, const Run *run, float seconds);
void presents_view_draw(const PresentsView *view, Canvas *canvas, const Run *run);

Picture fish_picture(Fish fish);
