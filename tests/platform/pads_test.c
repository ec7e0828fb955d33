// Gamepads that come, go, drift and show up twice.
#include "core/common.h"
#include "core/rng.h"
#include "rig.h"
#include "virtual_pad.h"

enum {
    LEFT = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    RIGHT = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    FULL = 32767,
    NOISE = 6000,
};

static const SDL_Keysym left_arrow = {.scancode = SDL_SCANCODE_LEFT, .sym = SDLK_LEFT};

static SDL_Joystick *plugged_in(SDL_Joystick *pad) {
    assert_non_null(pad);
    assert_nothing(next_frame());
    return pad;
}

static SDL_Joystick *plug_in(void) {
    return plugged_in(virtual_pad_attach());
}

static void hold(SDL_Joystick *pad, int button) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED), 0);
}

static void let_go(SDL_Joystick *pad, int button) {
    assert_int_equal(SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED), 0);
}

static Frame tap(SDL_Joystick *pad, int button) {
    hold(pad, button);
    const Frame frame = next_frame();
    let_go(pad, button);
    assert_nothing(next_frame());
    return frame;
}

static Frame tilt(SDL_Joystick *pad, int x, int y) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, (Sint16)int_clamp(x, -FULL, FULL));
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, (Sint16)int_clamp(y, -FULL, FULL));
    return frame_after(8);
}

TEST(a_pad_plugged_in_late_has_every_button) {
    static const struct {
        int button;
        Buttons meaning;
    } bindings[] = {
        {LEFT, BUTTON_LEFT},
        {RIGHT, BUTTON_RIGHT},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, BUTTON_UP},
        {DOWN, BUTTON_DOWN},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, BUTTON_LEFT},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, BUTTON_RIGHT},
        {SDL_CONTROLLER_BUTTON_A, BUTTON_CONFIRM},
        {SDL_CONTROLLER_BUTTON_B, BUTTON_BACK},
        {SDL_CONTROLLER_BUTTON_BACK, BUTTON_AGAIN},
        {SDL_CONTROLLER_BUTTON_START, BUTTON_PAUSE | BUTTON_CONFIRM},
    };
    assert_nothing(frame_after(60000));
    SDL_Joystick *pad = plug_in();
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        assert_press(tap(pad, bindings[i].button), bindings[i].meaning);
    }
    assert_nothing(tap(pad, SDL_CONTROLLER_BUTTON_LEFTSTICK));
}

TEST(a_second_pad_works_beside_the_first) {
    SDL_Joystick *first = plug_in();
    assert_press(tap(first, LEFT), BUTTON_LEFT);
    SDL_Joystick *second = plug_in();
    assert_press(tap(second, LEFT), BUTTON_LEFT);
    assert_press(tap(first, RIGHT), BUTTON_RIGHT);
}

TEST(a_pad_can_be_unplugged_and_plugged_in_any_number_of_times) {
    for (int i = 0; i < 20; i++) {
        SDL_Joystick *pad = plug_in();
        assert_press(tap(pad, RIGHT), BUTTON_RIGHT);
        virtual_pad_detach(pad);
        assert_int_equal(only_input(next_frame()).kind, INPUT_PAD_LOST);
    }
}

TEST(an_idle_pad_leaves_unnoticed) {
    SDL_Joystick *idle = plug_in();
    SDL_Joystick *active = plug_in();
    assert_press(tap(idle, LEFT), BUTTON_LEFT);
    assert_press(tap(active, LEFT), BUTTON_LEFT);
    virtual_pad_detach(idle);
    assert_nothing(next_frame());
    assert_press(tap(active, RIGHT), BUTTON_RIGHT);
}

TEST(a_pad_put_down_for_the_keyboard_leaves_unnoticed) {
    SDL_Joystick *pad = plug_in();
    assert_press(tap(pad, RIGHT), BUTTON_RIGHT);
    send_key(left_arrow, false);
    assert_press(next_frame(), BUTTON_LEFT);
    virtual_pad_detach(pad);
    assert_nothing(next_frame());
}

TEST(a_pad_that_vanishes_with_a_button_held_presses_nothing_more) {
    SDL_Joystick *pad = plug_in();
    hold(pad, RIGHT);
    assert_press(next_frame(), BUTTON_RIGHT);
    virtual_pad_detach(pad);
    const Input lost = only_input(next_frame());
    assert_int_equal(lost.kind, INPUT_PAD_LOST);
    assert_int_equal(lost.buttons, 0);
    assert_nothing(frame_after(1000));
    assert_int_equal(device_in_use(), DEVICE_KEYBOARD);
}

