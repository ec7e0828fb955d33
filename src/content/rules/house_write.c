// Writes rules out as a house file.
#include "base/words.h"
#include "content/house_text.h"
#include "core/field_value.h"

#include <string.h>

// A quote inside the text passes for its end if what follows looks like a comment.
static bool can_enclose(char quote, const char *text) {
    for (const char *at = strchr(text, quote); at; at = strchr(at + 1, quote)) {
        const Word after = word_of(at + 1);
        if (after.length > 0 && strchr(";#", after.start[0])) {
            return false;
        }
    }
    return true;
}

static const char *quote_for(const char *text) {
    if (!strpbrk(text, ";#") && text[0] != '"' && text[0] != '\'') {
        return "";
    }
    if (can_enclose('"', text)) {
        return "\"";
    }
    return can_enclose('\'', text) ? "'" : "";
}

static void write_text(const char *key, const char *text, FILE *out) {
    if (text[0] != '\0') {
        fprintf(out, "%s = %s%s%s\n", key, quote_for(text), text, quote_for(text));
    }
}

void house_text_write(const HouseTitle *title, const char *based_on, Difficulty difficulty,
                      const Rules *rules, FILE *out) {
    fputs("[rules]\n", out);
    write_text("name", title->name.text, out);
    write_text("about", title->about, out);
    fprintf(out, "based_on = %s\ndifficulty = %s\n", based_on, difficulty_id(difficulty));
    const FieldTable table = rules_fields();
    for (int i = 0; i < table.count; i++) {
        const Field *field = &table.fields[i];
        if (i == 0 || strcmp(field->section, table.fields[i - 1].section) != 0) {
            fprintf(out, "\n[%s]\n", field->section);
        }
        fprintf(out, "%s = %s\n", field->key, field_value_text(field, rules).text);
    }
}
