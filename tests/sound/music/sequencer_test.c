#include "recording.h"

static double bar_seconds(const Playlist *playlist, Tune tune) {
    return BAR_STEPS * (double)song_step_seconds(playlist_song(playlist, tune));
}

static Levels first_bar(const Playlist *playlist, Tune tune, Zone zone) {
    Mixer *mixer = mixer_playing(playlist, tune, zone);
    const Levels levels = measure(mixer, bar_seconds(playlist, tune));
    free(mixer);
    return levels;
}

PLAYLIST_TEST(each_zone_adds_a_stem_and_the_full_mix_is_wide_and_at_level) {
    for (Tune tune = TUNE_CLUB_A; tune < TUNE_COUNT; tune++) {
        if (tune == TUNE_OFFICE) {
            continue;
        }
        print_message("%s\n", tune_ids[tune]);
        const Levels drums = first_bar(playlist, tune, ZONE_1X);
        const Levels bass = first_bar(playlist, tune, ZONE_2X);
        const Levels chords = first_bar(playlist, tune, ZONE_3X);
        const Levels lead = first_bar(playlist, tune, ZONE_4X);
        assert_between(drums.rms, -27, lead.rms - 4);
        assert_above(bass.low, drums.low + 1);
        assert_above(chords.middle, bass.middle + 2);
        assert_above(lead.middle, chords.middle + 2);
        assert_between(lead.rms, -20, -16);
        assert_between(lead.side, lead.rms - 18, lead.rms - 6);
    }
}

PLAYLIST_TEST(stems_come_and_go_on_the_bar_line) {
    static const Zone changes[][2] = {{ZONE_1X, ZONE_2X}, {ZONE_2X, ZONE_1X}};
    const double bar = bar_seconds(playlist, TUNE_CLUB_B);
    for (int i = 0; i < COUNT_OF(changes); i++) {
        Recording rests[2];
        for (int after = 0; after < 2; after++) {
            Mixer *mixer = mixer_playing(playlist, TUNE_CLUB_B, changes[i][0]);
            measure(mixer, 0.1);
            mixer->controls.zone = (uint8_t)changes[i][after];
            rests[after] = record(mixer, bar);
            free(mixer);
        }
        const double parted =
            0.1 + recording_shared_frames(rests[0], rests[1]) / (double)SAMPLE_RATE;
        assert_between(parted, bar, bar + 0.005);
        recording_free(&rests[0]);
        recording_free(&rests[1]);
    }
}

// What is heard from 0.2 s to 0.45 s after a change made just past the first beat.
static Levels soon_after(const Playlist *playlist, Tune tune, Zone zone, bool paused) {
    Mixer *mixer = mixer_playing(playlist, tune, ZONE_2X);
    measure(mixer, 0.01);
    mixer->controls.zone = (uint8_t)zone;
    mixer->controls.paused = paused;
    measure(mixer, 0.2);
    const Levels levels = measure(mixer, 0.25);
    free(mixer);
    return levels;
}

PLAYLIST_TEST(danger_and_pause_muffle_at_once_and_only_danger_has_a_heartbeat) {
    const Levels open = soon_after(playlist, TUNE_CLUB_A, ZONE_2X, false);
    const Levels danger = soon_after(playlist, TUNE_CLUB_A, ZONE_DANGER, false);
    const Levels paused = soon_after(playlist, TUNE_CLUB_A, ZONE_DANGER, true);
    assert_below(danger.high, open.high - 15);
    assert_below(paused.high, open.high - 15);
    assert_below(paused.rms, open.rms - 5);
    assert_above(danger.low, paused.low + 3);
}

PLAYLIST_TEST(the_title_and_the_office_ignore_the_zone) {
    static const Tune tunes[] = {TUNE_TITLE, TUNE_OFFICE};
    for (int i = 0; i < COUNT_OF(tunes); i++) {
        const Levels full = soon_after(playlist, tunes[i], ZONE_4X, false);
        assert_between(full.rms, -26, -14);
        assert_between(soon_after(playlist, tunes[i], ZONE_DANGER, false).rms, full.rms, full.rms);
    }
}

