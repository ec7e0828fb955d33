#include "recording.h"

#include <SDL.h>
#include <stdio.h>

static Sound *open_with_driver(const char *driver) {
    Error error;
    SDL_setenv("SDL_AUDIODRIVER", driver, 1);
    Sound *sound = sound_open(ASSET_FOLDER, &error);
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
            sound_play(sound, (Cue)(frame % CUE_COUNT), frame);
            const double next = sound_advance(sound, 0.002);
            assert_true(next > beats);
            beats = next;
            SDL_Delay(2);
        }
        sound_close(sound);
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
    }
}

TEST(asleep_the_device_is_closed_and_the_beat_stands_still) {
    static const char *const drivers[] = {"dummy", "none"};
    for (int i = 0; i < COUNT_OF(drivers); i++) {
        Sound *sound = open_with_driver(drivers[i]);
        const bool has_device = !sound_silence_reason(sound);
        const double beats = sound_advance(sound, 0.1);
        for (int frame = 0; frame < 20; frame++) {
            sound_set_asleep(sound, true);
            sound_play_tune(sound, (Tune)(frame % TUNE_COUNT));
            assert_between(sound_advance(sound, 1), beats, beats);
        }
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
        assert_int_equal(!sound_silence_reason(sound), has_device);

        sound_set_asleep(sound, false);
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO) != 0, has_device);
        assert_between(sound_advance(sound, 600), beats, beats);
        sound_set_asleep(sound, false);
        assert_between(sound_advance(sound, 0.01), beats + 0.001, beats + 0.04);
        sound_set_asleep(sound, true);
        sound_close(sound);
    }
}

// Wakes into SDL's disk driver, which starts its file afresh, and says whether it got any sound.
static bool wakes_to_sound(Sound *sound) {
    const char *path = "woken.raw";
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    sound_set_asleep(sound, false);
    SDL_Delay(300);
    sound_set_asleep(sound, true);
    size_t size = 0;
    uint8_t *bytes = SDL_LoadFile(path, &size);
    assert_true(size > 0);
    bool heard = false;
    for (size_t i = 0; i < size; i++) {
        heard |= bytes[i] != 0;
    }
    SDL_free(bytes);
    remove(path);
    return heard;
}

TEST(cues_given_in_sleep_are_dropped_but_a_tune_is_kept) {
    Sound *sound = open_with_driver("dummy");
    sound_set_asleep(sound, true);
    sound_play(sound, CUE_WRONG, 0);
    assert_false(wakes_to_sound(sound));
    sound_close(sound);

    sound = open_with_driver("dummy");
    sound_set_asleep(sound, true);
    sound_play_tune(sound, TUNE_CLUB_A);
    bool heard = false;
    for (int i = 0; i < 10 && !heard; i++) {
        heard = wakes_to_sound(sound); // a tune waits for the next beat
    }
    assert_true(heard);
    sound_close(sound);
}

TEST(a_device_lost_in_sleep_is_tried_again_at_the_next_waking) {
    Sound *sound = open_with_driver("dummy");
    sound_set_asleep(sound, true);
    SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    sound_set_asleep(sound, false);
    assert_non_null(sound_silence_reason(sound));
    const double beats = sound_advance(sound, 0);
    assert_between(sound_advance(sound, 1), beats + 2, beats + 2);
    sound_set_asleep(sound, true);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    sound_set_asleep(sound, false);
    assert_null(sound_silence_reason(sound));
    sound_close(sound);
}

TEST(a_missing_file_is_named) {
    Error error;
    assert_null(sound_open("no-such-folder", &error));
    assert_contains(error.text, "no-such-folder/audio/instruments.ini: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_it_says_why_and_keeps_the_beat),
        cmocka_unit_test(with_a_device_it_can_be_played_closed_and_opened_again),
        cmocka_unit_test(asleep_the_device_is_closed_and_the_beat_stands_still),
        cmocka_unit_test(cues_given_in_sleep_are_dropped_but_a_tune_is_kept),
        cmocka_unit_test(a_device_lost_in_sleep_is_tried_again_at_the_next_waking),
        cmocka_unit_test(a_missing_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
