#include "base/safe_text.h"
#include "base/utf8.h"
#include "content/ini_text.h"
#include "settings_parts.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Bytes text; // UTF-8
    const char *line_ending;
    const Settings *values;
} Draft;

static void put(Draft *draft, const char *text) {
    bytes_put(&draft->text, text, strlen(text));
}

static void put_entry(Draft *draft, const Setting *setting) {
    put(draft, setting->key);
    put(draft, " = ");
    put(draft, setting_text(setting, draft->values).text);
}

static void end_last_line(Draft *draft) {
    const Bytes *text = &draft->text;
    if (text->size > 0 && !strchr("\r\n", text->data[text->size - 1])) {
        put(draft, draft->line_ending);
    }
}

static void put_heading(Draft *draft, const char *section) {
    end_last_line(draft);
    put(draft, draft->text.size > 0 ? draft->line_ending : "");
    put(draft, "[");
    put(draft, section);
    put(draft, "]");
    put(draft, draft->line_ending);
}

// Adds the chosen settings at the end, under their headings and with their comments.
static void put_sections(Draft *draft, const bool *chosen) {
    const char *section = "";
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        if (!chosen[i]) {
            continue;
        }
        if (strcmp(setting.section, section) != 0) {
            section = setting.section;
            put_heading(draft, section);
        }
        if (setting.about) {
            put(draft, "; ");
            put(draft, setting.about);
            put(draft, draft->line_ending);
        }
        put_entry(draft, &setting);
        put(draft, draft->line_ending);
    }
}

// A stretch of the old text that gives way to a setting.
typedef struct {
    enum { EDIT_VALUE, EDIT_WHOLE_ENTRY, EDIT_NEW_LINE } kind;
    int index;
    Word old;
} Edit;

static Edit edit_for(int index, const Sighting *seen, const Settings *values) {
    if (seen->line == 0) {
        const char *line_end = seen->section_tail + strcspn(seen->section_tail, "\r\n");
        return (Edit){EDIT_NEW_LINE, index, {line_end, 0}};
    }
    const Setting setting = setting_at(index);
    const size_t length = seen->typed_line.length - seen->typed_value.length +
                          strlen(setting_text(&setting, values).text);
    return length < INI_LINE_BYTES_MAX ? (Edit){EDIT_VALUE, index, seen->typed_value}
                                       : (Edit){EDIT_WHOLE_ENTRY, index, seen->typed_line};
}

// A value that ends a line comes before a new line, even if it is empty.
static int compare_edits(const void *one, const void *other) {
    const Edit *a = one;
    const Edit *b = other;
    if (a->old.start != b->old.start) {
        return a->old.start < b->old.start ? -1 : 1;
    }
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->index - b->index;
}

static void put_edit(Draft *draft, const Edit *edit) {
    const Setting setting = setting_at(edit->index);
    if (edit->kind == EDIT_VALUE) {
        put(draft, edit->old.length == 0 && edit->old.start[-1] == '=' ? " " : "");
        put(draft, setting_text(&setting, draft->values).text);
    } else if (edit->kind == EDIT_WHOLE_ENTRY) {
        put_entry(draft, &setting);
        put(draft, " "); // for a comment that touched the closing quote
    } else {
        put(draft, draft->line_ending);
        put_entry(draft, &setting);
    }
}

static bool any_differs(Hardware hardware, const Settings *one, const Settings *other) {
    return memcmp(one->controls.bindings.of[hardware], other->controls.bindings.of[hardware],
                  sizeof one->controls.bindings.of[hardware]) != 0;
}

// Where to take the setting's new value from, or NULL to leave it. A binding that lost a clash is
// written as it stands once a neighbour changes, since it might otherwise win the next time.
static const Settings *source_of(const Setting *setting, const Survey *survey,
                                 const Settings *before, const Settings *after) {
    if (setting_differs(setting, before, after)) {
        return after;
    }
    const bool lost_a_clash = setting_differs(setting, &survey->asked, &survey->in_force);
    return lost_a_clash && any_differs(setting->hardware, before, after) ? &survey->in_force : NULL;
}

static void put_updated(Draft *draft, const Survey *survey, const bool *changed) {
    Edit edits[SETTING_COUNT];
    size_t count = 0;
    bool lacks_section[SETTING_COUNT];
    for (int i = 0; i < SETTING_COUNT; i++) {
        lacks_section[i] = changed[i] && !survey->sightings[i].section_tail;
        if (changed[i] && !lacks_section[i]) {
            edits[count++] = edit_for(i, &survey->sightings[i], draft->values);
        }
    }
    qsort(edits, count, sizeof *edits, compare_edits);
    const char *rest = survey->text;
    for (size_t i = 0; i < count; i++) {
        bytes_put(&draft->text, rest, (size_t)(edits[i].old.start - rest));
        put_edit(draft, &edits[i]);
        rest = edits[i].old.start + edits[i].old.length;
    }
    put(draft, rest);
    put_sections(draft, lacks_section);
}

static const char *line_ending_of(const char *text) {
    const char *first = text + strcspn(text, "\r\n");
    if (first[0] != '\r') {
        return "\n";
    }
    return first[1] == '\n' ? "\r\n" : "\r";
}

// As a string, which the caller frees.
static Bytes updated_text(const Survey *survey, const Settings *before, const Settings *after) {
    Settings values = *after;
    bool changed[SETTING_COUNT];
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        const Settings *source =
            survey->text[0] == '\0' ? after : source_of(&setting, survey, before, after);
        changed[i] = source != NULL;
        if (source) {
            setting_copy(&setting, source, &values);
        }
    }
    Draft draft = {.line_ending = line_ending_of(survey->text), .values = &values};
    put_updated(&draft, survey, changed);
    bytes_put(&draft.text, "", 1);
    return draft.text;
}

bool settings_text_update(Document document, const Settings *before, const Settings *after,
                          Bytes *out, Error *error) {
    *out = (Bytes){0};
    Survey survey;
    SettingsComplaints complaints;
    settings_survey(document, &survey, &complaints);
    if (complaints.refused) {
        return error_set(error, "%s", complaints.items[0].text);
    }
    Bytes text = updated_text(&survey, before, after);
    out->failed = text.failed;
    if (!text.failed) {
        utf8_encode_like(document, (const char *)text.data, out);
    }
    bytes_free(&text);
    free(survey.text);
    if (out->failed) {
        return error_set(error, "out of memory");
    }
    return (out->size <= INI_BYTES_MAX && document_is_text(bytes_document(out, ""))) ||
           error_set(error, "%s: with this change the file would be too large, or not text",
                     document.name);
}

bool settings_text_write(const Settings *settings, Bytes *out, Error *error) {
    return settings_text_update((Document){"settings", "", 0}, settings, settings, out, error);
}
