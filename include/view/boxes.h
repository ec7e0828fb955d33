// Cutting a box into smaller ones. A screen finds its places this way, for drawing and for the
// mouse alike.
#pragma once

#include "render/geometry.h"

// Each takes a strip off `rest`, and returns it.
Box cut_top(Box *rest, float height);
Box cut_bottom(Box *rest, float height);
Box cut_left(Box *rest, float width);
Box cut_right(Box *rest, float width);

// One of `count` equal parts, with `gap` between them.
Box box_column(Box box, int index, int count, float gap);
Box box_row(Box box, int index, int count, float gap);

// As box_row, but a few rows keep to the top and grow no taller than `height_max`.
Box list_row(Box box, int index, int count, float gap, float height_max);

// Fills `cells` in reading order.
void box_grid(Box box, Box *cells, int count, int columns, float gap);

static inline Box box_inset(Box box, float across, float down) {
    return (Box){box.x + across, box.y + down, box.w - 2 * across, box.h - 2 * down};
}

// The middle of its lower edge, where a cat would stand.
static inline Point box_foot(Box box) {
    return (Point){box.x + box.w / 2, box.y + box.h};
}
