// The value of one setting, whatever its kind.
#include "settings_parts.h"

#include <stdio.h>
#include <string.h>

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
} Value;

static const size_t sizes[] = {
    [SETTING_SWITCH] = sizeof(bool),       [SETTING_PERCENT] = sizeof(int),
    [SETTING_RATE] = sizeof(int),          [SETTING_SIZE] = sizeof(WindowSize),
    [SETTING_PLACE] = sizeof(WindowPlace), [SETTING_RENDERER] = sizeof(RendererChoice),
    [SETTING_BINDING] = sizeof(Binding),
};

static bool refuse(Word word, const char *wanted, Error *error) {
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
    snprintf(wanted, sizeof wanted, "%sa whole number from %d to %d", rate ? "auto or " : "",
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
    snprintf(wanted, sizeof wanted, "a size from %dx%d to %dx%d", WINDOW_WIDTH_MIN,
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
           refuse(word, "auto or a place such as 100, 80", error);
}

static bool read_renderer(Word word, RendererChoice *renderer, Error *error) {
    for (int i = 0; i < COUNT_OF(renderers); i++) {
        if (word_is(word, renderers[i])) {
            *renderer = (RendererChoice)i;
            return true;
        }
    }
    return refuse(word, "auto, software or accelerated", error);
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

static bool read_value(const Setting *setting, Word word, Value *value, Error *error) {
    switch (setting->kind) {
    case SETTING_SWITCH:
        value->on = word_means(word, "yes");
        return value->on || word_means(word, "no") || refuse(word, "yes or no", error);
    case SETTING_SIZE:
        return window_size_read(word, &value->size, error);
    case SETTING_PLACE:
        return read_place(word, &value->place, error);
    case SETTING_RENDERER:
        return read_renderer(word, &value->renderer, error);
    case SETTING_BINDING:
        return read_binding(setting, word, &value->binding, error);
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
        return error_set(error, "%s%s %s", setting->key,
                         setting->kind == SETTING_BINDING ? ":" : "", cause.text);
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
    } else if (setting->kind == SETTING_SWITCH) {
        snprintf(out.text, sizeof out.text, "%s", value.on ? "yes" : "no");
    } else if (setting->kind == SETTING_SIZE) {
        snprintf(out.text, sizeof out.text, "%dx%d", value.size.width, value.size.height);
    } else if (setting->kind == SETTING_PLACE) {
        if (!window_place_is_auto(value.place)) {
            snprintf(out.text, sizeof out.text, "%d, %d", value.place.x, value.place.y);
        }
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
