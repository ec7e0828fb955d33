// A menu on the clipboard, and the other ways that screens read input.
#pragma once

#include "screens/app.h"
#include "view/widgets.h"

enum { MENU_ITEMS_MAX = 9, NO_CHOICE = -1 };

typedef struct {
    int count;
    int selected;
    Phrase labels[MENU_ITEMS_MAX];
} Menu;

// Moves the selection, or returns the item that was chosen.
int menu_take(Menu *menu, App *app, const Input *input);

// Its items slide in as `age` passes 0 seconds.
void menu_draw(const Menu *menu, Canvas *canvas, Phrase heading, float age);

// One step forward or back, or 0. It makes the sound.
int step_taken(App *app, const Input *input, Buttons back, Buttons forward);

// A press of the button, or a click on the box that shows it.
bool button_used(const Input *input, Buttons buttons, Box box);

// A sheet has Back at its bottom left, and one other action at its bottom right.
// Handles Back, and returns whether the action was taken.
bool sheet_take(App *app, const Input *input);

// For a sheet with no such action. Returns whether it was left.
bool sheet_left(App *app, const Input *input);

// As sheet_take, for a sheet with a row of cards to choose from, where a click on a card is the
// action.
bool cards_take(App *app, const Input *input, Box (*card_box)(int card), int count, int *selected);

// A sheet may have a third button, between the other two.
bool sheet_extra_used(App *app, const Input *input, Button button);
void sheet_extra_draw(Canvas *canvas, Button button, Phrase label);

// Slides the canvas, for all that the screen draws after it. An empty `action` is left out.
void sheet_begin(App *app, const Screen *screen, Phrase title, Phrase action);

// Slides the canvas down into place as the screen arrives, and back up as it leaves.
void slide_in(App *app, const Screen *screen);
