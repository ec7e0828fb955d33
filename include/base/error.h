// How failure is reported. A function that can fail takes an Error last, and returns false or
// NULL after writing one line there that names the cause. The caller decides who gets to read it.
#pragma once

#include "base/common.h"

typedef struct {
    char text[1024];
} Error;

// Always returns false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

// Puts "name:line: " before the cause, or "name: " when `line` is 0. Always returns false.
bool error_locate(Error *error, const char *name, int line);
