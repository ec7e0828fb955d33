// The reader of the settings, and the writer that changes a player's file in place.
#include "../../src/save/settings/settings_parts.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

static void require_reads_back(const Settings *settings) {
    Bytes file;
    Error error;
    require(settings_text_write(settings, &file, &error), error.text);
    Settings read;
    SettingsComplaints complaints;
    settings_text_read(bytes_document(&file, "again"), &read, &complaints);
    require(settings_equal(&read, settings), "the settings read back as others");
    require(complaints.count == 0, complaints.items[0].text);
    bytes_free(&file);
}

// Some of the settings, picked by the bits of `choice`, take other values. No new key can clash.
static Settings changed(Settings settings, uint32_t choice) {
    static const char *const values[] = {"75", "yes", "no", "640x360", "software"};
    for (int i = 0; i < FIRST_BINDING; i++) {
        const Setting setting = setting_at(i);
        for (int v = 0; v < COUNT_OF(values) && (choice >> i & 1); v++) {
            setting_read(&setting, word_of(values[v]), &settings, &(Error){0});
        }
    }
    Binding *keys = settings.controls.bindings.of[HARDWARE_KEYBOARD];
    const Command command = (choice >> FIRST_BINDING) % (COMMAND_COUNT + 1);
    if (command < COMMAND_COUNT) {
        keys[command] = (Binding){{UNBOUND}};
    }
    return settings;
}

static bool holds_a_setting(const Survey *survey, const char *start, size_t length) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        const char *typed = survey->sightings[i].typed_line.start;
        if (typed && typed >= start && typed < start + length) {
            return true;
        }
    }
    return false;
}

// Comments, unknown keys and mistakes must all be there still, in their order.
static void require_other_lines_kept(const Survey *old, const char *rest) {
    for (const char *line = old->text; *line; line += strspn(line, "\r\n")) {
        const size_t length = strcspn(line, "\r\n");
        bool found = length == 0 || holds_a_setting(old, line, length);
        for (; !found && *rest; rest += strspn(rest, "\r\n")) {
            found = strcspn(rest, "\r\n") == length && memcmp(rest, line, length) == 0;
            rest += strcspn(rest, "\r\n");
        }
        require(found, "a line was lost");
        line += length;
    }
}

void fuzz_settings(Document input) {
    Survey survey;
    SettingsComplaints complaints;
    settings_survey(input, &survey, &complaints);
    for (int i = 0; i < complaints.count; i++) {
        require_safe(complaints.items[i].text);
    }
    const uint32_t choice = bytes_crc(0, (const uint8_t *)input.bytes, input.size);
    if (choice >> 27 == 0) { // now and then, as a whole file is slow to read
        require_reads_back(&survey.in_force);
    }
    const Settings after = changed(survey.in_force, choice);
    Bytes file;
    Error error;
    if (settings_text_update(input, &survey.in_force, &after, &file, &error)) {
        require(!complaints.refused, "a refused file was rewritten");
        Survey again;
        settings_survey(bytes_document(&file, "again"), &again, &complaints);
        require(again.text && settings_equal(&again.in_force, &after), "the change was not saved");
        require_other_lines_kept(&survey, again.text);
        free(again.text);
    } else {
        require(complaints.refused || strstr(error.text, "with this change"), error.text);
    }
    bytes_free(&file);
    free(survey.text);
}
