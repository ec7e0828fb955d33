#include "content/house_text.h"

#include "content/cards_text.h"
#include "core/field_value.h"

#include <string.h>

enum { HEAD_NAME, HEAD_ABOUT, HEAD_PICTURE, HEAD_BASED_ON, HEAD_DIFFICULTY, HEAD_COUNT };

// They hold text and not numbers, so only their names are filled in.
static const Field head_fields[HEAD_COUNT] = {
    [HEAD_NAME] = {.section = "rules", .key = "name"},
    [HEAD_ABOUT] = {.section = "rules", .key = "about"},
    [HEAD_PICTURE] = {.section = "rules", .key = "picture"},
    [HEAD_BASED_ON] = {.section = "rules", .key = "based_on"},
    [HEAD_DIFFICULTY] = {.section = "rules", .key = "difficulty"},
};

typedef struct {
    HouseText *text;
    FieldReader rules;
    CardReader cards;
    int head_lines[HEAD_COUNT];
} Reading;

bool house_fault_set(HouseFault *fault, int line, const Error *cause) {
    fault->line = line;
    safe_text_copy(cause->text, fault->cause, sizeof fault->cause);
    return false;
}

RulesName house_name_from_path(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *start = slash ? slash + 1 : path;
    const char *dot = strrchr(start, '.');
    char stem[256];
    word_copy((Word){start, dot && dot > start ? (size_t)(dot - start) : strlen(start)}, stem,
              sizeof stem);
    const RulesName name = rules_name(stem);
    return name.text[0] != '\0' ? name : rules_name("House rules");
}

static bool read_difficulty(Word word, Difficulty *difficulty, Error *error) {
    for (*difficulty = 0; *difficulty < DIFFICULTY_COUNT; (*difficulty)++) {
        if (word_spells(word, difficulty_id(*difficulty))) {
            return true;
        }
    }
    return error_set(error, "difficulty is one of easy, normal, hard, not '%.*s'", (int)word.length,
                     word.start);
}

static bool read_picture(Word word, const Deck *deck, CardId *picture, Error *error) {
    for (const Card *card = deck->cards; card < deck->cards + deck->count; card++) {
        if (word_spells(word, card->id.text)) {
            *picture = card->picture.text[0] != '\0' ? card->picture : card->id;
            return true;
        }
    }
    return error_set(error, "picture is the id of one of the game's cards, not '%.*s'",
                     (int)word.length, word.start);
}

static bool read_head(HouseText *text, const Deck *deck, int key, const IniEntry *entry,
                      Error *error) {
    switch (key) {
    case HEAD_NAME:
        text->title.name = rules_name(entry->text);
        return true;
    case HEAD_ABOUT:
        safe_text_copy(entry->text, text->title.about, sizeof text->title.about);
        return true;
    case HEAD_PICTURE:
        return read_picture(word_before_semicolon(entry->value), deck, &text->title.picture, error);
    case HEAD_BASED_ON:
        return word_copy(word_before_semicolon(entry->value), text->based_on,
                         sizeof text->based_on);
    default:
        return read_difficulty(word_before_semicolon(entry->value), &text->difficulty, error);
    }
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    if (card_reader_wants(entry)) {
        return card_reader_visit(&reading->cards, entry, error);
    }
    if (entry->key[0] == '\0') {
        return true;
    }
    const int key = field_table_find(reading->rules.others, entry);
    if (key < 0) {
        return field_reader_visit(&reading->rules, entry, error);
    }
    if (reading->head_lines[key] != 0) {
        return error_set(error, "%s is already set on line %d", head_fields[key].key,
                         reading->head_lines[key]);
    }
    reading->head_lines[key] = entry->line;
    return read_head(reading->text, reading->cards.shipped, key, entry, error);
}

