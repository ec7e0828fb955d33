#include "cue_player.h"
#include "mailbox.h"
#include "recording.h"

#include <limits.h>

// In the tune's key, but with no music.
static Mixer *quiet_mixer(const Playlist *playlist, Tune tune) {
    Mixer *mixer = mixer_playing(playlist, tune, ZONE_1X);
    mixer_play_tune(mixer, TUNE_NONE);
    return mixer;
}

static Recording record_cue(const Playlist *playlist, Tune tune, Cue cue, int detail) {
    Mixer *mixer = quiet_mixer(playlist, tune);
    mixer_play(mixer, cue, detail);
    const Recording recording = record(mixer, 0.3);
    free(mixer);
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

PLAYLIST_TEST(every_cue_is_audible_and_unlike_the_rest) {
    Spectrum spectra[CUE_COUNT];
    for (int cue = 0; cue < CUE_COUNT; cue++) {
        Recording recording = record_cue(playlist, TUNE_CLUB_A, (Cue)cue, 2);
        assert_between(recording_levels(recording).rms, -32, -14);
        spectra[cue] = recording_spectrum(recording);
        recording_free(&recording);
    }
    assert_all_unlike(spectra, CUE_COUNT);
}

PLAYLIST_TEST(cats_have_voices_of_their_own) {
    Spectrum spectra[5];
    for (int cat = 0; cat < COUNT_OF(spectra); cat++) {
        Recording recording = record_cue(playlist, TUNE_NONE, CUE_MEOW_GLAD, cat);
        spectra[cat] = recording_spectrum(recording);
        recording_free(&recording);
    }
    assert_all_unlike(spectra, COUNT_OF(spectra));
}

static int chime_pitch(const Playlist *playlist, Tune tune, int combo) {
    Mixer *mixer = quiet_mixer(playlist, tune);
    mixer_play(mixer, CUE_ADMIT, combo);
    Recording recording = record(mixer, 0.08);
    const Spectrum spectrum = recording_spectrum(recording);
    recording_free(&recording);
    free(mixer);
    int strongest = 0;
    for (int i = 0; i < SPECTRUM_PITCHES; i++) {
        strongest = spectrum.strengths[i] > spectrum.strengths[strongest] ? i : strongest;
    }
    return SPECTRUM_LOWEST + strongest;
}

PLAYLIST_TEST(the_chime_climbs_the_scale_of_the_tune) {
    for (Tune tune = TUNE_CLUB_A; tune < TUNE_COUNT; tune++) {
        const Pitches *scale = &playlist_song(playlist, tune)->scale;
        for (int combo = 1; combo <= 2 * scale->count; combo++) {
            assert_int_equal(chime_pitch(playlist, tune, combo), pitches_degree(scale, combo - 1));
        }
        assert_int_equal(chime_pitch(playlist, tune, 60 * scale->count + 1),
                         scale->items[0] + OCTAVE);
    }
}

PLAYLIST_TEST(the_same_take_never_comes_twice_running) {
    CuePlayer effects;
    cue_player_start(&effects, &playlist->jingles, &playlist->first_scale);
    unsigned heard = 0;
    for (int call = 0; call < 300; call++) {
        const int before = effects.last_takes[CUE_REFUSE];
        cue_player_play(&effects, CUE_REFUSE, 10, 0);
        assert_int_not_equal(effects.last_takes[CUE_REFUSE], before);
        heard |= 1U << effects.last_takes[CUE_REFUSE];
    }
    assert_int_equal(heard + 1, 1U << jingle_takes(&playlist->jingles.items[CUE_REFUSE]));
}

PLAYLIST_TEST(any_detail_makes_a_sound_and_an_unknown_cue_none) {
    for (int cue = 0; cue <= CUE_COUNT; cue++) {
        Mixer *mixer = quiet_mixer(playlist, TUNE_CLUB_B);
        mixer_play(mixer, (Cue)cue, INT_MIN);
        mixer_play(mixer, (Cue)cue, INT_MAX);
        assert_int_equal(measure(mixer, 0.08).peak > 0, cue < CUE_COUNT);
        free(mixer);
    }
}

PLAYLIST_TEST(a_full_mailbox_drops_cues_but_not_settings) {
    Mixer *direct = mixer_playing(playlist, TUNE_CLUB_B, ZONE_3X);
    Mixer *posted = mixer_playing(playlist, TUNE_NONE, ZONE_1X);
    Mailbox mailbox;
    mailbox_start(&mailbox);
    for (int i = 0; i < MAILBOX_CUES; i++) {
        mixer_play(direct, CUE_MEOW_GLAD, i);
        mailbox_post_cue(&mailbox, (PostedCue){CUE_MEOW_GLAD, i, 0});
    }
    mailbox_post_cue(&mailbox, (PostedCue){CUE_WRONG, 0, 0});
    mailbox_post_tune(&mailbox, TUNE_CLUB_B);
    mailbox_post_controls(&mailbox, direct->controls);
    for (int buffer = 0; buffer < 4; buffer++) {
        AudioFrame expected[512];
        AudioFrame actual[512];
        mailbox_deliver(&mailbox, posted);
        mixer_render(direct, expected, COUNT_OF(expected));
        mixer_render(posted, actual, COUNT_OF(actual));
        assert_memory_equal(actual, expected, sizeof actual);
    }
    free(direct);
    free(posted);
}

static double level_at(const Playlist *playlist, Tune tune, int music, int effects) {
    Mixer *mixer = mixer_playing(playlist, TUNE_CLUB_A, ZONE_1X);
    mixer_play_tune(mixer, tune);
    mixer->controls.music = (uint8_t)music;
    mixer->controls.effects = (uint8_t)effects;
    measure(mixer, 0.5);
    if (tune == TUNE_NONE) {
        mixer_play(mixer, CUE_AWARD, 0);
    }
    const double level = measure(mixer, 0.5).rms;
    free(mixer);
    return level;
}

PLAYLIST_TEST(each_volume_turns_down_its_own_sounds_and_no_others) {
    const double music = level_at(playlist, TUNE_CLUB_A, 100, 100);
    const double effect = level_at(playlist, TUNE_NONE, 100, 100);
    assert_between(level_at(playlist, TUNE_CLUB_A, 50, 100) - music, -13, -9);
    assert_between(level_at(playlist, TUNE_NONE, 100, 50) - effect, -13, -9);
    assert_between(level_at(playlist, TUNE_CLUB_A, 100, 0) - music, -0.1, 0.1);
    assert_between(level_at(playlist, TUNE_NONE, 0, 100) - effect, -0.1, 0.1);
    assert_below(level_at(playlist, TUNE_CLUB_A, 0, 100), -80);
    assert_below(level_at(playlist, TUNE_NONE, 100, 0), -80);
}

PLAYLIST_TEST(muting_silences_everything_and_the_music_keeps_its_place) {
    Mixer *mixers[2];
    Recording afterwards[2];
    for (int muted = 0; muted <= 1; muted++) {
        Mixer *mixer = mixers[muted] = mixer_playing(playlist, TUNE_CLUB_A, ZONE_4X);
        measure(mixer, 1);
        mixer->controls.muted = muted;
        assert_above(measure(mixer, 0.25).rms, -40); // a fade, not a cut
        mixer_play(mixer, CUE_WRONG, 0);
        assert_int_equal(measure(mixer, 1).peak == 0, muted);
        mixer->controls.muted = false;
        measure(mixer, 1);
        afterwards[muted] = record(mixer, 0.5);
    }
    assert_between(recording_levels(afterwards[1]).rms - recording_levels(afterwards[0]).rms, -0.1,
                   0.1);
    assert_between(mixer_beats(mixers[1]) - mixer_beats(mixers[0]), 0, 0);
    for (int i = 0; i < COUNT_OF(mixers); i++) {
        recording_free(&afterwards[i]);
        free(mixers[i]);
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
    return cmocka_run_group_tests(tests, playlist_set_up, playlist_tear_down);
}
