#include "content/ini_values.h"

#include <stdio.h>
#include <string.h>

int choice_find(Word word, const char *const *choices, int count) {
    for (int i = 0; i < count; i++) {
        if (choices[i] && word_spells(word, choices[i])) {
            return i;
        }
    }
    return -1;
}

int choice_read(const char *subject, const char *word, const char *const *choices, int count,
                Error *error) {
    const int choice = choice_find(word_of(word), choices, count);
    if (choice < 0) {
        char list[sizeof error->text / 2] = "";
        for (int i = 0; i < count; i++) {
            const char *before = i == count - 1 ? " or " : ", ";
            const size_t length = strlen(list);
            snprintf(list + length, sizeof list - length, "%s%s", i > 0 ? before : "", choices[i]);
        }
        error_set(error, "%s is %s, not '%s'", subject, list, word);
    }
    return choice;
}

bool room_check(int count, int max, const char *things, Error *error) {
    return count < max || error_set(error, "there can be at most %d %s", max, things);
}

bool key_claim(int *line, const IniEntry *entry, Error *error) {
    if (*line != 0) {
        return error_set(error, "%s is already set on line %d", entry->key, *line);
    }
    *line = entry->line;
    return true;
}

int key_read(const IniEntry *entry, const char *const *keys, int count, int *lines, Error *error) {
    const int key = choice_find(word_of(entry->key), keys, count);
    if (key < 0) {
        error_set(error, "unknown key '%s'", entry->key);
    }
    return key >= 0 && key_claim(&lines[key], entry, error) ? key : -1;
}
