#include "formats/banter.h"

#include "formats/catalogue_text.h"
#include "formats/ini_text.h"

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
static bool read_speaker(Reading *reading, const char *key, Quip *quip, Problem *problem) {
    if (strcmp(key, "any") == 0) {
        reading->has_general_line[quip->occasion] = true;
        return true;
    }
    char id[INI_LINE_BYTES_MOST + 1];
    snprintf(id, sizeof id, "%s", key);
    char *dot = strchr(id, '.');
    if (dot) {
        *dot = ':';
    }
    return attributes_text_read(id, reading->catalogue, &quip->needs, problem);
}

static bool visit(void *context, const IniEntry *entry, Problem *problem) {
    Reading *reading = context;
    if (reading->banter->count == QUIPS_MOST) {
        return problem_set(problem, "there can be at most %d lines", QUIPS_MOST);
    }
    for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++) {
        if (strcmp(entry->section, occasion_ids[occasion]) == 0) {
            Quip *quip = &reading->banter->quips[reading->banter->count++];
            quip->occasion = occasion;
            return read_speaker(reading, entry->key, quip, problem) &&
                   ini_entry_copy(entry, quip->text, sizeof quip->text, problem);
        }
    }
    return problem_set(problem, "[%s] is not an occasion", entry->section);
}

bool banter_read(Document document, const Catalogue *catalogue, Banter *banter, Problem *problem) {
    *banter = (Banter){0};
    Reading reading = {.catalogue = catalogue, .banter = banter};
    if (!ini_text_read(document, visit, &reading, problem)) {
        return false;
    }
    for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++) {
        if (!reading.has_general_line[occasion]) {
            return problem_set(problem, "%s: [%s] needs a line for 'any' cat", document.name,
                               occasion_ids[occasion]);
        }
    }
    return true;
}
