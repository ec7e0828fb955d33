// What the table of settings, its reader and its writer share.
#pragma once

#include "save/settings_text.h"

typedef enum {
    SETTING_SWITCH,  // a bool
    SETTING_PERCENT, // an int
    SETTING_RATE,    // an int, which may also be FRAME_CAP_AUTO
    SETTING_SIZE,    // a WindowSize
    SETTING_PLACE,   // a WindowPlace
    SETTING_RENDERER,
    SETTING_BINDING,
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
    FIRST_BINDING = 19, // the bindings come after the rest
    SETTING_COUNT = FIRST_BINDING + HARDWARE_COUNT * COMMAND_COUNT
};

// In the order of a new file.
Setting setting_at(int index);

static inline int setting_of_binding(Hardware hardware, Command command) {
    return FIRST_BINDING + (int)hardware * COMMAND_COUNT + (int)command;
}

typedef BindingText SettingText; // no other value is as long

// Leaves `settings` alone on failure.
bool setting_read(const Setting *setting, Word value, Settings *settings, Error *error);
SettingText setting_text(const Setting *setting, const Settings *settings);
bool setting_differs(const Setting *setting, const Settings *one, const Settings *other);
void setting_copy(const Setting *setting, const Settings *from, Settings *to);

// Where a setting stands in the text.
typedef struct {
    int line; // 0 if it is not there. Of several, the last with a good value, or else the last
    int repeats;
    bool good;
    Word typed_line;
    Word typed_value;
    const char *section_tail; // within the last heading or entry of its section, or NULL
} Sighting;

// All that is learnt from one reading.
typedef struct {
    const char *name;
    char *text;        // decoded, for the caller to free; NULL if the file is refused
    Settings asked;    // what the lines say
    Settings in_force; // the same, with no bindings that clash
    Sighting sightings[SETTING_COUNT];
    SettingsComplaints *complaints;
} Survey;

void settings_survey(Document document, Survey *survey, SettingsComplaints *complaints);
void survey_complain(Survey *survey, int line, const Error *cause);

// Works out the bindings in force from those asked for.
void survey_settle_clashes(Survey *survey, Hardware hardware);
