// Reads `--name`, `--name value` and `--name=value` with getopt_long, against a table of options
// that also gives the help text. For one thread at a time.
#pragma once

#include "base/error.h"

#include <stdio.h>

typedef struct {
    const char *name;       // "--seed"
    const char *value_name; // "N", or NULL when it takes no value
    const char *help;
} Option;

// values[i] becomes the value of options[i]: "" for one that takes none, NULL if it was not given.
// The strings are borrowed from `arguments`, which ends with NULL.
// Unless `operand` is NULL, one argument may be no option, and `*operand` becomes that or NULL.
bool command_line_read(char *const *arguments, const Option *options, int count,
                       const char **values, const char **operand, Error *error);

void command_line_print_help(FILE *out, const Option *options, int count);
