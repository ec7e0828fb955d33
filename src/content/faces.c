#include "content/faces.h"

#include "content/catalogue_text.h"
#include "content/ini_values.h"

#include <string.h>

typedef struct {
    const Catalogue *catalogue;
    Faces *faces;
} Reading;

static bool visit(void *context, const IniEntry *entry, Error *error) {
    const Reading *reading = context;
    Faces *faces = reading->faces;
    if (strcmp(entry->key, "cat") != 0) {
        return error_set(error, "a face is a cat, not '%s'", entry->key);
    }
    return room_check(faces->count, FACES_MAX, "faces", error) &&
           cat_text_read(entry->value, reading->catalogue, &faces->cats[faces->count++], error);
}

bool faces_read(Document document, const Catalogue *catalogue, Faces *faces, Error *error) {
    *faces = (Faces){0};
    return ini_text_read(document, visit, &(Reading){catalogue, faces}, error) &&
           (faces->count > 0 || error_set(error, "%s: there are no faces", document.name));
}
