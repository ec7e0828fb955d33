#include "formats/lessons.h"

#include "formats/catalogue_text.h"
#include "formats/ini_text.h"
#include "formats/words.h"

#include <string.h>

typedef struct {
    const Catalogue *catalogue;
    Lessons *lessons;
} Reading;

static bool read_section(const char *text, const Catalogue *catalogue, Section *section,
                         Problem *problem) {
    AttributeSet rows = 0;
    if (!attributes_text_read(text, catalogue, &rows, problem)) {
        return false;
    }
    *section = (Section){0};
    for (; rows; rows &= rows - 1) {
        section_add(section, catalogue, attribute_bit(attribute_first(rows)));
    }
    return true;
}

static bool read_focus(const char *text, Focus *focus, Problem *problem) {
    static const char *const ids[FOCUS_COUNT] = {"nothing", "matches", "meter", "combo"};
    for (*focus = 0; *focus < FOCUS_COUNT; (*focus)++) {
        if (word_is(word_of(text), ids[*focus])) {
            return true;
        }
    }
    return problem_set(problem, "point_at is nothing, matches, meter or combo, not '%s'", text);
}

static bool add_cat(Reading *reading, const char *text, Problem *problem) {
    Lessons *lessons = reading->lessons;
    if (lessons->script.count == SCRIPT_CATS_MOST) {
        return problem_set(problem, "there can be at most %d cats", SCRIPT_CATS_MOST);
    }
    const int index = lessons->script.count++;
    if (index > 0) {
        lessons->lessons[index] = lessons->lessons[index - 1];
    }
    return cat_text_read(text, reading->catalogue, &lessons->script.cats[index], problem);
}

static bool visit(void *context, const IniEntry *entry, Problem *problem) {
    Reading *reading = context;
    Script *script = &reading->lessons->script;
    const bool vip = strcmp(entry->key, "vip") == 0;
    if (vip || strcmp(entry->key, "banned") == 0) {
        return read_section(entry->value, reading->catalogue,
                            &script->list.sides[vip ? SIDE_VIP : SIDE_BANNED], problem);
    }
    if (strcmp(entry->key, "cat") == 0) {
        return add_cat(reading, entry->value, problem);
    }
    if (script->count == 0) {
        return problem_set(problem, "a lesson begins with its cat");
    }
    Lesson *lesson = &reading->lessons->lessons[script->count - 1];
    if (strcmp(entry->key, "title") == 0) {
        return ini_entry_copy(entry, lesson->title, sizeof lesson->title, problem);
    }
    if (strcmp(entry->key, "text") == 0) {
        return ini_entry_copy(entry, lesson->text, sizeof lesson->text, problem);
    }
    if (strcmp(entry->key, "point_at") == 0) {
        return read_focus(entry->value, &lesson->focus, problem);
    }
    return problem_set(problem, "unknown key '%s'", entry->key);
}

bool lessons_read(Document document, const Catalogue *catalogue, Lessons *lessons,
                  Problem *problem) {
    *lessons = (Lessons){0};
    Reading reading = {catalogue, lessons};
    if (!ini_text_read(document, visit, &reading, problem)) {
        return false;
    }
    const GuestList *list = &lessons->script.list;
    if (lessons->script.count == 0 || list->sides[SIDE_VIP].count == 0 ||
        guest_list_rows(list) > LIST_ROWS_MOST ||
        attribute_count(guest_list_attributes(list)) != guest_list_rows(list)) {
        return problem_set(problem, "%s: needs a cat, a VIP row, and at most %d rows, all different",
                           document.name, LIST_ROWS_MOST);
    }
    return true;
}
