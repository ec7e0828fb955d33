#include "effects.h"
#include "mailbox.h"
#include "studio.h"

#include <limits.h>

// In the tune's key, but with no music.
static Mixer *quiet_mixer(const Repertoire *repertoire, Tune tune) {
    Mixer *mixer = studio_mixer(repertoire, tune, ZONE_1X);
    mixer_play_tune(mixer, TUNE_NONE);
    return mixer;
}

static Recording record_cue(const Repertoire *repertoire, Tune tune, Cue cue, int detail) {
    Mixer *mixer = quiet_mixer(repertoire, tune);
    mixer_play(mixer, cue, detail);
    const Recording recording = studio_record(mixer, 0.3);
    mixer_free(mixer);
    return recording;
}

static void assert_all_unlike(const Spectrum *spectra, int count) {
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++) {
            const double likeness = spectrum_likeness(&spectra[i], &spectra[j]);
            if (!(likeness < 0.93)) {
                fail_msg("sounds %d and %d have a likeness of %.2f", j, i, likeness);
            }
        }
    }
}

STUDIO_TEST(every_cue_is_audible_and_unlike_the_rest) {
    Spectrum spectra[CUE_TOTAL];
    for (int cue = 0; cue < CUE_TOTAL; cue++) {
        Recording recording = record_cue(repertoire, TUNE_CLUB_A, (Cue)cue, 2);
        assert_between(recording_levels(recording).rms, -32, -14);
        spectra[cue] = recording_spectrum(recording);
        recording_free(&recording);
    }
    assert_all_unlike(spectra, CUE_TOTAL);
}

STUDIO_TEST(cats_have_voices_of_their_own) {
    Spectrum spectra[5];
    for (int cat = 0; cat < COUNT_OF(spectra); cat++) {
        Recording recording = record_cue(repertoire, TUNE_NONE, CUE_MEOW_GLAD, cat);
        spectra[cat] = recording_spectrum(recording);
        recording_free(&recording);
    }
    assert_all_unlike(spectra, COUNT_OF(spectra));
}

static int chime_pitch(const Repertoire *repertoire, Tune tune, int combo) {
    Mixer *mixer = quiet_mixer(repertoire, tune);
    mixer_play(mixer, CUE_ADMIT, combo);
    Recording recording = studio_record(mixer, 0.08);
    const Spectrum spectrum = recording_spectrum(recording);
    recording_free(&recording);
    mixer_free(mixer);
    int strongest = 0;
    for (int i = 0; i < SPECTRUM_PITCHES; i++) {
        strongest = spectrum.strengths[i] > spectrum.strengths[strongest] ? i : strongest;
    }
    return SPECTRUM_LOWEST + strongest;
}

STUDIO_TEST(the_chime_climbs_the_scale_of_the_tune) {
    for (Tune tune = TUNE_CLUB_A; tune < TUNE_COUNT; tune++) {
        const Pitches *scale = &repertoire_song(repertoire, tune)->scale;
        for (int combo = 1; combo <= 2 * scale->count; combo++) {
            assert_int_equal(chime_pitch(repertoire, tune, combo), pitches_rung(scale, combo - 1));
        }
        assert_int_equal(chime_pitch(repertoire, tune, 60 * scale->count + 1),
                         scale->items[0] + OCTAVE);
    }
}

STUDIO_TEST(the_same_take_never_comes_twice_running) {
    Effects effects;
    effects_start(&effects, &repertoire->figures, &repertoire->first_scale);
    unsigned heard = 0;
    for (int call = 0; call < 300; call++) {
        const int before = effects.last_takes[FIGURE_REFUSE];
        effects_play(&effects, CUE_REFUSE, 10);
        assert_int_not_equal(effects.last_takes[FIGURE_REFUSE], before);
        heard |= 1U << effects.last_takes[FIGURE_REFUSE];
    }
    assert_int_equal(heard + 1, 1U << figure_takes(&repertoire->figures.items[FIGURE_REFUSE]));
}

STUDIO_TEST(any_detail_makes_a_sound_and_an_unknown_cue_none) {
    for (int cue = 0; cue <= CUE_TOTAL; cue++) {
        Mixer *mixer = quiet_mixer(repertoire, TUNE_CLUB_B);
        mixer_play(mixer, (Cue)cue, INT_MIN);
        mixer_play(mixer, (Cue)cue, INT_MAX);
        assert_int_equal(studio_measure(mixer, 0.08).peak > 0, cue < CUE_TOTAL);
        mixer_free(mixer);
    }
}

