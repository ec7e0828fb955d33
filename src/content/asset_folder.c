#include "content/asset_folder.h"

#include "base/system.h"

#include <errno.h>
#include <string.h>

#define VARIABLE "VELVET_PAWS_ASSETS"
// Tells the game's folder from an empty one, or from another program's `assets`.
#define LANDMARK "data/attributes.ini"

static const char *const relative_places[] = {"assets", "../share/velvet-paws"};

typedef struct {
    Path places[COUNT_OF(relative_places)];
    int count;
    bool from_variable;
} Search;

static bool plan_search(Search *search, const char *program_folder, Error *error) {
    const char *chosen = system_variable(VARIABLE);
    if (chosen && chosen[0] != '\0') {
        *search = (Search){.count = 1, .from_variable = true};
        return path_join(&search->places[0], "", chosen, error);
    }
    *search = (Search){.count = COUNT_OF(relative_places)};
    for (int i = 0; i < COUNT_OF(relative_places); i++) {
        if (!path_join(&search->places[i], program_folder, relative_places[i], error)) {
            return false;
        }
    }
    return true;
}

static const Path *first_with_landmark(const Search *search) {
    for (int i = 0; i < search->count; i++) {
        Path landmark;
        if (path_join(&landmark, search->places[i].text, LANDMARK, &(Error){0}) &&
            file_exists(landmark.text)) {
            return &search->places[i];
        }
    }
    return NULL;
}

static void append(Error *error, const char *first, const char *second) {
    const Error so_far = *error;
    error_set(error, "%s%s%s", so_far.text, first, second);
}

static void append_places(Error *error, const Search *search) {
    for (int i = 0; i < search->count; i++) {
        append(error, i == 0 ? "; places searched: " : ", ", search->places[i].text);
    }
    append(error, search->from_variable ? " (set by " : " (to choose another, set ", VARIABLE ")");
}

bool asset_folder_find(const char *program_folder, Path *found, Error *error) {
    Search search;
    if (!plan_search(&search, program_folder, error)) {
        return false;
    }
    const Path *place = first_with_landmark(&search);
    if (!place) {
        error_set(error, "the game's assets are missing: there is no " LANDMARK);
        append_places(error, &search);
        return false;
    }
    *found = *place;
    return true;
}

static bool tells_of_file_missing_from(const Error *error, const Path *folder) {
    Path start;
    return path_join(&start, folder->text, "", &(Error){0}) && strstr(error->text, start.text) &&
           strstr(error->text, strerror(ENOENT));
}

void asset_folder_explain(const char *program_folder, Error *error) {
    Search search;
    if (!plan_search(&search, program_folder, &(Error){0})) {
        return;
    }
    const Path *place = first_with_landmark(&search);
    if (place && tells_of_file_missing_from(error, place)) {
        append(error, ", so the game's assets are incomplete", "");
        append_places(error, &search);
    }
}
