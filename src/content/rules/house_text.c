#include "content/house_text.h"

#include "base/words.h"

#include <string.h>

enum { HEAD_NAME, HEAD_ABOUT, HEAD_BASED_ON, HEAD_DIFFICULTY, HEAD_COUNT };

// They hold text and not numbers, so only their names are filled in.
static const Field head_fields[HEAD_COUNT] = {
    [HEAD_NAME] = {.section = "rules", .key = "name"},
    [HEAD_ABOUT] = {.section = "rules", .key = "about"},
    [HEAD_BASED_ON] = {.section = "rules", .key = "based_on"},
    [HEAD_DIFFICULTY] = {.section = "rules", .key = "difficulty"},
};

typedef struct {
    HouseText *text;
    FieldReader rules;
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

static bool read_head(HouseText *text, int key, const IniEntry *entry, Error *error) {
    switch (key) {
    case HEAD_NAME:
        text->title.name = rules_name(entry->text);
        return true;
    case HEAD_ABOUT:
        safe_text_copy(entry->text, text->title.about, sizeof text->title.about);
        return true;
    case HEAD_BASED_ON:
        return word_copy(word_before_semicolon(entry->value), text->based_on,
                         sizeof text->based_on);
    default:
        return read_difficulty(word_before_semicolon(entry->value), &text->difficulty, error);
    }
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    const int key = field_table_find(reading->rules.others, entry);
    if (key < 0) {
        return field_reader_visit(&reading->rules, entry, error);
    }
    if (reading->head_lines[key] != 0) {
        return error_set(error, "%s is already set on line %d", head_fields[key].key,
                         reading->head_lines[key]);
    }
    reading->head_lines[key] = entry->line;
    return read_head(reading->text, key, entry, error);
}

bool house_text_read(Document document, HouseText *text, HouseFault *fault) {
    *text = (HouseText){.values = rules_neutral()};
    Reading reading = {
        .text = text,
        .rules = {.table = rules_fields(),
                  .values = &text->values,
                  .others = {head_fields, HEAD_COUNT}},
    };
    Error cause;
    int line = 0;
    if (!ini_text_scan(document, visit, &reading, &line, &cause)) {
        return house_fault_set(fault, line, &cause);
    }
    if (text->title.name.text[0] == '\0') {
        text->title.name = house_name_from_path(document.name);
    }
    text->based_on_line = reading.head_lines[HEAD_BASED_ON];
    text->difficulty_line = reading.head_lines[HEAD_DIFFICULTY];
    memcpy(text->lines, reading.rules.lines, sizeof text->lines);
    return true;
}
