#include "fuzz.h"

#include "base/safe_text.h"
#include "content/asset_folder.h"
#include "content/ini_text.h"
#include "shipped_data.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef void (*Target)(Document input);

static const struct {
    const char *name;
    Target target;
} targets[] = {
    {"replay", fuzz_replay},       {"rules", fuzz_rules},       {"data", fuzz_data},
    {"tour", fuzz_tour},           {"sound", fuzz_sound},       {"drawing", fuzz_drawing},
    {"options", fuzz_options},     {"settings", fuzz_settings}, {"mappings", fuzz_mappings},
    {"catalogue", fuzz_catalogue}, {"import", fuzz_import},
};

void write_input(Document input, const char *path) {
    FILE *file = fopen(path, "wb");
    require(file && fwrite(input.bytes, 1, input.size, file) == input.size && fclose(file) == 0,
            "cannot write the input");
}

void require_safe(const char *text) {
    Error safe;
    safe_text_copy(text, safe.text, sizeof safe.text);
    require(strcmp(text, safe.text) == 0, "a text is not safe to show");
}

bool accepted(bool read, Document input, const Error *error) {
    require(read || strncmp(error->text, input.name, strlen(input.name)) == 0, error->text);
    return read;
}

static Path asset_folder(void) {
    Path folder;
    Error error;
    require(asset_folder_find(".", &folder, &error), error.text);
    return folder;
}

const GameData *game_data(void) {
    static GameData data;
    static bool loaded;
    Error error;
    loaded = loaded || game_data_load(&data, asset_folder().text, &error);
    require(loaded, error.text);
    return &data;
}

File shipped_file(const char *name) {
    Path path;
    File file = {0};
    Error error;
    require(path_join(&path, asset_folder().text, name, &error) &&
                file_read(&file, path.text, INI_BYTES_MAX, &error),
            error.text);
    return file;
}

static Target chosen_target(void) {
    const char *name = getenv("FUZZ_TARGET");
    int i = 0;
    while (name && i < COUNT_OF(targets) && strcmp(name, targets[i].name) != 0) {
        i++;
    }
    require(name && i < COUNT_OF(targets), "FUZZ_TARGET names no target");
    return targets[i].target;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Target target;
    target = target ? target : chosen_target();
    target((Document){"input.ini", (const char *)data, size});
    return 0;
}
