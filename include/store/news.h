// Sentences that wait to be told to the player. Zeroed, there are none.
#pragma once

#include "core/problem.h"

typedef struct {
    int count;
    Problem items[4]; // oldest first
} News;

// When it is full, the oldest makes way.
void news_add(News *news, const Problem *sentence);

// Removes the oldest, or returns false.
bool news_take(News *news, Problem *sentence);

void news_pass_on(News *from, News *to);
