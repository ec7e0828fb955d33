// A keyboard on the screen, for typing with a pad or the mouse.
#pragma once

#include "base/names.h"
#include "screens/ui.h"

enum { BOARD_ROWS = 5 };

// With room for more than a name can have, so that too long a one can be said to be.
typedef struct {
    char text[2 * PLAYER_NAME_SIZE];
} Typed;

// Starts zeroed.
typedef struct {
    int row;
    int column;
    int alphabet;
    bool shifted; // against the usual: a capital to begin each word
} LetterBoard;

// What does not fit is left out.
void typed_add(Typed *typed, Word text);
void typed_erase(Typed *typed);

// Moves to the key that the pointer is on, and returns whether there is one.
bool letter_board_point(LetterBoard *board, const Input *input, Box box);

void letter_board_step(LetterBoard *board, int step); // along its row
void letter_board_press(LetterBoard *board, Typed *typed);

void letter_board_draw(const LetterBoard *board, Canvas *canvas, Box box, const Typed *typed,
                       bool has_focus);

void board_key_draw(Canvas *canvas, Box key, bool selected, Phrase label);

// As much of the text's end as fits, what an input method is making of the next, and a caret.
void typing_field_draw(Ui *ui, Box field, const char *typed, bool has_focus);
