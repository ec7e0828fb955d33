// Keys, on any layout, and the mouse.
#include "platform/input_map.h"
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
    assert_key(press(SDL_SCANCODE_LEFT, SDLK_LEFT), GO_LEFT, 0);
    assert_key(press(SDL_SCANCODE_RIGHT, SDLK_RIGHT), GO_RIGHT, 0);
    assert_key(press(SDL_SCANCODE_UP, SDLK_UP), GO_UP, 0);
    assert_key(press(SDL_SCANCODE_DOWN, SDLK_DOWN), GO_DOWN, 0);
    assert_key(press(SDL_SCANCODE_A, SDLK_a), GO_LEFT, 'A');
    assert_key(press(SDL_SCANCODE_D, SDLK_d), GO_RIGHT, 'D');
    assert_key(press(SDL_SCANCODE_W, SDLK_w), GO_UP, 'W');
    assert_key(press(SDL_SCANCODE_S, SDLK_s), GO_DOWN, 'S');
    assert_key(press(SDL_SCANCODE_P, SDLK_p), BUTTON_PAUSE, 'P');
    assert_key(press(SDL_SCANCODE_RETURN, SDLK_RETURN), BUTTON_CONFIRM, 0);
    assert_key(press(SDL_SCANCODE_KP_ENTER, SDLK_KP_ENTER), BUTTON_CONFIRM, 0);
    assert_key(press(SDL_SCANCODE_SPACE, SDLK_SPACE), BUTTON_CONFIRM, 0);
    assert_key(press(SDL_SCANCODE_ESCAPE, SDLK_ESCAPE), BUTTON_BACK | BUTTON_PAUSE, 0);
    assert_key(press(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE), BUTTON_ERASE, 0);
    assert_key(press(SDL_SCANCODE_TAB, SDLK_TAB), BUTTON_AGAIN, 0);
    assert_key(press(SDL_SCANCODE_B, SDLK_b), BUTTON_SHUT_DOOR, 'B');
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_TAB, .mod = KMOD_LALT}, false);
    assert_nothing(next_frame());
    assert_stray(press(SDL_SCANCODE_HOME, SDLK_HOME), SDL_SCANCODE_HOME);
}

TEST(azerty_keeps_the_places_and_types_its_own_letters) {
    assert_key(press(SDL_SCANCODE_A, SDLK_q), GO_LEFT, 'Q');
    assert_key(press(SDL_SCANCODE_W, SDLK_z), GO_UP, 'Z');
    assert_key(press(SDL_SCANCODE_Q, SDLK_a), 0, 'A');
    assert_key(press(SDL_SCANCODE_SEMICOLON, SDLK_m), 0, 'M');
    assert_key(press(SDL_SCANCODE_1, SDLK_AMPERSAND), 0, '1');
    assert_key(press(SDL_SCANCODE_0, u'à'), 0, '0');
    assert_stray(press(SDL_SCANCODE_M, SDLK_COMMA), SDL_SCANCODE_M);
}

TEST(cyrillic_keeps_the_places_and_types_latin_letters) {
    assert_key(press(SDL_SCANCODE_A, u'ф'), GO_LEFT, 'A');
    assert_key(press(SDL_SCANCODE_D, u'в'), GO_RIGHT, 'D');
    assert_key(press(SDL_SCANCODE_Z, u'я'), 0, 'Z');
    assert_stray(press(SDL_SCANCODE_SEMICOLON, u'ж'), SDL_SCANCODE_SEMICOLON);
}

static void send_text(const char *text) {
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    send_event(event);
}

static Frame type(SDL_Scancode place, SDL_Keycode symbol, const char *text) {
    send_key((SDL_Keysym){.scancode = place, .sym = symbol}, false);
    send_text(text);
    return next_frame();
}

TEST(a_latin_key_stands_for_its_plain_letter) {
    assert_key(press(SDL_SCANCODE_E, u'ğ'), 0, 'G');
    assert_key(press(SDL_SCANCODE_R, u'ı'), 0, 'I');
    assert_key(press(SDL_SCANCODE_MINUS, u'ß'), 0, 'S');
    assert_stray(press(SDL_SCANCODE_Y, SDLK_SCANCODE_MASK), SDL_SCANCODE_Y); // a dead key
}

