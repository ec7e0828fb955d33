#include "base/common.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

void *allocate(size_t size) {
    return memset(reallocate(NULL, size), 0, size);
}

void *reallocate(void *memory, size_t size) {
    void *moved = realloc(memory, size > 0 ? size : 1);
    if (!moved) {
        abort();
    }
    return moved;
}

int64_t milliseconds_now(void) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}
