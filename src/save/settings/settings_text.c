#include "save/settings_text.h"

#include "base/safe_text.h"
#include "setting.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Looking up a control's name is slow, and a megabyte of them would hold up the launch.
enum { BINDING_REPEATS_MAX = 10 };

// Where a setting stands in the text.
typedef struct {
    int line; // 0 if it is not there. Of several, the last with a good value, or else the last
    int repeats;
    bool good;
    Word typed_line;
    Word typed_value;
    int section_tail; // the line of the last heading or entry of its section, or 0
} Sighting;

// All that is learnt from one reading.
typedef struct {
    const char *name;
    char *text;        // decoded, for the caller to free; NULL if the file is refused
    Settings asked;    // what the lines say
    Settings in_force; // the same, with no bindings that clash
    Sighting sightings[SETTING_COUNT];
    SettingsComplaints *complaints;
} Survey;

static void complain(SettingsComplaints *complaints, const char *name, int line, Error cause) {
    error_locate(&cause, name, line);
    safe_text_copy(cause.text, complaints->items[complaints->count++].text, sizeof cause.text);
}

void settings_complaints_refuse(SettingsComplaints *complaints, const char *name, Error cause) {
    *complaints = (SettingsComplaints){.refused = true};
    complain(complaints, name, 0, cause);
}

static bool has_room(const Survey *survey) {
    return survey->complaints->count < COMPLAINTS_MAX;
}

static void survey_complain(Survey *survey, int line, const Error *cause) {
    if (has_room(survey)) {
        complain(survey->complaints, survey->name, line, *cause);
    } else {
        survey->complaints->left_out++;
    }
}

static bool refuse_unknown(const IniEntry *entry, Error *error) {
    Setting nearest = setting_at(0);
    int least = INT_MAX;
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        const int distance = ini_entry_distance(entry, setting.section, setting.key);
        if (distance < least) {
            least = distance;
            nearest = setting;
        }
    }
    if (entry->section[0] == '\0') {
        return error_set(error,
                         "'%s' above the first [section] is not a setting, and is left as it is; "
                         "the nearest is '%s' in [%s]",
                         entry->key, nearest.key, nearest.section);
    }
    return error_set(
        error, "'%s' in [%s] is not a setting, and is left as it is; the nearest is '%s' in [%s]",
        entry->key, entry->section, nearest.key, nearest.section);
}

// Outside quotes no value holds a `;`, so one starts a comment even with no space before it.
static Word value_of(const IniEntry *entry) {
    Word value = entry->typed_value;
    const bool quoted =
        value.start + value.length < entry->typed_line.start + entry->typed_line.length;
    if (!quoted) {
        word_split(&(Word){value.start, value.length}, ";", &value);
    }
    return word_trimmed(value);
}

static bool take_setting(Survey *survey, int index, const IniEntry *entry, Error *error) {
    const Setting setting = setting_at(index);
    Sighting *seen = &survey->sightings[index];
    if (setting_names_controls(&setting) && ++seen->repeats > BINDING_REPEATS_MAX) {
        return error_set(error, "only the first %d lines for %s are read", BINDING_REPEATS_MAX,
                         setting.key);
    }
    const Sighting earlier = *seen;
    const Word value = value_of(entry);
    Error cause;
    const bool good = setting_read(&setting, value, &survey->asked, &cause);
    if (good || !earlier.good) {
        *seen = (Sighting){entry->line,       seen->repeats, good,
                           entry->typed_line, value,         seen->section_tail};
    }
    if (!good) {
        return error_set(error, "%s; using %s", cause.text,
                         setting_text(&setting, &survey->asked).text);
    }
    return earlier.line == 0 ||
           error_set(error, "%s is also set on line %d; using the later value, %s", setting.key,
                     earlier.line, setting_text(&setting, &survey->asked).text);
}

// Returns whether there is such a section.
static bool mark_section(Survey *survey, Word section, int line) {
    bool known = false;
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (word_is(section, setting_at(i).section)) {
            survey->sightings[i].section_tail = line;
            known = true;
        }
    }
    return known;
}

