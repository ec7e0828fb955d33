#include "band.h"
#include "studio.h"

static double bar_seconds(const Repertoire *repertoire, Tune tune) {
    return BAR_STEPS * (double)song_step_seconds(repertoire_song(repertoire, tune));
}

static Levels first_bar(const Repertoire *repertoire, Tune tune, Zone zone) {
    Mixer *mixer = studio_mixer(repertoire, tune, zone);
    const Levels levels = studio_measure(mixer, bar_seconds(repertoire, tune));
    mixer_free(mixer);
    return levels;
}

STUDIO_TEST(each_zone_adds_a_stem_and_the_full_mix_is_wide_and_at_level) {
    for (Tune tune = TUNE_CLUB_A; tune < TUNE_COUNT; tune++) {
        const Levels drums = first_bar(repertoire, tune, ZONE_1X);
        const Levels bass = first_bar(repertoire, tune, ZONE_2X);
        const Levels chords = first_bar(repertoire, tune, ZONE_3X);
        const Levels lead = first_bar(repertoire, tune, ZONE_4X);
        assert_between(drums.rms, -27, lead.rms - 4);
        assert_above(bass.low, drums.low + 1);
        assert_above(chords.middle, bass.middle + 2);
        assert_above(lead.middle, chords.middle + 2);
        assert_between(lead.rms, -20, -16);
        assert_between(lead.side, lead.rms - 18, lead.rms - 6);
    }
}

STUDIO_TEST(stems_come_and_go_on_the_bar_line) {
    static const Zone changes[][2] = {{ZONE_1X, ZONE_2X}, {ZONE_2X, ZONE_1X}};
    const double bar = bar_seconds(repertoire, TUNE_CLUB_B);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Recording rests[2];
        for (int after = 0; after < 2; after++) {
            Mixer *mixer = studio_mixer(repertoire, TUNE_CLUB_B, changes[i][0]);
            studio_measure(mixer, 0.1);
            mixer_set_zone(mixer, changes[i][after]);
            rests[after] = studio_record(mixer, bar);
            mixer_free(mixer);
        }
        const double parted =
            0.1 + recording_shared_frames(rests[0], rests[1]) / (double)SAMPLE_RATE;
        assert_between(parted, bar, bar + 0.005);
        recording_free(&rests[0]);
        recording_free(&rests[1]);
    }
}

// What is heard from 0.2 s to 0.45 s after a change made just past the first beat.
static Levels soon_after(const Repertoire *repertoire, Tune tune, Zone zone, bool paused) {
    Mixer *mixer = studio_mixer(repertoire, tune, ZONE_2X);
    studio_measure(mixer, 0.01);
    mixer_set_zone(mixer, zone);
    mixer_set_paused(mixer, paused);
    studio_measure(mixer, 0.2);
    const Levels levels = studio_measure(mixer, 0.25);
    mixer_free(mixer);
    return levels;
}

STUDIO_TEST(danger_and_pause_muffle_at_once_and_only_danger_has_a_heartbeat) {
    const Levels open = soon_after(repertoire, TUNE_CLUB_A, ZONE_2X, false);
    const Levels danger = soon_after(repertoire, TUNE_CLUB_A, ZONE_DANGER, false);
    const Levels paused = soon_after(repertoire, TUNE_CLUB_A, ZONE_DANGER, true);
    assert_below(danger.high, open.high - 15);
    assert_below(paused.high, open.high - 15);
    assert_below(paused.rms, open.rms - 5);
    assert_above(danger.low, paused.low + 3);
}

STUDIO_TEST(the_title_ignores_the_zone) {
    const Levels full = soon_after(repertoire, TUNE_TITLE, ZONE_4X, false);
    assert_between(full.rms, -26, -14);
    assert_between(soon_after(repertoire, TUNE_TITLE, ZONE_DANGER, false).rms, full.rms, full.rms);
}

STUDIO_TEST(a_stopped_tune_fades_away_with_no_heartbeat) {
    Mixer *mixer = studio_mixer(repertoire, TUNE_CLUB_A, ZONE_DANGER);
    studio_measure(mixer, 0.1);
    mixer_play_tune(mixer, TUNE_NONE);
    assert_above(studio_measure(mixer, 1).rms, -50);
    assert_below(studio_measure(mixer, 0.6).rms, -65);
    mixer_free(mixer);
}

STUDIO_TEST(a_new_tune_comes_in_on_a_beat) {
    Mixer *mixer = studio_mixer(repertoire, TUNE_CLUB_A, ZONE_1X);
    studio_measure(mixer, 0.3);
    mixer_play_tune(mixer, TUNE_CLUB_B);
    Frame block[BLOCK_FRAMES];
    while (mixer_tempo(mixer) != repertoire_song(repertoire, TUNE_CLUB_B)->tempo &&
           mixer_beats(mixer) < 4) {
        mixer_render(mixer, block, BLOCK_FRAMES);
    }
    assert_between(mixer_beats(mixer), 2, 2.005);
    mixer_free(mixer);
}

STUDIO_TEST(a_tune_goes_back_to_its_top_without_a_gap) {
    const Song *song = repertoire_song(repertoire, TUNE_CLUB_A);
    Band band;
    Bus bus = bus_silent();
    band_start(&band);
    band_play(&band, song);
    band_render(&band, &bus);
    band.song_step = song_steps(song) - 1;
    while (band.steps_begun < 3) {
        band_render(&band, &bus);
    }
    assert_int_equal(band.song_step, 1);
    assert_between(band.voices.pump, 0.99, 1); // the first kick
}

STUDIO_TEST(every_cue_at_once_over_the_full_mix_does_not_clip) {
    for (Tune tune = TUNE_CLUB_A; tune < TUNE_COUNT; tune++) {
        Mixer *mixer = studio_mixer(repertoire, tune, ZONE_4X);
        for (int cue = 0; cue < 3 * CUE_TOTAL; cue++) {
            mixer_play(mixer, (Cue)(cue % CUE_TOTAL), 20);
        }
        assert_in_range(studio_measure(mixer, 0.5).peak, 28000, 29200);
        mixer_free(mixer);
    }
}

STUDIO_TEST(the_buffer_size_makes_no_difference) {
    Mixer *whole = studio_mixer(repertoire, TUNE_CLUB_B, ZONE_4X);
    Mixer *pieces = studio_mixer(repertoire, TUNE_CLUB_B, ZONE_4X);
    Recording recording = studio_record(whole, 0.1);
    Frame piece[75];
    for (int start = 0; start < recording.count; start += COUNT_OF(piece)) {
        mixer_render(pieces, piece, COUNT_OF(piece));
        assert_memory_equal(piece, &recording.frames[start], sizeof piece);
    }
    recording_free(&recording);
    mixer_free(whole);
    mixer_free(pieces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_zone_adds_a_stem_and_the_full_mix_is_wide_and_at_level),
        cmocka_unit_test(stems_come_and_go_on_the_bar_line),
        cmocka_unit_test(danger_and_pause_muffle_at_once_and_only_danger_has_a_heartbeat),
        cmocka_unit_test(the_title_ignores_the_zone),
        cmocka_unit_test(a_stopped_tune_fades_away_with_no_heartbeat),
        cmocka_unit_test(a_new_tune_comes_in_on_a_beat),
        cmocka_unit_test(a_tune_goes_back_to_its_top_without_a_gap),
        cmocka_unit_test(every_cue_at_once_over_the_full_mix_does_not_clip),
        cmocka_unit_test(the_buffer_size_makes_no_difference),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
