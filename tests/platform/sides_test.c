// Two people's devices: taking sides, pressing at once, and being told from one pad shown twice.
#include "pad_rig.h"

enum { LEFT = SDL_CONTROLLER_BUTTON_DPAD_LEFT };

static const SDL_Keysym left_arrow = {.scancode = SDL_SCANCODE_LEFT, .sym = SDLK_LEFT};

// As the joining screen would, for each input of the frame.
static void join(Frame frame) {
    for (int i = 0; i < frame.count; i++) {
        const Input input = sides_route(&sides, &control_settings.halves, frame.inputs[i]);
        sides_take(&sides, &control_settings.halves, &input);
    }
}

static SDL_Joystick *join_with_a_new_pad(void) {
    SDL_Joystick *pad = plug_in();
    hold(pad, SDL_CONTROLLER_BUTTON_A);
    join(next_frame());
    let_go(pad, SDL_CONTROLLER_BUTTON_A);
    join(next_frame());
    return pad;
}

static void assert_both_turn_away(Frame frame) {
    int players = 0;
    assert_int_equal(frame.count, 2);
    for (int i = 0; i < frame.count; i++) {
        const Input input = sides_route(&sides, &control_settings.halves, frame.inputs[i]);
        assert_true(input_pressed(&input, BUTTON_TURN_AWAY) && input.player != NOBODY);
        players |= input.player == 0 ? 1 : 2;
    }
    assert_int_equal(players, 3);
}

TEST(two_pads_with_sides_both_count_on_one_tick) {
    sides = SIDES_WANTED;
    SDL_Joystick *first = join_with_a_new_pad();
    SDL_Joystick *second = join_with_a_new_pad();
    hold(first, LEFT);
    hold(second, LEFT);
    assert_both_turn_away(next_frame());
}

TEST(so_do_a_pad_and_the_keyboard) {
    sides = (Sides){{SIDES_ON_KEYBOARD.of[0], {.kind = GRIP_WANTED}}};
    hold(join_with_a_new_pad(), LEFT);
    send_key(left_arrow, false);
    assert_both_turn_away(next_frame());
}

TEST(and_the_two_halves_of_a_keyboard) {
    sides = SIDES_ON_KEYBOARD;
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_A, .sym = SDLK_a}, false);
    send_key(left_arrow, false);
    assert_both_turn_away(next_frame());
}

TEST(a_pad_that_shows_twice_takes_one_side_whichever_is_heard_first) {
    SDL_Joystick *twins[] = {plug_in(), plug_in()};
    sides = SIDES_WANTED;
    for (int press = 0; press < 4; press++) {
        hold(twins[press % 2], LEFT);
        const Frame early = frame_after(100);
        join(early);
        hold(twins[1 - press % 2], LEFT);
        const Frame late = frame_after(20);
        join(late);
        assert_int_equal(early.count + late.count, 1);
        let_go(twins[0], LEFT);
        let_go(twins[1], LEFT);
        assert_nothing(next_frame());
    }
    assert_int_equal(sides_vacancy(&sides), 1);
}

TEST(a_side_hears_of_its_pads_loss_though_the_other_pressed_last) {
    sides = SIDES_WANTED;
    SDL_Joystick *first = join_with_a_new_pad();
    join_with_a_new_pad();
    virtual_pad_detach(first);
    const Input input = only_input(next_frame());
    assert_true(input.kind == INPUT_PAD_LOST && sides_on(&sides, input.pad) == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(two_pads_with_sides_both_count_on_one_tick),
        RIG_TEST(so_do_a_pad_and_the_keyboard),
        RIG_TEST(and_the_two_halves_of_a_keyboard),
        RIG_TEST(a_pad_that_shows_twice_takes_one_side_whichever_is_heard_first),
        RIG_TEST(a_side_hears_of_its_pads_loss_though_the_other_pressed_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
