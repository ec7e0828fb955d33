// The tunes and cues of the Residency.
#include "cue_checks.h"
#include "cue_player.h"

#include <limits.h>

enum { TURNS = 8, JACKPOT = 4, HOOK_NOTES = 8 };

static const double turn_seconds = 0.11;

PLAYLIST_TEST(each_turn_and_each_line_of_pay_is_a_higher_note) {
    assert_climbs(playlist, "plectrum", CUE_CARD_ADDS, 1, TURNS);
    assert_climbs(playlist, "blaze", CUE_CARD_MULTIPLIES, 1, TURNS);
    assert_climbs(playlist, "bubble", CUE_FISH, 1, 10);
    for (int turn = 1; turn <= TURNS; turn++) {
        assert_int_equal(played_by(playlist, "plectrum", CUE_CARD_ADDS, turn).lowest,
                         played_by(playlist, "blaze", CUE_CARD_MULTIPLIES, turn).lowest);
    }
    assert_int_equal(played_by(playlist, "plectrum", CUE_CARD_ADDS, INT_MAX).lowest,
                     played_by(playlist, "plectrum", CUE_CARD_ADDS, TURNS).lowest);
}

// Over five seconds, which is longer than any cue.
static double level_alone(const Playlist *playlist, Cue cue, int detail) {
    Mixer *mixer = mixer_playing(playlist, TUNE_NONE, ZONE_1X);
    mixer_play(mixer, cue, detail);
    const double level = measure(mixer, 5).rms;
    free(mixer);
    return level;
}

PLAYLIST_TEST(a_bigger_moment_has_a_bigger_sound) {
    for (int size = 1; size < JACKPOT; size++) {
        assert_above(level_alone(playlist, CUE_TILL, size + 1),
                     level_alone(playlist, CUE_TILL, size) + 0.5);
    }
    assert_above(level_alone(playlist, CUE_CARD_MULTIPLIES, 1),
                 level_alone(playlist, CUE_CARD_ADDS, 1) + 2);
    assert_below(level_alone(playlist, CUE_PASS, 0), level_alone(playlist, CUE_REFUSE, 5) - 1);
    const double won = level_alone(playlist, CUE_RESIDENCY_WON, 0);
    for (Cue cue = 0; cue < CUE_RESIDENCY_WON; cue++) {
        assert_below(level_alone(playlist, cue, JACKPOT), won - 2);
    }
}

static void assert_stand_out(const Playlist *playlist, Tune tune, Cue first, Cue last) {
    for (Cue cue = first; cue <= last; cue++) {
        assert_stands_out(playlist, tune, cue, 1, 6);
    }
}

PLAYLIST_TEST(each_cue_stands_out_where_it_is_played) {
    assert_stand_out(playlist, TUNE_RESIDENCY, CUE_CARD_ADDS, CUE_RENT_MISSED);
    assert_stand_out(playlist, TUNE_SATURDAY, CUE_CARD_ADDS, CUE_RENT_MISSED);
    assert_stand_out(playlist, TUNE_OFFICE, CUE_GROWS, CUE_RESIDENCY_WON);
}

static void assert_a_voice_is_spare(const Mixer *mixer) {
    assert_null(mixer->cues.voices.items[VOICES_MAX - 1].note.instrument);
}

PLAYLIST_TEST(the_richest_guest_and_the_win_have_a_voice_for_every_note) {
    static const Cue last_cues[] = {CUE_TILL, CUE_BRIBE, CUE_GROWS, CUE_RENT_MET};
    Mixer *mixer = mixer_playing(playlist, TUNE_SATURDAY, ZONE_4X);
    mixer_play(mixer, CUE_ADMIT, 5);
    for (int turn = 1; turn <= TURNS; turn++) {
        mixer_play(mixer, CUE_CARD_MULTIPLIES, turn);
        assert_a_voice_is_spare(mixer);
        measure(mixer, turn_seconds);
    }
    for (int i = 0; i < COUNT_OF(last_cues); i++) {
        mixer_play(mixer, last_cues[i], JACKPOT);
        assert_a_voice_is_spare(mixer);
        measure(mixer, turn_seconds);
    }
    measure(mixer, 4);
    mixer_play(mixer, CUE_RESIDENCY_WON, 0);
    assert_a_voice_is_spare(mixer);
    free(mixer);
}

// The first notes of the named instrument, in semitones from the tune's key note.
static void read_hook(const Song *song, Stem stem, const char *instrument, int hook[HOOK_NOTES]) {
    int found = 0;
    for (int step = 0; step < BAR_STEPS; step++) {
        Note notes[SONG_NOTES_MAX];
        const int count = song_notes(song, step, stem, notes);
        for (int i = 0; i < count && found < HOOK_NOTES; i++) {
            if (strcmp(notes[i].instrument->name, instrument) == 0) {
                hook[found++] = (notes[i].pitch + OCTAVE - song->scale.items[0]) % OCTAVE;
            }
        }
    }
    assert_int_equal(found, HOOK_NOTES);
}

PLAYLIST_TEST(all_three_open_with_the_theme_and_a_night_has_it_from_3x) {
    enum { MINOR_THIRD = 3 };
    int club[HOOK_NOTES] = {0};
    int saturday[HOOK_NOTES] = {0};
    int office[HOOK_NOTES] = {0};
    read_hook(playlist_song(playlist, TUNE_RESIDENCY), STEM_CHORDS, "piano", club);
    read_hook(playlist_song(playlist, TUNE_SATURDAY), STEM_CHORDS, "piano", saturday);
    read_hook(playlist_song(playlist, TUNE_OFFICE), STEM_LEAD, "vibes", office);
    for (int i = 0; i < HOOK_NOTES; i++) {
        assert_int_equal(saturday[i], club[i]);
        assert_int_equal(office[i], club[i] + (club[i] == MINOR_THIRD));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_turn_and_each_line_of_pay_is_a_higher_note),
        cmocka_unit_test(a_bigger_moment_has_a_bigger_sound),
        cmocka_unit_test(each_cue_stands_out_where_it_is_played),
        cmocka_unit_test(the_richest_guest_and_the_win_have_a_voice_for_every_note),
        cmocka_unit_test(all_three_open_with_the_theme_and_a_night_has_it_from_3x),
    };
    return cmocka_run_group_tests(tests, playlist_set_up, playlist_tear_down);
}
