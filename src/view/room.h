// Arrays for a frame's bookkeeping. They are a few kilobytes: if those cannot be had nothing else
// could go on either, so these never return NULL.
#pragma once

#include <stdlib.h>

static inline void *room_zeroed(int count, size_t size) {
    void *items = calloc(count > 0 ? (size_t)count : 1, size);
    if (!items) {
        abort();
    }
    return items;
}

// Returns the array, moved if it had to grow to hold `count`. `room` is how many it can hold.
static inline void *room_for(void *items, int *room, int count, size_t size) {
    if (count <= *room) {
        return items;
    }
    *room = count + count / 2 + 4;
    void *grown = realloc(items, (size_t)*room * size);
    if (!grown) {
        abort();
    }
    return grown;
}
