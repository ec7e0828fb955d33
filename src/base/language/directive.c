#include "directive.h"

#include "base/common.h"

#include <stdlib.h>
#include <string.h>

Directive directive_take(const char **format, int *last) {
    const char *at = *format;
    while (*at && (at[0] != '%' || at[1] == '%')) {
        at += *at == '%' ? 2 : 1;
    }
    Directive directive = {.before = {*format, (size_t)(at - *format)}};
    if (*at == '%') {
        const size_t digits = strspn(++at, "0123456789");
        const bool placed = digits > 0 && digits < 3 && at[digits] == '$';
        const int place = placed ? (int)strtol(at, NULL, 10) : 0;
        at += placed ? digits + 1 : 0;
        directive.flags = (Word){at, strspn(at, "+-0123456789.*$")};
        *last += memchr(at, '*', directive.flags.length) ? 2 : 1;
        directive.argument = placed ? place : *last;
        for (at += directive.flags.length; *at == 'l' || *at == 'z'; at++) {
            directive.longs += *at == 'l' ? 1 : -1;
        }
        const bool known = *at && strchr("csdux", *at) && directive.argument <= ARGUMENTS_MAX;
        directive.kind = (char)(known ? *at++ : '?');
    }
    *format = at;
    return directive;
}

void text_append(char *out, size_t size, Word word) {
    const size_t used = strlen(out);
    size_t length = word.length < size - used ? word.length : size - used - 1;
    while (length > 0 && length < word.length && (word.start[length] & 0xC0) == 0x80) {
        length--;
    }
    if (length > 0) {
        memcpy(out + used, word.start, length);
        out[used + length] = '\0';
    }
}

static void append_plain(char *out, size_t size, Word plain) {
    for (const char *sign; (sign = memchr(plain.start, '%', plain.length));) {
        const size_t length = (size_t)(sign - plain.start) + 1;
        text_append(out, size, (Word){plain.start, length});
        plain = (Word){sign + 2, plain.length - length - 1};
    }
    text_append(out, size, plain);
}

void format_fill(char *out, size_t size, const char *format, const Pieces *pieces) {
    out[0] = '\0';
    for (int last = 0; *format;) {
        const Directive directive = directive_take(&format, &last);
        append_plain(out, size, directive.before);
        if (directive.kind && directive.kind != '?') {
            text_append(out, size, pieces->of[directive.argument]);
        }
    }
}

bool format_suits(const char *translation, const char *english) {
    char kinds[ARGUMENTS_MAX + 1] = "";
    for (int last = 0; *english;) {
        const Directive directive = directive_take(&english, &last);
        if (directive.kind != '?') {
            kinds[directive.argument] = directive.kind;
        }
    }
    for (int last = 0; *translation;) {
        const Directive directive = directive_take(&translation, &last);
        if (directive.kind &&
            (directive.kind == '?' || kinds[directive.argument] != directive.kind)) {
            return false;
        }
    }
    return true;
}
