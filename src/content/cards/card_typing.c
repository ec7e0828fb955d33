#include "card_typing.h"

#include "content/ini_values.h"

#include <string.h>

enum { TYPO_DISTANCE_MAX = 4 }; // two letters, as ini_entry_distance counts

static Word first_word(const IniEntry *entry, Word *rest) {
    Word first = word_of("");
    *rest = word_of(entry->section);
    word_split(rest, " \t:._-", &first);
    return first;
}

int heading_kind(const IniEntry *entry, Word *rest) {
    const Word kind = first_word(entry, rest);
    return word_is(kind, "favor") ? CARD_FAVOUR : choice_find(kind, card_kind_ids, CARD_KIND_COUNT);
}

bool heading_is_misspelt(const IniEntry *entry) {
    IniEntry typed = {0};
    Word rest;
    word_copy(first_word(entry, &rest), typed.key, sizeof typed.key);
    bool near = strcmp(typed.key, "card") == 0;
    for (CardKind kind = 0; kind < CARD_KIND_COUNT; kind++) {
        near = near || ini_entry_distance(&typed, NULL, card_kind_ids[kind]) <= TYPO_DISTANCE_MAX;
    }
    return near && rest.length > 0;
}

bool id_read(Word word, CardId *id, Error *error) {
    const bool fits = word_copy_lower(word_trimmed(word), id->text, sizeof id->text);
    for (char *gap = strpbrk(id->text, " _"); gap; gap = strpbrk(gap, " _")) {
        *gap = '-';
    }
    return (fits && card_id_is_valid(id->text)) ||
           error_set(error,
                     "'%.*s' will not do for an id, which is 1 to %d of the letters a to z, digits "
                     "and hyphens, as in [staff my-cat]",
                     (int)word.length, word.start, CARD_ID_SIZE - 1);
}

static bool take_prefix(Word *word, const char *mark) {
    const size_t length = strlen(mark);
    const bool found = word->length >= length && word_is((Word){word->start, length}, mark);
    *word = found ? word_trimmed((Word){word->start + length, word->length - length}) : *word;
    return found;
}

static bool take_suffix(Word *word, const char *mark) {
    const size_t length = strlen(mark);
    const bool found = word->length >= length &&
                       word_is((Word){word->start + word->length - length, length}, mark);
    *word = found ? word_trimmed((Word){word->start, word->length - length}) : *word;
    return found;
}

// Those of “Yes,” he said, “no.” are part of the text.
static void unquote(char *text) {
    Word inner = word_of(text);
    if (take_prefix(&inner, "“") && take_suffix(&inner, "”") && !strstr(inner.start, "“")) {
        memmove(text, inner.start, inner.length);
        text[inner.length] = '\0';
    }
}

IniEntry entry_unquoted(const IniEntry *entry) {
    IniEntry plain = *entry;
    unquote(plain.value);
    unquote(plain.text);
    return plain;
}

Word effect_number(Effect effect, Word value) {
    static const char *const times[] = {"x", "×", "*"};
    const bool scales = effect == EFFECT_MULTIPLY || effect == EFFECT_DRAIN ||
                        effect == EFFECT_BRIBES || effect == EFFECT_RENT;
    const bool is_share =
        effect == EFFECT_HATS || effect == EFFECT_FINERY || effect == EFFECT_PAIRS;
    Word bare = value;
    bool marked = is_share && take_suffix(&bare, "%");
    // A boost of x1.5 would not multiply by 1.5, so only +1.5x will do.
    for (int i = 0; i < COUNT_OF(times) && !marked; i++) {
        marked = (scales && take_prefix(&bare, times[i])) ||
                 ((scales || effect == EFFECT_BOOST) && take_suffix(&bare, times[i]));
    }
    return word_to_thousandths(bare, &(int64_t){0}) ? bare : value;
}
