// The text of settings.ini: what it reads as, and what a save does to it.
#include "base/files.h"
#include "check.h"
#include "content/ini_text.h"
#include "core/rng.h"
#include "save/settings_text.h"

#include <stdio.h>
#include <stdlib.h>

static SettingsComplaints complaints;

static Settings read_bytes(const void *bytes, size_t size) {
    Settings settings;
    settings_text_read((Document){"s.ini", bytes, size}, &settings, &complaints);
    return settings;
}

static Settings read_text(const char *text) {
    return read_bytes(text, strlen(text));
}

// Compared as text, so that a failure shows the key.
static void assert_same(Settings found, Settings expected) {
    Bytes texts[2];
    Error error;
    assert_succeeds(settings_text_write(&found, &texts[0], &error), error);
    assert_succeeds(settings_text_write(&expected, &texts[1], &error), error);
    bytes_put(&texts[0], "", 1);
    bytes_put(&texts[1], "", 1);
    assert_string_equal(texts[0].data, texts[1].data);
    assert_true(settings_equal(&found, &expected));
    bytes_free(&texts[0]);
    bytes_free(&texts[1]);
}

static Settings plainly(const char *text) {
    const Settings settings = read_text(text);
    assert_string_equal(complaints.items[0].text, "");
    return settings;
}

static const HalfKeys usual_halves = {
    {KEY_D, KEY_A, KEY_W, KEY_S, KEY_SPACE, KEY_RIGHT, KEY_LEFT, KEY_UP, KEY_DOWN, KEY_ENTER}};

TEST(the_defaults) {
    const Settings expected = {
        .audio = {100, 100, false},
        .display = {false,
                    {1280, 720},
                    FRAME_CAP_AUTO,
                    RENDERER_AUTO,
                    WINDOW_PLACE_AUTO,
                    false,
                    .language = {"auto"}},
        .accessibility = {.flashes = true, .shake = true},
        .assist.speed = SPEED_FULL,
        .controls = {.rumble = true, .bindings = bindings_default(), .halves = usual_halves},
    };
    assert_same(settings_default(), expected);
    assert_same(plainly(""), expected);
}

TEST(a_file_of_the_first_version_opens_whole) {
    Settings expected = {
        .audio = {35, 0, false},
        .display = {true,
                    {1920, 1080},
                    144,
                    RENDERER_SOFTWARE,
                    WINDOW_PLACE_AUTO,
                    false,
                    .language = {"auto"}},
        .accessibility = {true, false, false, true, true, true},
        .assist = {70, true},
        .controls = {.rumble = false, .mouse_calls = true, .halves = usual_halves},
    };
    const Binding keys[COMMAND_COUNT] = {{{KEY_D}},
                                         {{KEY_A}},
                                         {{KEY_W, KEY_SPACE}},
                                         {{KEY_S}},
                                         {{KEY_B}},
                                         {{KEY_P}},
                                         {{KEY_ENTER}},
                                         {{KEY_ESCAPE, KEY_BACKSPACE}},
                                         {{KEY_KEYPAD_ENTER}},
                                         {{300}}};
    const Binding pad[COMMAND_COUNT] = {{{PAD_RIGHT_TRIGGER}},
                                        {{PAD_LEFT_TRIGGER}},
                                        {{PAD_Y, PAD_UP, PAD_STICK_UP, PAD_RIGHT_STICK_UP}},
                                        {{PAD_X}},
                                        {{PAD_BACK}}, // the file has no shut_door, and a use for X
                                        {{PAD_START, PAD_GUIDE}},
                                        {{PAD_A}},
                                        {{PAD_B}},
                                        {{UNBOUND}},
                                        {{PAD_TOUCHPAD}}};
    memcpy(expected.controls.bindings.of[HARDWARE_KEYBOARD], keys, sizeof keys);
    memcpy(expected.controls.bindings.of[HARDWARE_PAD], pad, sizeof pad);
    File file;
    Error error;
    assert_succeeds(
        file_read(&file, FIXTURE_FOLDER "/settings/version-1.ini", INI_BYTES_MAX, &error), error);
    assert_same(read_bytes(file.bytes, file.size), expected);
    assert_int_equal(complaints.count, 0);
    file_free(&file);

    Bytes written;
    assert_succeeds(settings_text_write(&expected, &written, &error), error);
    assert_memory_equal(written.data, "[audio]\n; ", 10);
    assert_same(read_bytes(written.data, written.size), expected);
    assert_int_equal(complaints.count, 0);
    bytes_free(&written);
}

