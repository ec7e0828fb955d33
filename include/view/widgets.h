// The pieces that menus and sheets are made of.
#pragma once

#include "view/flow.h"

// The key or pad button for `button` on the canvas's device, starting at `left`. Returns its width.
float prompt_draw(Canvas *canvas, Point left, Button button);
float prompt_width(Canvas *canvas, Button button);

// The same for any key, or any control of that kind of pad.
float control_draw(Canvas *canvas, Point left, Device device, int control);
float control_width(Canvas *canvas, Device device, int control);

// For use in a sentence.
Phrase control_name(Device device, int control);
Phrase prompt_name(const Canvas *canvas, Button button);
Phrase grip_name(Grip grip); // of one that is held

// A prompt and what it does, in the middle of the box.
void hint_draw(Canvas *canvas, Box box, Button button, Phrase words);

typedef struct {
    Colour fill;
    Colour ink;
    Button prompt; // 0 for none
    bool pressed;
} ButtonLook;

void button_draw(Canvas *canvas, Box box, ButtonLook look, Phrase label);

// One that the focus can rest on, and which then shows that Confirm presses it.
void link_draw(Canvas *canvas, Box box, bool focused, Phrase label);

// One of a row of small choices, of which the lit one is in force.
void tab_draw(Canvas *canvas, Box box, bool lit, Phrase label);

// Where each of a row of tabs goes. They share the room in step with their words.
void tabs_lay_out(Canvas *canvas, Box row, const Phrase *labels, int count, Box *places);

// A round button. `arrow` is its picture.
void arrow_draw(Canvas *canvas, Box box, Picture arrow, Colour fill);

// A bar that is full at 1.
void gauge_draw(Canvas *canvas, Box box, float fullness);

// The paw that bobs at the left of a chosen row.
void pointer_draw(Canvas *canvas, Box row);

// A dark card with a neon edge, and a patch on one. Each returns the box for what goes on it.
Box card_draw(Canvas *canvas, Box box, Colour edge);
Box tile_draw(Canvas *canvas, Box box, bool selected);

// A tile of a row to choose from, with its name at the top. Returns what is left under that.
Box choice_card_draw(Canvas *canvas, Box box, bool selected, Phrase name, Colour colour);

// A tile as low as one line.
void row_draw(Canvas *canvas, Box box, bool selected);

// A card that grows upwards from two buttons, to hold the blocks. The caller draws the buttons.
void dialog_draw(Canvas *canvas, Colour edge, Block *blocks, int count);
Box dialog_button_box(int index);

typedef struct {
    Phrase value;
    Phrase name;
} Figure;

// Side by side, each value over its name.
void figures_draw(Canvas *canvas, Box box, const Figure *figures, int count);
float figures_height(const Canvas *canvas);
