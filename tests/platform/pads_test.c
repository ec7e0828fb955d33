// Gamepads that come, go, drift and show up twice.
#include "base/common.h"
#include "core/rng.h"
#include "pad_rig.h"

enum {
    LEFT = SDL_CONTROLLER_BUTTON_DPAD_LEFT,
    RIGHT = SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
    DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    FULL = 32767,
    NOISE = 6000,
};

static const SDL_Keysym left_arrow = {.scancode = SDL_SCANCODE_LEFT, .sym = SDLK_LEFT};

static Frame tap(SDL_Joystick *pad, int button) {
    hold(pad, button);
    const Frame frame = next_frame();
    let_go(pad, button);
    assert_nothing(next_frame());
    return frame;
}

// An axis and how far it is pushed. A trigger's joystick axis runs from -FULL, at rest, to FULL.
static void move(SDL_Joystick *pad, int axis, int reach) {
    const int value = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * reach - FULL : reach;
    assert_int_equal(SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)int_clamp(value, -FULL, FULL)),
                     0);
}

static Frame tilt_stick(SDL_Joystick *pad, int x_axis, int x, int y) {
    move(pad, x_axis, x);
    move(pad, x_axis + 1, y);
    return frame_after(8);
}

static Frame tilt(SDL_Joystick *pad, int x, int y) {
    return tilt_stick(pad, SDL_CONTROLLER_AXIS_LEFTX, x, y);
}

// Each of these lets a cat in once bind_the_trigger has been called.
static const int letting_in[] = {SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_RIGHTX,
                                 SDL_CONTROLLER_AXIS_TRIGGERRIGHT};

static void bind_the_trigger(void) {
    bind_to(HARDWARE_PAD, COMMAND_LET_IN, "stick-right, right-stick-right, right-trigger");
}

TEST(a_pad_plugged_in_late_has_every_button) {
    static const struct {
        int button;
        Buttons meaning;
    } bindings[] = {
        {LEFT, GO_LEFT},
        {RIGHT, GO_RIGHT},
        {SDL_CONTROLLER_BUTTON_DPAD_UP, GO_UP},
        {DOWN, GO_DOWN},
        {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, GO_LEFT},
        {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, GO_RIGHT},
        {SDL_CONTROLLER_BUTTON_A, BUTTON_CONFIRM},
        {SDL_CONTROLLER_BUTTON_B, BUTTON_BACK},
        {SDL_CONTROLLER_BUTTON_BACK, BUTTON_AGAIN},
        {SDL_CONTROLLER_BUTTON_X, BUTTON_SHUT_DOOR},
        {SDL_CONTROLLER_BUTTON_Y, BUTTON_AGAIN},
        {SDL_CONTROLLER_BUTTON_LEFTSTICK, BUTTON_CONFIRM},
        {SDL_CONTROLLER_BUTTON_RIGHTSTICK, BUTTON_CONFIRM},
        {SDL_CONTROLLER_BUTTON_START, BUTTON_PAUSE | BUTTON_CONFIRM},
    };
    assert_nothing(frame_after(60000));
    SDL_Joystick *pad = plug_in();
    for (int i = 0; i < COUNT_OF(bindings); i++) {
        assert_press(tap(pad, bindings[i].button), bindings[i].meaning);
    }
    assert_stray(tap(pad, SDL_CONTROLLER_BUTTON_GUIDE), PAD_GUIDE);
}

TEST(a_second_pad_works_beside_the_first) {
    SDL_Joystick *first = plug_in();
    assert_press(tap(first, LEFT), GO_LEFT);
    SDL_Joystick *second = plug_in();
    assert_press(tap(second, LEFT), GO_LEFT);
    assert_press(tap(first, RIGHT), GO_RIGHT);
}

TEST(a_pad_can_be_unplugged_and_plugged_in_any_number_of_times) {
    for (int i = 0; i < 20; i++) {
        SDL_Joystick *pad = plug_in();
        assert_press(tap(pad, RIGHT), GO_RIGHT);
        virtual_pad_detach(pad);
        assert_int_equal(only_input(next_frame()).kind, INPUT_PAD_LOST);
    }
}

TEST(an_idle_pad_leaves_unnoticed) {
    SDL_Joystick *idle = plug_in();
    SDL_Joystick *active = plug_in();
    assert_press(tap(idle, LEFT), GO_LEFT);
    assert_press(tap(active, LEFT), GO_LEFT);
    virtual_pad_detach(idle);
    assert_nothing(next_frame());
    assert_press(tap(active, RIGHT), GO_RIGHT);
}

