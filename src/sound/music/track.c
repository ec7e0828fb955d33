#include "track.h"

#include <string.h>

// The latest step before `place` that starts a sound, or NULL.
static const Step *last_struck(const Track *track, int place) {
    while (place-- > 0) {
        if (track->steps[place].kind != STEP_REST && track->steps[place].kind != STEP_HOLD) {
            return &track->steps[place];
        }
    }
    return NULL;
}

static bool take_note(const char **text, Track *track, int place, Error *error) {
    const bool slides = **text == '~';
    const char *rest = *text + slides;
    int pitch = 0;
    if (!pitch_take(&rest, &pitch)) {
        return error_set(error, "expected a note, a digit or one of X x o - . at '%s'", *text);
    }
    const Step *before = last_struck(track, place);
    if (slides && (!before || before->kind != STEP_NOTE)) {
        return error_set(error, "there is no note to slide from at '%s'", *text);
    }
    track->steps[place] =
        (Step){STEP_NOTE, (uint8_t)pitch, (int16_t)(slides ? before->value - pitch : 0)};
    *text = rest;
    return true;
}

static bool take_step(const char **text, Track *track, int place, Error *error) {
    static const struct {
        char symbol;
        Step step;
    } symbols[] = {
        {'.', {STEP_REST, 0, 0}}, {'-', {STEP_HOLD, 0, 0}}, {'X', {STEP_HIT, 100, 0}},
        {'x', {STEP_HIT, 72, 0}}, {'o', {STEP_HIT, 40, 0}},
    };
    const char symbol = **text;
    if (symbol == '-' && (place == 0 || track->steps[place - 1].kind == STEP_REST)) {
        return error_set(error, "there is no note to hold at '%s'", *text);
    }
    if (symbol >= '1' && symbol <= '9') {
        track->steps[place] = (Step){STEP_DEGREE, (uint8_t)(symbol - '1'), 0};
        ++*text;
        return true;
    }
    for (int i = 0; i < COUNT_OF(symbols); i++) {
        if (symbols[i].symbol == symbol) {
            track->steps[place] = symbols[i].step;
            ++*text;
            return true;
        }
    }
    return take_note(text, track, place, error);
}

static bool read_bar(Track *track, Word bar, BarRule rule, Error *error) {
    if (track->bars == BARS_MAX) {
        return error_set(error, "%s has more than %d bars", track->instrument->name, BARS_MAX);
    }
    char text[INI_LINE_BYTES_MAX + 1];
    word_copy(bar, text, sizeof text);
    int steps = 0;
    for (const char *rest = text; *rest; rest += strspn(rest, " \t")) {
        if (steps == BAR_STEPS) {
            return error_set(error, "the bar '%s' has more than %d steps", text, BAR_STEPS);
        }
        if (!take_step(&rest, track, track->bars * BAR_STEPS + steps++, error)) {
            return false;
        }
    }
    track->bars++;
    return steps == BAR_STEPS || rule == BARS_MAY_BE_SHORT ||
           error_set(error, "the bar '%s' has %d steps, not %d", text, steps, BAR_STEPS);
}

static Track *track_of(Tracks *tracks, const Instrument *instrument, Error *error) {
    for (int i = 0; i < tracks->count; i++) {
        if (tracks->items[i].instrument == instrument) {
            return &tracks->items[i];
        }
    }
    if (tracks->count == TRACKS_MAX) {
        error_set(error, "at most %d instruments can play under one heading", TRACKS_MAX);
        return NULL;
    }
    Track *track = &tracks->items[tracks->count++];
    track->instrument = instrument;
    return track;
}

bool tracks_read(Tracks *tracks, const IniEntry *entry, const Instruments *instruments,
                 BarRule rule, Error *error) {
    const Instrument *instrument = instruments_find(instruments, word_of(entry->key), error);
    Track *track = instrument ? track_of(tracks, instrument, error) : NULL;
    if (!track) {
        return false;
    }
    Word rest = word_of(entry->value);
    Word bar;
    while (word_split(&rest, "|", &bar)) {
        if (!read_bar(track, bar, rule, error)) {
            return false;
        }
    }
    return track->bars > 0 || error_set(error, "%s needs at least one bar", entry->key);
}

static int steps_held(const Track *track, int start) {
    int end = start + 1;
    while (end < track->bars * BAR_STEPS && track->steps[end].kind == STEP_HOLD) {
        end++;
    }
    return end - start;
}

// Neighbouring notes go to opposite sides, which makes a chord or a run wide.
static float side_of(int degree) {
    return degree % 2 == 0 ? -1 : 1;
}

int track_notes(const Track *track, int step, StepContext context, Note notes[PITCHES_MAX]) {
    const int place = step % (track->bars * BAR_STEPS);
    const Step *written = &track->steps[place];
    if (written->kind == STEP_REST || written->kind == STEP_HOLD) {
        return 0;
    }
    Note note = {
        .instrument = track->instrument,
        .pitch = written->value,
        .slide = written->slide,
        // A little short, so that a repeated note is heard as two.
        .seconds = ((float)steps_held(track, place) - 0.2f) * context.step_seconds,
        .velocity = place % 2 == 0 ? 1 : 0.9f,
    };
    if (written->kind == STEP_DEGREE) {
        note.pitch = pitches_degree(context.pitches, context.first_degree + written->value);
        note.side = side_of(written->value);
    }
    if (written->kind != STEP_HIT) {
        notes[0] = note;
        return 1;
    }
    const bool is_drum = track->instrument->hertz > 0 || track->instrument->noise_milli == 1000;
    const int count = is_drum ? 1 : context.pitches->count;
    note.velocity = (float)written->value / 100;
    for (int i = 0; i < count; i++) {
        note.pitch = context.pitches->items[i];
        note.side = side_of(is_drum ? place : i);
        notes[i] = note;
    }
    return count;
}
