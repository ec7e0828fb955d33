// A player's own pad mappings, from a file and from the environment.
#include "rig.h"
#include "scratch.h"
#include "virtual_pad.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    char text[33];
} Guid;

static int set_up(void **cmocka_state) {
    return scratch_make(cmocka_state) || rig_open(cmocka_state);
}

static int tear_down(void **cmocka_state) {
    unsetenv("SDL_GAMECONTROLLERCONFIG");
    return rig_close(cmocka_state) || scratch_remove(cmocka_state);
}

// As the community's file has it: without the checksum of the pad's name.
static Guid guid_of(SDL_Joystick *pad) {
    Guid guid;
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid.text, sizeof guid.text);
    memset(guid.text + 4, '0', 4);
    return guid;
}

// Each @ in the text stands for the pad's GUID.
static bool add_file(SDL_Joystick *pad, const char *text, Error *error) {
    char bytes[512];
    size_t size = 0;
    for (; *text; text++) {
        size += (size_t)snprintf(bytes + size, sizeof bytes - size, "%s",
                                 *text == '@' ? guid_of(pad).text : (char[]){*text, '\0'});
    }
    scratch_write("db.txt", bytes, size);
    return controls_add_mappings(controls, scratch_path("db.txt").text, error);
}

// What the joystick's first button is taken for.
static int first_button(SDL_Joystick *pad) {
    assert_nothing(next_frame());
    SDL_JoystickSetVirtualButton(pad, 0, SDL_PRESSED);
    const Frame frame = next_frame();
    SDL_JoystickSetVirtualButton(pad, 0, SDL_RELEASED);
    assert_nothing(next_frame());
    return frame.count > 0 ? only_input(frame).control : UNBOUND;
}

TEST(a_file_is_read_as_meant_and_wakes_a_pad_that_is_plugged_in) {
    static const struct {
        const char *text;
        int control;
    } files[] = {
        {"", UNBOUND},
        {"@,Stick,a:b0,platform:Amiga,\n", UNBOUND},
        {"@,Stick,b:b0", PAD_B},
        {"\xef\xbb\xbf@,Stick,x:b0\r\n", PAD_X},
        {"# Mine\r\n\r\n  @,Stick,y:b0,platform:Linux\r\n@,Stick,a:b0,platform:Amiga,\r\n", PAD_Y},
    };
    SDL_Joystick *stick = virtual_flight_stick_attach();
    for (int i = 0; i < COUNT_OF(files); i++) {
        Error error;
        assert_succeeds(add_file(stick, files[i].text, &error), error);
        assert_int_equal(first_button(stick), files[i].control);
    }
    virtual_pad_detach(stick);
    assert_int_equal(only_input(next_frame()).kind, INPUT_PAD_LOST);
    assert_int_equal(first_button(virtual_flight_stick_attach()), PAD_Y);
}

TEST(a_file_wins_over_the_mapping_that_sdl_guessed) {
    Error error;
    SDL_Joystick *pad = virtual_pad_attach();
    assert_int_equal(first_button(pad), PAD_A);
    assert_succeeds(add_file(pad, "@,Pad,b:b0,\n", &error), error);
    assert_int_equal(first_button(pad), PAD_B);
}

TEST(the_environment_wins_over_a_file) {
    char mapping[64];
    Error error;
    snprintf(mapping, sizeof mapping, "%s,Stick,x:b0,",
             guid_of(virtual_flight_stick_attach()).text);
    rig_close(NULL);
    setenv("SDL_GAMECONTROLLERCONFIG", mapping, 1);
    assert_int_equal(rig_open(NULL), 0);
    SDL_Joystick *stick = virtual_flight_stick_attach();
    assert_int_equal(first_button(stick), PAD_X);
    assert_succeeds(add_file(stick, "@,Stick,b:b0,\n", &error), error);
    assert_int_equal(first_button(stick), PAD_X);
}

TEST(a_missing_file_is_fine_and_a_bad_one_names_its_fault) {
    enum { TOO_BIG = 4 * 1024 * 1024 + 1 };
    Error error;
    const Path path = scratch_path("db.txt");
    SDL_Joystick *stick = virtual_flight_stick_attach();
    assert_succeeds(controls_add_mappings(controls, path.text, &error), error);
    assert_fails_with(controls_add_mappings(controls, scratch_folder(), &error), error,
                      scratch_folder());
    char *zeros = calloc(1, TOO_BIG);
    scratch_write("db.txt", zeros, TOO_BIG);
    free(zeros);
    assert_fails_with(controls_add_mappings(controls, path.text, &error), error, "larger than");
    scratch_write("db.txt", "\xff\xfe#\0\n\0?\0", 8);
    assert_fails_with(controls_add_mappings(controls, path.text, &error), error,
                      "db.txt:2: expected a GUID");
    scratch_write("db.txt", "#\0", 2);
    assert_fails_with(controls_add_mappings(controls, path.text, &error), error,
                      "save it as UTF-8");
    assert_fails_with(add_file(stick, "#\r\nmeow\r\n@,Stick\r\n@,Stick,b:b0", &error), error,
                      "db.txt:2: expected a GUID");
    assert_int_equal(first_button(stick), PAD_B);
}

#define MAPPING_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        MAPPING_TEST(a_file_is_read_as_meant_and_wakes_a_pad_that_is_plugged_in),
        MAPPING_TEST(a_file_wins_over_the_mapping_that_sdl_guessed),
        MAPPING_TEST(the_environment_wins_over_a_file),
        MAPPING_TEST(a_missing_file_is_fine_and_a_bad_one_names_its_fault),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