TEST(values_are_read_as_they_were_meant) {
    static const char *const spellings[][12] = {
        {"[audio]\nmusic = 40", "[AUDIO]\r\n  Music=40%\r\n", "\xef\xbb\xbf[ audio ]\rmusic: 40 %",
         "[audio]\nmusic = \"40\" # low", "[audio]\nmusic = '40%'", "[audio]\nmusic = 40.0",
         "[audio]\nmusic = 40,0", "[audio]\nmusic = +040;low", "[audio] ; café\nmusic = 40 ; é",
         "[audio]\nmusic\t=\u00a040\u00a0%"},
        {"[assist]\nhighlight_rows = yes", "[assist]\nHighlight Rows = ON",
         "[assist]\nhighlight-rows = True", "[assist]\nhighlight_rows = 1"},
        {"[controls]\nrumble = no", "[controls]\nrumble = Off", "[controls]\nrumble = FALSE",
         "[controls]\nrumble = 0"},
        {"[display]\nwindow = 1920x1080", "[display]\nwindow = 1920 X 1080",
         "[display]\nwindow = 1920×1080", "[display]\nwindow = 1920 * 1080"},
        {"[display]\nframe_cap = 60", "[display]\nframe_cap = 60 FPS",
         "[display]\nframe_cap = 60Hz"},
        {"[keyboard]\ncatch = Semicolon", "[keyboard]\ncatch = \";\"",
         "[Keyboard]\nCATCH = semicolon;W"},
    };
    for (int row = 0; row < COUNT_OF(spellings); row++) {
        const Settings usual = settings_default();
        const Settings expected = plainly(spellings[row][0]);
        assert_false(settings_equal(&expected, &usual));
        for (const char *const *text = &spellings[row][1]; *text; text++) {
            assert_same(plainly(*text), expected);
        }
    }
}

TEST(a_place_can_be_left_of_the_first_display) {
    const Settings settings = plainly("[display]\nposition = -1820,40\nmaximised = yes");
    assert_int_equal(settings.display.position.x, -1820);
    assert_int_equal(settings.display.position.y, 40);
    assert_true(settings.display.maximised);
    Bytes written;
    Error error;
    assert_succeeds(settings_text_write(&settings, &written, &error), error);
    assert_same(read_bytes(written.data, written.size), settings);
    bytes_free(&written);
}

TEST(a_mistake_is_told_and_costs_nothing_else) {
    static const char *const mistakes[][3] = {
        {"audio", "music = loud",
         "music takes a whole number from 0 to 100, not 'loud'; using 100"},
        {"display", "position = 100", "position takes auto or a place such as 100, 80, not '100'"},
        {"display", "position = 100,", "not '100,'"},
        {"display", "position = 0, 65536", "not '0, 65536'"},
        {"audio", "music = 101", "not '101'"},
        {"audio", "music = -1", "not '-1'"},
        {"audio", "music = 0.4", "not '0.4'"},
        {"audio", "music = 4 0", "not '4 0'"},
        {"audio", "music = 99999999999999999999999", "from 0 to 100"},
        {"audio", "music = \x1b[2J", "not ' [2J'"},
        {"audio", "music =", "music has no value; using 100"},
        {"audio", "music 40", "expected 'key = value' but found 'music 40'"},
        {"audio", "\fmusic = 40", "is not a setting"},
        {"audio", "music\v;= 40", "is not a setting"},
        {"audio", "musik = 40",
         "'musik' in [audio] is not a setting, and is left as it is; the nearest is 'music' in "
         "[audio]"},
        {"sound", "music = 40", "the nearest is 'music' in [audio]"},
        {"assist", "speed = 49", "from 50 to 100"},
        {"display", "frame_cap = 0", "auto or a whole number from 30 to 1000, not '0'; using auto"},
        {"display", "window = 1920", "a size from 320x180 to 16384x16384"},
        {"display", "window = 1920x10", "using 1280x720"},
        {"display", "renderer = vulkan", "auto, software or accelerated"},
        {"display", "fullscreen = maybe", "yes or no"},
        {"keyboard", "let_in = J, Meow", "'Meow'"},
        {"keyboard", "let_in = Escape", "Escape is needed for the menus; using Right, D"},
    };
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        char text[256];
        snprintf(text, sizeof text, "[controls]\nrumble = no\n[%s]\n%s\n[audio]\neffects = 5\n",
                 mistakes[i][0], mistakes[i][1]);
        const Settings expected = plainly("[controls]\nrumble = no\n[audio]\neffects = 5");
        assert_same(read_text(text), expected);
        assert_int_equal(complaints.count, 1);
        assert_contains(complaints.items[0].text, "s.ini:4: ");
        assert_contains(complaints.items[0].text, mistakes[i][2]);
    }
}

