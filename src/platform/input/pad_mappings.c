#include "pad_mappings.h"

#include "base/files.h"
#include "base/words.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum {
    FILE_BYTES_MAX = 4 * 1024 * 1024,
    LINE_SIZE = 2048,
    GUID_DIGITS = 32,
    CHECKSUM_FROM = 4, // these digits of a GUID hash the pad's name, and most files leave them 0
    CHECKSUM_TO = 8,
};

static Word first_field(Word line) {
    Word field = line;
    word_split(&line, ",", &field);
    return field;
}

static bool same_model(Word one, Word other) {
    if (one.length != GUID_DIGITS || other.length != GUID_DIGITS) {
        return false;
    }
    return SDL_strncasecmp(one.start, other.start, CHECKSUM_FROM) == 0 &&
           SDL_strncasecmp(one.start + CHECKSUM_TO, other.start + CHECKSUM_TO,
                           GUID_DIGITS - CHECKSUM_TO) == 0;
}

static bool environment_maps(Word guid) {
    const char *mappings = SDL_GetHint(SDL_HINT_GAMECONTROLLERCONFIG);
    Word rest = word_of(mappings ? mappings : "");
    for (Word line; word_split(&rest, "\n", &line);) {
        if (same_model(first_field(line), guid)) {
            return true;
        }
    }
    return false;
}

static bool is_for_this_system(Word line) {
    for (Word field; word_split(&line, ",", &field);) {
        Word key;
        if (word_split(&field, ":", &key) && word_is(key, "platform")) {
            return word_is(field, SDL_GetPlatform());
        }
    }
    return true;
}

// SDL may already have guessed at a mapping for a pad that is plugged in. It files the guess under
// the pad's whole GUID, and prefers that to a line without the checksum.
static void replace_guesses(char *line) {
    for (int index = 0; index < SDL_NumJoysticks() && !strstr(line, ",crc:"); index++) {
        char guid[GUID_DIGITS + 1];
        SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(index), guid, sizeof guid);
        if (same_model(first_field(word_of(line)), word_of(guid))) {
            memcpy(line, guid, GUID_DIGITS);
            SDL_GameControllerAddMapping(line);
        }
    }
}

static bool is_guid(Word word) {
    const size_t digits = strspn(word.start, "0123456789abcdefABCDEF");
    return (word.length == GUID_DIGITS && digits == GUID_DIGITS) || word_is(word, "xinput") ||
           word_is(word, "hidapi") || word_is(word, "default");
}

static bool add_line(Word text, Error *error) {
    char line[LINE_SIZE];
    if (text.length == 0 || text.start[0] == '#' || !is_for_this_system(text) ||
        environment_maps(first_field(text))) {
        return true;
    }
    if (!word_copy(text, line, sizeof line)) {
        return error_set(error, "the line is longer than %d bytes", LINE_SIZE - 1);
    }
    const char *name = strchr(line, ',');
    const char *controls = name ? strchr(name + 1, ',') : NULL;
    if (!is_guid(first_field(word_of(line))) || !controls || !strchr(controls, ':')) {
        return error_set(error, "expected a GUID of 32 digits, a name and controls such as "
                                "a:b0, with commas between them");
    }
    SDL_GameControllerAddMapping(line);
    replace_guesses(line);
    return true;
}

static bool add_lines(const char *text, const char *path, Error *error) {
    bool all_good = true;
    Word line;
    for (int number = 1; word_next_line(&text, &line); number++) {
        Error cause;
        if (!add_line(word_trimmed(line), &cause) && all_good) {
            *error = cause;
            all_good = error_locate(error, path, number);
        }
    }
    return all_good;
}

bool mappings_add_file(const char *path, Error *error) {
    if (file_is_missing(path)) {
        return true;
    }
    File file;
    char *text = file_fetch(&file, path, FILE_BYTES_MAX, error)
                     ? document_text(file_document(&file), error)
                     : NULL;
    const bool added = text ? add_lines(text, path, error) : error_locate(error, path, 0);
    free(text);
    file_free(&file);
    return added;
}
