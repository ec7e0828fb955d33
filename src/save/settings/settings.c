#include "base/language.h"
#include "setting.h"

#include <stdio.h>
#include <string.h>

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

    {AT(display, language), "auto",
     "auto to follow the system, or en, de, es, fr, pt_BR, ru, ja or zh_CN.",
     .kind = SETTING_LANGUAGE},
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

static Setting half_key_setting(int slot) {
    static const char *const sections[HALF_COUNT] = {"left_half", "right_half"};
    static const char *const keys[HALF_COMMAND_COUNT] = {"let_in", "turn_away", "blow", "spend",
                                                         "confirm"};
    static const char *const usual[HALF_SLOTS] = {"D",     "A",    "W",  "S",    "Space",
                                                  "Right", "Left", "Up", "Down", "Enter"};
    return (Setting){
        .section = sections[slot_half(slot)],
        .key = keys[slot_command(slot)],
        .offset = offsetof(Settings, controls.halves.keys) + (size_t)slot * sizeof(int),
        .usual = usual[slot],
        .about = slot_command(slot) == 0 ? "One key each, for two players on one keyboard." : NULL,
        .kind = SETTING_KEY,
    };
}

Setting setting_at(int index) {
    if (index < FIRST_BINDING) {
        return table[index];
    }
    if (index >= FIRST_HALF_KEY) {
        return half_key_setting(index - FIRST_HALF_KEY);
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

int setting_find(const IniEntry *entry) {
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        if (strcmp(entry->section, setting.section) == 0 &&
            word_spells(word_of(entry->key), setting.key)) {
            return i;
        }
    }
    return -1;
}

static const char *const renderers[] = {
    [RENDERER_AUTO] = "auto",
    [RENDERER_SOFTWARE] = "software",
    [RENDERER_ACCELERATED] = "accelerated",
};

typedef union {
    bool on;
    int number;
    WindowSize size;
    WindowPlace place;
    RendererChoice renderer;
    Binding binding;
    LanguageCode language;
} Value;

static const size_t sizes[] = {
    [SETTING_SWITCH] = sizeof(bool),
    [SETTING_PERCENT] = sizeof(int),
    [SETTING_RATE] = sizeof(int),
    [SETTING_SIZE] = sizeof(WindowSize),
    [SETTING_PLACE] = sizeof(WindowPlace),
    [SETTING_RENDERER] = sizeof(RendererChoice),
    [SETTING_BINDING] = sizeof(Binding),
    [SETTING_KEY] = sizeof(int),
    [SETTING_LANGUAGE] = sizeof(LanguageCode),
};

static bool refuse(Word word, const char *wanted, Error *error) {
    (void)MESSAGE("%s takes %s, not '%s'"); // as it reads after the key
    return error_set(error, "takes %s, not '%.*s'", wanted, (int)word.length, word.start);
}

static Word without_unit(Word word, const char *unit) {
    const size_t length = strlen(unit);
    return word.length > length && word_is((Word){word.start + word.length - length, length}, unit)
               ? word_trimmed((Word){word.start, word.length - length})
               : word;
}

static bool read_whole(Word word, int least, int most, int *number) {
    int64_t thousandths = 0;
    if (!word_to_thousandths(word_trimmed(word), &thousandths) || thousandths % 1000 != 0 ||
        thousandths / 1000 < least || thousandths / 1000 > most) {
        return false;
    }
    *number = (int)(thousandths / 1000);
    return true;
}

static bool read_number(const Setting *setting, Word word, int *number, Error *error) {
    const bool rate = setting->kind == SETTING_RATE;
    if (rate && word_is(word, "auto")) {
        *number = FRAME_CAP_AUTO;
        return true;
    }
    const Word digits =
        rate ? without_unit(without_unit(word, "fps"), "hz") : without_unit(word, "%");
    char wanted[64];
    snprintf(wanted, sizeof wanted,
             rate ? MESSAGE("auto or a whole number from %d to %d")
                  : MESSAGE("a whole number from %d to %d"),
             setting->least, setting->most);
    return read_whole(digits, setting->least, setting->most, number) || refuse(word, wanted, error);
}

bool window_size_read(Word word, WindowSize *size, Error *error) {
    static const char *const crosses[] = {"x", "\xc3\x97", "*"};
    for (size_t at = 0; at < word.length; at++) {
        for (int i = 0; i < COUNT_OF(crosses); i++) {
            const size_t after = at + strlen(crosses[i]);
            WindowSize read;
            if (after < word.length && word_is((Word){word.start + at, after - at}, crosses[i]) &&
                read_whole((Word){word.start, at}, WINDOW_WIDTH_MIN, WINDOW_SIDE_MAX,
                           &read.width) &&
                read_whole((Word){word.start + after, word.length - after}, WINDOW_HEIGHT_MIN,
                           WINDOW_SIDE_MAX, &read.height)) {
                *size = read;
                return true;
            }
        }
    }
    char wanted[64];
    snprintf(wanted, sizeof wanted, MESSAGE("a size from %dx%d to %dx%d"), WINDOW_WIDTH_MIN,
             WINDOW_HEIGHT_MIN, WINDOW_SIDE_MAX, WINDOW_SIDE_MAX);
    return refuse(word, wanted, error);
}

static bool read_offset(const char *from, const char *to, int *offset) {
    return read_whole((Word){from, (size_t)(to - from)}, -WINDOW_OFFSET_MAX, WINDOW_OFFSET_MAX,
                      offset);
}

static bool read_place(Word word, WindowPlace *place, Error *error) {
    const char *comma = memchr(word.start, ',', word.length);
    *place = WINDOW_PLACE_AUTO;
    return word_is(word, "auto") ||
           (comma && read_offset(word.start, comma, &place->x) &&
            read_offset(comma + 1, word.start + word.length, &place->y)) ||
           refuse(word, MESSAGE("auto or a place such as 100, 80"), error);
}

static bool read_renderer(Word word, RendererChoice *renderer, Error *error) {
    for (int i = 0; i < COUNT_OF(renderers); i++) {
        if (word_is(word, renderers[i])) {
            *renderer = (RendererChoice)i;
            return true;
        }
    }
    return refuse(word, MESSAGE("auto, software or accelerated"), error);
}

static bool read_binding(const Setting *setting, Word word, Binding *binding, Error *error) {
    if (!binding_read(setting->hardware, word, binding, error)) {
        return false;
    }
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        const int control = binding->controls[slot];
        if (control != UNBOUND && !control_suits(setting->hardware, control, setting->command)) {
            return error_set(error, "%s is needed for the menus",
                             binding_text(setting->hardware, (Binding){{control}}).text);
        }
    }
    return true;
}

