#include "view/flow.h"

#include <string.h>

enum { CELL_GAP = 12 };

static Point anchor_in(Box box, Align align) {
    return (Point){box.x + box.w * (float)align / 2, box_centre(box).y};
}

void label_draw(Canvas *canvas, Box box, TextStyle style, Phrase words) {
    text_draw_within(canvas, anchor_in(box, style.align), box.w, style, words);
}

// A word left alone under centred lines looks lost, so they are narrowed to give it company.
static Paragraph evened(Canvas *canvas, Box box, TextStyle style, Phrase words) {
    const Paragraph full = paragraph_fitted(canvas, style, words, box.w, box.h);
    if (style.align != ALIGN_CENTRE || full.count < 2 ||
        strchr(full.lines[full.count - 1].text, ' ') ||
        text_width(canvas, full.style, full.lines[full.count - 1]) > full.width / 2) {
        return full;
    }
    const Paragraph narrow = paragraph_make(canvas, full.style, words, 0.8f * full.width);
    return narrow.count == full.count && !narrow.cut_short ? narrow : full;
}

void prose_draw(Canvas *canvas, Box box, TextStyle style, Phrase words) {
    const Paragraph paragraph = evened(canvas, box, style, words);
    paragraph_draw(canvas, &paragraph,
                   point_moved(anchor_in(box, style.align), 0, -paragraph.height / 2));
}

void label_put(Canvas *canvas, Box *rest, TextStyle style, Phrase words) {
    label_draw(canvas, cut_top(rest, text_height(canvas, style.size)), style, words);
}

void prose_put(Canvas *canvas, Box *rest, TextStyle style, Phrase words) {
    const float height = paragraph_fitted(canvas, style, words, rest->w, rest->h).height;
    prose_draw(canvas, cut_top(rest, height), style, words);
}

// Text of up to that size goes down by one. Callers start small, so that headings give way last.
// Past TEXT_LARGE all of it does, down to the least size.
static void shrink(Block *blocks, int count, TextSize largest) {
    const TextSize least = largest > TEXT_LARGE ? TEXT_LEAST : TEXT_CRAMPED;
    largest = largest > TEXT_LARGE ? TEXT_LARGE : largest;
    for (int i = 0; i < count; i++) {
        if (blocks[i].style.size > least && blocks[i].style.size <= largest) {
            blocks[i].style.size--;
        }
    }
}

static float block_height(Canvas *canvas, const Block *block, float width) {
    if (block->place) {
        return block->room;
    }
    return block->style.size >= TEXT_TITLE
               ? text_height(canvas, block->style.size)
               : paragraph_fitted(canvas, block->style, block->words, width, STAGE_HEIGHT).height;
}

float column_height(Canvas *canvas, float width, const Block *blocks, int count) {
    float height = 0;
    for (int i = 0; i < count; i++) {
        height += block_height(canvas, &blocks[i], width);
    }
    return height;
}

void column_draw(Canvas *canvas, Box box, Block *blocks, int count) {
    float needed = column_height(canvas, box.w, blocks, count);
    for (TextSize size = TEXT_SMALL; needed > box.h && size <= TEXT_GIANT; size++) {
        shrink(blocks, count, size);
        needed = column_height(canvas, box.w, blocks, count);
    }
    const float gap = fmaxf(box.h - needed, 0) / (float)(count + 1);
    const float squeeze = fminf(box.h / needed, 1);
    for (const Block *block = blocks; block < blocks + count; block++) {
        cut_top(&box, gap);
        const Box place = cut_top(&box, block_height(canvas, block, box.w) * squeeze);
        if (block->place) {
            *block->place = place;
        } else if (block->style.size >= TEXT_TITLE) {
            label_draw(canvas, place, block->style, block->words);
        } else {
            prose_draw(canvas, place, block->style, block->words);
        }
    }
}

// Finds each column's widest cell, and returns their sum.
static float measure(Canvas *canvas, const TableRow *rows, int row_count, float *widths) {
    float sum = 0;
    for (int column = 0; column < TABLE_COLUMNS_MAX; column++) {
        widths[column] = 0;
        for (const TableRow *row = rows; row < rows + row_count; row++) {
            const Block *cell = &row->cells[column];
            const float width =
                cell->words.text[0] ? text_width(canvas, cell->style, cell->words) : cell->room;
            widths[column] = fmaxf(widths[column], width);
        }
        sum += widths[column];
    }
    return sum;
}

Columns table_fit(Canvas *canvas, Box box, TableRow *rows, int row_count, int column_count) {
    const float room = box.w - CELL_GAP * (float)(column_count - 1);
    float widths[TABLE_COLUMNS_MAX];
    float needed = measure(canvas, rows, row_count, widths);
    for (TextSize size = TEXT_SMALL; needed > room && size <= TEXT_GIANT; size++) {
        for (int row = 0; row < row_count; row++) {
            shrink(rows[row].cells, column_count, size);
        }
        needed = measure(canvas, rows, row_count, widths);
    }
    bool equal = true;
    for (int column = 0; column < column_count; column++) {
        equal = equal && widths[column] <= room / (float)column_count;
    }
    Columns columns = {.count = column_count};
    for (int column = 0; column < column_count; column++) {
        const float share = equal ? 1 / (float)column_count : widths[column] / needed;
        columns.boxes[column] = cut_left(&box, room * share);
        cut_left(&box, CELL_GAP);
    }
    return columns;
}

void table_row_draw(Canvas *canvas, const Columns *columns, Box box, const TableRow *row) {
    for (int i = 0; i < columns->count; i++) {
        const Block *cell = &row->cells[i];
        if (cell->words.text[0] != '\0') {
            label_draw(canvas, (Box){columns->boxes[i].x, box.y, columns->boxes[i].w, box.h},
                       cell->style, cell->words);
        }
    }
}
