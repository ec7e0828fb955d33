#include "view/boxes.h"

#include <math.h>

Box cut_top(Box *rest, float height) {
    rest->y += height;
    rest->h -= height;
    return (Box){rest->x, rest->y - height, rest->w, height};
}

Box cut_bottom(Box *rest, float height) {
    rest->h -= height;
    return (Box){rest->x, rest->y + rest->h, rest->w, height};
}

Box cut_left(Box *rest, float width) {
    rest->x += width;
    rest->w -= width;
    return (Box){rest->x - width, rest->y, width, rest->h};
}

Box cut_right(Box *rest, float width) {
    rest->w -= width;
    return (Box){rest->x + rest->w, rest->y, width, rest->h};
}

Box box_column(Box box, int index, int count, float gap) {
    const float step = (box.w + gap) / (float)count;
    return (Box){box.x + step * (float)index, box.y, step - gap, box.h};
}

Box box_row(Box box, int index, int count, float gap) {
    return list_row(box, index, count, gap, box.h);
}

// A whole step keeps the gaps even.
Box list_row(Box box, int index, int count, float gap, float height_max) {
    const float step = floorf(fminf((box.h + gap) / (float)count, height_max + gap));
    return (Box){box.x, box.y + step * (float)index, box.w, step - gap};
}

void box_grid(Box box, Box *cells, int count, int columns, float gap) {
    const int rows = (count + columns - 1) / columns;
    for (int i = 0; i < count; i++) {
        cells[i] = box_column(box_row(box, i / columns, rows, gap), i % columns, columns, gap);
    }
}
