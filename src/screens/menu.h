// The menu on the clipboard, the sheet that covers it, and the ways that screens read input.
#pragma once

#include "screens/ui.h"
#include "view/widgets.h"

enum { MENU_ITEMS_MAX = MODES_MAX, NO_CHOICE = -1 };

typedef struct {
    int count;
    int selected;
    int ids[MENU_ITEMS_MAX]; // the screen's own number for each
    Phrase labels[MENU_ITEMS_MAX];
    Box area; // zeroed for the clipboard
} Menu;

void menu_add(Menu *menu, int id, Phrase label);

// Moves the selection, or returns the id of the item that was chosen.
int menu_take(Menu *menu, Ui *ui, const Input *input);

// Its items slide in as `age` passes 0 seconds.
void menu_draw(const Menu *menu, Canvas *canvas, Phrase heading, float age);

// For one that has an area of its own.
void menu_draw_items(const Menu *menu, Canvas *canvas);

// Of buttons that lie anywhere: the one that the focus is on after this input, which is the one
// pointed at or the nearest in the direction pressed. It makes the sound.
int focus_moved(Ui *ui, const Input *input, const Box *boxes, int count, int focus);

// One step forward or back, or 0. It makes the sound.
int step_taken(Ui *ui, const Input *input, Buttons back, Buttons forward);

// A press of the button, or a click on the box that shows it.
bool button_used(const Input *input, Buttons buttons, Box box);

// The pointer has moved onto the box, or has clicked on it.
bool points_at(const Input *input, Box box);

// Under the clipboard, for a hint.
static const Box CLIPBOARD_FOOT = {748, 660, 260, 44};

// A sheet covers the alcove and the clipboard. Its body lies between its title and its buttons.
static const Box SHEET_BODY = {40, 100, 944, 526};

// It may open with a sentence, which leaves less.
Box sheet_body_under_lead(void);
void sheet_lead_draw(Canvas *canvas, Phrase sentence);

typedef enum { SLOT_BACK, SLOT_EXTRA, SLOT_ACTION } SheetSlot;
Box sheet_slot(SheetSlot slot);

// A sheet has Back at its bottom left, and one other action at its bottom right.
// Handles Back, and returns whether the action was taken.
bool sheet_take(Ui *ui, const Input *input);

// For a sheet with no such action. Returns whether it was left.
bool sheet_left(Ui *ui, const Input *input);

// As sheet_take, for a sheet with a row of cards to choose from, where a click on a card is the
// action.
bool cards_take(Ui *ui, const Input *input, Box (*card_box)(int card), int count, int *selected);

// A sheet may have a third button, between the other two.
bool sheet_extra_used(Ui *ui, const Input *input, Button button);
void sheet_extra_draw(Canvas *canvas, Button button, Phrase label);

// Slides the canvas, for all that the screen draws after it. An empty `action` is left out.
// Returns the room beside the title.
Box sheet_begin(Ui *ui, const Screen *screen, Phrase title, Phrase action);

// Before sheet_begin, for a sheet that has cards of its own where the doorway would be.
void sheet_hide_club(Ui *ui, const Screen *screen);

// Slides the canvas down into place as the screen arrives, and back up as it leaves.
void slide_in(Ui *ui, const Screen *screen);
