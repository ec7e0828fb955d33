// Reads INI as people type and save it: any letter case in names, indentation, quotes round a
// value, any line ending. Outside quotes, a comment starts at a `;` or `#` that begins a line or
// follows a space or a [section]. In text, a `#` also needs a space after it.
//
// It is our own because no packaged library both reads on past a bad line and says where each value
// stands, which a save needs in order to leave the rest of a player's file as it was typed.
#pragma once

#include "base/document.h"
#include "base/words.h"

#include <stdio.h>

enum {
    INI_BYTES_MAX = 1024 * 1024,
    INI_LINE_BYTES_MAX = 190, // apart from its comment
    INI_LINE_SIZE = INI_LINE_BYTES_MAX + 1,
};

// One line. The section and key are in lower case.
typedef struct {
    int line;
    int section_line; // of the heading above it, or 0
    char section[INI_LINE_SIZE];
    char key[INI_LINE_SIZE];      // empty unless the line is a `key = value`
    char value[INI_LINE_SIZE];    // for a number or a choice: "2" of `drain = 2 #fast`
    char text[4 * INI_LINE_SIZE]; // for words to be shown: "Club #1" of `name = Club #1`
    // For a writer, these two point into the text that is being read.
    Word typed_line;  // without its indentation and comment
    Word typed_value; // without its quotes
} IniEntry;

// Returns false to stop at a bad entry. The error need only give the cause.
typedef bool (*IniVisitor)(void *context, const IniEntry *entry, Error *error);

// Visits each `key = value` in order. An error reads "name:line: cause".
bool ini_text_read(Document document, IniVisitor visit, void *context, Error *error);

// The same, but it visits each heading too, with no key. An error gives only the cause, and `line`
// is where it lies: 0 for the whole file.
bool ini_text_scan(Document document, IniVisitor visit, void *context, int *line, Error *error);

// As document_text, for a document of at most INI_BYTES_MAX.
char *ini_text_decode(Document document, Error *error);

// Moves `entry`, which starts out zeroed, on to the line `whole`. The section is carried over until
// a heading changes it. After a bad line, the next can be read all the same.
bool ini_entry_read(IniEntry *entry, Word whole, Error *error);

// How unlike a known key the entry's is, to suggest the nearest. A NULL section stands for any.
int ini_entry_distance(const IniEntry *entry, const char *section, const char *key);

// Copies the entry's text, or says that it is empty or too long.
bool ini_entry_copy(const IniEntry *entry, char *out, size_t size, Error *error);

typedef struct {
    char text[2 * INI_LINE_SIZE];
} IniLine;

// `key = text` and a newline, in quotes if it needs them to read back the same, or nothing if the
// text is empty.
IniLine ini_text_line(const char *key, const char *text);

static inline void ini_write_text(const char *key, const char *text, FILE *out) {
    fputs(ini_text_line(key, text).text, out);
}
