#include "content/mixer.h"

#include "base/language.h"

#include <string.h>

static const Dial dials[MIXER_DIALS] = {
    {MARKED("Based on"),
     {{MARKED("Classic, Normal"), "based_on = classic\ndifficulty = normal\n"},
      {MARKED("Classic, Hard"), "based_on = classic\ndifficulty = hard\n"},
      {MARKED("After Hours"), "based_on = after-hours\n"},
      {MARKED("Classic, Easy"), "based_on = classic\ndifficulty = easy\n"}}},
    {MARKED("Clock"),
     {{MARKED("As usual"), ""},
      {MARKED("1 minute"), "[clock]\nseconds = 60\n"},
      {MARKED("2 minutes"), "[clock]\nseconds = 120\n"},
      {MARKED("3 minutes"), "[clock]\nseconds = 180\n"},
      {MARKED("5 minutes"), "[clock]\nseconds = 300\n"}}},
    {MARKED("Drain"),
     {{MARKED("As usual"), ""},
      {MARKED("Steady"), "[meter]\ndrain = 1\ndrain_rise = 0\n"},
      {MARKED("Gentle"), "[meter]\ndrain = 0.5\ndrain_rise = 160\n"},
      {MARKED("Fierce"), "[meter]\ndrain = 2\ndrain_rise = 40\n"},
      {MARKED("None"), "[meter]\ndrain = 0\ndrain_rise = 0\n"}}},
    {MARKED("New list"),
     {{MARKED("As usual"), ""},
      {MARKED("Every 8 cats"), "[list]\nevery = 8\n"},
      {MARKED("Every 12 cats"), "[list]\nevery = 12\n"},
      {MARKED("Every 48 cats"), "[list]\nevery = 48\n"},
      {MARKED("Never"), "[list]\nevery = 0\n"}}},
    {MARKED("Combo bonus"),
     {{MARKED("As usual"), ""},
      {MARKED("No limit"), "[combo]\nbonus = 5\ncap = 0\n"},
      {MARKED("Fivefold"), "[combo]\nbonus = 25\ncap = 10\n"},
      {MARKED("None"), "[combo]\nbonus = 0\n"}}},
    {MARKED("Chain"),
     {{MARKED("As usual"), ""},
      {MARKED("Steps"), "[chain]\nshape = step\nevery = 4\ncap = 8\n"},
      {MARKED("Counts up"), "[chain]\nshape = count\ncap = 0\n"},
      {MARKED("Doubles"), "[chain]\nshape = double\ncap = 1024\n"}}},
    {MARKED("Flying tips"),
     {{MARKED("As usual"), ""},
      {MARKED("Some"), "[tips]\nevery = 6\ncool_down = 2.5\n"},
      {MARKED("Lots"), "[tips]\nevery = 2\ncool_down = 2.5\n"},
      {MARKED("None"), "[tips]\nevery = 0\n"}}},
    {MARKED("Catnip"),
     {{MARKED("As usual"), ""},
      {MARKED("Some"), "[catnip]\nevery = 6\n"},
      {MARKED("Lots"), "[catnip]\nevery = 2\n"},
      {MARKED("None"), "[catnip]\nevery = 0\n"}}},
    {MARKED("Entourages"),
     {{MARKED("As usual"), ""},
      {MARKED("Some"), "[entourage]\nevery = 36\n"},
      {MARKED("Lots"), "[entourage]\nevery = 12\n"},
      {MARKED("None"), "[entourage]\nevery = 0\n"}}},
    {MARKED("Happy Hour"),
     {{MARKED("Off"), ""},
      {MARKED("Pays double"), "[happy_hour]\ncats = 8\nfactor = 2\n"},
      {MARKED("Pays triple"), "[happy_hour]\ncats = 8\nfactor = 3\n"}}},
    {MARKED("Cats in pairs"),
     {{MARKED("Off"), ""},
      {MARKED("Some"), "[twist]\npair_percent = 25\n"},
      {MARKED("All"), "[twist]\npair_percent = 100\n"}}},
    {MARKED("Paired rows"), {{MARKED("Off"), ""}, {MARKED("One"), "[twist]\npaired_rows = 1\n"}}},
    {MARKED("Sides swap"), {{MARKED("Off"), ""}, {MARKED("On"), "[twist]\nsides_swap = yes\n"}}},
    {MARKED("Face down"),
     {{MARKED("Off"), ""},
      {MARKED("After 6 s"), "[twist]\nface_down = 6\n"},
      {MARKED("After 3 s"), "[twist]\nface_down = 3\n"}}},
    {MARKED("Blackout"), {{MARKED("Off"), ""}, {MARKED("On"), "[twist]\nblackout = yes\n"}}},
    {MARKED("Cats barge in"),
     {{MARKED("Off"), ""},
      {MARKED("After 3 s"), "[twist]\npatience = 3\n"},
      {MARKED("After 1.5 s"), "[twist]\npatience = 1.5\n"}}},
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
