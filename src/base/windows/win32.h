// Between the game's UTF-8 and errno, and Windows' UTF-16 and error codes.
#pragma once

#include "base/system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

typedef struct {
    wchar_t text[sizeof(Path)];
} WidePath;

// With backslashes. It is empty, and so names no file, if the path is too long or is not UTF-8.
WidePath win32_path(const char *path);

// Fails if the text does not fit.
bool win32_to_utf8(const wchar_t *wide, char *text, size_t size);

// Sets errno, and always returns false.
bool win32_fail(DWORD code);