TEST(the_stick_points_four_ways) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, FULL, 0), BUTTON_RIGHT);
    assert_press(tilt(pad, -FULL, 0), BUTTON_LEFT);
    assert_press(tilt(pad, 0, -FULL), BUTTON_UP);
    assert_press(tilt(pad, 0, FULL), BUTTON_DOWN);
    assert_nothing(tilt(pad, 0, 0));
}

TEST(a_push_that_slides_to_the_diagonal_is_one_press) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, FULL, 0), BUTTON_RIGHT);
    assert_nothing(tilt(pad, 22000, 24000));
    assert_nothing(tilt(pad, 0, 0));
}

TEST(a_swing_round_the_rim_presses_at_each_end) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, FULL, 0), BUTTON_RIGHT);
    assert_nothing(tilt(pad, 23000, -23000));
    assert_nothing(tilt(pad, 0, -FULL));
    assert_press(tilt(pad, -23000, -23000), BUTTON_LEFT);
}

static int fresh_presses(Frame frame, Buttons only) {
    int count = 0;
    for (int i = 0; i < frame.count; i++) {
        assert_int_equal(frame.inputs[i].buttons, only);
        count += !frame.inputs[i].repeat;
    }
    return count;
}

// Holds a noisy stick at one reach to the right for a while, and counts the presses.
static int linger(SDL_Joystick *pad, int reach, Rng *rng) {
    int presses = 0;
    for (int i = 0; i < 12; i++) {
        const int x = reach + NOISE * (rng_below(rng, 3) - 1);
        const int y = NOISE * (rng_below(rng, 3) - 1);
        presses += fresh_presses(tilt(pad, x, y), BUTTON_RIGHT);
    }
    return presses;
}

TEST(a_noisy_stick_gives_one_press_a_push) {
    SDL_Joystick *pad = plug_in();
    Rng rng = rng_seeded(1, STREAM_BOT);
    for (int push = 0; push < 10; push++) {
        assert_int_equal(linger(pad, 0, &rng), 0);
        int presses = 0;
        // Slowly out to the rim and back, so that every threshold is crossed many times.
        for (int travel = -FULL; travel <= FULL; travel += 400) {
            presses += linger(pad, FULL - SDL_abs(travel), &rng);
        }
        assert_int_equal(presses, 1);
    }
}

TEST(a_pad_that_shows_twice_presses_once) {
    SDL_Joystick *pad = plug_in();
    SDL_Joystick *twin = plug_in();
    for (int lag = 0; lag <= 17; lag++) { // up to two ticks
        hold(pad, RIGHT);
        assert_press(next_frame(), BUTTON_RIGHT);
        hold(twin, RIGHT);
        assert_nothing(frame_after(lag));
        let_go(pad, RIGHT);
        let_go(twin, RIGHT);
        assert_nothing(next_frame());
    }
}

TEST(a_pad_that_shows_twice_presses_each_of_two_buttons_once) {
    SDL_Joystick *twins[] = {plug_in(), plug_in()};
    for (int i = 0; i < COUNT_OF(twins); i++) {
        hold(twins[i], DOWN);
        hold(twins[i], RIGHT);
    }
    const Frame frame = next_frame();
    assert_int_equal(frame.count, 2);
    assert_int_equal(frame.inputs[0].buttons | frame.inputs[1].buttons, BUTTON_DOWN | BUTTON_RIGHT);
}

TEST(a_pad_that_also_types_presses_once) {
    SDL_Joystick *pad = plug_in();
    hold(pad, LEFT);
    assert_press(next_frame(), BUTTON_LEFT);
    send_key(left_arrow, false);
    assert_nothing(frame_after(8));
}

TEST(quick_presses_on_one_pad_all_count) {
    SDL_Joystick *pad = plug_in();
    for (int i = 0; i < 5; i++) {
        hold(pad, RIGHT);
        assert_press(frame_after(8), BUTTON_RIGHT);
        let_go(pad, RIGHT);
        assert_nothing(frame_after(8));
    }
}

TEST(an_unmapped_joystick_with_a_stuck_axis_is_ignored) {
    SDL_Joystick *stick = plugged_in(virtual_flight_stick_attach());
    assert_nothing(tilt(stick, FULL, 0));
    assert_nothing(tap(stick, 0));
    assert_nothing(frame_after(1000));
    send_key(left_arrow, false);
    assert_press(next_frame(), BUTTON_LEFT);
    virtual_pad_detach(stick);
    assert_nothing(next_frame());
}