TEST(a_bad_line_does_not_cost_the_keys_below_it) {
    char overlong[512];
    snprintf(overlong, sizeof overlong, "[audio]\nmusic = %0300d", 7);
    const char *const heads[] = {"\n[audio",  "\naudio]",        "\n[audio] loud",
                                 "\n[audio;", "[audio]\n[[oops", "[audio]\nmusic 40]",
                                 overlong};
    for (int i = 0; i < COUNT_OF(heads); i++) {
        char text[1024];
        snprintf(text, sizeof text, "%s\neffects = 5", heads[i]);
        const Settings expected = plainly("[audio]\neffects = 5");
        assert_same(read_text(text), expected);
        assert_int_equal(complaints.count, 1);
        assert_contains(complaints.items[0].text, "s.ini:2: ");
    }
}

TEST(of_duplicates_the_last_good_one_counts) {
    assert_int_equal(read_text("[audio]\nmusic = 1\nmusic = 2\nmusic = x").audio.music, 2);
    assert_int_equal(complaints.count, 2);
    assert_string_equal(complaints.items[0].text,
                        "s.ini:3: music is also set on line 2; using the later value, 2");
    assert_contains(complaints.items[1].text, "not 'x'; using 2");
}

TEST(a_binding_is_looked_up_ten_times_at_most) {
    char text[256] = "[keyboard]\n";
    for (int key = 'C'; key <= 'M'; key++) {
        snprintf(text + strlen(text), 16, "confirm = %c\n", key);
    }
    const Settings expected = plainly("[keyboard]\nconfirm = L");
    assert_same(read_text(text), expected);
    assert_contains(complaints.items[9].text, "s.ini:12: only the first 10 lines for confirm");
}

TEST(a_clash_leaves_every_command_a_control) {
    static const char *const clashes[][3] = {
        {"[keyboard]\nlet_in = A", "[keyboard]\nlet_in = A\nturn_away = Left",
         "s.ini:2: A cannot be both let_in and turn_away; using turn_away = Left"},
        {"[keyboard]\nlet_in = Right, D\nturn_away = D",
         "[keyboard]\nlet_in = Right\nturn_away = D",
         "s.ini:2: D cannot be both turn_away and let_in; using let_in = Right"},
        {"[keyboard]\nlet_in = J\nturn_away = J", "[keyboard]\nlet_in = J", "s.ini:3: J cannot"},
        {"[keyboard]\nlet_in = Left, A", "", "using let_in = Right, D"},
        {"[gamepad]\ncatch = x\npause = x", "[gamepad]\ncatch = x", "using pause = start"},
    };
    for (int i = 0; i < COUNT_OF(clashes); i++) {
        const Settings expected = plainly(clashes[i][1]);
        assert_same(read_text(clashes[i][0]), expected);
        assert_int_equal(complaints.count, 1);
        assert_contains(complaints.items[0].text, clashes[i][2]);
    }
}

TEST(any_bindings_settle_without_a_clash_or_a_bare_command) {
    static const char *const keys[] = {"A",   "D",   "W",    "S",     "P",
                                       "Tab", "F11", "Left", "Right", "Space"};
    Rng rng = rng_seeded(1, STREAM_BOT);
    for (int round = 0; round < 200; round++) {
        char text[512] = "[keyboard]\n";
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            const char *first = keys[rng_below(&rng, COUNT_OF(keys))];
            snprintf(text + strlen(text), 48, "%s = %s, %s\n", command_id(command), first,
                     keys[rng_below(&rng, COUNT_OF(keys))]);
        }
        const Bindings bindings = read_text(text).controls.bindings;
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            const Binding working = binding_in_force(&bindings, HARDWARE_KEYBOARD, command);
            assert_int_not_equal(working.controls[0], UNBOUND);
            assert_memory_equal(&working, &bindings.of[HARDWARE_KEYBOARD][command], sizeof working);
        }
    }
}

