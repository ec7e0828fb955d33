#include "content/tour_files.h"

#include <stdio.h>

static bool read_file(const char *asset_folder, const char *name, File *file, Error *error) {
    Path path;
    *file = (File){0};
    return path_join(&path, asset_folder, name, error) &&
           file_read(file, path.text, INI_BYTES_MAX, error);
}

bool tour_read_night_file(const char *asset_folder, int night, File *file, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "nights/%02d.ini", night + 1);
    return read_file(asset_folder, name, file, error);
}

static bool load_outline(Tour *tour, const char *asset_folder, const Catalogue *catalogue,
                         Error *error) {
    File file;
    const bool loaded = read_file(asset_folder, "nights/tour.ini", &file, error) &&
                        tour_outline_read(file_document(&file), catalogue, &tour->outline, error);
    file_free(&file);
    return loaded;
}

static void load_night(Tour *tour, const char *asset_folder, int index, const Rules *bases) {
    Night *night = &tour->nights[index];
    File file;
    Error fault;
    night->loaded = tour_read_night_file(asset_folder, index, &file, &fault) &&
                    night_text_read(file_document(&file), &tour->outline, bases, night, &fault);
    file_free(&file);
    if (!night->loaded) {
        *night = (Night){0};
        safe_text_copy(fault.text, night->fault.text, sizeof night->fault.text);
        for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
            night->rules[each] = bases[each];
        }
    }
}

bool tour_load(Tour *tour, const char *asset_folder, const Catalogue *catalogue, const Rules *bases,
               Error *error) {
    if (!load_outline(tour, asset_folder, catalogue, error)) {
        return false;
    }
    for (int i = 0; i < NIGHTS; i++) {
        load_night(tour, asset_folder, i, bases);
    }
    return true;
}
