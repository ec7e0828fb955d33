// One setting, whatever its kind: its row in the table, and its value as text.
#pragma once

#include "content/ini_text.h"
#include "save/settings.h"

typedef enum {
    SETTING_SWITCH,  // a bool
    SETTING_PERCENT, // an int
    SETTING_RATE,    // an int, which may also be FRAME_CAP_AUTO
    SETTING_SIZE,    // a WindowSize
    SETTING_PLACE,   // a WindowPlace
    SETTING_RENDERER,
    SETTING_LANGUAGE,
    SETTING_BINDING,
    SETTING_KEY, // of a half of the keyboard
} SettingKind;

typedef struct {
    const char *section;
    const char *key;
    size_t offset;     // in Settings
    const char *usual; // the default, as a file would spell it; bindings.h has the bindings'
    const char *about; // the comment above it in a new file, or NULL
    SettingKind kind;
    int least; // of a number
    int most;
    Hardware hardware; // of a binding
    Command command;
} Setting;

enum {
    FIRST_BINDING = 20, // the bindings come after the rest
    FIRST_HALF_KEY = FIRST_BINDING + HARDWARE_COUNT * COMMAND_COUNT,
    SETTING_COUNT = FIRST_HALF_KEY + HALF_SLOTS
};

// In the order of a new file.
Setting setting_at(int index);

// The index of the one that the entry sets, or -1.
int setting_find(const IniEntry *entry);

static inline int setting_of_binding(Hardware hardware, Command command) {
    return FIRST_BINDING + (int)hardware * COMMAND_COUNT + (int)command;
}

static inline bool setting_names_controls(const Setting *setting) {
    return setting->kind == SETTING_BINDING || setting->kind == SETTING_KEY;
}

typedef BindingText SettingText; // no other value is as long

// Leaves `settings` alone on failure.
bool setting_read(const Setting *setting, Word value, Settings *settings, Error *error);
SettingText setting_text(const Setting *setting, const Settings *settings);
bool setting_differs(const Setting *setting, const Settings *one, const Settings *other);
void setting_copy(const Setting *setting, const Settings *from, Settings *to);
