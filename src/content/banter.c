#include "content/banter.h"

#include "content/catalogue_text.h"
#include "content/ini_values.h"

#include <stdio.h>
#include <string.h>

static const char *const occasion_ids[OCCASION_COUNT] = {"waiting", "admitted", "bounced",
                                                         "crashed", "snubbed",  "closing"};

typedef struct {
    const Catalogue *catalogue;
    Banter *banter;
    bool has_general_line[OCCASION_COUNT];
} Reading;

// A key is "any", or an attribute with a dot for its colon, which INI would take for "=".
static bool read_speaker(Reading *reading, const char *key, Quip *quip, Error *error) {
    if (strcmp(key, "any") == 0) {
        reading->has_general_line[quip->occasion] = true;
        return true;
    }
    char id[INI_LINE_BYTES_MAX + 1];
    snprintf(id, sizeof id, "%s", key);
    char *dot = strchr(id, '.');
    if (dot) {
        *dot = ':';
    }
    return attributes_text_read(id, reading->catalogue, &quip->needs, error);
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    if (!room_check(reading->banter->count, QUIPS_MAX, "lines", error)) {
        return false;
    }
    const int occasion = choice_find(word_of(entry->section), occasion_ids, OCCASION_COUNT);
    if (occasion < 0) {
        return error_set(error, "[%s] is not an occasion", entry->section);
    }
    Quip *quip = &reading->banter->quips[reading->banter->count++];
    quip->occasion = (Occasion)occasion;
    return read_speaker(reading, entry->key, quip, error) &&
           ini_entry_copy(entry, quip->text, sizeof quip->text, error);
}

bool banter_read(Document document, const Catalogue *catalogue, Banter *banter, Error *error) {
    *banter = (Banter){0};
    Reading reading = {.catalogue = catalogue, .banter = banter};
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++) {
        if (!reading.has_general_line[occasion]) {
            return error_set(error, "%s: [%s] needs a line for 'any' cat", document.name,
                             occasion_ids[occasion]);
        }
    }
    return true;
}
