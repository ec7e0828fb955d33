// Reads INI as people type and save it: any letter case in names, indentation, quotes round a
// value, any line ending, a byte-order mark, UTF-16. Outside quotes, a comment starts at a `;` or
// `#` that begins a line or follows a space or a [section].
#pragma once

#include "formats/document.h"

enum {
    INI_BYTES_MOST = 1024 * 1024,
    INI_LINE_BYTES_MOST = 190, // apart from its comment
};

// Valid only during the visit. The section and key are in lower case.
typedef struct {
    int line;
    const char *section;
    const char *key;
    const char *value;
} IniEntry;

// Returns false to stop at a bad entry. The problem need only give the cause.
typedef bool (*IniVisitor)(void *context, const IniEntry *entry, Problem *problem);

// Visits each `key = value` in order. A problem reads "name:line: cause".
bool ini_text_read(Document document, IniVisitor visit, void *context, Problem *problem);

// The same, but a problem gives only the cause, and `line` is where it lies: 0 for the whole file.
bool ini_text_scan(Document document, IniVisitor visit, void *context, int *line, Problem *problem);

// Puts "name:line: " before the cause, or "name: " when `line` is 0. Always returns false.
bool problem_locate(Problem *problem, const char *name, int line);

// Copies the entry's value, or says that it is empty or too long.
bool ini_entry_copy(const IniEntry *entry, char *out, size_t size, Problem *problem);
