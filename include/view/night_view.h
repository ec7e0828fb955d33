// What a night of the Tour adds to the screen: progress to its three stars, the price of the cat at
// the door, the headliner's act, the rush-hour timer and the toy mouse.
#pragma once

#include "core/night_result.h"
#include "view/queue.h"
#include "view/text.h"

// What the run's rules do not say. Zeroed, the night has no stars and its cats no names.
typedef struct {
    bool has_goals;
    Goals goals;
    const char *regulars[REGULARS_MAX]; // borrowed, as is the next
    const char *headliner;
} Billing;

typedef struct {
    Billing billing;
    int guests;
    float guests_age; // seconds since the count changed
    float quota_age;
    float phase_age;
    float mouse_age;
} NightView;

NightView night_view_start(const Run *run);
void night_view_hear(NightView *view, const Event *event);
void night_view_update(NightView *view, const Run *run, float seconds);
void night_view_draw(const NightView *view, Canvas *canvas, const Run *run, Queue queue);

// Where it peeks out. A click there spots it.
Box toy_mouse_box(const Rules *rules);

// Among the scenery, behind the cats.
void night_view_draw_mouse(const NightView *view, Canvas *canvas, const Run *run);

// What a star asks for. They count from 0.
Phrase star_condition(const Goals *goals, int quota, int star);

Phrase minutes_text(int ticks); // "1:05"
