// Keeps track of textures that could not be made, because they were too large or memory ran out.
// While a shortage lasts frames make do with less, and now and then everything is tried again.
#pragma once

#include "base/error.h"

// Zeroed, there is none.
typedef struct {
    bool pressing;      // something has failed since the last try
    int frames_between; // two tries; 0 once a try has gone well
    int frames_left;
    bool untold;
    Error cause; // of its first failure
} Shortage;

void shortage_note(Shortage *shortage, const char *cause);

// Returns whether this is a frame to try again in.
bool shortage_next_frame(Shortage *shortage);

// True once for each shortage.
bool shortage_take_news(Shortage *shortage, Error *cause);