TEST(while_typing_the_text_decides_the_letter) {
    controls_set_typing(controls, TYPING_LETTERS);
    assert_key(type(SDL_SCANCODE_X, SDLK_x, "Ź"), 0, 'Z');
    assert_key(type(SDL_SCANCODE_2, SDLK_2, "ě"), 0, 'E');
    assert_key(type(SDL_SCANCODE_1, SDLK_1, "&"), 0, '1');
    assert_key(type(SDL_SCANCODE_Z, u'я', "я"), 0, 'Z');
    assert_nothing(type(SDL_SCANCODE_5, SDLK_5, "\u0300"));
    assert_nothing(press(SDL_SCANCODE_A, SDLK_a));
    send_text("ậ");
    assert_key(next_frame(), 0, 'A');
}

TEST(an_input_method_is_sent_away_so_that_the_keys_type) {
    controls_set_typing(controls, TYPING_LETTERS);
    send_event((SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "あ"}});
    assert_nothing(next_frame());
    controls_set_typing(controls, TYPING_LETTERS);
    assert_key(press(SDL_SCANCODE_K, SDLK_k), 0, 'K');
}

TEST(the_keypad_follows_the_arrows_unless_it_is_bound) {
    assert_key(press(SDL_SCANCODE_KP_4, SDLK_KP_4), GO_LEFT, 0);
    assert_key(press(SDL_SCANCODE_KP_6, SDLK_KP_6), GO_RIGHT, 0);
    assert_key(press(SDL_SCANCODE_KP_8, SDLK_KP_8), GO_UP, 0);
    assert_key(press(SDL_SCANCODE_KP_2, SDLK_KP_2), GO_DOWN, 0);
    bind_to(HARDWARE_KEYBOARD, COMMAND_LET_IN, "Left, Keypad 8");
    bind_to(HARDWARE_KEYBOARD, COMMAND_TURN_AWAY, "Right");
    bind_to(HARDWARE_KEYBOARD, COMMAND_AGAIN, "Keypad 2");
    assert_key(press(SDL_SCANCODE_KP_4, SDLK_KP_4), BUTTON_LEFT | BUTTON_LET_IN, 0);
    assert_key(press(SDL_SCANCODE_KP_8, SDLK_KP_8), GO_RIGHT, 0);
    controls_set_typing(controls, TYPING_LETTERS);
    assert_key(type(SDL_SCANCODE_KP_8, SDLK_KP_8, "8"), GO_RIGHT, '8');
    assert_key(type(SDL_SCANCODE_KP_2, SDLK_KP_2, "2"), BUTTON_AGAIN, 0);
}

TEST(a_prompt_shows_the_first_key_that_works) {
    const Bindings *bindings = &control_settings.bindings;
    bind_to(HARDWARE_KEYBOARD, COMMAND_LET_IN, "Escape, L, Right");
    bind_to(HARDWARE_KEYBOARD, COMMAND_CATCH, "none");
    bind_to(HARDWARE_KEYBOARD, COMMAND_CONFIRM, "none");
    bind_to(HARDWARE_PAD, COMMAND_PAUSE, "none");
    assert_int_equal(button_control(bindings, HARDWARE_KEYBOARD, BUTTON_LET_IN), SDL_SCANCODE_L);
    assert_int_equal(button_control(bindings, HARDWARE_KEYBOARD, BUTTON_RIGHT), KEY_RIGHT);
    assert_int_equal(button_control(bindings, HARDWARE_KEYBOARD, BUTTON_CATCH), UNBOUND);
    assert_int_equal(button_control(bindings, HARDWARE_KEYBOARD, BUTTON_CONFIRM), KEY_ENTER);
    assert_int_equal(button_control(bindings, HARDWARE_PAD, BUTTON_PAUSE), PAD_START);
    assert_string_equal(key_label(SDL_SCANCODE_L).text, "L");
    assert_string_equal(key_label(SDL_SCANCODE_KP_4).text, "Num 4");
    assert_string_equal(key_label(SDL_SCANCODE_SPACE).text, "Space");
}

