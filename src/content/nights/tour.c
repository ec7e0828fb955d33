#include "content/tour.h"

#include <stdio.h>

const char *tour_night_id(int night_index) {
    // Spelt out, because a RunSetup only borrows the name of its mode.
    static const char *const ids[NIGHTS] = {
        "tour:1",  "tour:2",  "tour:3",  "tour:4",  "tour:5",  "tour:6",
        "tour:7",  "tour:8",  "tour:9",  "tour:10", "tour:11", "tour:12",
        "tour:13", "tour:14", "tour:15", "tour:16", "tour:17", "tour:18",
    };
    return ids[night_index];
}

static bool read_file(const Tour *tour, const char *name, File *file, Error *error) {
    Path path;
    *file = (File){0};
    return path_join(&path, tour->folder.text, name, error) &&
           file_read(file, path.text, INI_BYTES_MAX, error);
}

bool tour_read_night_file(const Tour *tour, int night_index, File *file, Error *error) {
    char name[16];
    snprintf(name, sizeof name, "%02d.ini", night_index + 1);
    return read_file(tour, name, file, error);
}

static bool load_outline(Tour *tour, const Catalogue *catalogue, Error *error) {
    File file;
    const bool loaded = read_file(tour, "tour.ini", &file, error) &&
                        tour_outline_read(file_document(&file), catalogue, &tour->outline, error);
    file_free(&file);
    return loaded;
}

static void load_night(Tour *tour, int index, const Rules *bases) {
    Night *night = &tour->nights[index];
    File file;
    Error fault;
    night->loaded = tour_read_night_file(tour, index, &file, &fault) &&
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
    if (!path_join(&tour->folder, asset_folder, "nights", error) ||
        !load_outline(tour, catalogue, error)) {
        return false;
    }
    for (int i = 0; i < NIGHTS; i++) {
        load_night(tour, i, bases);
    }
    return true;
}

bool tour_check_night(const Tour *tour, int night_index, Error *error) {
    const Night *night = &tour->nights[night_index];
    return night->loaded || error_set(error, "%s", night->fault.text);
}

bool tour_check(const Tour *tour, Error *error) {
    for (int i = 0; i < NIGHTS; i++) {
        if (!tour_check_night(tour, i, error)) {
            return false;
        }
    }
    return true;
}