PLAYLIST_TEST(a_stopped_tune_fades_away_with_no_heartbeat) {
    Mixer *mixer = mixer_playing(playlist, TUNE_CLUB_A, ZONE_DANGER);
    measure(mixer, 0.1);
    mixer_play_tune(mixer, TUNE_NONE);
    assert_above(measure(mixer, 1).rms, -50);
    assert_below(measure(mixer, 0.6).rms, -65);
    free(mixer);
}

PLAYLIST_TEST(a_new_tune_comes_in_on_a_beat) {
    Mixer *mixer = mixer_playing(playlist, TUNE_CLUB_A, ZONE_1X);
    measure(mixer, 0.3);
    mixer_play_tune(mixer, TUNE_CLUB_B);
    AudioFrame block[BLOCK_FRAMES];
    while (mixer->sequencer.tempo != playlist_song(playlist, TUNE_CLUB_B)->tempo &&
           mixer_beats(mixer) < 4) {
        mixer_render(mixer, block, BLOCK_FRAMES);
    }
    assert_between(mixer_beats(mixer), 2, 2.005);
    free(mixer);
}

PLAYLIST_TEST(a_tune_goes_back_to_its_top_without_a_gap) {
    const Song *song = playlist_song(playlist, TUNE_CLUB_A);
    Sequencer band;
    Bus bus = bus_silent();
    sequencer_start(&band);
    sequencer_play(&band, song);
    sequencer_render(&band, &bus);
    band.song_step = song_steps(song) - 1;
    while (band.steps_begun < 3) {
        sequencer_render(&band, &bus);
    }
    assert_int_equal(band.song_step, 1);
    assert_between(band.voices.pump, 0.99, 1); // the first kick
}

PLAYLIST_TEST(every_cue_at_once_over_the_full_mix_does_not_clip) {
    for (Tune tune = TUNE_CLUB_A; tune < TUNE_COUNT; tune++) {
        Mixer *mixer = mixer_playing(playlist, tune, ZONE_4X);
        for (int cue = 0; cue < 3 * CUE_COUNT; cue++) {
            mixer_play(mixer, (Cue)(cue % CUE_COUNT), 20);
        }
        assert_in_range(measure(mixer, 0.5).peak, 28000, 29200);
        free(mixer);
    }
}

PLAYLIST_TEST(the_buffer_size_makes_no_difference) {
    Mixer *whole = mixer_playing(playlist, TUNE_CLUB_B, ZONE_4X);
    Mixer *pieces = mixer_playing(playlist, TUNE_CLUB_B, ZONE_4X);
    Recording recording = record(whole, 0.1);
    AudioFrame piece[75];
    for (int start = 0; start < recording.count; start += COUNT_OF(piece)) {
        mixer_render(pieces, piece, COUNT_OF(piece));
        assert_memory_equal(piece, &recording.frames[start], sizeof piece);
    }
    recording_free(&recording);
    free(whole);
    free(pieces);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_zone_adds_a_stem_and_the_full_mix_is_wide_and_at_level),
        cmocka_unit_test(stems_come_and_go_on_the_bar_line),
        cmocka_unit_test(danger_and_pause_muffle_at_once_and_only_danger_has_a_heartbeat),
        cmocka_unit_test(the_title_and_the_office_ignore_the_zone),
        cmocka_unit_test(a_stopped_tune_fades_away_with_no_heartbeat),
        cmocka_unit_test(a_new_tune_comes_in_on_a_beat),
        cmocka_unit_test(a_tune_goes_back_to_its_top_without_a_gap),
        cmocka_unit_test(every_cue_at_once_over_the_full_mix_does_not_clip),
        cmocka_unit_test(the_buffer_size_makes_no_difference),
    };
    return cmocka_run_group_tests(tests, playlist_set_up, playlist_tear_down);
}
