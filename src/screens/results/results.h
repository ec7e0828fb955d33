// What the screens after a run have in common: the run, a card that slides in over the street, and
// a menu whose items depend on how it went.
#pragma once

#include "menu.h"
#include "play/booking.h"
#include "view/run_view.h"

// How long the end is left to sink in before the card comes.
#define CLOSING_BEAT_SECONDS 1.0f

static const Box RESULTS_CARD = {12, 96, 730, 616};

typedef struct {
    Booking booking;
    Run run;
    RunView view;
    Menu menu;
    int items[MENU_ITEMS_MAX]; // the screen's own number for each of the menu's
} Results;

// Takes over the booking, and leaves it zeroed. Free the aftermath's afterwards.
void results_start(Results *after, Booking *booking, const Run *run, const RunView *view);

void results_offer(Results *after, int item, Phrase label);

// The item that was chosen, or NO_CHOICE.
int results_take(Results *after, const Input *input);

void results_watch_replay(const Results *after);

// Slides the canvas, for all that is drawn on the card. `age` is the card's, in seconds.
void results_begin_card(Canvas *canvas, Colour edge, float age);
