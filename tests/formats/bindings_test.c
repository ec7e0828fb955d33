// The names of controls, and which of them may do what.
#include "check.h"
#include "formats/bindings.h"
#include "formats/ini_text.h"

#include <stdio.h>

typedef struct {
    Hardware hardware;
    Binding binding;
} Reading;

static bool read_entry(void *context, const IniEntry *entry, Problem *problem) {
    Reading *reading = context;
    return binding_read(reading->hardware, word_of(entry->value), &reading->binding, problem);
}

static void assert_survives_a_file(Hardware hardware, Binding binding) {
    char line[128];
    Problem problem;
    Reading reading = {hardware, {{KEY_A}}};
    snprintf(line, sizeof line, "let_in = %s\n", binding_text(hardware, binding).text);
    assert_succeeds(
        ini_text_read((Document){"my.ini", line, strlen(line)}, read_entry, &reading, &problem),
        problem);
    assert_memory_equal(&reading.binding, &binding, sizeof binding);
}

TEST(every_control_has_a_name_that_survives_a_file) {
    for (int key = UNBOUND; key < KEY_END; key++) {
        assert_survives_a_file(HARDWARE_KEYBOARD, (Binding){{key}});
        assert_in_range(strlen(key_legend(key).text), 1, 7);
    }
    for (int control = UNBOUND; control < PAD_CONTROL_END; control++) {
        assert_survives_a_file(HARDWARE_PAD, (Binding){{control}});
    }
    assert_survives_a_file(HARDWARE_PAD, (Binding){{PAD_RIGHT_STICK_RIGHT, PAD_RIGHT_STICK_LEFT,
                                                    PAD_RIGHT_STICK_DOWN, PAD_RIGHT_STICK_UP}});
}

TEST(names_are_read_as_people_write_them) {
    static const struct {
        Hardware hardware;
        const char *typed;
        const char *meant;
    } cases[] = {
        {HARDWARE_KEYBOARD, "right ,d,", "Right, D"},
        {HARDWARE_KEYBOARD, "RETURN, esc, space bar, Up Arrow", "Enter, Escape, Space, Up"},
        {HARDWARE_KEYBOARD, "lshift, right_control, page-up", "Left Shift, Right Ctrl, Page Up"},
        {HARDWARE_KEYBOARD, "KP_4, numpad 0, keypad -, -",
         "Keypad 4, Keypad 0, Keypad Minus, Minus"},
        {HARDWARE_KEYBOARD, ";, ., f12, F13", "Semicolon, Period, F12, F13"},
        {HARDWARE_KEYBOARD, "scancode 4, a, 0, Scancode 300", "A, 0, Scancode 300"},
        {HARDWARE_KEYBOARD, "None", "none"},
        {HARDWARE_KEYBOARD, "", "none"},
        {HARDWARE_PAD, "dpright, rightshoulder, +leftx", "dpad-right, right-shoulder, stick-right"},
        {HARDWARE_PAD, "-righty, Cross, L2, D-Pad Up", "right-stick-up, a, left-trigger, dpad-up"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Binding binding;
        Problem problem;
        assert_succeeds(
            binding_read(cases[i].hardware, word_of(cases[i].typed), &binding, &problem), problem);
        assert_string_equal(binding_text(cases[i].hardware, binding).text, cases[i].meant);
    }
}

TEST(a_bad_name_is_refused_with_its_cause_and_changes_nothing) {
    static const struct {
        Hardware hardware;
        const char *typed;
        const char *cause;
    } cases[] = {
        {HARDWARE_KEYBOARD, "D, Rihgt", "no key is called 'Rihgt'"},
        {HARDWARE_KEYBOARD, "Right D", "with commas between them"},
        {HARDWARE_KEYBOARD, "ф", "a US keyboard's names"},
        {HARDWARE_KEYBOARD, "Scancode 512", "no key is called 'Scancode 512'"},
        {HARDWARE_KEYBOARD, "a\033[2J", "no key is called 'a [2J'"},
        {HARDWARE_KEYBOARD, ",", "is called Comma"},
        {HARDWARE_KEYBOARD, "a, b, c, d, e", "at most 4 keys"},
        {HARDWARE_PAD, "Space", "no pad control is called 'Space'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Binding binding = {{KEY_W}};
        Problem problem;
        assert_fails_with(
            binding_read(cases[i].hardware, word_of(cases[i].typed), &binding, &problem), problem,
            cases[i].cause);
        assert_int_equal(binding.controls[0], KEY_W);
    }
}

TEST(every_default_is_in_force) {
    const Bindings bindings = bindings_default();
    for (Hardware hardware = 0; hardware < HARDWARE_COUNT; hardware++) {
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            const Binding in_force = binding_in_force(&bindings, hardware, command);
            assert_memory_equal(&in_force, &bindings.of[hardware][command], sizeof in_force);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_has_a_name_that_survives_a_file),
        cmocka_unit_test(names_are_read_as_people_write_them),
        cmocka_unit_test(a_bad_name_is_refused_with_its_cause_and_changes_nothing),
        cmocka_unit_test(every_default_is_in_force),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
