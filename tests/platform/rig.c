#include "rig.h"

#include "base/common.h"
#include "platform/clock.h"

Controls *controls;
ControlSettings control_settings;
Sides sides;
static int64_t now;

int rig_open(void **cmocka_state) {
    (void)cmocka_state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1); // nothing has the focus here
    SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    SDL_setenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:", 1);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return -1;
    }
    now = 0;
    sides = (Sides){0};
    control_settings = settings_default().controls;
    controls = controls_open(&control_settings, &sides);
    return controls ? 0 : -1;
}

int rig_close(void **cmocka_state) {
    (void)cmocka_state;
    controls_close(controls);
    SDL_Quit();
    return 0;
}

Frame frame_after(int milliseconds) {
    Frame frame = {0};
    now += (int64_t)milliseconds * MILLISECOND;
    while (controls_next(controls, now, &frame.inputs[frame.count])) {
        frame.count++;
        assert_true(frame.count < COUNT_OF(frame.inputs));
    }
    return frame;
}

Frame next_frame(void) {
    return frame_after(60);
}

Device device_in_use(void) {
    return controls_device(controls);
}

void bind_to(Hardware hardware, Command command, const char *names) {
    Error error;
    assert_succeeds(binding_read(hardware, word_of(names),
                                 &control_settings.bindings.of[hardware][command], &error),
                    error);
}

void send_event(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void send_key(SDL_Keysym key, bool repeat) {
    send_event((SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = repeat, .keysym = key}});
}

Input only_input(Frame frame) {
    assert_int_equal(frame.count, 1);
    return frame.inputs[0];
}

void assert_press(Frame frame, Buttons buttons) {
    const Input input = only_input(frame);
    assert_int_equal(input.kind, INPUT_PRESS);
    assert_int_equal(input.buttons, buttons);
    assert_true(input_pressed(&input, buttons));
}

void assert_stray(Frame frame, int control) {
    const Input input = only_input(frame);
    assert_int_equal(input.kind, INPUT_STRAY);
    assert_int_equal(input.buttons, 0);
    assert_int_equal(input.control, control);
}

void assert_repeat(Frame frame, Buttons buttons) {
    const Input input = only_input(frame);
    assert_int_equal(input.buttons, buttons);
    assert_true(input_pressed_or_held(&input, buttons));
    assert_false(input_pressed(&input, buttons));
}
