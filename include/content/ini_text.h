// Reads INI as people type and save it: any letter case in names, indentation, quotes round a
// value, any line ending, a byte-order mark, UTF-16. Outside quotes, a comment starts at a `;` or
// `#` that begins a line or follows a space or a [section]. In text, a `#` also needs a space after
// it.
#pragma once

#include "base/document.h"
#include "base/words.h"

enum {
    INI_BYTES_MAX = 1024 * 1024,
    INI_LINE_BYTES_MAX = 190, // apart from its comment
};

// Valid only during the visit. The section and key are in lower case.
typedef struct {
    int line;
    const char *section;
    const char *key;
    const char *value; // for a number or a choice: "2" of `drain = 2 #fast`
    const char *text;  // for words to be shown: "Club #1" of `name = Club #1`
    // For a writer, these two point into the text that is being read.
    Word typed_line;  // without its indentation and comment
    Word typed_value; // without its quotes
} IniEntry;

// Returns false to stop at a bad entry. The error need only give the cause.
typedef bool (*IniVisitor)(void *context, const IniEntry *entry, Error *error);

// Visits each `key = value` in order. An error reads "name:line: cause".
bool ini_text_read(Document document, IniVisitor visit, void *context, Error *error);

// The same, but an error gives only the cause, and `line` is where it lies: 0 for the whole file.
bool ini_text_scan(Document document, IniVisitor visit, void *context, int *line, Error *error);

typedef struct {
    void *context;
    IniVisitor entry; // an entry that it refuses is a fault
    bool (*heading)(void *context, Word section, Word typed_line); // whether it knows the section
    void (*fault)(void *context, int line, const Error *cause);
} IniSurveyor;

// Reads decoded text to its end, past any bad line. A mistyped heading such as `[audio` is a fault,
// but starts its section if that is a known one, so that it does not cost the keys below it.
void ini_text_survey(const char *text, const IniSurveyor *surveyor);

// How unlike a known key the entry's is, to suggest the nearest. A NULL section stands for any.
int ini_entry_distance(const IniEntry *entry, const char *section, const char *key);

// Copies the entry's text, or says that it is empty or too long.
bool ini_entry_copy(const IniEntry *entry, char *out, size_t size, Error *error);
