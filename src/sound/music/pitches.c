#include "pitches.h"

#include <string.h>

bool pitch_take(const char **text, int *pitch) {
    static const int semitones_from_c[] = {9, 11, 0, 2, 4, 5, 7};
    const char *at = *text;
    if (*at < 'A' || *at > 'G') {
        return false;
    }
    int semitones = semitones_from_c[*at++ - 'A'];
    if (*at == '#' || *at == 'b') {
        semitones += *at++ == '#' ? 1 : -1;
    }
    if (*at < '0' || *at > '8') {
        return false;
    }
    *pitch = (*at - '0' + 1) * OCTAVE + semitones;
    *text = at + 1;
    return true;
}

bool pitches_read(Pitches *pitches, const char *text, Error *error) {
    *pitches = (Pitches){0};
    do {
        int pitch = 0;
        if (!pitch_take(&text, &pitch)) {
            return error_set(error, "expected a note such as F#4 but found '%s'", text);
        }
        if (pitches->count == PITCHES_MAX) {
            return error_set(error, "a chord or scale has at most %d notes", PITCHES_MAX);
        }
        if (pitches->count > 0 && pitch <= pitches->items[pitches->count - 1]) {
            return error_set(error, "each note must be higher than the one before");
        }
        pitches->items[pitches->count++] = pitch;
        text += strspn(text, " \t");
    } while (*text);
    return true;
}

int pitches_degree(const Pitches *pitches, int degree) {
    return pitches->items[degree % pitches->count] + degree / pitches->count * OCTAVE;
}
