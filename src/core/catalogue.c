#include "core/catalogue.h"

#include <stdio.h>
#include <string.h>

const char *slot_id(Slot slot) {
    static const char *const ids[SLOT_COUNT] = {"hat", "eyes", "fur", "neck", "held"};
    return ids[slot];
}

bool catalogue_add(Catalogue *catalogue, Slot slot, const char *word, const char *name,
                   Error *error) {
    Attribute added = {.slot = slot};
    // Ids become file names and JSON strings, so they hold nothing that needs escaping.
    if (word[0] == '\0' || word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789-")] != '\0') {
        return error_set(error, "'%s' may only hold letters, digits and hyphens", word);
    }
    if (snprintf(added.id, sizeof added.id, "%s:%s", slot_id(slot), word) >= ATTRIBUTE_ID_SIZE) {
        return error_set(error, "'%s' is too long for an id", word);
    }
    if (name[0] == '\0' ||
        snprintf(added.name, sizeof added.name, "%s", name) >= ATTRIBUTE_NAME_SIZE) {
        return error_set(error, "%s needs a name of 1 to %d bytes", added.id,
                         ATTRIBUTE_NAME_SIZE - 1);
    }
    if (catalogue_find(catalogue, added.id) != NO_ATTRIBUTE) {
        return error_set(error, "%s is given twice", added.id);
    }
    if (catalogue->count == ATTRIBUTES_MAX) {
        return error_set(error, "there can be at most %d attributes", ATTRIBUTES_MAX);
    }
    catalogue->in_slot[slot] |= attribute_bit(catalogue->count);
    catalogue->attributes[catalogue->count++] = added;
    return true;
}

bool catalogue_check(const Catalogue *catalogue, Error *error) {
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (attribute_count(catalogue->in_slot[slot]) < ATTRIBUTES_MIN_PER_SLOT) {
            return error_set(error, "[%s] needs at least %d attributes", slot_id(slot),
                             ATTRIBUTES_MIN_PER_SLOT);
        }
    }
    return true;
}

int catalogue_find(const Catalogue *catalogue, const char *id) {
    for (int i = 0; i < catalogue->count; i++) {
        if (strcmp(catalogue->attributes[i].id, id) == 0) {
            return i;
        }
    }
    return NO_ATTRIBUTE;
}

int catalogue_worn(const Catalogue *catalogue, AttributeSet cat, Slot slot) {
    return attribute_first(cat & catalogue->in_slot[slot]);
}

SlotSet catalogue_slots(const Catalogue *catalogue, AttributeSet set) {
    SlotSet slots = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (set & catalogue->in_slot[slot]) {
            slots |= 1U << slot;
        }
    }
    return slots;
}

bool catalogues_deal_alike(const Catalogue *catalogue, const Catalogue *other) {
    bool same = catalogue->count == other->count;
    for (int i = 0; i < catalogue->count && same; i++) {
        same = strcmp(catalogue->attributes[i].id, other->attributes[i].id) == 0;
    }
    return same;
}
