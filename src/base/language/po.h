// A gettext catalogue, read from its .po text. libintl would need it compiled, trusts what it is
// given, and translates nothing in a browser or under a locale that is not installed.
#pragma once

#include "base/document.h"

enum { PO_FORMS_MAX = 6 };

typedef struct {
    const char *context; // "" for none
    const char *english;
    const char *english_many; // NULL unless it has plural forms
    const char *forms[PO_FORMS_MAX];
    int form_count;
    int line;
    bool fuzzy;
    bool is_format;
} PoEntry;

// Zeroed, it is empty.
typedef struct {
    char *strings; // all of them, in the order of the entries
    PoEntry *entries;
    int count;
    int *slots; // a hash table of those that can be used, each as its index plus 1
    int slot_count;
    const char *plural_rule;
    Error flaw; // the first entry that had to be left out, if any
} Po;

// With `pseudo`, each translation is made up from its English. Free it even on failure.
bool po_read(Document document, bool pseudo, Po *po, Error *error);
void po_free(Po *po);

// NULL if there is none that can be used.
const PoEntry *po_find(const Po *po, const char *context, const char *english);

// The entry that has that very string for a form, or NULL.
const PoEntry *po_owner(const Po *po, const char *form);

// The one that has all of the arguments.
static inline const char *po_format(const PoEntry *entry) {
    return entry->english_many ? entry->english_many : entry->english;
}
