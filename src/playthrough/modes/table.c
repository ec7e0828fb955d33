// Every mode. The high-score screen shows their tables in this order.
#include "playthrough/mode.h"

#include "base/language.h"
#include "playthrough/tour.h"

#include <stdio.h>
#include <string.h>

static const Mode *const modes[] = {
    &classic_mode,  &daily_mode, &practice_mode,  &after_hours_mode,
    &marathon_mode, &tour_mode,  &residency_mode, &daily_residency_mode,
    &versus_mode,   &co_op_mode, &house_mode,
};

_Static_assert(COUNT_OF(modes) <= MODES_MAX, "there is room for each mode's rules");

const Mode unknown_mode = {.id = "", .name = MARKED("Unknown mode")};

int mode_count(void) {
    return COUNT_OF(modes);
}

const Mode *mode_at(int index) {
    return modes[index];
}

int mode_index(const Mode *mode) {
    int index = mode_count() - 1;
    while (index >= 0 && modes[index] != mode) {
        index--;
    }
    return index;
}

ModeLabel mode_label(const Mode *mode, int night) {
    ModeLabel label;
    snprintf(label.text, sizeof label.text, mode->has_stars ? "%s:%d" : "%s", mode->id, night + 1);
    return label;
}

const Mode *mode_read(const char *label, int *night, Error *error) {
    char choices[MODES_MAX * MODE_LABEL_SIZE] = "";
    for (int i = 0; i < mode_count(); i++) {
        const Mode *mode = modes[i];
        const int nights = mode->has_stars ? NIGHTS : mode_has_own_rules(mode);
        for (*night = 0; *night < nights; ++*night) {
            if (strcmp(label, mode_label(mode, *night).text) == 0) {
                return mode;
            }
        }
        const size_t length = strlen(choices);
        if (nights > 0) {
            snprintf(choices + length, sizeof choices - length, nights > 1 ? "%s%s to %s" : "%s%s",
                     i > 0 ? ", " : "", mode_label(mode, 0).text,
                     mode_label(mode, nights - 1).text);
        }
    }
    *night = 0;
    error_set(error, "takes one of %s, not '%s'", choices, label);
    return NULL;
}