TEST(a_pad_put_down_for_the_keyboard_leaves_unnoticed) {
    SDL_Joystick *pad = plug_in();
    assert_press(tap(pad, RIGHT), GO_RIGHT);
    send_key(left_arrow, false);
    assert_press(next_frame(), GO_LEFT);
    virtual_pad_detach(pad);
    assert_nothing(next_frame());
}

TEST(a_pad_that_vanishes_with_a_button_held_presses_nothing_more) {
    SDL_Joystick *pad = plug_in();
    hold(pad, RIGHT);
    assert_press(next_frame(), GO_RIGHT);
    virtual_pad_detach(pad);
    const Input lost = only_input(next_frame());
    assert_int_equal(lost.kind, INPUT_PAD_LOST);
    assert_int_equal(lost.buttons, 0);
    assert_nothing(frame_after(1000));
    assert_int_equal(device_in_use(), DEVICE_KEYBOARD);
}

TEST(each_stick_points_four_ways) {
    SDL_Joystick *pad = plug_in();
    for (int axis = SDL_CONTROLLER_AXIS_LEFTX; axis <= SDL_CONTROLLER_AXIS_RIGHTX; axis += 2) {
        assert_press(tilt_stick(pad, axis, FULL, 0), GO_RIGHT);
        assert_press(tilt_stick(pad, axis, -FULL, 0), GO_LEFT);
        assert_press(tilt_stick(pad, axis, 0, -FULL), GO_UP);
        assert_press(tilt_stick(pad, axis, 0, FULL), GO_DOWN);
        assert_nothing(tilt_stick(pad, axis, 0, 0));
    }
}

TEST(a_push_that_slides_to_the_diagonal_is_one_press) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, FULL, 0), GO_RIGHT);
    assert_nothing(tilt(pad, 22000, 24000));
    assert_nothing(tilt(pad, 0, 0));
}

TEST(a_swing_round_the_rim_presses_at_each_end) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, FULL, 0), GO_RIGHT);
    assert_nothing(tilt(pad, 23000, -23000));
    assert_nothing(tilt(pad, 0, -FULL));
    assert_press(tilt(pad, -23000, -23000), GO_LEFT);
}

static int fresh_presses(Frame frame, Buttons only) {
    int count = 0;
    for (int i = 0; i < frame.count; i++) {
        assert_int_equal(frame.inputs[i].buttons, only);
        count += !frame.inputs[i].repeat;
    }
    return count;
}

// Holds a noisy stick or trigger at one reach for a while, and counts the presses.
static int linger(SDL_Joystick *pad, int axis, int reach, Rng *rng) {
    int presses = 0;
    for (int i = 0; i < 12; i++) {
        move(pad, axis, reach + NOISE * (rng_below(rng, 3) - 1));
        move(pad, SDL_CONTROLLER_AXIS_LEFTY, NOISE * (rng_below(rng, 3) - 1));
        move(pad, SDL_CONTROLLER_AXIS_RIGHTY, NOISE * (rng_below(rng, 3) - 1));
        presses += fresh_presses(frame_after(8), GO_RIGHT);
    }
    return presses;
}

TEST(a_noisy_stick_or_trigger_gives_one_press_a_push) {
    SDL_Joystick *pad = plug_in();
    Rng rng = rng_seeded(1, STREAM_BOT);
    bind_the_trigger();
    for (int push = 0; push < 30; push++) {
        const int axis = letting_in[push % COUNT_OF(letting_in)];
        assert_int_equal(linger(pad, axis, 0, &rng), 0);
        int presses = 0;
        // Slowly out to the rim and back, so that every threshold is crossed many times.
        for (int travel = -FULL; travel <= FULL; travel += 400) {
            presses += linger(pad, axis, FULL - SDL_abs(travel), &rng);
        }
        assert_int_equal(presses, 1);
    }
}

