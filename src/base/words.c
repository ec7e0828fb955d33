#include "base/words.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static char lower(char letter) {
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

// The bytes of the space at one end of the word, or 0.
static size_t space_at(Word word, bool at_end) {
    static const char *const spaces[] = {" ", "\t", "\xc2\xa0"};
    if (word.length == 0 || (signed char)word.start[at_end ? word.length - 1 : 0] > ' ') {
        return 0; // by far the commonest case
    }
    for (int i = 0; i < COUNT_OF(spaces); i++) {
        const size_t size = strlen(spaces[i]);
        if (word.length >= size &&
            memcmp(word.start + (at_end ? word.length - size : 0), spaces[i], size) == 0) {
            return size;
        }
    }
    return 0;
}

Word word_of(const char *text) {
    return word_trimmed((Word){text, strlen(text)});
}

Word word_trimmed(Word word) {
    for (size_t space = space_at(word, false); space > 0; space = space_at(word, false)) {
        word = (Word){word.start + space, word.length - space};
    }
    for (size_t space = space_at(word, true); space > 0; space = space_at(word, true)) {
        word.length -= space;
    }
    return word;
}

bool word_split(Word *rest, const char *separators, Word *piece) {
    if (rest->length == 0) {
        return false;
    }
    size_t length = 0;
    while (length < rest->length && !strchr(separators, rest->start[length])) {
        length++;
    }
    *piece = word_trimmed((Word){rest->start, length});
    const size_t taken = length < rest->length ? length + 1 : length;
    *rest = word_trimmed((Word){rest->start + taken, rest->length - taken});
    return true;
}

bool word_next_line(const char **rest, Word *line) {
    *line = (Word){*rest, strcspn(*rest, "\r\n")};
    *rest += line->length;
    *rest += **rest == '\r';
    *rest += **rest == '\n';
    return *rest > line->start;
}

bool word_is(Word word, const char *text) {
    if (word.length != strlen(text)) {
        return false;
    }
    for (size_t i = 0; i < word.length; i++) {
        if (lower(word.start[i]) != lower(text[i])) {
            return false;
        }
    }
    return true;
}

// Returns whether there was one to take off the front.
static bool take_joint(Word *word) {
    const size_t length = word->length;
    while (word->length > 0) {
        const size_t size = *word->start == '-' || *word->start == '_' ? 1 : space_at(*word, false);
        if (size == 0) {
            break;
        }
        *word = (Word){word->start + size, word->length - size};
    }
    return word->length < length;
}

bool word_spells(Word word, const char *name) {
    for (; *name; name++) {
        if (*name == '-' || *name == '_') {
            if (!take_joint(&word)) {
                return false;
            }
        } else if (word.length > 0 && lower(*word.start) == lower(*name)) {
            word = (Word){word.start + 1, word.length - 1};
        } else {
            return false;
        }
    }
    return word.length == 0;
}

bool word_means(Word word, const char *choice) {
    static const char *const synonyms[][2] = {{"yes", "on"}, {"yes", "true"}, {"yes", "1"},
                                              {"no", "off"}, {"no", "false"}, {"no", "0"}};
    for (int i = 0; i < COUNT_OF(synonyms); i++) {
        if (strcmp(choice, synonyms[i][0]) == 0 && word_is(word, synonyms[i][1])) {
            return true;
        }
    }
    return word_spells(word, choice);
}

Word word_before_semicolon(const char *value) {
    return word_trimmed((Word){value, strcspn(value, ";")});
}

bool word_copy(Word word, char *out, size_t size) {
    const size_t length = word.length < size ? word.length : size - 1;
    memcpy(out, word.start, length);
    out[length] = '\0';
    return length == word.length;
}

bool word_copy_lower(Word word, char *out, size_t size) {
    const bool whole = word_copy(word, out, size);
    for (char *letter = out; *letter; letter++) {
        *letter = lower(*letter);
    }
    return whole;
}

bool word_to_unsigned(Word word, uint64_t *number) {
    *number = 0;
    for (size_t i = 0; i < word.length; i++) {
        const uint64_t digit = (uint64_t)(unsigned char)word.start[i] - '0';
        if (digit > 9 || *number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        *number = *number * 10 + digit;
    }
    return word.length > 0;
}

static bool fraction_to_thousandths(Word digits, uint64_t *thousandths) {
    while (digits.length > 3 && digits.start[digits.length - 1] == '0') {
        digits.length--;
    }
    char padded[] = "000";
    if (digits.length > 3) {
        return false;
    }
    memcpy(padded, digits.start, digits.length);
    return word_to_unsigned((Word){padded, 3}, thousandths);
}

static bool has_space(Word word) {
    for (size_t i = 0; i < word.length; i++) {
        if (space_at((Word){word.start + i, word.length - i}, false) > 0) {
            return true;
        }
    }
    return false;
}

bool word_to_thousandths(Word word, int64_t *thousandths) {
    if (has_space(word)) {
        return false;
    }
    const bool negative = word.length > 0 && word.start[0] == '-';
    if (negative || (word.length > 0 && word.start[0] == '+')) {
        word = (Word){word.start + 1, word.length - 1};
    }
    Word digits;
    uint64_t whole = 0;
    uint64_t fraction = 0;
    if (!word_split(&word, ".,", &digits) || (digits.length == 0 && word.length == 0) ||
        (digits.length > 0 && !word_to_unsigned(digits, &whole)) ||
        !fraction_to_thousandths(word, &fraction) || whole >= INT64_MAX / 1000) {
        return false;
    }
    *thousandths = (int64_t)(whole * 1000 + fraction) * (negative ? -1 : 1);
    return true;
}

DecimalText decimal_text(int64_t thousandths) {
    DecimalText decimal;
    const uint64_t size = thousandths < 0 ? 0 - (uint64_t)thousandths : (uint64_t)thousandths;
    int length = snprintf(decimal.text, sizeof decimal.text, "%s%" PRIu64 ".%03d",
                          thousandths < 0 ? "-" : "", size / 1000, (int)(size % 1000));
    while (decimal.text[length - 1] == '0') {
        length--;
    }
    decimal.text[decimal.text[length - 1] == '.' ? length - 1 : length] = '\0';
    return decimal;
}

ShortText points_text(int64_t points) {
    char digits[24];
    const int count = snprintf(digits, sizeof digits, "%" PRId64, points);
    ShortText grouped = {0};
    char *out = grouped.text;
    for (int i = 0; i < count; i++) {
        if (i > 0 && digits[i - 1] != '-' && (count - i) % 3 == 0) {
            *out++ = ',';
        }
        *out++ = digits[i];
    }
    return grouped;
}

ShortText points_tiny(int64_t points) {
    static const char *const suffixes[] = {"K", "M", "B", "T", "Qa", "Qi"};
    if (points < 10000) {
        return points_text(points);
    }
    int suffix = 0;
    for (; points >= 1000000; points /= 1000) {
        suffix++;
    }
    const int step = points < 10000 ? 10 : points < 100000 ? 100 : 1000; // leaves three figures
    ShortText brief;
    snprintf(brief.text, sizeof brief.text, "%s%s", decimal_text(points / step * step).text,
             suffixes[suffix]);
    return brief;
}
