#include "story_text.h"

#include "base/words.h"

#include <string.h>

bool key_claim(int *line, const IniEntry *entry, Error *error) {
    if (*line != 0) {
        return error_set(error, "%s is already set on line %d", entry->key, *line);
    }
    *line = entry->line;
    return true;
}

bool key_require(const Field *field, int line, Error *error) {
    return line != 0 || error_set(error, "'%s' in [%s] is not set", field->key, field->section);
}

bool keys_require(FieldTable table, const int *lines, Error *error) {
    for (int i = 0; i < table.count; i++) {
        if (!key_require(&table.fields[i], lines[i], error)) {
            return false;
        }
    }
    return true;
}

const Character *story_find_character(const TourOutline *outline, const char *word) {
    for (int i = 0; i < outline->cast_count; i++) {
        if (word_is(word_of(word), outline->cast[i].word)) {
            return &outline->cast[i];
        }
    }
    return NULL;
}

bool story_add_line(Story *story, int most, const TourOutline *outline, const IniEntry *entry,
                    Error *error) {
    const Character *speaker = story_find_character(outline, entry->key);
    if (!speaker) {
        return error_set(error, "there is no '%s' in the Tour's [cast]", entry->key);
    }
    if (story->count == most) {
        return error_set(error, "[%s] holds at most %d line%s", entry->section, most,
                         most == 1 ? "" : "s");
    }
    StoryLine *line = &story->lines[story->count++];
    memcpy(line->speaker, speaker->name, sizeof line->speaker);
    line->look = speaker->look;
    return ini_entry_copy(entry, line->text, sizeof line->text, error);
}