STUDIO_TEST(a_full_mailbox_drops_cues_but_not_settings) {
    Mixer *direct = studio_mixer(repertoire, TUNE_CLUB_B, ZONE_3X);
    Mixer *posted = mixer_create(repertoire);
    Mailbox mailbox;
    mailbox_start(&mailbox);
    for (int i = 0; i < MAILBOX_CUES; i++) {
        mixer_play(direct, CUE_MEOW_GLAD, i);
        mailbox_post_cue(&mailbox, CUE_MEOW_GLAD, i);
    }
    mailbox_post_cue(&mailbox, CUE_WRONG, 0);
    mailbox_post_tune(&mailbox, TUNE_CLUB_B);
    mailbox_post_zone(&mailbox, ZONE_3X);
    for (int buffer = 0; buffer < 4; buffer++) {
        Frame expected[512];
        Frame actual[512];
        mailbox_deliver(&mailbox, posted);
        mixer_render(direct, expected, COUNT_OF(expected));
        mixer_render(posted, actual, COUNT_OF(actual));
        assert_memory_equal(actual, expected, sizeof actual);
    }
    mixer_free(direct);
    mixer_free(posted);
}

static double level_at(const Repertoire *repertoire, Tune tune, int music, int effects) {
    Mixer *mixer = studio_mixer(repertoire, TUNE_CLUB_A, ZONE_1X);
    mixer_play_tune(mixer, tune);
    mixer_set_volumes(mixer, music, effects);
    studio_measure(mixer, 0.5);
    if (tune == TUNE_NONE) {
        mixer_play(mixer, CUE_AWARD, 0);
    }
    const double level = studio_measure(mixer, 0.5).rms;
    mixer_free(mixer);
    return level;
}

STUDIO_TEST(each_volume_turns_down_its_own_sounds_and_no_others) {
    const double music = level_at(repertoire, TUNE_CLUB_A, 100, 100);
    const double effect = level_at(repertoire, TUNE_NONE, 100, 100);
    assert_between(level_at(repertoire, TUNE_CLUB_A, 50, 100) - music, -13, -9);
    assert_between(level_at(repertoire, TUNE_NONE, 100, 50) - effect, -13, -9);
    assert_between(level_at(repertoire, TUNE_CLUB_A, 100, 0) - music, -0.1, 0.1);
    assert_between(level_at(repertoire, TUNE_NONE, 0, 100) - effect, -0.1, 0.1);
    assert_below(level_at(repertoire, TUNE_CLUB_A, 0, 100), -80);
    assert_below(level_at(repertoire, TUNE_NONE, 100, 0), -80);
}

STUDIO_TEST(muting_silences_everything_and_the_music_keeps_its_place) {
    Mixer *mixers[2];
    Recording afterwards[2];
    for (int muted = 0; muted <= 1; muted++) {
        Mixer *mixer = mixers[muted] = studio_mixer(repertoire, TUNE_CLUB_A, ZONE_4X);
        studio_measure(mixer, 1);
        mixer_set_muted(mixer, muted);
        assert_above(studio_measure(mixer, 0.25).rms, -40); // a fade, not a cut
        mixer_play(mixer, CUE_WRONG, 0);
        assert_int_equal(studio_measure(mixer, 1).peak == 0, muted);
        mixer_set_muted(mixer, false);
        studio_measure(mixer, 1);
        afterwards[muted] = studio_record(mixer, 0.5);
    }
    assert_between(recording_levels(afterwards[1]).rms - recording_levels(afterwards[0]).rms, -0.1,
                   0.1);
    assert_between(mixer_beats(mixers[1]) - mixer_beats(mixers[0]), 0, 0);
    for (int i = 0; i < COUNT_OF(mixers); i++) {
        recording_free(&afterwards[i]);
        mixer_free(mixers[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cue_is_audible_and_unlike_the_rest),
        cmocka_unit_test(cats_have_voices_of_their_own),
        cmocka_unit_test(each_volume_turns_down_its_own_sounds_and_no_others),
        cmocka_unit_test(muting_silences_everything_and_the_music_keeps_its_place),
        cmocka_unit_test(the_chime_climbs_the_scale_of_the_tune),
        cmocka_unit_test(the_same_take_never_comes_twice_running),
        cmocka_unit_test(any_detail_makes_a_sound_and_an_unknown_cue_none),
        cmocka_unit_test(a_full_mailbox_drops_cues_but_not_settings),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
