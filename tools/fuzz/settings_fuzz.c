// The reader of the settings, and the writer that changes a player's file in place.
#include "../../src/save/settings/setting.h"
#include "fuzz.h"
#include "save/settings_text.h"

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

static bool names_a_setting(const char *key) {
    bool named = false;
    for (int i = 0; i < SETTING_COUNT; i++) {
        named |= word_spells(word_of(key), setting_at(i).key);
    }
    return named;
}

// Comments, unknown keys and mistakes must all be there still, in their order.
static void require_other_lines_kept(Document before, Document after) {
    char *old = document_text(before, &(Error){0});
    char *new = document_text(after, &(Error){0});
    const char *old_rest = old;
    const char *new_rest = new;
    for (Word line; word_next_line(&old_rest, &line);) {
        IniEntry entry = {0};
        bool found = line.length == 0 ||
                     (ini_entry_read(&entry, line, &(Error){0}) && names_a_setting(entry.key));
        for (Word kept; !found && word_next_line(&new_rest, &kept);) {
            found = kept.length == line.length && memcmp(kept.start, line.start, line.length) == 0;
        }
        require(found, "a line was lost");
    }
    free(old);
    free(new);
}

void fuzz_settings(Document input) {
    Settings before;
    SettingsComplaints complaints;
    settings_text_read(input, &before, &complaints);
    for (int i = 0; i < complaints.count; i++) {
        require_safe(complaints.items[i].text);
    }
    const uint32_t choice = bytes_crc(0, (const uint8_t *)input.bytes, input.size);
    if (choice >> 27 == 0) { // now and then, as a whole file is slow to read
        require_reads_back(&before);
    }
    const Settings after = changed(before, choice);
    Bytes file;
    Error error;
    if (settings_text_update(input, &before, &after, &file, &error)) {
        require(!complaints.refused, "a refused file was rewritten");
        Settings again;
        settings_text_read(bytes_document(&file, "again"), &again, &complaints);
        require(!complaints.refused && settings_equal(&again, &after), "the change was not saved");
        require_other_lines_kept(input, bytes_document(&file, "again"));
    } else {
        require(complaints.refused || strstr(error.text, "with this change"), error.text);
    }
    bytes_free(&file);
}