TEST(a_pad_that_shows_twice_presses_once) {
    SDL_Joystick *pad = plug_in();
    SDL_Joystick *twin = plug_in();
    for (int lag = 0; lag <= 17; lag++) { // up to two ticks
        hold(pad, RIGHT);
        assert_press(next_frame(), GO_RIGHT);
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
    assert_int_equal(frame.inputs[0].buttons | frame.inputs[1].buttons, GO_DOWN | GO_RIGHT);
}

TEST(a_pad_that_also_types_presses_once) {
    SDL_Joystick *pad = plug_in();
    hold(pad, LEFT);
    assert_press(next_frame(), GO_LEFT);
    send_key(left_arrow, false);
    assert_nothing(frame_after(8));
}

TEST(quick_presses_on_one_pad_all_count) {
    SDL_Joystick *pad = plug_in();
    for (int i = 0; i < 5; i++) {
        hold(pad, RIGHT);
        assert_press(frame_after(8), GO_RIGHT);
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
    assert_press(next_frame(), GO_LEFT);
    virtual_pad_detach(stick);
    assert_nothing(next_frame());
}

TEST(a_held_direction_repeats_until_it_is_let_go) {
    SDL_Joystick *pad = plug_in();
    hold(pad, DOWN);
    assert_press(next_frame(), GO_DOWN);
    assert_nothing(frame_after(399));
    assert_repeat(frame_after(1), GO_DOWN);
    assert_nothing(frame_after(99));
    assert_repeat(frame_after(1), GO_DOWN);
    assert_repeat(frame_after(5000), GO_DOWN); // a stalled frame brings no burst
    let_go(pad, DOWN);
    assert_nothing(frame_after(1000));
}

TEST(a_held_direction_outlasts_a_release_on_another_pad) {
    SDL_Joystick *first = plug_in();
    SDL_Joystick *second = plug_in();
    hold(first, DOWN);
    assert_press(next_frame(), GO_DOWN);
    hold(second, DOWN);
    assert_press(next_frame(), GO_DOWN);
    let_go(first, DOWN);
    assert_repeat(frame_after(1000), GO_DOWN);
}

TEST(a_key_stops_a_stuck_pad_from_repeating) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, 0, FULL), GO_DOWN);
    send_key(left_arrow, false);
    assert_press(next_frame(), GO_LEFT);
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
    SDL_Joystick *dualshock = plugged_in(virtual_pad_attach_model(0x054c, 0x09cc, NULL));
    SDL_Joystick *switch_pro = plugged_in(virtual_pad_attach_model(0x057e, 0x2009, NULL));
    assert_press(tap(dualshock, SDL_CONTROLLER_BUTTON_A), BUTTON_CONFIRM);
    assert_int_equal(device_in_use(), DEVICE_PLAYSTATION);
    assert_press(tap(switch_pro, RIGHT), GO_RIGHT); // SDLs differ on which of a virtual one's is A
    assert_int_equal(device_in_use(), DEVICE_NINTENDO);
#endif
    assert_press(tap(plain, RIGHT), GO_RIGHT);
    assert_int_equal(device_in_use(), DEVICE_XBOX);
    send_key(left_arrow, false);
    assert_press(next_frame(), GO_LEFT);
    assert_nothing(tilt(plain, NOISE, -NOISE));
    assert_int_equal(device_in_use(), DEVICE_KEYBOARD);
}

TEST(a_late_pad_its_twin_and_its_loss_are_the_same_for_sticks_and_triggers) {
    bind_the_trigger();
    for (int i = 0; i < COUNT_OF(letting_in); i++) {
        SDL_Joystick *pad = plug_in();
        SDL_Joystick *twin = plug_in();
        move(pad, letting_in[i], FULL);
        assert_press(next_frame(), GO_RIGHT);
        move(twin, letting_in[i], FULL);
        assert_nothing(frame_after(17));
        assert_repeat(frame_after(2000), GO_RIGHT);
        virtual_pad_detach(twin);
        virtual_pad_detach(pad);
        assert_int_equal(only_input(next_frame()).kind, INPUT_PAD_LOST);
        assert_nothing(frame_after(1000));
    }
}

TEST(a_press_that_binds_a_control_is_not_heard_again_from_a_twin) {
    SDL_Joystick *pad = plug_in();
    SDL_Joystick *twin = plug_in();
    hold(pad, SDL_CONTROLLER_BUTTON_GUIDE);
    assert_stray(next_frame(), PAD_GUIDE);
    bind_to(HARDWARE_PAD, COMMAND_CONFIRM, "guide");
    hold(twin, SDL_CONTROLLER_BUTTON_GUIDE);
    assert_nothing(frame_after(8));
}

TEST(a_stick_stuck_on_one_side_leaves_the_other_working) {
    SDL_Joystick *pad = plug_in();
    assert_press(tilt(pad, 0, FULL), GO_DOWN);
    assert_press(tilt_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, FULL, 0), GO_RIGHT);
    assert_nothing(tilt_stick(pad, SDL_CONTROLLER_AXIS_RIGHTX, 0, 0));
    assert_nothing(frame_after(1000));
}

