// The cues of After Hours: what their details do, and whether they can be heard in a busy mix.
#include "cue_checks.h"
#include "cue_player.h"

#include <limits.h>

PLAYLIST_TEST(the_chain_and_the_catches_climb_but_never_out_of_range) {
    assert_climbs(playlist, "surge", CUE_CHAIN_UP, 2, 11);
    assert_climbs(playlist, "coin", CUE_TIP_CAUGHT, 1, 6);
    assert_in_range(played_by(playlist, "surge", CUE_CHAIN_UP, INT_MAX).lowest, 71, 93);
    assert_in_range(played_by(playlist, "coin", CUE_TIP_CAUGHT, INT_MAX).lowest, 71, 93);
}

PLAYLIST_TEST(catnip_has_a_note_for_each_sprig) {
    for (int sprigs = -1; sprigs <= 7; sprigs++) {
        assert_int_equal(played_by(playlist, "sprig", CUE_CATNIP, sprigs).notes,
                         int_clamp(sprigs, 1, 5));
    }
}

PLAYLIST_TEST(an_entourage_climbs_to_a_flourish) {
    assert_climbs(playlist, "till-bell", CUE_ENTOURAGE, 1, 4);
    for (int cat = 1; cat <= 5; cat++) {
        assert_int_equal(played_by(playlist, "brass", CUE_ENTOURAGE, cat).notes > 0, cat >= 4);
    }
}

PLAYLIST_TEST(the_clock_rises_and_doubles_for_the_last_three_seconds) {
    int before = 0;
    for (int left = 10; left >= 1; left--) {
        const Played played = played_by(playlist, "beeper", CUE_CLOCK, left);
        assert_int_equal(played.notes, left <= 3 ? 2 : 1);
        assert_above(played.lowest, before);
        before = played.lowest;
    }
    assert_above(before, played_by(playlist, "beeper", CUE_CLOCK, 10).lowest + OCTAVE);
}

PLAYLIST_TEST(each_cue_stands_out_from_the_full_mix_and_an_admit) {
    for (Cue cue = CUE_CHAIN_UP; cue <= CUE_CLOCK; cue++) {
        assert_stands_out(playlist, TUNE_AFTER_HOURS, cue, cue == CUE_CLOCK ? 10 : 1,
                          cue == CUE_TIP_THROWN ? 15 : 6);
    }
}

PLAYLIST_TEST(the_richest_admit_has_a_voice_for_every_note) {
    static const Cue cues[] = {CUE_ADMIT,      CUE_CHAIN_UP,  CUE_CATNIP,
                               CUE_TIP_THROWN, CUE_ENTOURAGE, CUE_CLOCK};
    CuePlayer effects;
    cue_player_start(&effects, &playlist->jingles,
                     &playlist_song(playlist, TUNE_AFTER_HOURS)->scale);
    for (int i = 0; i < COUNT_OF(cues); i++) {
        cue_player_play(&effects, cues[i], 5, 0);
    }
    assert_null(effects.voices.items[VOICES_MAX - 1].note.instrument);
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
    return cmocka_run_group_tests(tests, playlist_set_up, playlist_tear_down);
}
