#include "formats/ini_text.h"
#include "formats/safe_text.h"
#include "settings_parts.h"
#include "utf8.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Looking up a control's name is slow, and a megabyte of them would hold up the launch.
enum { BINDING_REPEATS_MOST = 10 };

static void complain(SettingsComplaints *complaints, const char *name, int line, Problem cause) {
    problem_locate(&cause, name, line);
    safe_text_copy(cause.text, complaints->items[complaints->count++].text, sizeof cause.text);
}

void settings_complaints_refuse(SettingsComplaints *complaints, const char *name, Problem cause) {
    *complaints = (SettingsComplaints){.refused = true};
    complain(complaints, name, 0, cause);
}

static bool has_room(const Survey *survey) {
    return survey->complaints->count < COMPLAINTS_MOST;
}

void survey_complain(Survey *survey, int line, const Problem *cause) {
    if (has_room(survey)) {
        complain(survey->complaints, survey->name, line, *cause);
    } else {
        survey->complaints->left_out++;
    }
}

static void take_fault(void *survey, int line, const Problem *cause) {
    survey_complain(survey, line, cause);
}

static bool refuse_unknown(const IniEntry *entry, Problem *problem) {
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
    return problem_set(
        problem, "'%s' %s [%s] is not a setting, and is left as it is; the nearest is '%s' in [%s]",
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

static bool take_setting(Survey *survey, int index, const IniEntry *entry, Problem *problem) {
    const Setting setting = setting_at(index);
    Sighting *seen = &survey->sightings[index];
    if (setting.kind == SETTING_BINDING && ++seen->repeats > BINDING_REPEATS_MOST) {
        return problem_set(problem, "only the first %d lines for %s are read", BINDING_REPEATS_MOST,
                           setting.key);
    }
    const Sighting earlier = *seen;
    const Word value = value_of(entry);
    Problem cause;
    const bool good = setting_read(&setting, value, &survey->asked, &cause);
    if (good || !earlier.good) {
        *seen = (Sighting){entry->line,       seen->repeats, good,
                           entry->typed_line, value,         seen->section_tail};
    }
    if (!good) {
        return problem_set(problem, "%s; using %s", cause.text,
                           setting_text(&setting, &survey->asked).text);
    }
    return earlier.line == 0 ||
           problem_set(problem, "%s is also set on line %d; using the later value, %s", setting.key,
                       earlier.line, setting_text(&setting, &survey->asked).text);
}

static bool take_entry(void *context, const IniEntry *entry, Problem *problem) {
    Survey *survey = context;
    const Word section = word_of(entry->section);
    const Word key = word_of(entry->key);
    mark_section(survey, section, entry->typed_line);
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        if (word_is(section, setting.section) && word_spells(key, setting.key)) {
            return take_setting(survey, i, entry, problem);
        }
    }
    // The search for the nearest key is too slow for a megabyte of unknown ones.
    return has_room(survey) ? refuse_unknown(entry, problem) : problem_set(problem, "unknown key");
}

static char *decode(Document document, Problem *problem) {
    if (document.size > INI_BYTES_MOST) {
        problem_set(problem, "the file is larger than %d bytes", INI_BYTES_MOST);
        return NULL;
    }
    if (!document_is_text(document)) {
        problem_set(problem, "this is not a text file");
        return NULL;
    }
    return utf8_decode(document, problem);
}

void settings_survey(Document document, Survey *survey, SettingsComplaints *complaints) {
    Problem cause;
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
