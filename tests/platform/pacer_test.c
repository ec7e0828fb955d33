// The frame limiter, on a pretend clock and display.
#include "base/common.h"
#include "check.h"
#include "platform/clock.h"
#include "platform/pacer.h"

enum { FRAME = SECOND / 60, WORK = 3 * MILLISECOND };

static Pacer pacer;
static int64_t now;

static int64_t later(int64_t one, int64_t other) {
    return one > other ? one : other;
}

// With a `refresh` of 0 the frame is held until it is due, and with 1 the vsync is a lie.
static FrameTimes frame(int64_t work, int rate, int64_t refresh) {
    FrameTimes times = {.begun = later(now, pacer_beginning(&pacer))};
    times.drawn = times.begun + work;
    times.shown =
        refresh > 0 ? (times.drawn / refresh + 1) * refresh : later(times.drawn, pacer.due);
    now = times.shown;
    pacer_advance(&pacer, times, rate, refresh > 0);
    return times;
}

static void restart(void) {
    pacer = (Pacer){0};
    now = 0;
}

TEST(a_minute_of_frames_takes_a_minute_at_any_rate_without_vsync_or_with_a_false_one) {
    static const int rates[] = {30, 60, 61, 144, 1000};
    const int64_t minute = (int64_t)60 * SECOND;
    for (int i = 0; i < 2 * COUNT_OF(rates); i++) {
        restart();
        for (int count = 0; count < 60 * rates[i / 2]; count++) {
            frame(MILLISECOND / 2, rates[i / 2], i % 2);
        }
        assert_in_range(pacer.due, minute - MILLISECOND, minute + MILLISECOND);
    }
}

TEST(uneven_frames_are_shown_evenly_and_begun_late) {
    restart();
    frame(WORK, 60, 0);
    for (int count = 0; count < 100; count++) {
        const int64_t before = now;
        const FrameTimes times = frame(count % 5 == 0 ? WORK : WORK / 3, 60, 0);
        assert_true(count == 0 || times.shown - before == FRAME);
        assert_in_range(times.shown - times.begun, 0, WORK + MILLISECOND);
    }
}

TEST(a_swell_of_slow_frames_is_shown_evenly_and_then_input_is_fresh_again) {
    static const int milliseconds[] = {3, 5, 7, 9, 12, 9, 9, 7, 3};
    restart();
    frame(FRAME, 60, 0); // a swell has been seen before
    frame(WORK, 60, 0);
    frame(WORK, 60, 0);
    for (int i = 0; i < COUNT_OF(milliseconds); i++) {
        const int64_t before = now;
        const FrameTimes times = frame((int64_t)milliseconds[i] * MILLISECOND, 60, 0);
        assert_in_range(times.shown - before, FRAME - 2 * MILLISECOND, FRAME + 2 * MILLISECOND);
    }
    const FrameTimes after = frame(WORK, 60, 0);
    assert_in_range(after.shown - after.begun, WORK, 5 * MILLISECOND);
}

// Runs frames as the game does, and gives the one that takes the press.
static FrameTimes frame_after_press(int64_t pressed, int64_t refresh) {
    for (;;) {
        const int64_t before = now;
        now = later(now, pacer_soonest_beginning(&pacer));
        if (pressed <= now) {
            pacer_hurry(&pacer, now);
        }
        const FrameTimes times = frame(WORK, 60, refresh);
        assert_in_range(times.shown - before, refresh > 0 ? refresh : FRAME / 2, FRAME);
        if (pressed <= times.begun) {
            return times;
        }
    }
}

TEST(a_press_at_any_moment_waits_half_a_frame_at_most_and_leaves_no_gap) {
    restart();
    frame(WORK, 60, 0);
    frame(WORK, 60, 0);
    for (int64_t wait = 0; wait < (int64_t)3 * FRAME; wait += MILLISECOND / 4) {
        const int64_t pressed = now - WORK + wait;
        assert_in_range(frame_after_press(pressed, 0).shown - pressed, WORK,
                        FRAME / 2 + WORK + MILLISECOND);
    }
}

TEST(a_press_that_is_seen_late_leaves_time_to_draw_and_delays_no_frame) {
    restart();
    frame(WORK, 60, 0);
    const Pacer planned = pacer;
    pacer_hurry(&pacer, planned.due);
    assert_int_equal(pacer.due, planned.due);
    pacer_hurry(&pacer, planned.soonest);
    assert_int_equal(pacer_beginning(&pacer), planned.soonest);
}

TEST(a_press_does_not_hurry_a_frame_that_waits_for_the_display) {
    restart();
    frame(WORK, 60, FRAME);
    const FrameTimes times = frame_after_press(now, FRAME);
    assert_in_range(times.shown - times.begun, WORK, FRAME / 2);
}

TEST(with_vsync_no_refresh_is_missed_and_input_is_under_half_a_frame_old) {
    const int64_t refresh = 16683333; // 59.94 Hz, which SDL calls 59
    restart();
    frame(WORK, 60, refresh);
    for (int count = 0; count < 1000; count++) {
        const int64_t before = now;
        const FrameTimes times = frame(WORK, 60, refresh);
        assert_int_equal(times.shown - before, refresh);
        assert_in_range(times.shown - times.begun, WORK, FRAME / 2);
    }
}

TEST(lost_frames_are_not_made_up_for_and_a_stall_is_soon_forgotten) {
    restart();
    frame(SECOND, 60, 0);
    assert_int_equal(frame(WORK, 60, 0).shown, SECOND + FRAME);
    for (int count = 0; count < 120; count++) {
        frame(WORK, 60, 0);
    }
    assert_in_range(pacer.lead, WORK, WORK + MILLISECOND);
}

TEST(sleep_ends_no_more_than_a_millisecond_early) {
    const int64_t moment = clock_now() + FRAME;
    clock_sleep_until(moment);
    assert_true(clock_now() >= moment - MILLISECOND);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_minute_of_frames_takes_a_minute_at_any_rate_without_vsync_or_with_a_false_one),
        cmocka_unit_test(uneven_frames_are_shown_evenly_and_begun_late),
        cmocka_unit_test(a_swell_of_slow_frames_is_shown_evenly_and_then_input_is_fresh_again),
        cmocka_unit_test(a_press_at_any_moment_waits_half_a_frame_at_most_and_leaves_no_gap),
        cmocka_unit_test(a_press_that_is_seen_late_leaves_time_to_draw_and_delays_no_frame),
        cmocka_unit_test(a_press_does_not_hurry_a_frame_that_waits_for_the_display),
        cmocka_unit_test(with_vsync_no_refresh_is_missed_and_input_is_under_half_a_frame_old),
        cmocka_unit_test(lost_frames_are_not_made_up_for_and_a_stall_is_soon_forgotten),
        cmocka_unit_test(sleep_ends_no_more_than_a_millisecond_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
