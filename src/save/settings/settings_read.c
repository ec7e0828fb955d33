#include "base/safe_text.h"
#include "base/utf8.h"
#include "content/ini_text.h"
#include "settings_parts.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Looking up a control's name is slow, and a megabyte of them would hold up the launch.
enum { BINDING_REPEATS_MAX = 10 };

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

void survey_complain(Survey *survey, int line, const Error *cause) {
    if (has_room(survey)) {
        complain(survey->complaints, survey->name, line, *cause);
    } else {
        survey->complaints->left_out++;
    }
}

static void take_fault(void *survey, int line, const Error *cause) {
    survey_complain(survey, line, cause);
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
    const bool has_section = entry->section[0] != '\0';
    return error_set(
        error, "'%s' %s [%s] is not a setting, and is left as it is; the nearest is '%s' in [%s]",
        entry->key, has_section ? "in" : "above the first",
        has_section ? entry->section : "section", nearest.key, nearest.section);
}

static bool mark_section(void *context, Word section, Word typed_line) {
    Survey *survey = context;
    bool known = false;
    for (int i = 0; i < SETTING_COUNT; i++) {
        if (word_is(section, setting_at(i).section)) {
            survey->sightings[i].section_tail = typed_line.start;
            known = true;
        }
    }
    return known;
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
    if (setting.kind == SETTING_BINDING && ++seen->repeats > BINDING_REPEATS_MAX) {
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

static bool take_entry(void *context, const IniEntry *entry, Error *error) {
    Survey *survey = context;
    const Word section = word_of(entry->section);
    const Word key = word_of(entry->key);
    mark_section(survey, section, entry->typed_line);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        if (word_is(section, setting.section) && word_spells(key, setting.key)) {
            return take_setting(survey, i, entry, error);
        }
    }
    // The search for the nearest key is too slow for a megabyte of unknown ones.
    return has_room(survey) ? refuse_unknown(entry, error) : error_set(error, "unknown key");
}

static char *decode(Document document, Error *error) {
    if (document.size > INI_BYTES_MAX) {
        error_set(error, "the file is larger than %d bytes", INI_BYTES_MAX);
        return NULL;
    }
    if (!document_is_text(document)) {
        error_set(error, "this is not a text file");
        return NULL;
    }
    return utf8_decode(document, error);
}

void settings_survey(Document document, Survey *survey, SettingsComplaints *complaints) {
    Error cause;
    *complaints = (SettingsComplaints){0};
    *survey = (Survey){document.name, decode(document, &cause), settings_default(),
                       .complaints = complaints};
    if (survey->text) {
        ini_text_survey(survey->text, &(IniSurveyor){survey, take_entry, mark_section, take_fault});
    } else {
        settings_complaints_refuse(complaints, document.name, cause);
    }
    survey->in_force = survey->asked;
    for (Hardware hardware = 0; hardware < HARDWARE_COUNT; hardware++) {
        survey_settle_clashes(survey, hardware);
    }
}

void settings_text_read(Document document, Settings *settings, SettingsComplaints *complaints) {
    Survey survey;
    settings_survey(document, &survey, complaints);
    *settings = survey.in_force;
    free(survey.text);
}
