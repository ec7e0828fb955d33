// Paths as text. Nothing here looks at the disk.
#pragma once

#include "base/error.h"

// UTF-8. One that comes from path_join has only '/' between its names, on Windows too.
typedef struct {
    char text[1024];
} Path;

bool path_join(Path *path, const char *folder, const char *name, Error *error);

bool path_extend(Path *path, const char *start, const char *ending, Error *error);

// What follows the last slash.
const char *path_file_name(const char *path);

// All up to the last slash and with it, or "" for the working folder.
Path path_folder(const char *path);

// Ignores letter case. The extension has its dot.
bool path_has_extension(const char *path, const char *extension);
