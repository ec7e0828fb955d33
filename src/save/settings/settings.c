#include "settings_parts.h"

// A setting's section and key are the names of its members in Settings.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name cannot be bracketed
#define AT(section, key) #section, #key, offsetof(Settings, section.key)

static const Setting table[] = {
    {AT(audio, music), "100", "How loud the music is, from 0 to 100.", .kind = SETTING_PERCENT, 0,
     100},
    {AT(audio, effects), "100", "How loud the sound effects are, from 0 to 100.",
     .kind = SETTING_PERCENT, 0, 100},
    {AT(audio, in_background), "no", "Keep sounding while another window is in front: yes or no.",
     .kind = SETTING_SWITCH},

    {AT(display, fullscreen), "no", "Fill the screen: yes or no.", .kind = SETTING_SWITCH},
    {AT(display, window), "1280x720", "The window's size, from 320x180.", .kind = SETTING_SIZE},
    {AT(display, position), "auto", "The window's place, such as 100, 80, or auto for the middle.",
     .kind = SETTING_PLACE},
    {AT(display, maximised), "no", "Open the window maximised: yes or no.", .kind = SETTING_SWITCH},
    {AT(display, frame_cap), "auto", "Frames a second: 30 to 1000, or auto to follow the display.",
     .kind = SETTING_RATE, FRAME_CAP_MIN, FRAME_CAP_MAX},
    {AT(display, renderer), "auto", "What draws the game: auto, software or accelerated.",
     .kind = SETTING_RENDERER},

    {AT(accessibility, reduced_motion), "no", "Less movement on the screen.",
     .kind = SETTING_SWITCH},
    {AT(accessibility, flashes), "yes", "Let lights flash.", .kind = SETTING_SWITCH},
    {AT(accessibility, shake), "yes", "Let the screen shake.", .kind = SETTING_SWITCH},
    {AT(accessibility, plain_background), "no", "A plain background behind the cats.",
     .kind = SETTING_SWITCH},
    {AT(accessibility, large_text), "no", "Larger text.", .kind = SETTING_SWITCH},
    {AT(accessibility, attribute_words), "no", "Name in words what a cat is wearing.",
     .kind = SETTING_SWITCH},

    {AT(assist, speed), "100",
     "The game's speed, from 50 to 100. Below 100, runs count as assisted.",
     .kind = SETTING_PERCENT, SPEED_MIN, SPEED_FULL},
    {AT(assist, highlight_rows), "no",
     "Light up the rows that a cat matches. Runs count as assisted.", .kind = SETTING_SWITCH},

    {AT(controls, rumble), "yes", "Let the gamepad rumble.", .kind = SETTING_SWITCH},
    {AT(controls, mouse_calls), "no", "The mouse's two buttons make the calls, wherever it points.",
     .kind = SETTING_SWITCH},
};

_Static_assert(COUNT_OF(table) == FIRST_BINDING, "FIRST_BINDING counts the table's rows");

static const struct {
    const char *section;
    const char *about;
} hardwares[HARDWARE_COUNT] = {
    [HARDWARE_KEYBOARD] = {"keyboard", "Up to four keys each, named as on a US keyboard, or none."},
    [HARDWARE_PAD] = {"gamepad", "Up to four controls each, or none."},
};

Setting setting_at(int index) {
    if (index < FIRST_BINDING) {
        return table[index];
    }
    const int binding = index - FIRST_BINDING;
    const Hardware hardware = (Hardware)(binding / COMMAND_COUNT);
    const Command command = (Command)(binding % COMMAND_COUNT);
    return (Setting){
        .section = hardwares[hardware].section,
        .key = command_id(command),
        .offset = offsetof(Settings, controls.bindings.of) + (size_t)binding * sizeof(Binding),
        .about = command == 0 ? hardwares[hardware].about : NULL,
        .kind = SETTING_BINDING,
        .hardware = hardware,
        .command = command,
    };
}

Settings settings_default(void) {
    Settings settings = {.controls.bindings = bindings_default()};
    Error never;
    for (int i = 0; i < COUNT_OF(table); i++) {
        setting_read(&table[i], word_of(table[i].usual), &settings, &never);
    }
    return settings;
}

bool settings_equal(const Settings *one, const Settings *other) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        if (setting_differs(&setting, one, other)) {
            return false;
        }
    }
    return true;
}