// The dummy video driver has only a US layout, so the linker puts this in SDL's place.
SDL_Keycode key_in_layout(SDL_Scancode place) __asm__("__wrap_SDL_GetKeyFromScancode");
SDL_Keycode key_in_us_layout(SDL_Scancode place) __asm__("__real_SDL_GetKeyFromScancode");

static SDL_Keycode foreign_symbol;

SDL_Keycode key_in_layout(SDL_Scancode place) {
    return foreign_symbol ? foreign_symbol : key_in_us_layout(place);
}

TEST(a_key_has_the_layouts_name_if_the_fonts_can_show_it) {
    static const struct {
        SDL_Scancode place;
        SDL_Keycode symbol;
        const char *label;
    } keys[] = {
        {SDL_SCANCODE_A, 'q', "Q"},
        {SDL_SCANCODE_M, ',', ","},
        {SDL_SCANCODE_APOSTROPHE, u'ù', "Ù"},
        {SDL_SCANCODE_2, u'é', "2"},
        {SDL_SCANCODE_A, u'ф', "Ф"},
        {SDL_SCANCODE_GRAVE, u'ё', "Ё"},
        {SDL_SCANCODE_D, u'δ', "Δ"},
        {SDL_SCANCODE_A, u'ש', "A"},
        {SDL_SCANCODE_LEFTBRACKET, SDLK_SCANCODE_MASK, "["}, // a dead key
    };
    for (int i = 0; i < COUNT_OF(keys); i++) {
        foreign_symbol = keys[i].symbol;
        const BindingText label = key_label((int)keys[i].place);
        foreign_symbol = 0;
        assert_string_equal(label.text, keys[i].label);
    }
}

TEST(a_held_key_is_one_press_and_then_repeats) {
    const SDL_Keysym right = {.scancode = SDL_SCANCODE_RIGHT, .sym = SDLK_RIGHT};
    send_key(right, false);
    assert_press(next_frame(), GO_RIGHT);
    assert_nothing(frame_after(1000)); // the system repeats keys, so the controls must not
    send_key(right, true);
    assert_repeat(next_frame(), GO_RIGHT);
}

static int toggles(Frame frame) {
    int count = 0;
    for (int i = 0; i < frame.count; i++) {
        assert_int_equal(frame.inputs[i].buttons, 0);
        count += frame.inputs[i].kind == INPUT_FULLSCREEN;
    }
    return count;
}

static Frame hold_down(SDL_Keysym key) {
    send_key(key, false);
    send_key(key, true);
    return next_frame();
}

TEST(alt_enter_and_the_bound_key_toggle_full_screen_once) {
    const SDL_Keysym f11 = {.scancode = SDL_SCANCODE_F11};
    assert_int_equal(toggles(hold_down(f11)), 1);
    bind_to(HARDWARE_KEYBOARD, COMMAND_FULLSCREEN, "F");
    assert_int_equal(toggles(hold_down(f11)), 0);
    assert_int_equal(toggles(hold_down((SDL_Keysym){SDL_SCANCODE_F, .sym = SDLK_f})), 1);
    assert_int_equal(toggles(hold_down((SDL_Keysym){SDL_SCANCODE_RETURN, .mod = KMOD_LALT})), 1);
    assert_int_equal(toggles(hold_down((SDL_Keysym){SDL_SCANCODE_KP_ENTER, .mod = KMOD_RALT})), 1);
}

TEST(the_full_screen_key_can_be_bound_anew_without_toggling) {
    Input input;
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_F11}, false);
    assert_true(controls_next(controls, 0, &input));
    assert_int_equal(input.control, KEY_F11);
    bind_to(HARDWARE_KEYBOARD, COMMAND_FULLSCREEN, "none");
    assert_nothing(next_frame());
}

TEST(the_mouse_points_only_when_it_moves) {
    send_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 30, .y = 40}});
    assert_nothing(next_frame());
    send_event((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 31, .y = 40, .xrel = 1}});
    const Input input = only_input(next_frame());
    assert_int_equal(input.kind, INPUT_POINT);
    assert_true(input.pointer.x == 31 && input.pointer.y == 40);
}

static Frame click(Uint8 button) {
    send_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = button, .x = 5, .y = 6}});
    return next_frame();
}