bool house_text_read(Document document, const Rulebook *rulebook, HouseText *text,
                     HouseFault *fault) {
    *text = (HouseText){.values = rules_neutral()};
    Reading reading = {
        .text = text,
        .rules = {.table = rules_fields(),
                  .values = &text->values,
                  .others = {head_fields, HEAD_COUNT}},
        .cards = {rulebook->catalogue, .shipped = rulebook->deck},
    };
    CardReader *cards = &reading.cards;
    Error cause;
    int line = 0;
    if (!ini_text_scan(document, visit, &reading, &line, &cause) ||
        !card_reader_finish(cards, &cause)) {
        return house_fault_set(fault, cards->fault_line ? cards->fault_line : line, &cause);
    }
    text->cards.count = cards->read.count;
    text->cards_line = cards->first_line;
    memcpy(text->cards.cards, cards->read.cards, sizeof text->cards.cards);
    if (text->title.name.text[0] == '\0') {
        text->title.name = house_name_from_path(document.name);
    }
    text->based_on_line = reading.head_lines[HEAD_BASED_ON];
    text->difficulty_line = reading.head_lines[HEAD_DIFFICULTY];
    memcpy(text->lines, reading.rules.lines, sizeof text->lines);
    return true;
}

typedef struct {
    const Field *field; // NULL for none
    Error cause;
} Conflict;

static Conflict conflict_in(const Rules *rules) {
    Conflict conflict = {0};
    conflict.field = rules_find_conflict(rules, &conflict.cause);
    return conflict;
}

static Conflict conflict_without(const Field *change, const Rules *base, Rules rules) {
    field_value_copy(change, base, &rules);
    return conflict_in(&rules);
}

// Undoes each change that has no part in the conflict, so that other mistakes cannot confuse it.
static Rules needed_for(const Conflict *conflict, const Rules *base, Rules rules) {
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        const Conflict left = conflict_without(&table.fields[i], base, rules);
        if (left.field == conflict->field && strcmp(left.cause.text, conflict->cause.text) == 0) {
            field_value_copy(&table.fields[i], base, &rules);
        }
    }
    return rules;
}

// The last line whose undoing would cure it or, failing that, the last that has a part in it.
static int line_to_blame(const HouseText *text, const Conflict *conflict, const Rules *base,
                         const Rules *rules) {
    const FieldTable table = rules_fields();
    const Rules needed = needed_for(conflict, base, *rules);
    int curing = 0;
    int involved = 0;
    for (int i = 0; i < table.count; i++) {
        if (field_value_differs(&table.fields[i], &needed, base)) {
            involved = int_max(involved, text->lines[i]);
            if (!conflict_without(&table.fields[i], base, needed).field) {
                curing = int_max(curing, text->lines[i]);
            }
        }
    }
    return curing > 0 ? curing : involved;
}

bool house_text_apply(const HouseText *text, const Rules *base, Rules *rules, HouseFault *fault) {
    const FieldTable table = rules_fields();
    *rules = *base;
    for (int i = 0; i < table.count; i++) {
        if (text->lines[i] != 0) {
            field_value_copy(&table.fields[i], &text->values, rules);
        }
    }
    const Conflict conflict = conflict_in(rules);
    const Field *field = conflict.field;
    if (!field) {
        return true;
    }
    if (field_value_differs(field, rules, base)) {
        return house_fault_set(fault, text->lines[field - table.fields], &conflict.cause);
    }
    Error cause;
    error_set(&cause, "%s (%s in [%s] is %s)", conflict.cause.text, field->key, field->section,
              field_value_text(field, rules).text);
    return house_fault_set(fault, line_to_blame(text, &conflict, base, rules), &cause);
}

void house_text_write(const HouseTitle *title, const char *based_on, Difficulty difficulty,
                      const Rules *rules, FILE *out) {
    fputs("[rules]\n", out);
    ini_write_text("name", title->name.text, out);
    ini_write_text("about", title->about, out);
    ini_write_text("picture", title->picture.text, out);
    fprintf(out, "based_on = %s\ndifficulty = %s\n", based_on, difficulty_id(difficulty));
    const FieldTable table = rules_fields();
    const Rules neutral = rules_neutral();
    const char *section = "";
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (!rules_have_seats(rules) && rules_field_needs_seats(field) &&
            !field_value_differs(field, rules, &neutral)) {
            continue;
        }
        if (strcmp(field->section, section) != 0) {
            section = field->section;
            fprintf(out, "\n[%s]\n", field->section);
        }
        fprintf(out, "%s = %s\n", field->key, field_value_text(field, rules).text);
    }
}
