// The cues of After Hours: what their details do, and whether they can be heard in a busy mix.
#include "effects.h"
#include "studio.h"

#include <limits.h>

typedef struct {
    int notes;
    int lowest; // pitch
} Played;

// What one instrument is asked to play by one cue.
static Played played_by(const Repertoire *repertoire, const char *instrument, Cue cue, int detail) {
    Effects effects;
    effects_start(&effects, &repertoire->figures,
                  &repertoire_song(repertoire, TUNE_AFTER_HOURS)->scale);
    effects_play(&effects, cue, detail);
    Played played = {.lowest = INT_MAX};
    for (int i = 0; i < VOICES_MOST; i++) {
        const Note *note = &effects.voices.items[i].note;
        if (note->instrument && strcmp(note->instrument->name, instrument) == 0) {
            played.notes++;
            played.lowest = int_min(played.lowest, note->pitch);
        }
    }
    return played;
}

static void assert_climbs(const Repertoire *repertoire, const char *instrument, Cue cue, int first,
                          int last) {
    for (int detail = first; detail < last; detail++) {
        assert_in_range(played_by(repertoire, instrument, cue, detail + 1).lowest,
                        played_by(repertoire, instrument, cue, detail).lowest + 1, 100);
    }
}

STUDIO_TEST(the_chain_and_the_catches_climb_but_never_out_of_range) {
    assert_climbs(repertoire, "surge", CUE_CHAIN_UP, 2, 11);
    assert_climbs(repertoire, "coin", CUE_TIP_CAUGHT, 1, 6);
    assert_in_range(played_by(repertoire, "surge", CUE_CHAIN_UP, INT_MAX).lowest, 71, 93);
    assert_in_range(played_by(repertoire, "coin", CUE_TIP_CAUGHT, INT_MAX).lowest, 71, 93);
}

STUDIO_TEST(catnip_has_a_note_for_each_sprig) {
    for (int sprigs = -1; sprigs <= 7; sprigs++) {
        assert_int_equal(played_by(repertoire, "sprig", CUE_CATNIP, sprigs).notes,
                         int_clamp(sprigs, 1, 5));
    }
}

STUDIO_TEST(an_entourage_climbs_to_a_flourish) {
    assert_climbs(repertoire, "till-bell", CUE_ENTOURAGE, 1, 4);
    for (int cat = 1; cat <= 5; cat++) {
        assert_int_equal(played_by(repertoire, "brass", CUE_ENTOURAGE, cat).notes > 0, cat >= 4);
    }
}

STUDIO_TEST(the_clock_rises_and_doubles_for_the_last_three_seconds) {
    int before = 0;
    for (int left = 10; left >= 1; left--) {
        const Played played = played_by(repertoire, "beeper", CUE_CLOCK, left);
        assert_int_equal(played.notes, left <= 3 ? 2 : 1);
        assert_above(played.lowest, before);
        before = played.lowest;
    }
    assert_above(before, played_by(repertoire, "beeper", CUE_CLOCK, 10).lowest + OCTAVE);
}

// The full mix with an admit, and then `cue` unless it is CUE_TOTAL.
static Recording record_over_the_mix(const Repertoire *repertoire, Cue cue, int detail) {
    Mixer *mixer = studio_mixer(repertoire, TUNE_AFTER_HOURS, ZONE_4X);
    mixer_play(mixer, CUE_ADMIT, 7);
    mixer_play(mixer, cue, detail);
    const Recording recording = studio_record(mixer, 0.4);
    mixer_free(mixer);
    return recording;
}

// The most decibels that `with` gains in any half-octave from 500 Hz to 5.7 kHz, over any 0.1 s.
static double greatest_lift(Recording with, Recording without) {
    const int window = SAMPLE_RATE / 10;
    double lift = 0;
    for (int start = 0; start + window <= with.count; start += window) {
        const Recording loud = {with.frames + start, window};
        const Recording plain = {without.frames + start, window};
        for (int band = 0; band < 8; band++) {
            const float hertz = 500 * exp2f((float)band / 2);
            lift = fmax(lift, recording_around(loud, hertz) - recording_around(plain, hertz));
        }
    }
    return lift;
}

STUDIO_TEST(each_cue_stands_out_from_the_full_mix_and_an_admit) {
    Recording without = record_over_the_mix(repertoire, CUE_TOTAL, 0);
    for (Cue cue = CUE_CHAIN_UP; cue <= CUE_CLOCK; cue++) {
        Recording with = record_over_the_mix(repertoire, cue, cue == CUE_CLOCK ? 10 : 1);
        const double lift = greatest_lift(with, without);
        recording_free(&with);
        if (lift < (cue == CUE_TIP_THROWN ? 15 : 6)) {
            fail_msg("cue %d lifts the mix by only %.1f dB", cue, lift);
        }
    }
    recording_free(&without);
}

STUDIO_TEST(the_richest_admit_has_a_voice_for_every_note) {
    static const Cue cues[] = {CUE_ADMIT,      CUE_CHAIN_UP,  CUE_CATNIP,
                               CUE_TIP_THROWN, CUE_ENTOURAGE, CUE_CLOCK};
    Effects effects;
    effects_start(&effects, &repertoire->figures,
                  &repertoire_song(repertoire, TUNE_AFTER_HOURS)->scale);
    for (int i = 0; i < COUNT_OF(cues); i++) {
        effects_play(&effects, cues[i], 5);
    }
    assert_null(effects.voices.items[VOICES_MOST - 1].note.instrument);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_chain_and_the_catches_climb_but_never_out_of_range),
        cmocka_unit_test(catnip_has_a_note_for_each_sprig),
        cmocka_unit_test(an_entourage_climbs_to_a_flourish),
        cmocka_unit_test(the_clock_rises_and_doubles_for_the_last_three_seconds),
        cmocka_unit_test(each_cue_stands_out_from_the_full_mix_and_an_admit),
        cmocka_unit_test(the_richest_admit_has_a_voice_for_every_note),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
