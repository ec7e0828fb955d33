// The tunes and cues of the Tour.
#include "cue_checks.h"

#include <limits.h>

PLAYLIST_TEST(the_three_stars_climb_and_no_detail_goes_beyond_them) {
    assert_climbs(playlist, "star-bell", CUE_STAR, 1, 3);
    assert_int_equal(played_by(playlist, "star-bell", CUE_STAR, INT_MIN).lowest,
                     played_by(playlist, "star-bell", CUE_STAR, 1).lowest);
    assert_int_equal(played_by(playlist, "star-bell", CUE_STAR, INT_MAX).lowest,
                     played_by(playlist, "star-bell", CUE_STAR, 3).lowest);
}

PLAYLIST_TEST(the_fanfare_follows_the_drum_roll) {
    const Played roll = played_by(playlist, "roll", CUE_HEADLINER, 0);
    assert_int_equal(roll.notes, BAR_STEPS);
    assert_between(played_by(playlist, "herald", CUE_HEADLINER, 0).first - roll.last, 0.02, 0.06);
}

PLAYLIST_TEST(each_cue_stands_out_in_each_venue) {
    for (Tune tune = TUNE_ALLEY; tune <= TUNE_PALACE; tune++) {
        for (Cue cue = CUE_NIGHT_CLEARED; cue <= CUE_AWARD; cue++) {
            assert_stands_out(playlist, tune, cue, 1, 6);
        }
    }
}

PLAYLIST_TEST(no_two_tunes_share_a_tempo_nor_two_rooms_a_key) {
    for (Tune tune = TUNE_TITLE; tune < TUNE_COUNT; tune++) {
        for (Tune other = TUNE_TITLE; other < tune; other++) {
            const Song *a = playlist_song(playlist, tune);
            const Song *b = playlist_song(playlist, other);
            assert_int_not_equal(a->tempo, b->tempo);
            // There are more tunes than keys.
            assert_true(tune >= TUNE_DAWN ||
                        a->scale.items[0] % OCTAVE != b->scale.items[0] % OCTAVE);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_stars_climb_and_no_detail_goes_beyond_them),
        cmocka_unit_test(the_fanfare_follows_the_drum_roll),
        cmocka_unit_test(each_cue_stands_out_in_each_venue),
        cmocka_unit_test(no_two_tunes_share_a_tempo_nor_two_rooms_a_key),
    };
    return cmocka_run_group_tests(tests, playlist_set_up, playlist_tear_down);
}
