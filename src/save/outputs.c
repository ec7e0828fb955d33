#include "save/outputs.h"

#include "base/player_folders.h"
#include "base/system.h"
#include "records/copies.h"
#include "records/replay_shelf.h"
#include "save/unfinished.h"

#include <string.h>

// A file, whatever it is called.
typedef struct {
    Path path; // resolved; empty for standard output
    bool exists;
    FileFacts facts;
} Place;

typedef struct {
    FileRole role;
    char name[sizeof(Error) / 2]; // for a message: "--log run.jsonl"
    Place place;
} Use;

typedef enum { IN_SETTINGS, IN_DATA, IN_ASSETS, ROOT_COUNT } Root;

// Some of the game's files: those whose paths start and end so, and all that lies under them.
typedef struct {
    Root root;
    enum {
        RESERVED, // the names are the game's, even before it has used them
        OPEN,     // people add files here, so only one that holds something is refused
    } names;
    const char *start;
    const char *ending; // NULL if `start` is the whole name
    const char *what;
} Kept;

// A database's journals, drafts and damaged copies start with its name.
static const Kept kept_files[] = {
    {IN_SETTINGS, RESERVED, SETTINGS_FILE_NAME, NULL, "the game's own settings"},
    {IN_SETTINGS, OPEN, PAD_MAPPINGS_FILE_NAME, NULL, "the game's pad mappings"},
    {IN_DATA, OPEN, PAD_MAPPINGS_FILE_NAME, NULL, "the game's pad mappings"},
    {IN_DATA, RESERVED, RECORDS_FILE_NAME, "", "the game's own records"},
    {IN_DATA, RESERVED, BACKUP_FILE_NAME, "", "the game's own records"},
    {IN_DATA, RESERVED, REPLAYS_FOLDER_NAME "/last.replay", NULL, "a replay that the game keeps"},
    {IN_DATA, RESERVED, REPLAYS_FOLDER_NAME "/run-", ".replay", "a replay that the game keeps"},
    {IN_DATA, RESERVED, UNFINISHED_FOLDER_NAME, "", "a game that can be continued"},
    {IN_DATA, OPEN, HOUSE_FOLDER_NAME "/", ".ini", "house rules that the game keeps"},
    {IN_DATA, OPEN, HOUSE_FOLDER_NAME "/", ".txt", "house rules that the game keeps"},
    {IN_DATA, OPEN, "po/", ".po", "a translation that the game keeps"},
    {IN_ASSETS, OPEN, "art", NULL, "one of the game's assets"},
    {IN_ASSETS, OPEN, "audio", NULL, "one of the game's assets"},
    {IN_ASSETS, OPEN, "data", NULL, "one of the game's assets"},
    {IN_ASSETS, OPEN, "fonts", NULL, "one of the game's assets"},
    {IN_ASSETS, OPEN, "nights", NULL, "one of the game's assets"},
    {IN_ASSETS, OPEN, "po", NULL, "one of the game's assets"},
    {IN_ASSETS, OPEN, "rules", NULL, "one of the game's assets"},
};

static Place place_of(const char *path) {
    Place place = {.path = path_resolved(path)};
    place.exists =
        system_examine(path, &place.facts) || system_examine(place.path.text, &place.facts);
    return place;
}

static bool same_place(const Place *one, const Place *other) {
    if (one->exists && other->exists && one->facts.number != 0) {
        return one->facts.volume == other->facts.volume && one->facts.number == other->facts.number;
    }
    return one->path.text[0] != '\0' && strcmp(one->path.text, other->path.text) == 0;
}

static bool fits(const char *name, const char *start, const char *ending) {
    if (!ending) {
        return strcmp(name, start) == 0;
    }
    return strlen(name) >= strlen(start) + strlen(ending) &&
           strncmp(name, start, strlen(start)) == 0 &&
           strcmp(name + strlen(name) - strlen(ending), ending) == 0;
}

// A look through a folder, which finds a file under its other names too.
typedef struct {
    const Place *wanted;
    Path folder;
    const char *start;
    const char *ending;
    int depth; // a link may lead round in a circle
    Path *found;
} Search;

