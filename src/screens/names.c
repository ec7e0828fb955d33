#include "names.h"

const char *difficulty_name(Difficulty difficulty) {
    static const char *const names[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    return names[difficulty];
}

Phrase run_name(Mode mode, Difficulty difficulty) {
    static const char *const names[MODE_COUNT] = {[MODE_DAILY] = "Daily",
                                                  [MODE_PRACTICE] = "Practice",
                                                  [MODE_AFTER_HOURS] = "After Hours",
                                                  [MODE_TOUR] = "The Tour"};
    if (mode == MODE_MARATHON) {
        return phrase("%s Marathon", difficulty_name(difficulty));
    }
    return phrase("%s", names[mode] ? names[mode] : difficulty_name(difficulty));
}

Phrase setup_name(const RunSetup *setup) {
    Mode mode = MODE_CLASSIC;
    mode_find(setup->mode, &mode);
    return setup->house_rules ? phrase("%s", setup->house_rules)
                              : run_name(mode, setup->difficulty);
}
