#include "content/catalogue_text.h"

#include "base/words.h"
#include "content/ini_text.h"

#include <string.h>

static bool visit_attribute(void *catalogue, const IniEntry *entry, Error *error) {
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (strcmp(entry->section, slot_id(slot)) == 0) {
            return catalogue_add(catalogue, slot, entry->key, entry->text, error);
        }
    }
    return error_set(error, "[%s] is not a slot: hat, eyes, fur, neck or held", entry->section);
}

bool catalogue_text_read(Document document, Catalogue *catalogue, Error *error) {
    *catalogue = (Catalogue){0};
    return ini_text_read(document, visit_attribute, catalogue, error) &&
           (catalogue_check(catalogue, error) || error_locate(error, document.name, 0));
}

bool attributes_text_read(const char *text, const Catalogue *catalogue, AttributeSet *set,
                          Error *error) {
    *set = 0;
    Word rest = word_of(text);
    Word word;
    while (word_split(&rest, ",", &word)) {
        char id[INI_LINE_BYTES_MAX + 1];
        word_copy_lower(word, id, sizeof id);
        const int attribute = catalogue_find(catalogue, id);
        if (attribute == NO_ATTRIBUTE) {
            return error_set(error, "there is no attribute '%s'", id);
        }
        if (*set & catalogue->in_slot[catalogue->attributes[attribute].slot]) {
            return error_set(error, "'%s' shares its slot with another attribute", id);
        }
        *set |= attribute_bit(attribute);
    }
    return true;
}

bool cat_text_read(const char *text, const Catalogue *catalogue, AttributeSet *cat, Error *error) {
    return attributes_text_read(text, catalogue, cat, error) &&
           ((*cat & catalogue->in_slot[SLOT_FUR]) || error_set(error, "a cat needs a fur"));
}