static void search_entry(void *context, const char *name) {
    enum { DEPTH_MAX = 4 };
    const Search *search = context;
    Path path;
    if (search->found->text[0] != '\0' || name[0] == '.' ||
        !fits(name, search->start, search->ending) ||
        !path_join(&path, search->folder.text, name, &(Error){0})) {
        return;
    }
    const Place place = place_of(path.text);
    if (same_place(search->wanted, &place)) {
        *search->found = path;
    } else if (place.facts.folder && search->depth < DEPTH_MAX) {
        system_list(path.text, search_entry,
                    &(Search){search->wanted, path, "", "", search->depth + 1, search->found});
    }
}

// Gives the game's name for the place, if it is one of those files or would become one.
static bool find_among(const Kept *kept, const char *root, const Place *place, Path *found) {
    Path start;
    *found = (Path){""};
    if (root[0] == '\0' || (kept->names == OPEN && place->facts.size == 0) ||
        !path_join(&start, root, kept->start, &(Error){0})) {
        return false;
    }
    Search search = {place, path_folder(start.text), path_file_name(start.text), kept->ending, 0,
                     found};
    system_list(search.folder.text, search_entry, &search);
    if (found->text[0] == '\0' && kept->names == RESERVED &&
        fits(place->path.text, path_resolved(start.text).text, kept->ending)) {
        *found = place->path;
    }
    return found->text[0] != '\0';
}

static bool spares_kept_files(const Use *output, const Path *roots, Error *error) {
    for (int i = 0; i < COUNT_OF(kept_files); i++) {
        const Kept *kept = &kept_files[i];
        const bool its_own =
            output->role == FILE_SETTINGS && strcmp(kept->start, SETTINGS_FILE_NAME) == 0;
        Path found;
        if (!its_own && find_among(kept, roots[kept->root].text, &output->place, &found)) {
            return error_set(error, "%s would write over %s, %s: choose another file", output->name,
                             kept->what, found.text);
        }
    }
    return true;
}

static bool spares_other_uses(const Use *output, const Use *uses, int count, Error *error) {
    for (const Use *other = uses; other < uses + count; other++) {
        if (other != output && same_place(&output->place, &other->place)) {
            return error_set(error, "%s would write over %s: choose another file", output->name,
                             other->name);
        }
    }
    return true;
}

static Use use_of(CommandFile file) {
    Use use = {.role = file.role, .place = place_of(file.path)};
    snprintf(use.name, sizeof use.name, "%s %s", file.option, file.path);
    return use;
}

// Returns how many there are.
static int list_uses(const CommandFiles *files, Use *uses) {
    int count = 0;
    bool prints = files->prints;
    for (int i = 0; i < COMMAND_FILES_MAX; i++) {
        const CommandFile file = files->named[i];
        if (file.path && file.role == FILE_LOG && strcmp(file.path, "-") == 0) {
            prints = true;
        } else if (file.path && file.path[0] != '\0') {
            uses[count++] = use_of(file);
        }
    }
    Path program;
    if (system_find_program(&program)) {
        uses[count++] = use_of((CommandFile){FILE_INPUT, "the program", program.text});
    }
    FileFacts facts;
    if (prints && system_examine_standard_output(&facts)) {
        uses[count++] = (Use){FILE_OUTPUT, "standard output", {.exists = true, .facts = facts}};
    }
    return count;
}

bool outputs_check(const CommandFiles *files, Error *error) {
    const Path roots[ROOT_COUNT] = {
        [IN_SETTINGS] = folder_for_settings(),
        [IN_DATA] = folder_for_data(),
        [IN_ASSETS] = files->assets,
    };
    Use uses[COMMAND_FILES_MAX + 2];
    const int count = list_uses(files, uses);
    for (const Use *use = uses; use < uses + count; use++) {
        const bool replaces =
            use->role != FILE_INPUT && (!use->place.exists || use->place.facts.ordinary);
        if (replaces &&
            !(spares_other_uses(use, uses, count, error) && spares_kept_files(use, roots, error))) {
            return false;
        }
    }
    return true;
}