// A heading such as `[audio` or `audio]` is a mistake, but must not cost the keys below it.
static void take_mistyped_heading(Survey *survey, IniEntry *entry) {
    Word rest = entry->typed_line;
    Word name = {"", 0};
    const bool opens = memchr(rest.start, '[', rest.length);
    if (opens) {
        word_split(&rest, "[", &name);
    }
    if ((opens || rest.start[rest.length - 1] == ']') && word_split(&rest, "]", &name) &&
        mark_section(survey, name, entry->line)) {
        word_copy_lower(name, entry->section, sizeof entry->section);
    }
}

static bool take_line(Survey *survey, IniEntry *entry, Word line, Error *error) {
    if (!ini_entry_read(entry, line, error)) {
        take_mistyped_heading(survey, entry);
        return false;
    }
    if (entry->typed_line.length > 0) {
        mark_section(survey, word_of(entry->section), entry->line);
    }
    if (entry->key[0] == '\0') {
        return true;
    }
    const int index = setting_find(entry);
    // The search for the nearest key is too slow for a megabyte of unknown ones.
    return index >= 0 ? take_setting(survey, index, entry, error)
                      : has_room(survey) && refuse_unknown(entry, error);
}

// One control given to two commands. The command that the player moved it to keeps it, unless that
// would leave the other with nothing.
typedef struct {
    Command keeper;
    Command loser;
    int control;
} Clash;

static bool holds(Binding binding, int control) {
    return control != UNBOUND && binding_slot_of(binding, control) >= 0;
}

static Binding without(Binding binding, int control) {
    Binding rest = {{UNBOUND}};
    int count = 0;
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        if (binding.controls[slot] != control && binding.controls[slot] != UNBOUND) {
            rest.controls[count++] = binding.controls[slot];
        }
    }
    return rest;
}

static bool find_clash(const Binding *of, const Binding *usual, Clash *clash) {
    for (Command one = 0; one < COMMAND_COUNT; one++) {
        for (Command other = one + 1; other < COMMAND_COUNT; other++) {
            for (int slot = 0; slot < BINDING_SLOTS; slot++) {
                const int control = of[one].controls[slot];
                if (holds(of[other], control) && commands_clash(one, other)) {
                    *clash = holds(usual[one], control) ? (Clash){other, one, control}
                                                        : (Clash){one, other, control};
                    return true;
                }
            }
        }
    }
    return false;
}

// One that would take away a command's last control, once those before it were settled.
static bool find_ruinous_clash(const Binding *of, const Binding *usual, Clash *clash) {
    Binding trial[COMMAND_COUNT];
    memcpy(trial, of, sizeof trial);
    while (find_clash(trial, usual, clash)) {
        trial[clash->loser] = without(trial[clash->loser], clash->control);
        if (trial[clash->loser].controls[0] == UNBOUND) {
            return true;
        }
    }
    return false;
}

static void change(Survey *survey, Hardware hardware, Clash clash, Command changed, Binding to) {
    survey->in_force.controls.bindings.of[hardware][changed] = to;
    Error cause;
    error_set(&cause, "%s cannot be both %s and %s; using %s = %s",
              binding_text(hardware, (Binding){{clash.control}}).text, command_id(clash.keeper),
              command_id(clash.loser), command_id(changed), binding_text(hardware, to).text);
    const int line = survey->sightings[setting_of_binding(hardware, changed)].line;
    const int keeper_line = survey->sightings[setting_of_binding(hardware, clash.keeper)].line;
    survey_complain(survey, line > 0 ? line : keeper_line, &cause);
}

