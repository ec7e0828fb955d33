#include "formats/catalogue_text.h"

#include "formats/ini_text.h"
#include "formats/words.h"

#include <string.h>

static bool visit_attribute(void *catalogue, const IniEntry *entry, Problem *problem) {
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (strcmp(entry->section, slot_id(slot)) == 0) {
            return catalogue_add(catalogue, slot, entry->key, entry->text, problem);
        }
    }
    return problem_set(problem, "[%s] is not a slot: hat, eyes, fur, neck or held", entry->section);
}

bool catalogue_text_read(Document document, Catalogue *catalogue, Problem *problem) {
    *catalogue = (Catalogue){0};
    return ini_text_read(document, visit_attribute, catalogue, problem) &&
           (catalogue_check(catalogue, problem) || problem_locate(problem, document.name, 0));
}

bool attributes_text_read(const char *text, const Catalogue *catalogue, AttributeSet *set,
                          Problem *problem) {
    *set = 0;
    Word rest = word_of(text);
    Word word;
    while (word_split(&rest, ",", &word)) {
        char id[INI_LINE_BYTES_MOST + 1];
        word_copy_lower(word, id, sizeof id);
        const int attribute = catalogue_find(catalogue, id);
        if (attribute == NO_ATTRIBUTE) {
            return problem_set(problem, "there is no attribute '%s'", id);
        }
        if (*set & catalogue->in_slot[catalogue->attributes[attribute].slot]) {
            return problem_set(problem, "'%s' shares its slot with another attribute", id);
        }
        *set |= attribute_bit(attribute);
    }
    return true;
}

bool cat_text_read(const char *text, const Catalogue *catalogue, AttributeSet *cat,
                   Problem *problem) {
    return attributes_text_read(text, catalogue, cat, problem) &&
           ((*cat & catalogue->in_slot[SLOT_FUR]) || problem_set(problem, "a cat needs a fur"));
}