TEST(the_mouse_clicks_goes_back_and_pauses_and_makes_calls_if_asked) {
    for (int calls = 0; calls <= 1; calls++) {
        control_settings.mouse_calls = calls;
        const Input input = only_input(click(SDL_BUTTON_LEFT));
        assert_int_equal(input.kind, INPUT_CLICK);
        assert_int_equal(input.buttons, calls ? BUTTON_TURN_AWAY : 0);
        assert_true(input.pointer.x == 5 && input.pointer.y == 6);
        assert_press(click(SDL_BUTTON_RIGHT), BUTTON_BACK | (calls ? BUTTON_LET_IN : 0));
        assert_press(click(SDL_BUTTON_MIDDLE), BUTTON_PAUSE);
        assert_nothing(click(SDL_BUTTON_X1));
    }
}

static Frame scroll(int notches, int after_milliseconds) {
    send_event((SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = notches}});
    return frame_after(after_milliseconds);
}

static void assert_spin_starts(Frame frame, Buttons step, Buttons command) {
    assert_int_equal(frame.count, 2);
    assert_repeat((Frame){{frame.inputs[0]}, 1}, step);
    assert_press((Frame){{frame.inputs[1]}, 1}, command);
}

TEST(each_notch_of_the_wheel_steers_and_each_spin_is_one_command) {
    assert_spin_starts(scroll(1, 0), BUTTON_UP, BUTTON_CATCH);
    assert_repeat(scroll(1, 150), BUTTON_UP);
    assert_repeat(scroll(3, 150), BUTTON_UP);
    assert_spin_starts(scroll(1, 200), BUTTON_UP, BUTTON_CATCH);
    assert_spin_starts(scroll(-1, 10), BUTTON_DOWN, BUTTON_HAPPY_HOUR);
    assert_nothing(scroll(0, 500));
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

TEST(a_rebound_key_works_at_once_and_steers_unless_the_menus_need_it) {
    bind_to(HARDWARE_KEYBOARD, COMMAND_LET_IN, "Right Shift, Left, Space, Backspace");
    bind_to(HARDWARE_KEYBOARD, COMMAND_TURN_AWAY, "Right, Enter");
    assert_press(press(SDL_SCANCODE_RSHIFT, SDLK_RSHIFT), GO_RIGHT);
    assert_press(press(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE), GO_RIGHT);
    assert_press(press(SDL_SCANCODE_LEFT, SDLK_LEFT), BUTTON_LEFT | BUTTON_LET_IN);
    assert_press(press(SDL_SCANCODE_RIGHT, SDLK_RIGHT), BUTTON_RIGHT | BUTTON_TURN_AWAY);
    assert_press(press(SDL_SCANCODE_SPACE, SDLK_SPACE), BUTTON_CONFIRM | BUTTON_LET_IN);
    assert_press(press(SDL_SCANCODE_RETURN, SDLK_RETURN), BUTTON_CONFIRM | BUTTON_TURN_AWAY);
    assert_key(press(SDL_SCANCODE_D, SDLK_d), 0, 'D');
    send_key((SDL_Keysym){.scancode = SDL_SCANCODE_RSHIFT}, true);
    assert_repeat(next_frame(), GO_RIGHT);
}

static const struct {
    Hardware hardware;
    int control;
    Buttons in_menus;
} mainstays[] = {
    {HARDWARE_KEYBOARD, KEY_LEFT, BUTTON_LEFT},
    {HARDWARE_KEYBOARD, KEY_RIGHT, BUTTON_RIGHT},
    {HARDWARE_KEYBOARD, KEY_UP, BUTTON_UP},
    {HARDWARE_KEYBOARD, KEY_DOWN, BUTTON_DOWN},
    {HARDWARE_KEYBOARD, KEY_ENTER, BUTTON_CONFIRM},
    {HARDWARE_KEYBOARD, KEY_ESCAPE, BUTTON_BACK | BUTTON_PAUSE},
    {HARDWARE_PAD, PAD_LEFT, BUTTON_LEFT},
    {HARDWARE_PAD, PAD_RIGHT, BUTTON_RIGHT},
    {HARDWARE_PAD, PAD_UP, BUTTON_UP},
    {HARDWARE_PAD, PAD_DOWN, BUTTON_DOWN},
    {HARDWARE_PAD, PAD_STICK_LEFT, BUTTON_LEFT},
    {HARDWARE_PAD, PAD_STICK_RIGHT, BUTTON_RIGHT},
    {HARDWARE_PAD, PAD_STICK_UP, BUTTON_UP},
    {HARDWARE_PAD, PAD_STICK_DOWN, BUTTON_DOWN},
    {HARDWARE_PAD, PAD_A, BUTTON_CONFIRM},
    {HARDWARE_PAD, PAD_B, BUTTON_BACK},
    {HARDWARE_PAD, PAD_START, BUTTON_PAUSE | BUTTON_CONFIRM},
};

// Binds one control to the commands in a set, and nothing else to any.
static Bindings binding_only(Hardware hardware, int control, unsigned commands) {
    Bindings bindings = {0};
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        bindings.of[hardware][command].controls[0] = commands & 1u << command ? control : UNBOUND;
    }
    return bindings;
}

