#include "clause_text.h"

#include "base/language.h"
#include "content/ini_values.h"

#include <string.h>

enum { THINGS_NAMED_MAX = 6 }; // so that the card's sentence fits on it

static const char *const when_words[WHEN_COUNT] = {
    [WHEN_ALWAYS] = "always",
    [WHEN_WEARS] = "wears",
    [WHEN_LACKS] = "lacks",
    [WHEN_SIZE] = "size",
    [WHEN_THINGS_FROM] = "things_from",
    [WHEN_THINGS_UP_TO] = "things_up_to",
    [WHEN_SAME_SIZE] = "same_size",
    [WHEN_OTHER_SIZE] = "other_size",
    [WHEN_SAME_FUR] = "same_fur",
    [WHEN_NEW_FUR] = "new_fur",
    [WHEN_FIRST_SEATS] = "first_seats",
    [WHEN_LAST_SEATS] = "last_seats",
    [WHEN_LAST_CATS] = "last_cats",
    [WHEN_METER_FROM] = "meter_from",
    [WHEN_METER_UNDER] = "meter_under",
    [WHEN_AFTER_CRASHER] = "after_crasher",
    [WHEN_BRIBE] = "bribe",
};

static const char *const per_words[PER_COUNT] = {
    [PER_NOTHING] = "nothing",
    [PER_THING] = "thing",
    [PER_CAT_INSIDE] = "cat_inside",
    [PER_WEARER_INSIDE] = "wearer_inside",
    [PER_SIZE_INSIDE] = "size_inside",
    [PER_EMPTY_SEAT] = "empty_seat",
    [PER_FISH] = "fish",
    [PER_TEN_METER] = "ten_meter",
    [PER_RESERVE] = "reserve",
};

// The word may itself be typed with spaces, so each place where it could end is tried.
static int read_word(const IniEntry *entry, const char *const *words, int count, Word *operand,
                     Error *error) {
    const Word value = word_before_semicolon(entry->value);
    for (size_t end = value.length; end > 0; end--) {
        const Word after = {value.start + end, value.length - end};
        *operand = word_trimmed(after);
        const int found = choice_find(word_trimmed((Word){value.start, end}), words, count);
        if (found >= 0 && (after.length == 0 || operand->start != after.start)) {
            return found;
        }
    }
    return choice_read(entry->key, entry->value, words, count, error);
}

// "hat" stands for every hat, and "crown" will do for "hat:crown".
static AttributeSet things_called(Word word, const Catalogue *catalogue) {
    AttributeSet things = 0;
    for (int i = 0; i < catalogue->count; i++) {
        const Attribute *attribute = &catalogue->attributes[i];
        if (word_is(word, slot_id(attribute->slot)) || word_is(word, attribute->id) ||
            word_is(word, strchr(attribute->id, ':') + 1) || word_spells(word, attribute->name)) {
            things |= attribute_bit(i);
        }
    }
    return things;
}

static bool read_things(const char *word, Word rest, const Catalogue *catalogue,
                        AttributeSet *things, Error *error) {
    Word name;
    for (int count = 0; word_split(&rest, ",", &name); count++) {
        const AttributeSet named = things_called(name, catalogue);
        if (!named) {
            return error_set(error,
                             "no cat has '%.*s': name a slot, such as hat, or a thing, such as "
                             "hat:crown, with commas between",
                             (int)name.length, name.start);
        }
        if (!room_check(count, THINGS_NAMED_MAX, MESSAGE("things in one condition"), error)) {
            return false;
        }
        *things |= named;
    }
    return *things != 0 || error_set(error, "say what, as in '%s hat'", word);
}

static bool read_operand(const char *word, Takes takes, Word operand, const Catalogue *catalogue,
                         Clause *clause, Error *error) {
    char typed[INI_LINE_SIZE];
    uint64_t number = 0;
    word_copy(operand, typed, sizeof typed);
    switch (takes) {
    case TAKES_ATTRIBUTES:
        return read_things(word, operand, catalogue, &clause->attributes, error);
    case TAKES_SIZE:
        clause->number = choice_read("a size", typed, size_ids, SIZE_COUNT, error);
        return clause->number >= 0;
    case TAKES_NUMBER:
        if (!word_to_unsigned(operand, &number) || number > CLAUSE_NUMBER_MAX) {
            return error_set(error, "%s needs a whole number from 0 to %d after it, not '%s'", word,
                             CLAUSE_NUMBER_MAX, typed);
        }
        clause->number = (int)number;
        return true;
    default:
        return operand.length == 0 ||
               error_set(error, "%s takes nothing after it, not '%s'", word, typed);
    }
}

bool when_text_read(const IniEntry *entry, const Catalogue *catalogue, Clause *when, Error *error) {
    Word operand = {0};
    when->kind = read_word(entry, when_words, WHEN_COUNT, &operand, error);
    return when->kind >= 0 && read_operand(when_words[when->kind], when_takes((When)when->kind),
                                           operand, catalogue, when, error);
}

bool per_text_read(const IniEntry *entry, const Catalogue *catalogue, Clause *per, Error *error) {
    Word operand = {0};
    per->kind = read_word(entry, per_words, PER_COUNT, &operand, error);
    return per->kind >= 0 && read_operand(per_words[per->kind], per_takes((Per)per->kind), operand,
                                          catalogue, per, error);
}

static void write_operand(const Clause *clause, Takes takes, const Catalogue *catalogue,
                          FILE *out) {
    if (takes == TAKES_NUMBER) {
        fprintf(out, " %d", clause->number);
    } else if (takes == TAKES_SIZE) {
        fprintf(out, " %s", size_ids[clause->number]);
    }
    for (AttributeSet left = clause->attributes; left;) {
        const Attribute *first = &catalogue->attributes[attribute_first(left)];
        const AttributeSet slot = catalogue->in_slot[first->slot];
        const bool whole_slot = (left & slot) == slot;
        fprintf(out, "%s %s", left == clause->attributes ? "" : ",",
                whole_slot ? slot_id(first->slot) : first->id);
        left &= whole_slot ? ~slot : left - 1;
    }
    fputc('\n', out);
}

void when_text_write(const Clause *when, const Catalogue *catalogue, FILE *out) {
    if (when->kind != WHEN_ALWAYS) {
        fprintf(out, "when = %s", when_words[when->kind]);
        write_operand(when, when_takes((When)when->kind), catalogue, out);
    }
}

void per_text_write(const Clause *per, const Catalogue *catalogue, FILE *out) {
    if (per->kind != PER_NOTHING) {
        fprintf(out, "per = %s", per_words[per->kind]);
        write_operand(per, per_takes((Per)per->kind), catalogue, out);
    }
}
