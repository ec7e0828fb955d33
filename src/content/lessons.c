#include "content/lessons.h"

#include "content/catalogue_text.h"
#include "content/ini_values.h"
#include "core/run.h"

typedef enum {
    KEY_VIP,
    KEY_BANNED,
    KEY_CAT,
    KEY_TITLE,
    KEY_TEXT,
    KEY_POINT_AT,
    KEY_BRINGS,
    KEY_COUNT
} Key;

static const char *const key_names[KEY_COUNT] = {"vip",  "banned",   "cat",   "title",
                                                 "text", "point_at", "brings"};

static const char *const focus_ids[FOCUS_COUNT] = {"nothing", "matches", "meter",
                                                   "combo",   "pay",     "chain"};

typedef struct {
    const Catalogue *catalogue;
    Lessons *lessons;
    int lines[KEY_COUNT]; // where each key of the list and of the latest lesson was set, or 0
} Reading;

static bool read_section(const char *text, const Catalogue *catalogue, Section *section,
                         Error *error) {
    AttributeSet rows = 0;
    if (!attributes_text_read(text, catalogue, &rows, error)) {
        return false;
    }
    for (; rows; rows &= rows - 1) {
        section_add(section, catalogue, attribute_bit(attribute_first(rows)));
    }
    return true;
}

static bool read_presents(const char *text, Presents *presents, Error *error) {
    enum { SPRIGS = 3 };
    Word rest = word_of(text);
    Word word;
    while (word_split(&rest, ",", &word)) {
        if (word_is(word, "catnip")) {
            presents->sprigs = SPRIGS;
        } else if (word_is(word, "gift")) {
            presents->gift = true;
        } else if (word_is(word, "tip")) {
            presents->tip = true;
        } else if (word_is(word, "ticket")) {
            presents->ticket = true;
        } else {
            return error_set(error, "a cat brings catnip, gift, tip or ticket, not '%.*s'",
                             (int)word.length, word.start);
        }
    }
    return true;
}

static bool add_cat(Reading *reading, const char *text, Error *error) {
    Lessons *lessons = reading->lessons;
    if (!room_check(lessons->script.count, SCRIPT_CATS_MAX, "cats", error)) {
        return false;
    }
    const int index = lessons->script.count++;
    if (index > 0) {
        lessons->lessons[index] = lessons->lessons[index - 1];
    }
    for (Key key = index == 0 ? KEY_VIP : KEY_CAT; key < KEY_COUNT; key++) {
        reading->lines[key] = 0;
    }
    return cat_text_read(text, reading->catalogue, &lessons->script.cats[index], error);
}

static bool visit(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    const int key = key_read(entry, key_names, KEY_COUNT, reading->lines, error);
    if (key < 0) {
        return false;
    }
    Script *script = &reading->lessons->script;
    if (key == KEY_VIP || key == KEY_BANNED) {
        GuestList *list = script->count == 0 ? &script->list : &script->later_list;
        script->later_from = script->count;
        return read_section(entry->value, reading->catalogue,
                            &list->sides[key == KEY_VIP ? SIDE_VIP : SIDE_BANNED], error);
    }
    if (key == KEY_CAT) {
        return add_cat(reading, entry->value, error);
    }
    if (script->count == 0) {
        return error_set(error, "a lesson begins with its cat");
    }
    if (key == KEY_BRINGS) {
        return read_presents(entry->value, &script->presents[script->count - 1], error);
    }
    Lesson *lesson = &reading->lessons->lessons[script->count - 1];
    if (key == KEY_TITLE) {
        return ini_entry_copy(entry, lesson->title, sizeof lesson->title, error);
    }
    if (key == KEY_TEXT) {
        return ini_entry_copy(entry, lesson->text, sizeof lesson->text, error);
    }
    const int focus = choice_read("point_at", entry->value, focus_ids, FOCUS_COUNT, error);
    lesson->focus = (Focus)focus;
    return focus >= 0;
}

static bool is_sound(const GuestList *list) {
    return list->sides[SIDE_VIP].count > 0 && guest_list_rows(list) <= LIST_ROWS_MAX &&
           attribute_count(guest_list_attributes(list)) == guest_list_rows(list);
}

bool lessons_read(Document document, const Catalogue *catalogue, Lessons *lessons, Error *error) {
    *lessons = (Lessons){0};
    Reading reading = {.catalogue = catalogue, .lessons = lessons};
    if (!ini_text_read(document, visit, &reading, error)) {
        return false;
    }
    const Script *script = &lessons->script;
    if (script->later_from > 0 && script->later_from < QUEUE_LENGTH + 2) {
        return error_set(error, "%s: a second list comes after at least %d cats", document.name,
                         QUEUE_LENGTH + 2);
    }
    if (script->count == 0 || !is_sound(&script->list) ||
        (script->later_from > 0 && !is_sound(&script->later_list))) {
        return error_set(error, "%s: needs a cat, a VIP row, and at most %d rows, all different",
                         document.name, LIST_ROWS_MAX);
    }
    return true;
}
