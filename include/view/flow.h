// Text that is laid out from its own size. None of it leaves the box that it is given: what is too
// long is set smaller, and as a last resort is cut short with an ellipsis.
#pragma once

#include "view/boxes.h"
#include "view/text.h"

// One line, halfway down the box.
void label_draw(Canvas *canvas, Box box, TextStyle style, Phrase words);

// Wrapped, and halfway down the box.
void prose_draw(Canvas *canvas, Box box, TextStyle style, Phrase words);

// The same two at the top of `rest`, from which they cut what they take.
void label_put(Canvas *canvas, Box *rest, TextStyle style, Phrase words);
void prose_put(Canvas *canvas, Box *rest, TextStyle style, Phrase words);

// A part of a column or a table: words, or room for something else.
typedef struct {
    TextStyle style; // from TEXT_TITLE up, the words keep to one line
    Phrase words;
    float room; // a height in a column, and a width in a table
    Box *place; // where the room is, once the column is drawn
} Block;

static inline Block block_text(TextStyle style, Phrase words) {
    return (Block){style, .words = words};
}

static inline Block block_room(float height, Box *place) {
    return (Block){.room = height, .place = place};
}

// Blocks one under another, with the spare height shared out evenly round them.
void column_draw(Canvas *canvas, Box box, Block *blocks, int count);

// With nothing to spare.
float column_height(Canvas *canvas, float width, const Block *blocks, int count);

enum { TABLE_COLUMNS_MAX = 6 };

typedef struct {
    Block cells[TABLE_COLUMNS_MAX]; // those not used are zeroed
} TableRow;

// Where the columns lie across the table.
typedef struct {
    int count;
    Box boxes[TABLE_COLUMNS_MAX];
} Columns;

// Equal columns if all cells fit them, and otherwise each in step with its widest cell. If the
// table is too wide even so, the rows' text is made smaller.
Columns table_fit(Canvas *canvas, Box box, TableRow *rows, int row_count, int column_count);

// At the height of `box`.
void table_row_draw(Canvas *canvas, const Columns *columns, Box box, const TableRow *row);
