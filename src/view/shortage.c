#include "shortage.h"

// A try costs the worker a second, and a graphics card's limit never lifts, so the waits grow.
enum { FIRST_WAIT_FRAMES = 120, LONGEST_WAIT_FRAMES = 32 * FIRST_WAIT_FRAMES };

void shortage_note(Shortage *shortage, const char *cause) {
    if (shortage->frames_between == 0) {
        shortage->frames_between = shortage->frames_left = FIRST_WAIT_FRAMES;
        shortage->untold = true;
        error_set(&shortage->cause, "%s", cause);
    }
    shortage->pressing = true;
}

bool shortage_next_frame(Shortage *shortage) {
    if (shortage->frames_between == 0 || --shortage->frames_left > 0) {
        return false;
    }
    const bool trying = shortage->pressing;
    shortage->pressing = false;
    shortage->frames_between =
        trying ? int_min(2 * shortage->frames_between, LONGEST_WAIT_FRAMES) : 0;
    shortage->frames_left = shortage->frames_between;
    return trying;
}

bool shortage_take_news(Shortage *shortage, Error *cause) {
    const bool untold = shortage->untold;
    if (untold) {
        *cause = shortage->cause;
    }
    shortage->untold = false;
    return untold;
}
