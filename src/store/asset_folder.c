#include "store/asset_folder.h"

#include "store/system.h"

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

static bool plan_search(Search *search, const char *program_folder, Problem *problem) {
    const char *chosen = system_variable(VARIABLE);
    if (chosen && chosen[0] != '\0') {
        *search = (Search){.count = 1, .from_variable = true};
        return path_join(&search->places[0], "", chosen, problem);
    }
    *search = (Search){.count = COUNT_OF(relative_places)};
    for (int i = 0; i < COUNT_OF(relative_places); i++) {
        if (!path_join(&search->places[i], program_folder, relative_places[i], problem)) {
            return false;
        }
    }
    return true;
}

static const Path *first_with_landmark(const Search *search) {
    for (int i = 0; i < search->count; i++) {
        Path landmark;
        if (path_join(&landmark, search->places[i].text, LANDMARK, &(Problem){0}) &&
            file_exists(landmark.text)) {
            return &search->places[i];
        }
    }
    return NULL;
}

static void append(Problem *problem, const char *first, const char *second) {
    const Problem so_far = *problem;
    problem_set(problem, "%s%s%s", so_far.text, first, second);
}

static void append_places(Problem *problem, const Search *search) {
    for (int i = 0; i < search->count; i++) {
        append(problem, i == 0 ? "; places searched: " : ", ", search->places[i].text);
    }
    append(problem, search->from_variable ? " (set by " : " (to choose another, set ",
           VARIABLE ")");
}

bool asset_folder_find(const char *program_folder, Path *found, Problem *problem) {
    Search search;
    if (!plan_search(&search, program_folder, problem)) {
        return false;
    }
    const Path *place = first_with_landmark(&search);
    if (!place) {
        problem_set(problem, "the game's assets are missing: there is no " LANDMARK);
        append_places(problem, &search);
        return false;
    }
    *found = *place;
    return true;
}

static bool tells_of_file_missing_from(const Problem *problem, const Path *folder) {
    Path start;
    return path_join(&start, folder->text, "", &(Problem){0}) &&
           strstr(problem->text, start.text) && strstr(problem->text, strerror(ENOENT));
}

void asset_folder_explain(const char *program_folder, Problem *problem) {
    Search search;
    if (!plan_search(&search, program_folder, &(Problem){0})) {
        return;
    }
    const Path *place = first_with_landmark(&search);
    if (place && tells_of_file_missing_from(problem, place)) {
        append(problem, ", so the game's assets are incomplete", "");
        append_places(problem, &search);
    }
}
