// Controls on SDL's dummy video driver, under a clock that moves only when a test moves it.
#pragma once

#include "check.h"
#include "platform/controls.h"

// For main's table: the test gets a fresh SDL and fresh controls.
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_open, rig_close)

// What each direction's controls give by default.
enum {
    GO_LEFT = BUTTON_LEFT | BUTTON_TURN_AWAY,
    GO_RIGHT = BUTTON_RIGHT | BUTTON_LET_IN,
    GO_UP = BUTTON_UP | BUTTON_CATCH,
    GO_DOWN = BUTTON_DOWN | BUTTON_HAPPY_HOUR,
};

extern Controls *controls;
extern ControlSettings control_settings; // the defaults, until a test changes them
extern Sides sides;                      // none, likewise

int rig_open(void **cmocka_state);
int rig_close(void **cmocka_state);

// All that the controls gave in one frame.
typedef struct {
    Input inputs[8];
    int count;
} Frame;

Frame frame_after(int milliseconds);

// Long enough after the last that a press is no echo, but too soon for a repeat.
Frame next_frame(void);

Device device_in_use(void);

// As the settings file would.
void bind_to(Hardware hardware, Command command, const char *names);

void send_event(SDL_Event event);
void send_key(SDL_Keysym key, bool repeat);

// The frame must hold exactly one.
Input only_input(Frame frame);

void assert_press(Frame frame, Buttons buttons);
void assert_repeat(Frame frame, Buttons buttons);

// One control that is no button.
void assert_stray(Frame frame, int control);

#define assert_nothing(frame) assert_int_equal((frame).count, 0)