static bool read_key(Word word, int *key, Error *error) {
    Binding binding;
    if (!binding_read(HARDWARE_KEYBOARD, word, &binding, error)) {
        return false;
    }
    *key = binding.controls[0];
    return (key_suits_a_half(*key) && binding.controls[1] == UNBOUND) ||
           refuse(word, MESSAGE("one key other than Escape"), error);
}

static bool read_value(const Setting *setting, Word word, Value *value, Error *error) {
    switch (setting->kind) {
    case SETTING_SWITCH:
        value->on = word_means(word, "yes");
        return value->on || word_means(word, "no") || refuse(word, MESSAGE("yes or no"), error);
    case SETTING_SIZE:
        return window_size_read(word, &value->size, error);
    case SETTING_PLACE:
        return read_place(word, &value->place, error);
    case SETTING_RENDERER:
        return read_renderer(word, &value->renderer, error);
    case SETTING_LANGUAGE:
        return language_code_read(word, &value->language) ||
               refuse(word, MESSAGE("auto or a language's code, such as de"), error);
    case SETTING_BINDING:
        return read_binding(setting, word, &value->binding, error);
    case SETTING_KEY:
        return read_key(word, &value->number, error);
    default:
        return read_number(setting, word, &value->number, error);
    }
}

bool setting_read(const Setting *setting, Word value, Settings *settings, Error *error) {
    if (value.length == 0) {
        return error_set(error, "%s has no value", setting->key);
    }
    Value read = {.binding = {{UNBOUND}}};
    Error cause;
    if (!read_value(setting, value, &read, &cause)) {
        return error_set(error, setting_names_controls(setting) ? "%s: %s" : "%s %s", setting->key,
                         cause.text);
    }
    memcpy((char *)settings + setting->offset, &read, sizes[setting->kind]);
    return true;
}

SettingText setting_text(const Setting *setting, const Settings *settings) {
    Value value;
    memcpy(&value, (const char *)settings + setting->offset, sizes[setting->kind]);
    SettingText out = {"auto"};
    if (setting->kind == SETTING_BINDING) {
        out = binding_text(setting->hardware, value.binding);
    } else if (setting->kind == SETTING_KEY) {
        out = binding_text(HARDWARE_KEYBOARD, (Binding){{value.number}});
    } else if (setting->kind == SETTING_SWITCH) {
        snprintf(out.text, sizeof out.text, "%s", value.on ? "yes" : "no");
    } else if (setting->kind == SETTING_SIZE) {
        snprintf(out.text, sizeof out.text, "%dx%d", value.size.width, value.size.height);
    } else if (setting->kind == SETTING_PLACE) {
        if (!window_place_is_auto(value.place)) {
            snprintf(out.text, sizeof out.text, "%d, %d", value.place.x, value.place.y);
        }
    } else if (setting->kind == SETTING_LANGUAGE) {
        snprintf(out.text, sizeof out.text, "%s", value.language.text);
    } else if (setting->kind == SETTING_RENDERER) {
        snprintf(out.text, sizeof out.text, "%s", renderers[value.renderer]);
    } else if (setting->kind == SETTING_PERCENT || value.number != FRAME_CAP_AUTO) {
        snprintf(out.text, sizeof out.text, "%d", value.number);
    }
    return out;
}

bool setting_differs(const Setting *setting, const Settings *one, const Settings *other) {
    return memcmp((const char *)one + setting->offset, (const char *)other + setting->offset,
                  sizes[setting->kind]) != 0;
}

void setting_copy(const Setting *setting, const Settings *from, Settings *to) {
    memcpy((char *)to + setting->offset, (const char *)from + setting->offset,
           sizes[setting->kind]);
}

Settings settings_default(void) {
    Settings settings = {.controls.bindings = bindings_default()};
    Error never;
    for (int i = 0; i < SETTING_COUNT; i++) {
        const Setting setting = setting_at(i);
        if (setting.usual) {
            setting_read(&setting, word_of(setting.usual), &settings, &never);
        }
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
