// The pieces that menus and sheets are made of.
#pragma once

#include "view/text.h"

// The key or pad button for `button` on the canvas's device, starting at `left`. Returns its width.
float prompt_draw(Canvas *canvas, Point left, Button button);
float prompt_width(Canvas *canvas, Button button);

// The same for any key, or any control of that kind of pad.
float control_draw(Canvas *canvas, Point left, Device device, int control);
float control_width(Canvas *canvas, Device device, int control);

// For use in a sentence.
Phrase control_name(Device device, int control);
Phrase prompt_name(const Canvas *canvas, Button button);

// A prompt and what it does, in a row about `middle`.
void hint_draw(Canvas *canvas, Point middle, Button button, Phrase words);

typedef struct {
    Colour fill;
    Colour ink;
    Button prompt; // 0 for none
    bool pressed;
} ButtonLook;

void button_draw(Canvas *canvas, Box box, ButtonLook look, Phrase label);

// A dark card with a neon edge.
void card_draw(Canvas *canvas, Box box, Colour edge);

// One of a row to choose from, with its name at the top.
void choice_card_draw(Canvas *canvas, Box box, bool selected, Phrase name, Colour colour);

// The page that covers the alcove and the clipboard.
static const Box SHEET = {16, 14, 992, 692};
void sheet_draw(Canvas *canvas, Phrase title);

// A figure over its name, about `middle`.
void figure_draw(Canvas *canvas, Point middle, Phrase value, Phrase name);
