// Rebinding, with each device on its own.
#include "options/controls_sheet.h"
#include "options/listening.h"
#include "platform/input_map.h"
#include "playing.h"
#include "save/settings_text.h"
#include "screens.h"

static Bindings *bindings(void) {
    return &rig->settings.controls.bindings;
}

static void open_controls(Hardware hardware) {
    stack_push(&rig->app.ui.stack,
               controls_screen(&rig->app.ui, &rig->settings.controls.bindings, hardware));
    stack_settle(&rig->app.ui.stack, &rig->app.ui);
}

static Input input_from(Hardware hardware, int control) {
    const Buttons buttons = control_buttons(bindings(), hardware, control);
    return (Input){buttons ? INPUT_PRESS : INPUT_STRAY, buttons, .hardware = hardware,
                   .control = control};
}

// Presses each of the controls, which are named as in the settings file.
static void press(Hardware hardware, const char *names) {
    Word rest = word_of(names);
    rig->canvas.device = hardware == HARDWARE_PAD ? DEVICE_PLAYSTATION : DEVICE_KEYBOARD;
    for (Word name; word_split(&rest, ",", &name);) {
        Binding named;
        Error error;
        assert_succeeds(binding_read(hardware, name, &named, &error), error);
        rig_give(rig, input_from(hardware, named.controls[0]));
    }
    rig_draw(rig);
}

static void click(Box box) {
    rig_give(rig, (Input){INPUT_CLICK, .pointer = box_centre(box)});
}

#define assert_bound(hardware, command, names)                                                     \
    assert_string_equal(binding_text(hardware, bindings()->of[hardware][command]).text, names)

static void assert_defaults(void) {
    const Bindings defaults = bindings_default();
    assert_memory_equal(bindings(), &defaults, sizeof defaults);
}

TEST(a_keyboard_alone_binds_swaps_clears_and_resets) {
    open_controls(HARDWARE_KEYBOARD);
    press(HARDWARE_KEYBOARD, "Right, Right, Right, Enter, Right Shift");
    assert_bound(HARDWARE_KEYBOARD, COMMAND_LET_IN, "Right, D, Right Shift");
    press(HARDWARE_KEYBOARD, "Left, Left, Enter, Left");
    assert_bound(HARDWARE_KEYBOARD, COMMAND_LET_IN, "Left, D, Right Shift");
    assert_bound(HARDWARE_KEYBOARD, COMMAND_TURN_AWAY, "Right, A");
    press(HARDWARE_KEYBOARD, "Backspace, Backspace, Backspace, Enter, Escape");
    assert_bound(HARDWARE_KEYBOARD, COMMAND_LET_IN, "Right Shift");
    press(HARDWARE_KEYBOARD, "Up, Enter, Down, Up, Enter"); // moving away takes the question back
    assert_bound(HARDWARE_KEYBOARD, COMMAND_LET_IN, "Right Shift");
    press(HARDWARE_KEYBOARD, "Enter, Escape");
    assert_defaults();
    assert_screen("title");
}

TEST(a_pad_alone_binds_cancels_clears_and_resets) {
    open_controls(HARDWARE_PAD);
    press(HARDWARE_PAD, "a, right-trigger, dpad-down, a, b, a, start");
    assert_screen("controls");
    assert_bound(HARDWARE_PAD, COMMAND_LET_IN,
                 "right-trigger, stick-right, right-stick-right, right-shoulder");
    press(HARDWARE_PAD, "dpad-right, back, y");
    assert_bound(HARDWARE_PAD, COMMAND_TURN_AWAY, "b, left-shoulder");
    bindings()->of[HARDWARE_KEYBOARD][COMMAND_CATCH] = (Binding){{KEY_SPACE}};
    press(HARDWARE_PAD, "dpad-up, dpad-up, a, a, b");
    assert_bound(HARDWARE_PAD, COMMAND_CATCH, "dpad-up, stick-up, right-stick-up");
    assert_bound(HARDWARE_PAD, COMMAND_TURN_AWAY,
                 "dpad-left, stick-left, right-stick-left, left-shoulder");
    assert_bound(HARDWARE_KEYBOARD, COMMAND_CATCH, "Space");
    assert_screen("title");
}

TEST(a_mouse_alone_cancels_clears_and_resets) {
    open_controls(HARDWARE_KEYBOARD);
    click(cell_box((Cell){COMMAND_CATCH, 0}));
    click(dialog_button_box(LISTENING_CANCEL));
    press(HARDWARE_KEYBOARD, "K");
    assert_defaults();
    click(cell_box((Cell){COMMAND_CATCH, 0}));
    click(dialog_button_box(LISTENING_OTHER));
    assert_bound(HARDWARE_KEYBOARD, COMMAND_CATCH, "W");
    click(cell_box((Cell){RESET_ROW, 0}));
    click(cell_box((Cell){RESET_ROW, 0}));
    assert_defaults();
}

TEST(listening_ends_by_itself_and_hears_only_its_own_hardware) {
    open_controls(HARDWARE_PAD);
    press(HARDWARE_KEYBOARD, "Enter, K, Down");
    rig_wait(rig, 5);
    press(HARDWARE_PAD, "x");
    assert_defaults();
    press(HARDWARE_KEYBOARD, "Enter");
    rig_wait(rig, 4.5);
    press(HARDWARE_PAD, "x");
    assert_int_equal(bindings()->of[HARDWARE_PAD][COMMAND_LET_IN].controls[0], PAD_X);
}

