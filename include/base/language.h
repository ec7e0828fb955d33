// The player's language. English is written where it stands, and is the key to a gettext catalogue.
// Until one is chosen everything is English, as it always is for the simulator and for scripts.
// Main thread only.
//
// Give whole sentences, never parts to be joined: other languages order their words otherwise, and
// have more plural forms than English. A comment that begins "Translators:" is passed on to them.
#pragma once

#include "base/error.h"
#include "base/words.h"

#include <stdarg.h>

// These only mark words for tools/translate, where they are stored now and translated later.
#define MARKED(text) text
#define MARKED_PLURAL(one, many) one, many
#define MESSAGE(text) text // a cause that error_set is handed, or that ends up in an Error

enum { LANGUAGE_CODE_SIZE = 16, LANGUAGE_COUNT = 8 };

typedef struct {
    char text[LANGUAGE_CODE_SIZE]; // "pt_BR"
} LanguageCode;

typedef struct {
    const char *code;
    const char *name; // in itself
} Language;

// Those that ship, with English first.
extern const Language languages[LANGUAGE_COUNT];

// Takes "auto" and "pseudo" too, and "pt-br" or "pt_BR.UTF-8" for "pt_BR".
bool language_code_read(Word word, LanguageCode *code);

// The first in a list such as "sv:pt_PT.UTF-8" that ships, in any country's form, or else English.
LanguageCode language_preferred(const char *list);

// Reads po/CODE.po from the first of the folders that has it. On failure the language is English,
// unless only some entries were unfit, and then just those are. "pseudo" accents and lengthens all
// that the template has, to show up what it lacks. Earlier translations are freed.
bool language_use(LanguageCode code, const char *const *folders, int count, Error *error);
const char *language_code(void);

// Each gives its English back if there is no translation.
const char *translated(const char *english) __attribute__((format_arg(1)));
const char *translated_as(const char *context, const char *english) __attribute__((format_arg(2)));

// For words from the files in assets.
static inline const char *asset_text(const char *english) {
    return translated_as("asset", english);
}

// The form that suits `count`. With arguments, it is only for text_format.
const char *plural(const char *one, const char *many, int64_t count)
    __attribute__((format_arg(1), format_arg(2)));

// The count that chooses the form for a decimal: one with a fraction counts as several.
static inline int64_t decimal_count(int64_t thousandths) {
    return thousandths % 1000 == 0 ? thousandths / 1000 : 2;
}

// As snprintf, but translated, and cut short only between characters. No translation ever reaches
// printf.
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3);
void text_format_list(char *out, size_t size, const char *format, va_list arguments);

// An Error is always English, for standard error and the logs. For the screen, this finds the
// format that made it, and so on for each cause within it.
void message_translate(char *out, size_t size, const char *english);

// As those in words.h, with the language's own separators.
ShortText points_shown(int64_t points);
ShortText points_shown_tiny(int64_t points);
ShortText decimal_shown(int64_t thousandths);
ShortText date_shown(ShortText iso_date);

// The club's clock: "10 PM" at first, and "10 PM +1" a day later.
ShortText hour_shown(int list_changes);
