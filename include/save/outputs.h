// Keeps a command from writing over what it reads, what else it writes, or what the game keeps.
// A program lists its files here, and checks them before it writes anything.
#pragma once

#include "base/files.h"

enum { COMMAND_FILES_MAX = 20 };

typedef enum {
    FILE_INPUT,
    FILE_OUTPUT,
    FILE_LOG,      // an output for which "-" is standard output
    FILE_SETTINGS, // an output that may be the game's own settings
} FileRole;

// The strings are borrowed.
typedef struct {
    FileRole role;
    const char *option; // as a message names it: "--log"
    const char *path;   // NULL if it was not given
} CommandFile;

typedef struct {
    CommandFile named[COMMAND_FILES_MAX];
    bool prints; // to standard output, which may lead to a file
    Path assets; // the folder, or empty if none was found
} CommandFiles;

// Sees through links and spellings, to files that do not exist yet too. A device or a pipe holds
// nothing to lose, and so always passes. An error names both files.
bool outputs_check(const CommandFiles *files, Error *error);
