#include "replay_parts.h"

#include <string.h>

void replay_catalogue_put(Bytes *body, const Catalogue *catalogue) {
    bytes_put_number(body, (uint64_t)catalogue->count);
    for (int i = 0; i < catalogue->count; i++) {
        bytes_put_text(body, catalogue->attributes[i].id);
        bytes_put_text(body, catalogue->attributes[i].name);
    }
}

static bool take_attribute(Cursor *body, Catalogue *catalogue, Error *error) {
    char id[ATTRIBUTE_ID_SIZE];
    char name[ATTRIBUTE_NAME_SIZE];
    cursor_take_text(body, id, sizeof id);
    cursor_take_text(body, name, sizeof name);
    char *colon = strchr(id, ':');
    if (body->failed || !colon) {
        return error_set(error, REPLAY_DAMAGED "its attributes cannot be read");
    }
    *colon = '\0';
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (strcmp(id, slot_id(slot)) == 0) {
            Error cause;
            return catalogue_add(catalogue, slot, colon + 1, name, &cause) ||
                   error_set(error, REPLAY_DAMAGED "%s", cause.text);
        }
    }
    return error_set(error, REPLAY_NEWER "this one has no slot '%s'", id);
}

bool replay_catalogue_take(Cursor *body, Catalogue *catalogue, Error *error) {
    *catalogue = (Catalogue){0};
    for (uint64_t left = cursor_take_number(body); left > 0; left--) {
        if (!take_attribute(body, catalogue, error)) {
            return false;
        }
    }
    Error cause;
    return catalogue_check(catalogue, &cause) || error_set(error, REPLAY_DAMAGED "%s", cause.text);
}
