#include "content/rivals.h"

#include "content/catalogue_text.h"
#include "content/field_text.h"
#include "content/ini_values.h"

#include <string.h>

#define SCORE(key, member)                                                                         \
    { NULL, key, FIELD_WHOLE, offsetof(Rival, member), 1, 100000000, 1 }

static const Field score_fields[] = {
    SCORE("easy", scores[DIFFICULTY_EASY]),
    SCORE("normal", scores[DIFFICULTY_NORMAL]),
    SCORE("hard", scores[DIFFICULTY_HARD]),
    SCORE("after_hours", after_hours),
};

typedef struct {
    const Catalogue *catalogue;
    Rivals *rivals;
    int lines[RIVALS_MAX]; // where each begins
    FieldReader scores;    // for the latest rival
} Reading;

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    Rivals *rivals = reading->rivals;
    if (strcmp(entry->key, "name") == 0) {
        if (!room_check(rivals->count, RIVALS_MAX, "rivals", error)) {
            return false;
        }
        reading->lines[rivals->count] = entry->line;
        Rival *added = &rivals->items[rivals->count++];
        reading->scores = (FieldReader){
            .table = {score_fields, COUNT_OF(score_fields)},
            .values = added,
        };
        return ini_entry_copy(entry, added->name, sizeof added->name, error);
    }
    if (rivals->count == 0) {
        return error_set(error, "a rival begins with its name");
    }
    Rival *rival = &rivals->items[rivals->count - 1];
    if (strcmp(entry->key, "cat") == 0) {
        return rival->cat ? error_set(error, "%s already has a cat", rival->name)
                          : cat_text_read(entry->value, reading->catalogue, &rival->cat, error);
    }
    if (strcmp(entry->key, "bot") == 0) {
        return rival->bot[0] ? error_set(error, "%s already has a bot", rival->name)
                             : ini_entry_copy(entry, rival->bot, sizeof rival->bot, error);
    }
    if (strcmp(entry->key, "boast") == 0) {
        return rival->boast[0] ? error_set(error, "%s already has a boast", rival->name)
                               : ini_entry_copy(entry, rival->boast, sizeof rival->boast, error);
    }
    return field_reader_visit(&reading->scores, entry, error);
}

static bool is_whole(const Rival *rival) {
    bool whole = rival->cat != 0 && rival->boast[0] != '\0';
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        whole = whole && rival->scores[i] > 0;
    }
    return whole;
}

bool rivals_read(Document document, const Catalogue *catalogue, Rivals *rivals, Error *error) {
    *rivals = (Rivals){0};
    Reading reading = {.catalogue = catalogue, .rivals = rivals};
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    for (int i = 0; i < rivals->count; i++) {
        if (!is_whole(&rivals->items[i])) {
            error_set(error, "%s needs a cat, a boast and a score for each difficulty",
                      rivals->items[i].name);
            return error_locate(error, document.name, reading.lines[i]);
        }
    }
    return rivals->count > 0 || error_set(error, "%s: there are no rivals", document.name);
}
