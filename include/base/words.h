// Pieces of a value, and the numbers in them. Nothing here depends on the locale.
#pragma once

#include "base/common.h"

// A stretch of someone else's string.
typedef struct {
    const char *start;
    size_t length;
} Word;

// Both leave out the spaces at either end, no-break ones too.
Word word_of(const char *text);
Word word_trimmed(Word word);

// Takes what comes before the first of the `separators` off the front of `rest`, trimmed. Returns
// false once nothing is left.
bool word_split(Word *rest, const char *separators, Word *piece);

// Takes a line off the front of `rest`, whichever ending it has, and gives it without that. Returns
// false once nothing is left.
bool word_next_line(const char **rest, Word *line);

// Ignores letter case.
bool word_is(Word word, const char *text);

// Ignores letter case too, and takes any run of spaces, hyphens and underscores for any other.
bool word_spells(Word word, const char *name);

// As word_spells, but on, true and 1 will do for "yes", and off, false and 0 for "no".
bool word_means(Word word, const char *choice);

// For a value that can hold no `;`, where one starts a comment even without a space before it.
Word word_before_semicolon(const char *value);

// Both return false if the word had to be cut short.
bool word_copy(Word word, char *out, size_t size);
bool word_copy_lower(Word word, char *out, size_t size);

// "-1.5" and "-1,5" both give -1500. At most three decimals count, and any more must be zeros.
bool word_to_thousandths(Word word, int64_t *thousandths);

// Digits only.
bool word_to_unsigned(Word word, uint64_t *number);

enum { DECIMAL_TEXT_SIZE = 24 };

typedef struct {
    char text[DECIMAL_TEXT_SIZE];
} DecimalText;

// 1500 gives "1.5", and 2000 gives "2".
DecimalText decimal_text(int64_t thousandths);

typedef struct {
    char text[48];
} ShortText;

ShortText points_text(int64_t points); // "12,345"

// For where there is little room: "9,999", "12.3K", "123M", and so on through B, T, Qa and Qi. It
// rounds down, and is never longer than six characters.
ShortText points_tiny(int64_t points);
