// What there is to go for, over the street: the pay table, an entourage, and Happy Hour.
#pragma once

#include "view/queue.h"

static const Box PAY_BOARD = {20, 104, 326, 178};

typedef struct {
    int paid_matches; // by the last guest
    float paid_age;   // seconds
    Turn entourage;   // its latest news
    float entourage_age;
    float happy_age; // since it started
} OffersView;

OffersView offers_view_start(void);
void offers_view_hear(OffersView *view, const Event *event);
void offers_view_update(OffersView *view, float seconds);

// A click here buys one.
Box happy_hour_box(const Rules *rules);

bool offers_cover_the_sign(const Run *run);

// Nothing, unless the rules have a pay table. It hangs in place of the club's sign.
void offers_view_draw_board(const OffersView *view, Canvas *canvas, const Rules *rules);

void offers_view_draw(const OffersView *view, Canvas *canvas, const Run *run, Queue queue);
