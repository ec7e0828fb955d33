#include "content/field_text.h"

#include "base/language.h"
#include "base/words.h"
#include "core/rules.h"

#include <stdio.h>
#include <string.h>

static int distance_from(const Field *field, const IniEntry *entry) {
    return ini_entry_distance(entry, field->section, field->key);
}

static const Field *nearest_in(FieldTable table, const IniEntry *entry, const Field *nearest) {
    for (int i = 0; i < table.count; i++) {
        if (distance_from(&table.fields[i], entry) < distance_from(nearest, entry)) {
            nearest = &table.fields[i];
        }
    }
    return nearest;
}

static bool refuse_unknown(const FieldReader *reader, const IniEntry *entry, Error *error) {
    const Field *nearest = nearest_in(reader->table, entry, &reader->table.fields[0]);
    nearest = nearest_in(reader->others, entry, nearest);
    if (entry->section[0] == '\0' && nearest->section) {
        return error_set(error,
                         "unknown key '%s' above the first [section]; the nearest is '%s' in [%s]",
                         entry->key, nearest->key, nearest->section);
    }
    return error_set(error, "unknown key '%s' in [%s]; the nearest is '%s' in [%s]", entry->key,
                     entry->section, nearest->key,
                     nearest->section ? nearest->section : entry->section);
}

// "1,000" is a thousand to some and one to others, and so is "1.000" for a whole number. For a
// decimal key there is no doubt if the thousands would be out of range.
static bool may_group_thousands(const Field *field, Word word, int64_t thousandths) {
    if (word.length <= 4 || word.start[0] == '0') {
        return false;
    }
    const char mark = word.start[word.length - 4];
    return field->kind == FIELD_DECIMAL ? mark == ',' && thousandths <= field->most / THOUSAND
                                        : mark == ',' || mark == '.';
}

static bool read_number(const Field *field, Word word, int *number, Error *error) {
    const int unit = field->kind == FIELD_DECIMAL ? 1 : THOUSAND;
    int64_t thousandths = 0;
    const bool is_number = word_to_thousandths(word, &thousandths);
    if (is_number && may_group_thousands(field, word, thousandths)) {
        return error_set(error, "'%.*s' could be read two ways: write %s without the '%c'",
                         (int)word.length, word.start, field->key, word.start[word.length - 4]);
    }
    if (!is_number || thousandths % unit != 0) {
        return error_set(error, "%s needs %s, not '%.*s'", field->key,
                         unit == 1 ? MESSAGE("a number with at most three decimals")
                                   : MESSAGE("a whole number"),
                         (int)word.length, word.start);
    }
    if (thousandths / unit < field->least || thousandths / unit > field->most) {
        return error_set(error, "%s must be from %s to %s, not %.*s", field->key,
                         decimal_text((int64_t)field->least * unit).text,
                         decimal_text((int64_t)field->most * unit).text, (int)word.length,
                         word.start);
    }
    *number = (int)(thousandths / unit);
    return true;
}

static bool read_pairs(const Field *field, Word rest, Pairs *pairs, Error *error) {
    *pairs = (Pairs){0};
    if (memchr(rest.start, ';', rest.length)) {
        return error_set(error, "put commas between the pairs of %s, and a space before a comment",
                         field->key);
    }
    Word item;
    while (word_split(&rest, ",", &item)) {
        Word bad = item;
        Word good;
        if (!word_split(&bad, "+", &good) || bad.length == 0) {
            return error_set(error, "%s needs pairs such as '2+1, 3+0', not '%.*s'", field->key,
                             (int)item.length, item.start);
        }
        if (pairs->count == PAIRS_MAX) {
            return error_set(error, "%s holds at most %d pairs", field->key, PAIRS_MAX);
        }
        Pair *pair = &pairs->items[pairs->count++];
        if (!read_number(field, good, &pair->good, error) ||
            !read_number(field, bad, &pair->bad, error)) {
            return false;
        }
    }
    return pairs->count > 0 || error_set(error, "%s needs at least one pair", field->key);
}

static bool read_choice(const Field *field, Word word, int *choice, Error *error) {
    const char *const *words = rules_field_words(field);
    char choices[128] = "";
    for (*choice = 0; *choice <= field->most; (*choice)++) {
        if (word_means(word, words[*choice])) {
            return true;
        }
        const size_t length = strlen(choices);
        snprintf(choices + length, sizeof choices - length, "%s%s", *choice > 0 ? ", " : "",
                 words[*choice]);
    }
    return error_set(error, "%s is one of %s, not '%.*s'", field->key, choices, (int)word.length,
                     word.start);
}

int field_table_find(FieldTable table, const IniEntry *entry) {
    const Word section = word_of(entry->section);
    const Word key = word_of(entry->key);
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (word_spells(key, field->key) &&
            (!field->section || word_spells(section, field->section))) {
            return i;
        }
    }
    return -1;
}

bool field_reader_visit(void *reader, const IniEntry *entry, Error *error) {
    FieldReader *self = reader;
    const int index = field_table_find(self->table, entry);
    if (index < 0) {
        return refuse_unknown(self, entry, error);
    }
    const Field *field = &self->table.fields[index];
    if (self->lines[index] != 0) {
        return error_set(error, "%s is already set on line %d", field->key, self->lines[index]);
    }
    self->lines[index] = entry->line;
    void *place = field_place(field, self->values);
    if (field->kind == FIELD_CHOICE) {
        return read_choice(field, word_before_semicolon(entry->value), place, error);
    }
    return field->kind == FIELD_PAIRS
               ? read_pairs(field, word_of(entry->value), place, error)
               : read_number(field, word_before_semicolon(entry->value), place, error);
}
