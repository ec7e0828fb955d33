// Fills a struct from INI entries, through its table of Fields.
#pragma once

#include "content/ini_text.h"
#include "core/field.h"

typedef struct {
    FieldTable table;
    void *values;
    int lines[FIELDS_MAX]; // where each field was set, or 0
    FieldTable others;     // keys that the caller reads itself, to suggest for a misspelt one
} FieldReader;

// The index of the entry's field, or -1. A space or a hyphen will do for an underscore.
int field_table_find(FieldTable table, const IniEntry *entry);

// An IniVisitor whose context is a FieldReader. It refuses an unknown key (naming the nearest), a
// key given twice, and a value of the wrong kind or out of range. A Field without a section takes
// its key from any section.
bool field_reader_visit(void *reader, const IniEntry *entry, Error *error);
