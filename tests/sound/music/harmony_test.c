// Proofreads the tunes: a slip of one letter in a score is a wrong note in every loop.
#include "recording.h"

#include <stdlib.h>

// Sets of semitones above a chord's root are written as hexadecimal digits.
typedef struct {
    const char *suffix;
    const char *tones;
    const char *colours; // further notes that a melody may rest on
} Quality;

static const Quality qualities[] = {
    {"maj9", "047b2", "9"}, {"69", "04792", "b"},  {"m9", "037a2", "5"},   {"m7", "037a", "5"},
    {"7", "047a", ""},      {"9", "047a2", "9"},   {"13", "047a29", ""},   {"7b9", "047a1", ""},
    {"7#5", "048a", ""},    {"7sus", "057a", "2"}, {"9sus", "057a2", "9"}, {"", "047", "29"},
    {"m", "037", "a"},      {"m7b5", "036a", ""},  {"dim7", "0369", ""},   {"m6", "0379", "2"},
};

typedef struct {
    int root;
    const Quality *quality;
} Symbol;

static Symbol symbol_of(const Chord *chord) {
    const bool accidental = chord->name[1] == 'b' || chord->name[1] == '#';
    const char root[] = {(char)(chord->name[0] - 'a' + 'A'),
                         (char)(accidental ? chord->name[1] : '0'), '0', '\0'};
    const char *text = root;
    Symbol symbol = {0, qualities};
    assert_true(pitch_take(&text, &symbol.root));
    for (int i = 0; i < COUNT_OF(qualities); i++) {
        if (strcmp(chord->name + 1 + accidental, qualities[i].suffix) == 0) {
            symbol.quality = &qualities[i];
            return symbol;
        }
    }
    fail_msg("the test does not know the chord %s", chord->name);
    return symbol;
}

static bool is_among(const char *set, Symbol symbol, int pitch) {
    return strchr(set, "0123456789ab"[(pitch - symbol.root) % OCTAVE]) != NULL;
}

PLAYLIST_TEST(voicings_spell_their_chords) {
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        for (int j = 0; j < playlist->songs[tune]->chord_count; j++) {
            const Chord *chord = &playlist->songs[tune]->chords[j];
            const Symbol symbol = symbol_of(chord);
            for (int k = 0; k < chord->pitches.count; k++) {
                if (!is_among(symbol.quality->tones, symbol, chord->pitches.items[k])) {
                    fail_msg("song %d: note %d is not in %s", tune, k + 1, chord->name);
                }
            }
        }
    }
}

static bool leads_by_step(const Song *song, int step, Stem stem, Note note) {
    for (int later = 1; later <= BEAT_STEPS; later++) {
        Note next[SONG_NOTES_MAX];
        const int count = song_notes(song, (step + later) % song_steps(song), stem, next);
        for (int i = 0; i < count; i++) {
            if (next[i].instrument == note.instrument) {
                return abs(next[i].pitch - note.pitch) % OCTAVE <= 2;
            }
        }
    }
    return false;
}

// A note belongs to the chord, or passes by step to the next. Chord changes have the root below.
static bool fits(const Song *song, int step, Stem stem, Note note) {
    const Chord *chord = song_chord(song, step);
    const Symbol symbol = symbol_of(chord);
    if (stem == STEM_BASS && (step == 0 || song_chord(song, step - 1) != chord)) {
        return is_among("0", symbol, note.pitch);
    }
    return is_among(symbol.quality->tones, symbol, note.pitch) ||
           is_among(symbol.quality->colours, symbol, note.pitch) ||
           (step % BAR_STEPS != 0 && leads_by_step(song, step, stem, note));
}

static int count_misfits(const Song *song, Stem stem) {
    int misfits = 0;
    int played = 0;
    for (int step = 0; step < song_steps(song); step++) {
        Note notes[SONG_NOTES_MAX];
        const int count = song_notes(song, step, stem, notes);
        played += count;
        for (int i = 0; i < count; i++) {
            if (!fits(song, step, stem, notes[i])) {
                print_error("bar %d, step %d: %s plays %d over %s\n", step / BAR_STEPS + 1,
                            step % BAR_STEPS + 1, notes[i].instrument->name, notes[i].pitch,
                            song_chord(song, step)->name);
                misfits++;
            }
        }
    }
    assert_true(played > song_steps(song) / BAR_STEPS);
    return misfits;
}

PLAYLIST_TEST(every_stem_but_the_drums_fits_the_chords) {
    int misfits = 0;
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        for (Stem stem = STEM_BASS; stem < STEM_COUNT; stem++) {
            misfits += count_misfits(playlist->songs[tune], stem);
        }
    }
    assert_int_equal(misfits, 0);
}

PLAYLIST_TEST(tunes_are_long_enough_and_have_a_and_b_sections) {
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        const Song *song = playlist->songs[tune];
        assert_above((float)song_steps(song) * song_step_seconds(song), 45);
        assert_below(song->tempo, 140);
        assert_int_equal(song->form[0]->name[0], 'a');
        assert_int_equal(song->form[song->form_count - 1]->name[0], 'b');
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(voicings_spell_their_chords),
        cmocka_unit_test(every_stem_but_the_drums_fits_the_chords),
        cmocka_unit_test(tunes_are_long_enough_and_have_a_and_b_sections),
    };
    return cmocka_run_group_tests(tests, playlist_set_up, playlist_tear_down);
}
