// How failure is reported. A function that can fail takes a Problem last, and returns false or
// NULL after writing one line there that names the cause. The caller decides who gets to read it.
#pragma once

#include "core/common.h"

typedef struct {
    char text[1024];
} Problem;

// Always returns false, so that a failing function can end with `return problem_set(...)`.
bool problem_set(Problem *problem, const char *format, ...) PRINTF_LIKE(2);
