#include "content/guests_text.h"

#include "content/catalogue_text.h"
#include "content/ini_values.h"

#include <string.h>

typedef enum { KEY_NAME, KEY_CAT, KEY_LINE, KEY_COUNT } Key;

static const char *const key_words[KEY_COUNT] = {"name", "cat", "line"};

typedef struct {
    const Catalogue *catalogue;
    GuestBook *book;
    int lines[GUESTS_MAX][KEY_COUNT];
} Reading;

static bool begin_guest(GuestBook *book, const IniEntry *entry, Error *error) {
    static const char prefix[] = "guest:";
    if (!room_check(book->count, GUESTS_MAX, "guests", error)) {
        return false;
    }
    Guest *guest = &book->items[book->count++];
    memcpy(guest->key, prefix, sizeof prefix);
    return ini_entry_copy(entry, guest->key + strlen(prefix), sizeof guest->key - strlen(prefix),
                          error);
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    const int latest = reading->book->count - 1;
    if (strcmp(entry->key, "id") == 0) {
        return begin_guest(reading->book, entry, error);
    }
    if (latest < 0) {
        return error_set(error, "a guest begins with its id");
    }
    Guest *guest = &reading->book->items[latest];
    switch (key_read(entry, key_words, KEY_COUNT, reading->lines[latest], error)) {
    case KEY_NAME:
        return ini_entry_copy(entry, guest->name, sizeof guest->name, error);
    case KEY_LINE:
        return ini_entry_copy(entry, guest->line, sizeof guest->line, error);
    case KEY_CAT:
        return cat_text_read(entry->value, reading->catalogue, &guest->cat, error) &&
               (guest->cat == cat_face(reading->catalogue, guest->cat) ||
                error_set(error, "a guest has only fur, a hat and eyes"));
    default:
        return false;
    }
}

bool guests_text_read(Document document, const Catalogue *catalogue, GuestBook *book,
                      Error *error) {
    *book = (GuestBook){0};
    if (!ini_text_read(document, visit, &(Reading){catalogue, .book = book}, error)) {
        return false;
    }
    for (const Guest *guest = book->items; guest < book->items + book->count; guest++) {
        if (!guest->name[0] || !guest->line[0] || !guest->cat) {
            return error_set(error, "%s: %s needs a name, a cat and a line", document.name,
                             guest->key);
        }
    }
    return book->count > 0 || error_set(error, "%s: there are no guests", document.name);
}