static void settle_clashes(Survey *survey, Hardware hardware) {
    const Bindings defaults = bindings_default();
    const Binding *usual = defaults.of[hardware];
    const Binding *of = survey->in_force.controls.bindings.of[hardware];
    Clash clash;
    // Each turn puts one more command back to its default, and the defaults do not clash.
    while (find_ruinous_clash(of, usual, &clash)) {
        const bool loser_is_usual =
            memcmp(&of[clash.loser], &usual[clash.loser], sizeof(Binding)) == 0;
        const Command reset = loser_is_usual ? clash.keeper : clash.loser;
        change(survey, hardware, clash, reset, usual[reset]);
    }
    while (find_clash(of, usual, &clash)) {
        change(survey, hardware, clash, clash.loser, without(of[clash.loser], clash.control));
    }
}

static bool names_shut_door(const Survey *survey, Hardware hardware) {
    return survey->sightings[setting_of_binding(hardware, COMMAND_SHUT_DOOR)].good;
}

// A file that does not name Shut door may have given its default to something else, which stands.
static void settle_bindings(Survey *survey, Hardware hardware) {
    Bindings *bindings = &survey->in_force.controls.bindings;
    Binding *shut_door = &bindings->of[hardware][COMMAND_SHUT_DOOR];
    if (names_shut_door(survey, hardware)) {
        settle_clashes(survey, hardware);
        return;
    }
    *shut_door = (Binding){{UNBOUND}};
    settle_clashes(survey, hardware);
    *shut_door = binding_to_shut_door(bindings, hardware);
}

// A key that is asked for twice goes where it was moved to, and its old place takes the key left
// over.
static void settle_halves(Survey *survey) {
    const HalfKeys usual = settings_default().controls.halves;
    const HalfKeys *asked = &survey->asked.controls.halves;
    HalfKeys *halves = &survey->in_force.controls.halves;
    *halves = usual;
    for (int moved = 0; moved <= 1; moved++) {
        for (int slot = 0; slot < HALF_SLOTS; slot++) {
            if ((asked->keys[slot] != usual.keys[slot]) == moved) {
                half_keys_put(halves, slot, asked->keys[slot]);
            }
        }
    }
    for (int slot = 0; slot < HALF_SLOTS; slot++) {
        if (halves->keys[slot] != asked->keys[slot]) {
            const int keeper = FIRST_HALF_KEY + half_keys_find(halves, asked->keys[slot]);
            const Setting loser = setting_at(FIRST_HALF_KEY + slot);
            Error cause;
            error_set(&cause, "%s cannot be used twice; using %s = %s in [%s]",
                      setting_text(&loser, &survey->asked).text, loser.key,
                      setting_text(&loser, &survey->in_force).text, loser.section);
            survey_complain(survey, survey->sightings[keeper].line, &cause);
        }
    }
}

static void survey_document(Document document, Survey *survey, SettingsComplaints *complaints) {
    Error cause;
    *complaints = (SettingsComplaints){0};
    *survey = (Survey){document.name, ini_text_decode(document, &cause), settings_default(),
                       .complaints = complaints};
    if (!survey->text) {
        settings_complaints_refuse(complaints, document.name, cause);
    }
    const char *rest = survey->text;
    IniEntry entry = {0};
    for (Word line; rest && word_next_line(&rest, &line);) {
        if (!take_line(survey, &entry, line, &cause)) {
            survey_complain(survey, entry.line, &cause);
        }
    }
    survey->in_force = survey->asked;
    for (Hardware hardware = 0; hardware < HARDWARE_COUNT; hardware++) {
        settle_bindings(survey, hardware);
    }
    settle_halves(survey);
}

void settings_text_read(Document document, Settings *settings, SettingsComplaints *complaints) {
    Survey survey;
    survey_document(document, &survey, complaints);
    *settings = survey.in_force;
    free(survey.text);
}

// The text of the file that is to be saved.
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

// Copies the old text from `*rest` up to `end`.
static void put_until(Draft *draft, const char **rest, const char *end) {
    bytes_put(&draft->text, *rest, (size_t)(end - *rest));
    *rest = end;
}