TEST(shut_door_makes_way_for_a_file_that_does_not_name_it) {
    static const struct {
        const char *text;
        Hardware hardware;
        Command command;
        const char *its_controls;
        const char *shut_door;
    } files[] = {
        {"[keyboard]\nlet_in = J", HARDWARE_KEYBOARD, COMMAND_LET_IN, "J", "B"},
        {"[keyboard]\nlet_in = B", HARDWARE_KEYBOARD, COMMAND_LET_IN, "B", "7"},
        {"[keyboard]\npause = B, 7", HARDWARE_KEYBOARD, COMMAND_PAUSE, "B, 7", "8"},
        {"[keyboard]\nback = B", HARDWARE_KEYBOARD, COMMAND_BACK, "B", "7"},
        {"[gamepad]\nfullscreen = x", HARDWARE_PAD, COMMAND_FULLSCREEN, "x", "right-trigger"},
        {"[gamepad]\ncatch = x, right-trigger", HARDWARE_PAD, COMMAND_CATCH, "x, right-trigger",
         "y"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        const Hardware hardware = files[i].hardware;
        const Bindings bindings = plainly(files[i].text).controls.bindings;
        const Binding own = binding_in_force(&bindings, hardware, files[i].command);
        const Binding shut_door = binding_in_force(&bindings, hardware, COMMAND_SHUT_DOOR);
        assert_string_equal(binding_text(hardware, own).text, files[i].its_controls);
        assert_string_equal(binding_text(hardware, shut_door).text, files[i].shut_door);
    }
}

// Fills every slot but Shut door's with controls that do not clash, as far as there are any.
static Bindings crowded_bindings(Hardware hardware, Rng *rng) {
    Bindings bindings = {0};
    for (int i = 0; i < 600; i++) {
        const Command command = (Command)rng_below(rng, COMMAND_COUNT);
        const int control = hardware == HARDWARE_PAD
                                ? PAD_A + rng_below(rng, PAD_CONTROL_END - PAD_A)
                                : KEY_A + rng_below(rng, KEY_SPACE + 1 - KEY_A);
        Binding *binding = &bindings.of[hardware][command];
        const int slot = binding_slot_of(*binding, UNBOUND);
        bool fits =
            command != COMMAND_SHUT_DOOR && slot >= 0 && control_suits(hardware, control, command);
        for (Command other = 0; other < COMMAND_COUNT; other++) {
            fits &= !control_gives(&bindings, hardware, control, other) ||
                    (other != command && !commands_clash(command, other));
        }
        if (fits) {
            binding->controls[slot] = control;
        }
    }
    return bindings;
}

TEST(the_most_crowded_files_load_whole_and_leave_shut_door_a_control) {
    Rng rng = rng_seeded(1, STREAM_BOT);
    for (int round = 0; round < 200; round++) {
        const Hardware hardware = (Hardware)(round % HARDWARE_COUNT);
        Bindings asked = crowded_bindings(hardware, &rng);
        char text[2048];
        snprintf(text, sizeof text, "[%s]\n", hardware == HARDWARE_PAD ? "gamepad" : "keyboard");
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            if (command != COMMAND_SHUT_DOOR) {
                snprintf(text + strlen(text), 128, "%s = %s\n", command_id(command),
                         binding_text(hardware, asked.of[hardware][command]).text);
            }
        }
        const Bindings read = plainly(text).controls.bindings;
        asked.of[hardware][COMMAND_SHUT_DOOR] = read.of[hardware][COMMAND_SHUT_DOOR];
        assert_int_not_equal(asked.of[hardware][COMMAND_SHUT_DOOR].controls[0], UNBOUND);
        for (Command command = 0; command < COMMAND_COUNT; command++) {
            const Binding working = binding_in_force(&read, hardware, command);
            assert_memory_equal(&working, &asked.of[hardware][command], sizeof working);
        }
    }
}

