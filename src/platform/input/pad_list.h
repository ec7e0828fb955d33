// The pads that are plugged in, however many.
#pragma once

#include "pad.h"

typedef struct {
    Pad *first;
} PadList;

// NULL if it is not open.
Pad *pad_list_find(const PadList *list, SDL_JoystickID id);

// Opens each pad that is not open yet.
void pad_list_fill(PadList *list);

void pad_list_remove(PadList *list, SDL_JoystickID id);
void pad_list_clear(PadList *list);