TEST(no_bindings_can_lock_a_player_out_of_the_menus) {
    for (unsigned commands = 0; commands < 1u << COMMAND_COUNT; commands++) {
        for (int i = 0; i < COUNT_OF(mainstays); i++) {
            const Hardware hardware = mainstays[i].hardware;
            const int control = mainstays[i].control;
            const Bindings bindings = binding_only(hardware, control, commands);
            Buttons buttons =
                control_buttons(&bindings, hardware, control) & ~(Buttons)BUTTONS_FOR_RUNS;
            if (mainstays[i].in_menus == BUTTON_BACK) {
                buttons &= ~(Buttons)BUTTON_PAUSE; // it may pause too, as Escape does
            }
            assert_int_equal(buttons, mainstays[i].in_menus);
            assert_false(control_gives(&bindings, hardware, control, COMMAND_FULLSCREEN));
        }
    }
}

TEST(no_bindings_make_one_key_do_two_things_in_a_run) {
    const int keys[] = {KEY_D, KEY_SPACE, KEY_ESCAPE, KEY_ENTER, KEY_LEFT};
    for (unsigned commands = 0; commands < 1u << COMMAND_COUNT; commands++) {
        for (int i = 0; i < COUNT_OF(keys); i++) {
            const Bindings bindings = binding_only(HARDWARE_KEYBOARD, keys[i], commands);
            const Buttons buttons = control_buttons(&bindings, HARDWARE_KEYBOARD, keys[i]);
            const int things =
                __builtin_popcount(buttons & (BUTTONS_FOR_RUNS | BUTTON_PAUSE)) +
                control_gives(&bindings, HARDWARE_KEYBOARD, keys[i], COMMAND_FULLSCREEN);
            assert_in_range(things, 0, 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_default_keys_are_bound),
        RIG_TEST(azerty_keeps_the_places_and_types_its_own_letters),
        RIG_TEST(cyrillic_keeps_the_places_and_types_latin_letters),
        RIG_TEST(a_latin_key_stands_for_its_plain_letter),
        RIG_TEST(while_typing_the_text_decides_the_letter),
        RIG_TEST(an_input_method_is_sent_away_so_that_the_keys_type),
        RIG_TEST(the_keypad_follows_the_arrows_unless_it_is_bound),
        RIG_TEST(a_prompt_shows_the_first_key_that_works),
        RIG_TEST(a_key_has_the_layouts_name_if_the_fonts_can_show_it),
        RIG_TEST(a_held_key_is_one_press_and_then_repeats),
        RIG_TEST(alt_enter_and_the_bound_key_toggle_full_screen_once),
        RIG_TEST(the_full_screen_key_can_be_bound_anew_without_toggling),
        RIG_TEST(the_mouse_points_only_when_it_moves),
        RIG_TEST(the_mouse_clicks_goes_back_and_pauses_and_makes_calls_if_asked),
        RIG_TEST(each_notch_of_the_wheel_steers_and_each_spin_is_one_command),
        RIG_TEST(a_dropped_file_gives_its_path_and_dropped_text_gives_nothing),
        RIG_TEST(a_rebound_key_works_at_once_and_steers_unless_the_menus_need_it),
        RIG_TEST(no_bindings_can_lock_a_player_out_of_the_menus),
        RIG_TEST(no_bindings_make_one_key_do_two_things_in_a_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
