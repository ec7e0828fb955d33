// The guest book's named cats, who turn up among the ordinary ones and change nothing about them.
#pragma once

#include "core/catalogue.h"

enum { GUESTS_MAX = 48 };

typedef struct {
    char key[32]; // in the records: "guest:" and its id
    char name[32];
    char line[80];
    AttributeSet cat;
} Guest;

typedef struct {
    int count;
    Guest items[GUESTS_MAX];
} GuestBook;

// What a named cat is known by.
static inline AttributeSet cat_face(const Catalogue *catalogue, AttributeSet cat) {
    return cat & (catalogue->in_slot[SLOT_FUR] | catalogue->in_slot[SLOT_HAT] |
                  catalogue->in_slot[SLOT_EYES]);
}
