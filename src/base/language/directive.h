// The % directives of a printf format, and the text that each stands for.
#pragma once

#include "base/words.h"

enum { ARGUMENTS_MAX = 12 };

typedef struct {
    Word before;  // plain text, in which %% is still doubled
    Word flags;   // with the width and the precision, but not the position
    int argument; // from 1; a '*' takes the one before
    int longs;    // how many times 'l'; a 'z' counts as -1
    char kind;    // 0 at the end of the format, and '?' for nonsense
} Directive;

// Takes the next off the front. `last` counts the arguments, and starts at 0.
Directive directive_take(const char **format, int *last);

// Indexed by argument.
typedef struct {
    Word of[ARGUMENTS_MAX + 1];
} Pieces;

// Appends, as far as whole characters fit.
void text_append(char *out, size_t size, Word word);

// Writes the format with a piece for each directive, whatever kind that claims to be.
void format_fill(char *out, size_t size, const char *format, const Pieces *pieces);

// Whether each directive of the translation is one of the English's.
bool format_suits(const char *translation, const char *english);
