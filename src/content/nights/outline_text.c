// The file that the Tour's nights share: its venues, its cast and its ending.
#include "base/words.h"
#include "content/catalogue_text.h"
#include "story_text.h"

#include <string.h>

enum { STARS_A_NIGHT = 3 };

#define NAME(in, name, member)                                                                     \
    { .section = (in), .key = (name), .offset = offsetof(TourOutline, member) }
#define OPENS(name, venue)                                                                         \
    {                                                                                              \
        "venues", name, FIELD_WHOLE, offsetof(TourOutline, venues[venue].stars_to_open), 0,        \
            (venue)*NIGHTS_A_VENUE *STARS_A_NIGHT, 0                                               \
    }

static const Field name_fields[] = {
    NAME("venues", "first", venues[0].name),
    NAME("venues", "second", venues[1].name),
    NAME("venues", "third", venues[2].name),
    NAME("headliners", "first", venues[0].headliner),
    NAME("headliners", "second", venues[1].headliner),
    NAME("headliners", "third", venues[2].headliner),
    NAME("regulars", "first", regulars[0]),
    NAME("regulars", "second", regulars[1]),
    NAME("regulars", "third", regulars[2]),
};

static const Field opening_fields[] = {OPENS("second_opens_at", 1), OPENS("third_opens_at", 2)};

typedef struct {
    const Catalogue *catalogue;
    TourOutline *outline;
    FieldReader numbers;
    int name_lines[COUNT_OF(name_fields)];
} OutlineReading;

static bool add_character(OutlineReading *reading, const IniEntry *entry, Error *error) {
    TourOutline *outline = reading->outline;
    if (story_find_character(outline, entry->key)) {
        return error_set(error, "%s is already in the cast", entry->key);
    }
    if (outline->cast_count == CAST_MAX) {
        return error_set(error, "the cast holds at most %d", CAST_MAX);
    }
    Character *added = &outline->cast[outline->cast_count++];
    Word look = word_of(entry->value);
    Word name;
    if (!word_split(&look, ":", &name) || name.length == 0 ||
        !word_copy(name, added->name, sizeof added->name) ||
        !word_copy(word_of(entry->key), added->word, sizeof added->word)) {
        return error_set(error, "a character needs a word and a name of 1 to %d bytes",
                         STORY_NAME_SIZE - 1);
    }
    return look.length == 0 || cat_text_read(look.start, reading->catalogue, &added->look, error);
}

static bool visit_outline(void *context, const IniEntry *entry, Error *error) {
    OutlineReading *reading = context;
    TourOutline *outline = reading->outline;
    if (strcmp(entry->section, "cast") == 0) {
        return add_character(reading, entry, error);
    }
    if (strcmp(entry->section, "ending") == 0) {
        return story_add_line(&outline->ending, STORY_LINES_MAX, outline, entry, error);
    }
    const int key = field_table_find(reading->numbers.others, entry);
    if (key < 0) {
        return field_reader_visit(&reading->numbers, entry, error);
    }
    return key_claim(&reading->name_lines[key], entry, error) &&
           ini_entry_copy(entry, field_place(&name_fields[key], outline), STORY_NAME_SIZE, error);
}

bool tour_outline_read(Document document, const Catalogue *catalogue, TourOutline *outline,
                       Error *error) {
    *outline = (TourOutline){0};
    OutlineReading reading = {
        .catalogue = catalogue,
        .outline = outline,
        .numbers = {.table = {opening_fields, COUNT_OF(opening_fields)},
                    .values = outline,
                    .others = {name_fields, COUNT_OF(name_fields)}},
    };
    if (!ini_text_read(document, visit_outline, &reading, error)) {
        return false;
    }
    const bool whole = keys_require(reading.numbers.others, reading.name_lines, error) &&
                       keys_require(reading.numbers.table, reading.numbers.lines, error) &&
                       (outline->ending.count > 0 || error_set(error, "[ending] needs a line"));
    return whole || error_locate(error, document.name, 0);
}
