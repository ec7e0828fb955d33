// The house-rules mixer: a few dials, each of whose settings stands for some lines of an ordinary
// rules file.
#pragma once

#include "base/bytes.h"
#include "content/house_rules.h"

enum { MIXER_DIALS = 16, DIAL_SETTINGS_MAX = 6 };

typedef struct {
    const char *name;
    const char *lines;
} DialSetting;

// The first setting of each but the first dial leaves the base as it is.
typedef struct {
    const char *name;
    DialSetting settings[DIAL_SETTINGS_MAX];
} Dial;

typedef struct {
    Name name;
    CardId picture;
    int settings[MIXER_DIALS];
} Mix;

const Dial *mixer_dial(int index);

// One step back or on, and round.
void mix_turn(Mix *mix, int dial, int step);

// The file, for the caller to free.
Bytes mix_text(const Mix *mix);

// The fault has the reader's words for settings that cannot go together.
bool mix_read(const Mix *mix, const GameData *data, HouseRules *house, HouseFault *fault);