TEST(complaints_beyond_the_list_are_counted) {
    char text[1024] = "";
    for (int i = 0; i < COMPLAINTS_MAX + 5; i++) {
        snprintf(text + strlen(text), 32, "key = %d\n[audio]\n", i);
    }
    read_text(text);
    assert_contains(complaints.items[0].text, "'key' above the first [section]");
    assert_int_equal(complaints.count, COMPLAINTS_MAX);
    assert_int_equal(complaints.left_out, 5);
}

static void assert_updates(Document old, const char *change, const char *expected, size_t size) {
    const Settings before = read_bytes(old.bytes, old.size);
    Bytes both = {0};
    Error error;
    assert_succeeds(settings_text_write(&before, &both, &error), error);
    bytes_put(&both, change, strlen(change));
    const Settings after = read_bytes(both.data, both.size);
    bytes_free(&both);

    Bytes new;
    assert_succeeds(settings_text_update(old, &before, &after, &new, &error), error);
    assert_same(read_bytes(new.data, new.size), after);
    bytes_put(&new, "", 1);
    assert_string_equal(new.data, expected);
    assert_int_equal(new.size, size + 1);
    assert_memory_equal(new.data, expected, size);
    bytes_free(&new);
}

TEST(a_save_changes_only_what_it_must) {
    static const char *const saves[][3] = {
        {"# café\n[Audio]\n  MUSIC:  '40 %'  ; low\neffects=loud\nx = 1\n[mods]\nmusic = "
         "2\noops",
         "[audio]\nmusic = 7",
         "# café\n[Audio]\n  MUSIC:  '7'  ; low\neffects=loud\nx = 1\n[mods]\nmusic = 2\noops"},
        {"[audio]\nmusic=40;low", "[audio]\nmusic = 7", "[audio]\nmusic=7;low"},
        {"[audio]\nmusic = ; low", "[audio]\nmusic = 7", "[audio]\nmusic = 7 ; low"},
        {"[audio]\neffects =", "[audio]\nmusic = 7\neffects = 8",
         "[audio]\neffects = 8\nmusic = 7"},
        {"[audio]\nmusic = 1\nmusic = 2\nmusic = x", "[audio]\nmusic = 7",
         "[audio]\nmusic = 1\nmusic = 7\nmusic = x"},
        {"\xef\xbb\xbf[audio]\r\nx = 1 ; mine\r\n\r\n; next\r\n[display]\r\n",
         "[audio]\nmusic = 7\n[display]\nfullscreen = on",
         "\xef\xbb\xbf[audio]\r\nx = 1 ; mine\r\nmusic = 7\r\n\r\n; "
         "next\r\n[display]\r\nfullscreen = yes\r\n"},
        {"; mine\r; all", "[keyboard]\ncatch = J", "; mine\r; all\r\r[keyboard]\rcatch = J\r"},
        {"[keyboard]\nlet_in = Left, A\n", "[audio]\nfur = 1", "[keyboard]\nlet_in = Left, A\n"},
        {"[keyboard]\nlet_in = Left, A\n", "[keyboard]\nturn_away = J",
         "[keyboard]\nlet_in = Right, D\nturn_away = J\n"},
        {"[keyboard]\ncatch = B\n", "[keyboard]\ncatch = J",
         "[keyboard]\ncatch = J\nshut_door = 7\n"},
        {"[keyboard]\n", "[keyboard]\nconfirm = B", "[keyboard]\nshut_door = B\nconfirm = B\n"},
    };
    for (int i = 0; i < COUNT_OF(saves); i++) {
        assert_updates((Document){"s.ini", saves[i][0], strlen(saves[i][0])}, saves[i][1],
                       saves[i][2], strlen(saves[i][2]));
    }
}

TEST(a_save_never_makes_a_line_too_long) {
    char text[256];
    snprintf(text, sizeof text, "[audio]\nmusic =%*s#low", INI_LINE_BYTES_MAX - 7, "'1'");
    static const char expected[] = "[audio]\nmusic = 77 #low";
    assert_updates((Document){"s.ini", text, strlen(text)}, "[audio]\nmusic = 77", expected,
                   sizeof expected - 1);
}

