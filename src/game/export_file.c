#include "export_file.h"

#include "base/player_folders.h"
#include "print_settings.h"
#include "save/export.h"
#include "save/settings_file.h"

static Settings load_settings(const char *path) {
    Settings settings;
    SettingsComplaints complaints;
    settings_load(path, &settings, &complaints);
    print_complaints(&complaints);
    return settings;
}

bool export_to_file(const char *path, const char *settings_path, Error *error) {
    const Settings settings = load_settings(settings_path);
    Bytes bytes;
    const bool saved = export_make(folder_for_data().text, &settings, &bytes, error) &&
                       file_replace_ordinary(path, bytes.data, bytes.size, error);
    bytes_free(&bytes);
    return saved;
}

bool import_from_file(const char *path, const char *settings_path, Error *error) {
    const Settings before = load_settings(settings_path);
    Settings after = before;
    Upkeep upkeep = {0};
    Error sentence;
    const bool taken =
        export_import(path, folder_for_data().text, &after, &upkeep, error) &&
        (settings_equal(&before, &after) || settings_save(settings_path, &before, &after, error));
    while (taken && messages_take(&upkeep.messages, &sentence)) {
        puts(sentence.text);
    }
    return taken;
}
