#include "studio.h"

#include <SDL.h>

static Sound *open_with_driver(const char *driver) {
    Problem problem;
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    Sound *sound = sound_open(ASSET_FOLDER, &problem);
    assert_non_null(sound);
    return sound;
}

TEST(with_no_device_it_says_why_and_keeps_the_beat) {
    Sound *sound = open_with_driver("none");
    assert_non_null(sound_silence_reason(sound));
    assert_contains(sound_silence_reason(sound), "none");
    for (int i = 0; i < 1000; i++) {
        sound_play(sound, CUE_ADMIT, i);
    }
    assert_between(sound_advance(sound, 1), 2, 2);
    sound_play_tune(sound, TUNE_CLUB_B);
    assert_between(sound_advance(sound, 60), 134, 134);
    sound_play_tune(sound, TUNE_NONE);
    assert_between(sound_advance(sound, 60), 266, 266);
    sound_close(sound);
}

TEST(with_a_device_it_can_be_played_closed_and_opened_again) {
    for (int round = 0; round < 2; round++) {
        Sound *sound = open_with_driver("dummy");
        assert_null(sound_silence_reason(sound));
        double beats = 0;
        for (int frame = 0; frame < 50; frame++) {
            sound_play_tune(sound, (Tune)(frame / 5 % TUNE_COUNT));
            sound_set_zone(sound, (Zone)(frame % ZONE_COUNT));
            sound_set_paused(sound, frame % 7 == 0);
            sound_play(sound, (Cue)(frame % CUE_TOTAL), frame);
            const double next = sound_advance(sound, 0.002);
            assert_true(next > beats);
            beats = next;
            SDL_Delay(2);
        }
        sound_close(sound);
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
    }
}

TEST(a_missing_score_is_named) {
    Problem problem;
    assert_null(sound_open("no-such-folder", &problem));
    assert_contains(problem.text, "no-such-folder/audio/instruments.ini: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_it_says_why_and_keeps_the_beat),
        cmocka_unit_test(with_a_device_it_can_be_played_closed_and_opened_again),
        cmocka_unit_test(a_missing_score_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