TEST(a_held_direction_repeats_until_it_is_let_go) {
    SDL_Joystick *pad = plug_in();
    hold(pad, DOWN);
    assert_press(next_frame(), BUTTON_DOWN);
    assert_nothing(frame_after(399));
    assert_repeat(frame_after(1), BUTTON_DOWN);
    assert_nothing(frame_after(99));
    assert_repeat(frame_after(1), BUTTON_DOWN);
    assert_repeat(frame_after(5000), BUTTON_DOWN); // a stalled frame brings no burst
    let_go(pad, DOWN);
    assert_nothing(frame_after(1000));
}

TEST(a_held_direction_outlasts_a_release_on_another_pad) {
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    hold(first, DOWN);
    assert_press(next_frame(), BUTTON_DOWN);
    hold(second, DOWN);
    assert_press(next_frame(), BUTTON_DOWN);
    let_go(first, DOWN);
    assert_repeat(frame_after(1000), BUTTON_DOWN);
}

TEST(a_key_stops_a_stuck_pad_from_repeating) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, 0, FULL), BUTTON_DOWN);
    send_key(left_arrow, false);
    assert_press(next_frame(), BUTTON_LEFT);
    assert_nothing(frame_after(1000));
}

TEST(a_held_confirm_does_not_repeat) {
    hold(plug_in(), SDL_CONTROLLER_BUTTON_A);
    assert_press(next_frame(), BUTTON_CONFIRM);
    assert_nothing(frame_after(2000));
}

TEST(prompts_follow_the_device_last_used) {
    SDL_Joystick *plain = plug_in();
    assert_int_equal(device_in_use(), DEVICE_KEYBOARD);
#if SDL_VERSION_ATLEAST(2, 24, 0)
    SDL_Joystick *dualshock = plugged_in(virtual_pad_attach_model(0x054c, 0x09cc));
    SDL_Joystick *switch_pro = plugged_in(virtual_pad_attach_model(0x057e, 0x2009));
    assert_press(tap(dualshock, SDL_CONTROLLER_BUTTON_A), BUTTON_CONFIRM);
    assert_int_equal(device_in_use(), DEVICE_PLAYSTATION);
    assert_press(tap(switch_pro, SDL_CONTROLLER_BUTTON_A), BUTTON_CONFIRM);
    assert_int_equal(device_in_use(), DEVICE_NINTENDO);
#endif
    assert_press(tap(plain, RIGHT), BUTTON_RIGHT);
    assert_int_equal(device_in_use(), DEVICE_XBOX);
    send_key(left_arrow, false);
    assert_press(next_frame(), BUTTON_LEFT);
    assert_nothing(tilt(plain, NOISE, -NOISE));
    assert_int_equal(device_in_use(), DEVICE_KEYBOARD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pad_plugged_in_late_has_every_button),
        RIG_TEST(a_second_pad_works_beside_the_first),
        RIG_TEST(a_pad_can_be_unplugged_and_plugged_in_any_number_of_times),
        RIG_TEST(an_idle_pad_leaves_unnoticed),
        RIG_TEST(a_pad_put_down_for_the_keyboard_leaves_unnoticed),
        RIG_TEST(a_pad_that_vanishes_with_a_button_held_presses_nothing_more),
        RIG_TEST(the_stick_points_four_ways),
        RIG_TEST(a_push_that_slides_to_the_diagonal_is_one_press),
        RIG_TEST(a_swing_round_the_rim_presses_at_each_end),
        RIG_TEST(a_noisy_stick_gives_one_press_a_push),
        RIG_TEST(a_pad_that_shows_twice_presses_once),
        RIG_TEST(a_pad_that_shows_twice_presses_each_of_two_buttons_once),
        RIG_TEST(a_pad_that_also_types_presses_once),
        RIG_TEST(quick_presses_on_one_pad_all_count),
        RIG_TEST(an_unmapped_joystick_with_a_stuck_axis_is_ignored),
        RIG_TEST(a_held_direction_repeats_until_it_is_let_go),
        RIG_TEST(a_held_direction_outlasts_a_release_on_another_pad),
        RIG_TEST(a_key_stops_a_stuck_pad_from_repeating),
        RIG_TEST(a_held_confirm_does_not_repeat),
        RIG_TEST(prompts_follow_the_device_last_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
