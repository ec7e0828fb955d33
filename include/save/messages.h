// Sentences that wait to be told to the player. Zeroed, there are none.
#pragma once

#include "base/error.h"

typedef struct {
    int count;
    Error items[4]; // oldest first
} Messages;

// When it is full, the oldest makes way.
void messages_add(Messages *messages, const Error *sentence);

// Removes the oldest, or returns false.
bool messages_take(Messages *messages, Error *sentence);
