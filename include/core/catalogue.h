// Everything that a cat can be or wear. An attribute is an index into the catalogue, and a cat is
// a set of them with at most one from each slot.
#pragma once

#include "base/error.h"

// Head to toe, which is the order of the clipboard's rows.
typedef enum { SLOT_HAT, SLOT_EYES, SLOT_FUR, SLOT_NECK, SLOT_HELD, SLOT_COUNT } Slot;

enum {
    ATTRIBUTES_MAX = 64,
    ATTRIBUTES_MIN_PER_SLOT = 5, // enough for any list to leave some unlisted
    ATTRIBUTE_ID_SIZE = 32,
    ATTRIBUTE_NAME_SIZE = 48,
    NO_ATTRIBUTE = -1,
};

typedef uint64_t AttributeSet; // bit n is attribute n
typedef unsigned SlotSet;      // bit n is slot n

typedef struct {
    Slot slot;
    char id[ATTRIBUTE_ID_SIZE];     // "hat:top"
    char name[ATTRIBUTE_NAME_SIZE]; // "Top hat"
} Attribute;

typedef struct {
    int count;
    Attribute attributes[ATTRIBUTES_MAX];
    AttributeSet in_slot[SLOT_COUNT];
} Catalogue;

// "hat", "eyes", "fur", "neck" or "held": the first half of an attribute's id.
const char *slot_id(Slot slot);

// `word` is the second half of the id, in lower-case letters, digits and hyphens.
bool catalogue_add(Catalogue *catalogue, Slot slot, const char *word, const char *name,
                   Error *error);

// Whether there is enough in every slot to deal from.
bool catalogue_check(const Catalogue *catalogue, Error *error);

// Both give NO_ATTRIBUTE when there is none.
int catalogue_find(const Catalogue *catalogue, const char *id);
int catalogue_worn(const Catalogue *catalogue, AttributeSet cat, Slot slot);

SlotSet catalogue_slots(const Catalogue *catalogue, AttributeSet set);

static inline AttributeSet attribute_bit(int attribute) {
    return (AttributeSet)1 << attribute;
}

static inline int attribute_count(AttributeSet set) {
    return __builtin_popcountll(set);
}

static inline int attribute_first(AttributeSet set) {
    return set ? __builtin_ctzll(set) : NO_ATTRIBUTE;
}

// Whether they have the same ids in the same order. Names decide nothing, and may be reworded.
bool catalogues_deal_alike(const Catalogue *catalogue, const Catalogue *other);