static Bytes utf16(const uint_least16_t *text, bool big_endian) {
    Bytes bytes = {0};
    for (; *text; text++) {
        const uint8_t pair[] = {(uint8_t)*text, (uint8_t)(*text >> 8), (uint8_t)*text};
        bytes_put(&bytes, pair + big_endian, 2);
    }
    return bytes;
}

TEST(utf16_stays_utf16) {
    for (int big_endian = 0; big_endian < 2; big_endian++) {
        Bytes old = utf16(u"\ufeff[audio]\r\nmusic = 40 ; γάτα 🐈\r\n", big_endian);
        Bytes new = utf16(u"\ufeff[audio]\r\nmusic = 7 ; γάτα 🐈\r\n", big_endian);
        const size_t size = new.size;
        bytes_put(&new, "", 1);
        assert_int_equal(read_bytes(old.data, old.size).audio.music, 40);
        assert_updates(bytes_document(&old, "s.ini"), "[audio]\nmusic = 7", (char *)new.data, size);
        bytes_free(&old);
        bytes_free(&new);
    }
}

TEST(a_save_never_makes_a_file_that_would_be_refused) {
    char *full = malloc(INI_BYTES_MAX);
    assert_non_null(full);
    memset(full, ';', INI_BYTES_MAX);
    const Settings before = read_bytes(full, INI_BYTES_MAX);
    assert_false(complaints.refused);
    const Settings after = plainly("[audio]\nmusic = 7");
    Bytes new;
    Error error;
    assert_fails_with(settings_text_update((Document){"s.ini", full, INI_BYTES_MAX}, &before,
                                           &after, &new, &error),
                      error, "too large");
    bytes_free(&new);
    free(full);
}

TEST(two_halves_can_trade_keys_but_never_share_one) {
    const Settings traded = plainly("[left_half]\nlet_in = Right\n[right_half]\nlet_in = D");
    assert_int_equal(traded.controls.halves.keys[half_slot(HALF_LEFT, HALF_LET_IN)], KEY_RIGHT);
    assert_same(read_text("[left_half]\nlet_in = Right"), traded);
    assert_contains(complaints.items[0].text,
                    ":2: Right cannot be used twice; using let_in = D in [right_half]");
}

TEST(a_half_takes_one_key_and_leaves_escape_alone) {
    static const char *const texts[] = {"[left_half]\nblow = Escape", "[left_half]\nblow = Q, E",
                                        "[left_half]\nblow = none"};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_same(read_text(texts[i]), settings_default());
        assert_contains(complaints.items[0].text, "one key other than Escape");
    }
}

TEST(a_no_break_space_joins_the_words_of_a_keys_name) {
    assert_same(plainly("[left_half]\nconfirm = Left\xc2\xa0Shift"),
                plainly("[left_half]\nconfirm = Left Shift"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defaults),
        cmocka_unit_test(a_file_of_the_first_version_opens_whole),
        cmocka_unit_test(values_are_read_as_they_were_meant),
        cmocka_unit_test(a_place_can_be_left_of_the_first_display),
        cmocka_unit_test(a_mistake_is_told_and_costs_nothing_else),
        cmocka_unit_test(a_bad_line_does_not_cost_the_keys_below_it),
        cmocka_unit_test(of_duplicates_the_last_good_one_counts),
        cmocka_unit_test(a_binding_is_looked_up_ten_times_at_most),
        cmocka_unit_test(a_clash_leaves_every_command_a_control),
        cmocka_unit_test(any_bindings_settle_without_a_clash_or_a_bare_command),
        cmocka_unit_test(shut_door_makes_way_for_a_file_that_does_not_name_it),
        cmocka_unit_test(the_most_crowded_files_load_whole_and_leave_shut_door_a_control),
        cmocka_unit_test(complaints_beyond_the_list_are_counted),
        cmocka_unit_test(a_save_changes_only_what_it_must),
        cmocka_unit_test(a_save_never_makes_a_line_too_long),
        cmocka_unit_test(utf16_stays_utf16),
        cmocka_unit_test(a_save_never_makes_a_file_that_would_be_refused),
        cmocka_unit_test(two_halves_can_trade_keys_but_never_share_one),
        cmocka_unit_test(a_half_takes_one_key_and_leaves_escape_alone),
        cmocka_unit_test(a_no_break_space_joins_the_words_of_a_keys_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