TEST(a_dozen_pads_all_work_and_each_is_closed_when_it_leaves) {
    SDL_Joystick *pads[12];
    for (int i = 0; i < COUNT_OF(pads); i++) {
        pads[i] = virtual_pad_attach();
    }
    virtual_pad_detach(pads[0]); // before any is noticed, so that every device index is stale
    assert_nothing(next_frame());
    for (int i = 1; i < COUNT_OF(pads); i++) {
        const SDL_JoystickID id = SDL_JoystickInstanceID(pads[i]);
        assert_press(tap(pads[i], RIGHT), GO_RIGHT);
        virtual_pad_detach(pads[i]);
        assert_int_equal(only_input(next_frame()).kind, INPUT_PAD_LOST);
        assert_null(SDL_GameControllerFromInstanceID(id));
    }
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
static int shake(Rumble rumble, const Motors *motors) {
    controls_rumble(controls, 0, rumble);
    return motors->heavy + motors->light;
}

TEST(each_sides_pad_rumbles_for_that_side) {
    static Motors motors[PLAYERS_MAX];
    Sides taken = {0};
    for (int side = 0; side < PLAYERS_MAX; side++) {
        SDL_Joystick *pad = plugged_in(virtual_pad_attach_model(0x045e, 0x028e, &motors[side]));
        taken.of[side] = (Grip){GRIP_PAD, .pad = only_input(tap(pad, RIGHT)).pad};
    }
    sides = taken;
    assert_true(shake(RUMBLE_THUD, &motors[0]) > 0);
    assert_int_equal(motors[1].heavy, 0);
    controls_rumble(controls, 1, RUMBLE_THUD);
    assert_true(motors[1].heavy > 0);
}

TEST(only_the_pad_in_use_rumbles_and_only_if_the_player_wants) {
    static Motors idle;
    static Motors active;
    plugged_in(virtual_pad_attach_model(0x045e, 0x028e, &idle));
    SDL_Joystick *pad = plugged_in(virtual_pad_attach_model(0x045e, 0x028e, &active));
    assert_int_equal(shake(RUMBLE_THUD, &active), 0);
    assert_press(tap(pad, RIGHT), GO_RIGHT);
    control_settings.rumble = false;
    assert_int_equal(shake(RUMBLE_THUD, &active), 0);
    control_settings.rumble = true;
    int strength = 0;
    for (Rumble rumble = RUMBLE_TAP; rumble <= RUMBLE_CRASH; rumble++) {
        assert_true(shake(rumble, &active) > strength);
        strength = shake(RUMBLE_NONE, &active);
        assert_true(strength > 0);
    }
    send_key(left_arrow, false);
    assert_press(next_frame(), GO_LEFT);
    assert_int_equal(shake(RUMBLE_TAP, &active), strength);
    assert_int_equal(idle.heavy + idle.light, 0);
}
#endif

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pad_plugged_in_late_has_every_button),
        RIG_TEST(a_second_pad_works_beside_the_first),
        RIG_TEST(a_pad_can_be_unplugged_and_plugged_in_any_number_of_times),
        RIG_TEST(an_idle_pad_leaves_unnoticed),
        RIG_TEST(a_pad_put_down_for_the_keyboard_leaves_unnoticed),
        RIG_TEST(a_pad_that_vanishes_with_a_button_held_presses_nothing_more),
        RIG_TEST(each_stick_points_four_ways),
        RIG_TEST(a_push_that_slides_to_the_diagonal_is_one_press),
        RIG_TEST(a_swing_round_the_rim_presses_at_each_end),
        RIG_TEST(a_noisy_stick_or_trigger_gives_one_press_a_push),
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
        RIG_TEST(a_late_pad_its_twin_and_its_loss_are_the_same_for_sticks_and_triggers),
        RIG_TEST(a_press_that_binds_a_control_is_not_heard_again_from_a_twin),
        RIG_TEST(a_stick_stuck_on_one_side_leaves_the_other_working),
        RIG_TEST(a_dozen_pads_all_work_and_each_is_closed_when_it_leaves),
#if SDL_VERSION_ATLEAST(2, 24, 0)
        RIG_TEST(each_sides_pad_rumbles_for_that_side),
        RIG_TEST(only_the_pad_in_use_rumbles_and_only_if_the_player_wants),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
