// Keys, on any layout, and the mouse.
#include "core/common.h"
#include "rig.h"

static Frame press(SDL_Scancode place, SDL_Keycode symbol) {
    send_key((SDL_Keysym){.scancode = place, .sym = symbol}, false);
    return next_frame();
}

static void assert_key(Frame frame, Buttons buttons, char letter) {
    const Input input = only_input(frame);
    assert_int_equal(input.buttons, buttons);
    assert_int_equal(input.letter, letter);
}

TEST(the_default_keys_are_bound) {
    assert_key(press(SDL_SCANCODE_LEFT, SDLK_LEFT), BUTTON_LEFT, 0);
    assert_key(press(SDL_SCANCODE_RIGHT, SDLK_RIGHT), BUTTON_RIGHT, 0);
    assert_key(press(SDL_SCANCODE_UP, SDLK_UP), BUTTON_UP, 0);
    assert_key(press(SDL_SCANCODE_DOWN, SDLK_DOWN), BUTTON_DOWN, 0);
    assert_key(press(SDL_SCANCODE_A, SDLK_a), BUTTON_LEFT, 'A');
    assert_key(press(SDL_SCANCODE_D, SDLK_d), BUTTON_RIGHT, 'D');
    assert_key(press(SDL_SCANCODE_W, SDLK_w), BUTTON_UP, 'W');
    assert_key(press(SDL_SCANCODE_S, SDLK_s), BUTTON_DOWN, 'S');
    assert_key(press(SDL_SCANCODE_P, SDLK_p), BUTTON_PAUSE, 'P');
    assert_key(press(SDL_SCANCODE_RETURN, SDLK_RETURN), BUTTON_CONFIRM, 0);
    assert_key(press(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER), BUTTON_CONFIRM, 0);
    assert_key(press(SDL_SCANCODE_SPACE, SDLK_SPACE), BUTTON_CONFIRM, 0);
    assert_key(press(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), BUTTON_BACK | BUTTON_PAUSE, 0);
    assert_key(press(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE), BUTTON_ERASE, 0);
    assert_key(press(SDL_SCANCODE_TAB, SDLK_TAB), BUTTON_AGAIN, 0);
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_TAB, .mod = KMOD_LALT}, false);
    assert_nothing(next_frame());
    assert_nothing(press(SDL_SCANCODE_HOME, SDLK_HOME));
}

TEST(azerty_keeps_the_places_and_types_its_own_letters) {
    assert_key(press(SDL_SCANCODE_A, SDLK_q), BUTTON_LEFT, 'Q');
    assert_key(press(SDL_SCANCODE_W, SDLK_z), BUTTON_UP, 'Z');
    assert_key(press(SDL_SCANCODE_Q, SDLK_a), 0, 'A');
    assert_key(press(SDL_SCANCODE_SEMICOLON, SDLK_m), 0, 'M');
    assert_key(press(SDL_SCANCODE_1, SDLK_AMPERSAND), 0, '1');
    assert_key(press(SDL_SCANCODE_0, u'à'), 0, '0');
    assert_nothing(press(SDL_SCANCODE_M, SDLK_COMMA));
}

TEST(cyrillic_keeps_the_places_and_types_latin_letters) {
    assert_key(press(SDL_SCANCODE_A, u'ф'), BUTTON_LEFT, 'A');
    assert_key(press(SDL_SCANCODE_D, u'в'), BUTTON_RIGHT, 'D');
    assert_key(press(SDL_SCANCODE_Z, u'я'), 0, 'Z');
    assert_nothing(press(SDL_SCANCODE_SEMICOLON, u'ж'));
}

TEST(each_direction_names_its_letter_key) {
    assert_string_equal(controls_letter_key(BUTTON_LEFT), "A");
    assert_string_equal(controls_letter_key(BUTTON_RIGHT), "D");
    assert_string_equal(controls_letter_key(BUTTON_UP), "W");
    assert_string_equal(controls_letter_key(BUTTON_DOWN), "S");
}

TEST(a_held_key_is_one_press_and_then_repeats) {
    const SDL_Keysym right = {.scancode = SDL_SCANCODE_RIGHT, .sym = SDLK_RIGHT};
    send_key(right, false);
    assert_press(next_frame(), BUTTON_RIGHT);
    assert_nothing(frame_after(1000)); // the system repeats keys, so the controls must not
    send_key(right, true);
    assert_repeat(next_frame(), BUTTON_RIGHT);
}

TEST(f11_and_alt_enter_toggle_full_screen_once) {
    const SDL_Keysym keys[] = {
        {.scancode = SDL_SCANCODE_F11},
        {.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT},
        {.scancode = SDL_SCANCODE_KP_ENTER, .mod = KMOD_RALT},
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        send_key(keys[i], false);
        send_key(keys[i], true);
        const Input input = only_input(next_frame());
        assert_int_equal(input.kind, INPUT_FULLSCREEN);
        assert_int_equal(input.buttons, 0);
    }
}

TEST(the_mouse_points_only_when_it_moves) {
    send_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 30, .y = 40}});
    assert_nothing(next_frame());
    send_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 31, .y = 40, .xrel = 1}});
    const Input input = only_input(next_frame());
    assert_int_equal(input.kind, INPUT_POINT);
    assert_true(input.pointer.x == 31 && input.pointer.y == 40);
}

TEST(only_the_left_button_clicks) {
    SDL_Event click = {.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 5, .y = 6}};
    click.button.button = SDL_BUTTON_RIGHT;
    send_event(click);
    assert_nothing(next_frame());
    click.button.button = SDL_BUTTON_LEFT;
    send_event(click);
    const Input input = only_input(next_frame());
    assert_int_equal(input.kind, INPUT_CLICK);
    assert_true(input.pointer.x == 5 && input.pointer.y == 6);
}

TEST(a_dropped_file_gives_its_path_and_dropped_text_gives_nothing) {
    SDL_Event event = {.drop = {SDL_DROPFILE, .file = SDL_strdup("/my cats/γάτα.replay")}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    const Input input = only_input(next_frame());
    assert_int_equal(input.kind, INPUT_DROP);
    assert_string_equal(input.path, "/my cats/γάτα.replay");
    event = (SDL_Event){.drop = {SDL_DROPTEXT, .file = SDL_strdup("meow")}};
    assert_int_equal(SDL_PushEvent(&event), 1);
    assert_nothing(next_frame());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_default_keys_are_bound),
        RIG_TEST(a_dropped_file_gives_its_path_and_dropped_text_gives_nothing),
        RIG_TEST(azerty_keeps_the_places_and_types_its_own_letters),
        RIG_TEST(cyrillic_keeps_the_places_and_types_latin_letters),
        RIG_TEST(each_direction_names_its_letter_key),
        RIG_TEST(a_held_key_is_one_press_and_then_repeats),
        RIG_TEST(f11_and_alt_enter_toggle_full_screen_once),
        RIG_TEST(the_mouse_points_only_when_it_moves),
        RIG_TEST(only_the_left_button_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
