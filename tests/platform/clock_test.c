// The frame limiter's arithmetic.
#include "check.h"
#include "core/common.h"
#include "platform/clock.h"

enum { FRAME = SECOND / 60 };

TEST(frames_keep_to_a_grid_however_long_each_takes) {
    assert_int_equal(clock_next_frame(SECOND, SECOND, 60), SECOND + FRAME);
    assert_int_equal(clock_next_frame(SECOND, SECOND + FRAME - 1, 60), SECOND + FRAME);
    assert_int_equal(clock_next_frame(SECOND, SECOND - MILLISECOND, 60), SECOND + FRAME);
}

TEST(a_minute_of_frames_takes_a_minute_at_any_rate) {
    static const int rates[] = {30, 60, 61, 144, 1000};
    const int64_t minute = (int64_t)60 * SECOND;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        int64_t due = 0;
        for (int frame = 0; frame < 60 * rates[i]; frame++) {
            due = clock_next_frame(due, due + MILLISECOND / 2, rates[i]);
        }
        assert_in_range(due, minute - MILLISECOND / 10, minute);
    }
}

TEST(lost_frames_are_not_made_up_for) {
    const int64_t due = clock_next_frame(0, SECOND, 60);
    assert_int_equal(due, SECOND);
    assert_int_equal(clock_next_frame(due, due + MILLISECOND, 60), SECOND + FRAME);
}

TEST(sleep_ends_no_more_than_a_millisecond_early) {
    const int64_t moment = clock_now() + FRAME;
    clock_sleep_until(moment);
    assert_true(clock_now() >= moment - MILLISECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_keep_to_a_grid_however_long_each_takes),
        cmocka_unit_test(a_minute_of_frames_takes_a_minute_at_any_rate),
        cmocka_unit_test(lost_frames_are_not_made_up_for),
        cmocka_unit_test(sleep_ends_no_more_than_a_millisecond_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
