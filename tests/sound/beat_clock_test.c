#include "beat_clock.h"
#include "platform/audio_device.h"
#include "recording.h"

TEST(it_locks_smoothly_on_to_a_beat_that_comes_in_lumps) {
    static const int frame_rates[] = {30, 60, 1000};
    const double buffer_beats = 2.0 * AUDIO_BUFFER_FRAMES / SAMPLE_RATE;
    for (int i = 0; i < COUNT_OF(frame_rates); i++) {
        const double seconds = 1.0 / frame_rates[i];
        double beats = 0;
        for (int frame = 1; frame <= 5 * frame_rates[i]; frame++) {
            const double truth = 0.4 + 2 * seconds * frame;
            const double heard = round(truth / buffer_beats) * buffer_beats;
            const double next = beat_clock_follow(beats, seconds, 120, heard - floor(heard));
            assert_above(next, beats);
            if (frame > 3 * frame_rates[i]) {
                assert_between(next, truth - 0.01, truth + 0.01);
                assert_between((next - beats) / seconds, 1.95, 2.05);
            }
            beats = next;
        }
    }
}

TEST(it_goes_on_when_the_device_stalls) {
    double beats = 0;
    for (int frame = 0; frame < 600; frame++) {
        const double next = beat_clock_follow(beats, 1.0 / 60, 120, 0.25);
        assert_above(next, beats + 0.005);
        beats = next;
    }
}

TEST(nonsense_frame_times_leave_it_where_it_is) {
    const double times[] = {0, -1, NAN, INFINITY};
    for (int i = 0; i < COUNT_OF(times); i++) {
        assert_between(beat_clock_follow(7, times[i], 120, 0.6), 7, 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_locks_smoothly_on_to_a_beat_that_comes_in_lumps),
        cmocka_unit_test(it_goes_on_when_the_device_stalls),
        cmocka_unit_test(nonsense_frame_times_leave_it_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
