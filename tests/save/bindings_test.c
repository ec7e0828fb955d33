// The names of controls, and which of them may do what.
#include "check.h"
#include "content/ini_text.h"
#include "core/rng.h"
#include "save/rebinding.h"

#include <stdio.h>

typedef struct {
    Hardware hardware;
    Binding binding;
} Reading;

static bool read_entry(void *context, const IniEntry *entry, Error *error) {
    Reading *reading = context;
    return binding_read(reading->hardware, word_of(entry->value), &reading->binding, error);
}

static void assert_survives_a_file(Hardware hardware, Binding binding) {
    char line[128];
    Error error;
    Reading reading = {hardware, {{KEY_A}}};
    snprintf(line, sizeof line, "let_in = %s\n", binding_text(hardware, binding).text);
    assert_succeeds(
        ini_text_read((Document){"my.ini", line, strlen(line)}, read_entry, &reading, &error),
        error);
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
        Error error;
        assert_succeeds(binding_read(cases[i].hardware, word_of(cases[i].typed), &binding, &error),
                        error);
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
        Error error;
        assert_fails_with(
            binding_read(cases[i].hardware, word_of(cases[i].typed), &binding, &error), error,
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

TEST(a_clash_swaps_or_moves_and_the_last_control_stays) {
    static const struct {
        Command command;
        int index;
        int key;
        RebindOutcome outcome;
        Command other;
        const char *others_keys;
    } steps[] = {
        {COMMAND_LET_IN, 1, KEY_A, REBIND_SWAPPED, COMMAND_TURN_AWAY, "Left, D"},
        {COMMAND_LET_IN, 3, KEY_LEFT, REBIND_MOVED, COMMAND_TURN_AWAY, "D"},
        {COMMAND_LET_IN, 3, KEY_D, REBIND_NEEDED, COMMAND_TURN_AWAY, "D"},
        {COMMAND_TURN_AWAY, 0, UNBOUND, REBIND_NEEDED, COMMAND_TURN_AWAY, "D"},
        {COMMAND_LET_IN, 0, KEY_LEFT, REBIND_DONE, COMMAND_LET_IN, "Left, A, Right"},
        {COMMAND_CATCH, 0, KEY_SPACE, REBIND_DONE, COMMAND_CATCH, "Space, W"},
        {COMMAND_HAPPY_HOUR, 0, KEY_P, REBIND_MOVED, COMMAND_PAUSE, "Escape"},
        {COMMAND_PAUSE, 0, KEY_W, REBIND_LOCKED, COMMAND_PAUSE, "Escape"},
        {COMMAND_BACK, 1, KEY_ENTER, REBIND_UNSUITED, COMMAND_BACK, "Escape"},
        {COMMAND_AGAIN, 0, KEY_S, REBIND_UNSUITED, COMMAND_AGAIN, "Tab"},
        {COMMAND_CATCH, 2, KEY_F11, REBIND_MOVED, COMMAND_FULLSCREEN, "none"},
    };
    Bindings bindings = bindings_default();
    for (int i = 0; i < COUNT_OF(steps); i++) {
        const BindingSlot slot = {HARDWARE_KEYBOARD, steps[i].command, steps[i].index};
        const Rebinding change = rebind(&bindings, slot, steps[i].key);
        assert_int_equal(change.outcome, steps[i].outcome);
        assert_int_equal(change.other, steps[i].other);
        assert_string_equal(
            binding_text(slot.hardware, bindings.of[slot.hardware][change.other]).text,
            steps[i].others_keys);
    }
}

TEST(no_run_of_changes_leaves_a_command_without_a_control) {
    Rng rng = rng_seeded(1, STREAM_BOT);
    Bindings bindings = bindings_default();
    for (int i = 0; i < 5000; i++) {
        const Bindings before = bindings;
        const BindingSlot slot = {HARDWARE_PAD, (Command)rng_below(&rng, COMMAND_COUNT),
                                  rng_below(&rng, BINDING_SLOTS)};
        const int control = rng_below(&rng, 3) == 0 ? UNBOUND : rng_below(&rng, PAD_CONTROL_END);
        if (rebind(&bindings, slot, control).outcome >= REBIND_UNSUITED) {
            assert_memory_equal(&bindings, &before, sizeof before);
        } else {
            assert_true(control == UNBOUND ||
                        control_gives(&bindings, HARDWARE_PAD, control, slot.command));
        }
        for (Command command = 0; command < COMMAND_FULLSCREEN; command++) {
            assert_int_not_equal(binding_in_force(&bindings, HARDWARE_PAD, command).controls[0],
                                 UNBOUND);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_control_has_a_name_that_survives_a_file),
        cmocka_unit_test(names_are_read_as_people_write_them),
        cmocka_unit_test(a_bad_name_is_refused_with_its_cause_and_changes_nothing),
        cmocka_unit_test(every_default_is_in_force),
        cmocka_unit_test(a_clash_swaps_or_moves_and_the_last_control_stays),
        cmocka_unit_test(no_run_of_changes_leaves_a_command_without_a_control),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
