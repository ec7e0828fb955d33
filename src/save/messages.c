#include "save/messages.h"

#include <string.h>

void messages_add(Messages *messages, const Error *sentence) {
    if (messages->count == COUNT_OF(messages->items)) {
        messages_take(messages, &(Error){0});
    }
    messages->items[messages->count++] = *sentence;
}

bool messages_take(Messages *messages, Error *sentence) {
    if (messages->count == 0) {
        return false;
    }
    *sentence = messages->items[0];
    messages->count--;
    memmove(messages->items, messages->items + 1,
            (size_t)messages->count * sizeof *messages->items);
    return true;
}
