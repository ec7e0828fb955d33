#include "content/mixer.h"

#include <string.h>

static const Dial dials[MIXER_DIALS] = {
    {"Based on",
     {{"Classic, Normal", "based_on = classic\ndifficulty = normal\n"},
      {"Classic, Hard", "based_on = classic\ndifficulty = hard\n"},
      {"After Hours", "based_on = after-hours\n"},
      {"Classic, Easy", "based_on = classic\ndifficulty = easy\n"}}},
    {"Clock",
     {{"As usual", ""},
      {"1 minute", "[clock]\nseconds = 60\n"},
      {"2 minutes", "[clock]\nseconds = 120\n"},
      {"3 minutes", "[clock]\nseconds = 180\n"},
      {"5 minutes", "[clock]\nseconds = 300\n"}}},
    {"Drain",
     {{"As usual", ""},
      {"Steady", "[meter]\ndrain = 1\ndrain_rise = 0\n"},
      {"Gentle", "[meter]\ndrain = 0.5\ndrain_rise = 160\n"},
      {"Fierce", "[meter]\ndrain = 2\ndrain_rise = 40\n"},
      {"None", "[meter]\ndrain = 0\ndrain_rise = 0\n"}}},
    {"New list",
     {{"As usual", ""},
      {"Every 8 cats", "[list]\nevery = 8\n"},
      {"Every 12 cats", "[list]\nevery = 12\n"},
      {"Every 48 cats", "[list]\nevery = 48\n"},
      {"Never", "[list]\nevery = 0\n"}}},
    {"Combo bonus",
     {{"As usual", ""},
      {"No limit", "[combo]\nbonus = 5\ncap = 0\n"},
      {"Fivefold", "[combo]\nbonus = 25\ncap = 10\n"},
      {"None", "[combo]\nbonus = 0\n"}}},
    {"Chain",
     {{"As usual", ""},
      {"Steps", "[chain]\nshape = step\nevery = 4\ncap = 8\n"},
      {"Counts up", "[chain]\nshape = count\ncap = 0\n"},
      {"Doubles", "[chain]\nshape = double\ncap = 1024\n"}}},
    {"Flying tips",
     {{"As usual", ""},
      {"Some", "[tips]\nevery = 6\ncool_down = 2.5\n"},
      {"Lots", "[tips]\nevery = 2\ncool_down = 2.5\n"},
      {"None", "[tips]\nevery = 0\n"}}},
    {"Catnip",
     {{"As usual", ""},
      {"Some", "[catnip]\nevery = 6\n"},
      {"Lots", "[catnip]\nevery = 2\n"},
      {"None", "[catnip]\nevery = 0\n"}}},
    {"Entourages",
     {{"As usual", ""},
      {"Some", "[entourage]\nevery = 36\n"},
      {"Lots", "[entourage]\nevery = 12\n"},
      {"None", "[entourage]\nevery = 0\n"}}},
    {"Happy Hour",
     {{"Off", ""},
      {"Pays double", "[happy_hour]\ncats = 8\nfactor = 2\n"},
      {"Pays triple", "[happy_hour]\ncats = 8\nfactor = 3\n"}}},
    {"Cats in pairs",
     {{"Off", ""},
      {"Some", "[twist]\npair_percent = 25\n"},
      {"All", "[twist]\npair_percent = 100\n"}}},
    {"Paired rows", {{"Off", ""}, {"One", "[twist]\npaired_rows = 1\n"}}},
    {"Sides swap", {{"Off", ""}, {"On", "[twist]\nsides_swap = yes\n"}}},
    {"Face down",
     {{"Off", ""},
      {"After 6 s", "[twist]\nface_down = 6\n"},
      {"After 3 s", "[twist]\nface_down = 3\n"}}},
    {"Blackout", {{"Off", ""}, {"On", "[twist]\nblackout = yes\n"}}},
    {"Cats barge in",
     {{"Off", ""},
      {"After 3 s", "[twist]\npatience = 3\n"},
      {"After 1.5 s", "[twist]\npatience = 1.5\n"}}},
};

const Dial *mixer_dial(int index) {
    return &dials[index];
}

void mix_turn(Mix *mix, int dial, int step) {
    int count = 1;
    while (count < DIAL_SETTINGS_MAX && dials[dial].settings[count].name) {
        count++;
    }
    mix->settings[dial] = (mix->settings[dial] + step + count) % count;
}

static void put(Bytes *file, const char *text) {
    bytes_put(file, text, strlen(text));
}

Bytes mix_text(const Mix *mix) {
    const char *heading = "";
    Bytes file = {0};
    put(&file, "[rules]\n");
    put(&file, ini_text_line("name", mix->name.text).text);
    put(&file, ini_text_line("picture", mix->picture.text).text);
    for (int dial = 0; dial < MIXER_DIALS; dial++) {
        const char *lines = dials[dial].settings[mix->settings[dial]].lines;
        const size_t heading_length = lines[0] == '[' ? strcspn(lines, "\n") + 1 : 0;
        if (heading_length > 0 && strncmp(lines, heading, heading_length) != 0) {
            heading = lines;
            put(&file, "\n");
            bytes_put(&file, heading, heading_length);
        }
        put(&file, lines + heading_length);
    }
    return file;
}

bool mix_read(const Mix *mix, const GameData *data, HouseRules *house, HouseFault *fault) {
    Bytes file = mix_text(mix);
    const bool read = house_rules_read(bytes_document(&file, mix->name.text), data,
                                       (HouseBase){&classic_mode, DIFFICULTY_NORMAL}, house, fault);
    bytes_free(&file);
    return read;
}