static void put_value(Draft *draft, const char **rest, Setting setting, const Sighting *seen) {
    const SettingText value = setting_text(&setting, draft->values);
    const bool fits = seen->typed_line.length - seen->typed_value.length + strlen(value.text) <
                      INI_LINE_BYTES_MAX;
    const Word old = fits ? seen->typed_value : seen->typed_line;
    put_until(draft, rest, old.start);
    *rest += old.length;
    if (fits) {
        put(draft, old.length == 0 && old.start[-1] == '=' ? " " : "");
        put(draft, value.text);
    } else {
        put_entry(draft, &setting);
        put(draft, " "); // for a comment that touched the closing quote
    }
}

// A changed setting gets a new value on its own line, or else a new line at the end of its section,
// or else a new section.
static void put_updated(Draft *draft, const Survey *survey, const bool *changed) {
    const Sighting *seen = survey->sightings;
    const char *rest = survey->text;
    const char *next = survey->text;
    Word line;
    for (int number = 1; word_next_line(&next, &line); number++) {
        for (int i = 0; i < SETTING_COUNT; i++) {
            if (changed[i] && seen[i].line == number) {
                put_value(draft, &rest, setting_at(i), &seen[i]);
            }
        }
        put_until(draft, &rest, line.start + line.length);
        for (int i = 0; i < SETTING_COUNT; i++) {
            if (changed[i] && seen[i].line == 0 && seen[i].section_tail == number) {
                const Setting setting = setting_at(i);
                put(draft, draft->line_ending);
                put_entry(draft, &setting);
            }
        }
    }
    put(draft, rest);
    bool lacks_section[SETTING_COUNT];
    for (int i = 0; i < SETTING_COUNT; i++) {
        lacks_section[i] = changed[i] && seen[i].section_tail == 0;
    }
    put_sections(draft, lacks_section);
}

// Among the settings that could clash with this one.
static bool any_differs(const Setting *setting, const Settings *one, const Settings *other) {
    if (setting->kind == SETTING_KEY) {
        return memcmp(&one->controls.halves, &other->controls.halves, sizeof(HalfKeys)) != 0;
    }
    const Hardware hardware = setting->hardware;
    return memcmp(one->controls.bindings.of[hardware], other->controls.bindings.of[hardware],
                  sizeof one->controls.bindings.of[hardware]) != 0;
}

// Whether the next reading would find Shut door another control than it has.
static bool would_wander(const Setting *setting, const Survey *survey, const Settings *after) {
    if (setting->command != COMMAND_SHUT_DOOR || names_shut_door(survey, setting->hardware)) {
        return false;
    }
    const Bindings *bindings = &after->controls.bindings;
    return !holds(bindings->of[setting->hardware][COMMAND_SHUT_DOOR],
                  binding_to_shut_door(bindings, setting->hardware).controls[0]);
}

// Where to take the setting's new value from, or NULL to leave it. A binding that the file does not
// settle is written as it stands once a neighbour changes, or it might differ the next time.
static const Settings *source_of(const Setting *setting, const Survey *survey,
                                 const Settings *before, const Settings *after) {
    if (setting_differs(setting, before, after)) {
        return after;
    }
    const bool unsettled = setting_differs(setting, &survey->asked, &survey->in_force) ||
                           would_wander(setting, survey, after);
    return unsettled && any_differs(setting, before, after) ? &survey->in_force : NULL;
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
    survey_document(document, &survey, &complaints);
    if (complaints.refused) {
        return error_set(error, "%s", complaints.items[0].text);
    }
    Bytes text = updated_text(&survey, before, after);
    if (text.failed) {
        error_set(error, "out of memory");
    } else {
        out->data = (uint8_t *)document_encode_like(document, (char *)text.data, &out->size, error);
        out->capacity = out->size;
    }
    bytes_free(&text);
    free(survey.text);
    return out->data &&
           (out->size <= INI_BYTES_MAX ||
            error_set(error, "%s: with this change the file would be too large", document.name));
}

bool settings_text_write(const Settings *settings, Bytes *out, Error *error) {
    return settings_text_update((Document){"settings", "", 0}, settings, settings, out, error);
}