static void keep_holding(int key) {
    Input held = input_from(HARDWARE_KEYBOARD, key);
    held.repeat = true;
    rig_give(rig, held);
}

TEST(a_held_key_is_not_bound_and_does_not_steer_once_it_has_been) {
    open_controls(HARDWARE_KEYBOARD);
    press(HARDWARE_KEYBOARD, "Enter");
    keep_holding(KEY_ENTER);
    press(HARDWARE_KEYBOARD, "Down");
    keep_holding(KEY_DOWN);
    press(HARDWARE_KEYBOARD, "Enter, K");
    assert_bound(HARDWARE_KEYBOARD, COMMAND_LET_IN, "K, D");
}

TEST(initials_can_be_signed_with_either_hand_on_a_pad) {
    static const char *const hands[] = {
        "stick-up, left-stick, left-stick, left-trigger, dpad-up, left-stick, left-stick",
        "right-stick-up, right-stick, right-stick, b, right-stick-up, a, right-stick",
    };
    for (int hand = 0; hand < COUNT_OF(hands); hand++) {
        rig->saves.habits.initials = (Initials){"CAT"};
        rig->canvas.device = DEVICE_KEYBOARD;
        start_run((Plan){.mode = &classic_mode});
        score_at_least(1);
        wait_for_the_end();
        press(HARDWARE_PAD, hands[hand]);
        assert_screen("high scores");
        assert_string_equal(rig->saves.habits.initials.text, "DBT");
    }
}

TEST(prompts_name_each_makers_controls_and_stay_narrow) {
    static const struct {
        Device device;
        int control;
        const char *name;
    } names[] = {
        {DEVICE_XBOX, PAD_RIGHT_TRIGGER, "RT"},
        {DEVICE_XBOX, PAD_RIGHT_STICK_LEFT, "RS Left"},
        {DEVICE_PLAYSTATION, PAD_X, "Square"},
        {DEVICE_PLAYSTATION, PAD_Y, "Triangle"},
        {DEVICE_PLAYSTATION, PAD_LEFT_SHOULDER, "L1"},
        {DEVICE_NINTENDO, PAD_LEFT_TRIGGER, "ZL"},
        {DEVICE_NINTENDO, PAD_START, "+"},
        {DEVICE_KEYBOARD, KEY_DOWN, "Down"},
    };
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_string_equal(control_name(names[i].device, names[i].control).text, names[i].name);
    }
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_NINTENDO; device++) {
        for (int control = 1;
             control < (device == DEVICE_KEYBOARD ? (int)KEY_END : PAD_CONTROL_END); control++) {
            assert_in_range(control_width(rig_canvas(rig), device, control), 32, 105);
        }
    }
    const float arrow = prompt_width(&rig->canvas, BUTTON_LET_IN);
    bindings()->of[HARDWARE_KEYBOARD][COMMAND_LET_IN].controls[0] = KEY_SPACE;
    assert_true(prompt_width(&rig->canvas, BUTTON_LET_IN) > arrow);
    assert_true(prompt_width(&rig->canvas, BUTTON_RIGHT) == arrow);
    assert_string_equal(prompt_name(&rig->canvas, BUTTON_LET_IN).text, "Space");
}

TEST(prompts_show_the_control_that_shut_door_was_left) {
    static const char text[] = "[keyboard]\ncatch = B\n[gamepad]\npause = start, x\n";
    SettingsComplaints complaints;
    settings_text_read((Document){"s.ini", text, strlen(text)}, &rig->settings, &complaints);
    rig->canvas.device = DEVICE_XBOX;
    assert_string_equal(prompt_name(&rig->canvas, BUTTON_SHUT_DOOR).text, "RT");
    assert_int_equal(input_from(HARDWARE_PAD, PAD_RIGHT_TRIGGER).buttons, BUTTON_SHUT_DOOR);
    rig->canvas.device = DEVICE_KEYBOARD;
    assert_string_equal(prompt_name(&rig->canvas, BUTTON_SHUT_DOOR).text, "7");
    assert_int_equal(input_from(HARDWARE_KEYBOARD, KEY_7).buttons, BUTTON_SHUT_DOOR);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GAME_TEST(a_keyboard_alone_binds_swaps_clears_and_resets),
        GAME_TEST(a_pad_alone_binds_cancels_clears_and_resets),
        GAME_TEST(a_mouse_alone_cancels_clears_and_resets),
        GAME_TEST(listening_ends_by_itself_and_hears_only_its_own_hardware),
        GAME_TEST(a_held_key_is_not_bound_and_does_not_steer_once_it_has_been),
        GAME_TEST(initials_can_be_signed_with_either_hand_on_a_pad),
        GAME_TEST(prompts_name_each_makers_controls_and_stay_narrow),
        GAME_TEST(prompts_show_the_control_that_shut_door_was_left),
    };
    rig = rig_open(ASSET_FOLDER, 640, 360);
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    rig_close(rig);
    return failed;
}
