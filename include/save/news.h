// Sentences that wait to be told to the player. Zeroed, there are none.
#pragma once

#include "base/error.h"

typedef struct {
    int count;
    Error items[4]; // oldest first
} News;

// When it is full, the oldest makes way.
void news_add(News *news, const Error *sentence);

// Removes the oldest, or returns false.
bool news_take(News *news, Error *sentence);

void news_pass_on(News *from, News *to);
