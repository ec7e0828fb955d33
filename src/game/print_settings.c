#include "print_settings.h"

#include "save/settings_file.h"

void print_complaints(const SettingsComplaints *complaints) {
    for (int i = 0; i < complaints->count; i++) {
        fprintf(stderr, "velvet-paws: %s\n", complaints->items[i].text);
    }
    if (complaints->left_out > 0) {
        fprintf(stderr, "velvet-paws: and %d more in the same file\n", complaints->left_out);
    }
}

bool print_settings(const char *path, WindowOptions given, Error *error) {
    Settings settings;
    SettingsComplaints complaints;
    settings_load(path, &settings, &complaints);
    if (complaints.refused) {
        return error_set(error, "%s", complaints.items[0].text);
    }
    print_complaints(&complaints);
    window_options_apply(given, &settings.display);
    Bytes text;
    const bool written = settings_text_write(&settings, &text, error);
    if (written) {
        fwrite(text.data, 1, text.size, stdout);
    }
    bytes_free(&text);
    return written;
}
