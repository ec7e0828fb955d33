// The window, and what the system says about it.
#include "platform/window.h"
#include "rig.h"

static Window window_of(int width, int height) {
    Window window;
    Error error;
    const DisplaySettings wanted = {.window = {width, height}, .position = WINDOW_PLACE_AUTO};
    assert_succeeds(window_open(&window, &wanted, &error), error);
    return window;
}

static Frame window_event(SDL_WindowEventID what) {
    send_event((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = (Uint8)what}});
    return next_frame();
}

TEST(a_window_too_big_is_cut_down_to_the_display) {
    Window window = window_of(16384, 200);
    SDL_Rect display;
    SDL_Point size;
    assert_int_equal(SDL_GetDisplayBounds(0, &display), 0);
    SDL_GetWindowSize(window.handle, &size.x, &size.y);
    assert_int_equal(size.x, display.w);
    assert_int_equal(size.y, 200);
    window_close(&window);
}

TEST(the_software_renderer_is_held_to_sixty_frames_a_second) {
    Window window = window_of(640, 360);
    assert_int_equal(window_frame_rate(&window, FRAME_CAP_AUTO), 60);
    assert_int_equal(window_frame_rate(&window, 144), 144);
    window_close(&window);
}

TEST(a_hidden_window_says_so) {
    Window window = window_of(640, 360);
    assert_false(window_hidden(&window));
    SDL_HideWindow(window.handle);
    assert_true(window_hidden(&window));
    window_close(&window);
}

TEST(the_screensaver_is_allowed_until_it_is_held_off) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO); // the rig's, so that the window starts it afresh
    Window window = window_of(640, 360);
    assert_true(SDL_IsScreenSaverEnabled());
    window_hold_off_screensaver(true);
    assert_false(SDL_IsScreenSaverEnabled());
    window_hold_off_screensaver(false);
    assert_true(SDL_IsScreenSaverEnabled());
    window_close(&window);
}

TEST(looking_away_is_a_loss_of_focus) {
    assert_int_equal(only_input(window_event(SDL_WINDOWEVENT_FOCUS_LOST)).kind, INPUT_FOCUS_LOST);
    assert_int_equal(only_input(window_event(SDL_WINDOWEVENT_MINIMIZED)).kind, INPUT_FOCUS_LOST);
    assert_nothing(window_event(SDL_WINDOWEVENT_LEAVE));
    assert_nothing(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
}

TEST(a_reset_device_and_a_closed_window_are_passed_on) {
    send_event((SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    assert_int_equal(only_input(next_frame()).kind, INPUT_TEXTURES_LOST);
    send_event((SDL_Event){.type = SDL_QUIT});
    assert_int_equal(only_input(next_frame()).kind, INPUT_QUIT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_window_too_big_is_cut_down_to_the_display),
        RIG_TEST(the_software_renderer_is_held_to_sixty_frames_a_second),
        RIG_TEST(a_hidden_window_says_so),
        RIG_TEST(the_screensaver_is_allowed_until_it_is_held_off),
        RIG_TEST(looking_away_is_a_loss_of_focus),
        RIG_TEST(a_reset_device_and_a_closed_window_are_passed_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
