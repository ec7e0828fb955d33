#include "echoes.h"

#include "platform/clock.h"

#include <string.h>

enum { ECHO_WITHIN = 50 * MILLISECOND };

static bool are_alike(const Press *press, const Press *earlier) {
    const bool same_control = press->input.hardware == HARDWARE_PAD &&
                              earlier->input.hardware == HARDWARE_PAD &&
                              press->input.control == earlier->input.control;
    return press->input.pad != earlier->input.pad && press->at - earlier->at < ECHO_WITHIN &&
           (same_control || (press->input.buttons & earlier->input.buttons));
}

static bool echoes_any(const Press *press, const Press *earlier, int count) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= are_alike(press, &earlier[i]);
    }
    return found;
}

static void note_passed(Echoes *echoes, Press press) {
    memmove(echoes->passed + 1, echoes->passed, (PRESSES_KEPT - 1) * sizeof press);
    echoes->passed[0] = press;
}

static void drop_doubted(Echoes *echoes, int index) {
    Press *gone = &echoes->doubted[index];
    memmove(gone, gone + 1, (size_t)(--echoes->doubted_count - index) * sizeof *gone);
}

bool echoes_pass(Echoes *echoes, const Sides *sides, Press press) {
    if (sides_on(sides, press.input.pad) != NOBODY) {
        for (int i = echoes->doubted_count - 1; i >= 0; i--) {
            if (are_alike(&press, &echoes->doubted[i])) {
                drop_doubted(echoes, i);
            }
        }
    } else if (echoes_any(&press, echoes->passed, PRESSES_KEPT) ||
               echoes_any(&press, echoes->doubted, echoes->doubted_count)) {
        return false;
    } else if ((grip_is_held(sides->of[0]) || grip_is_held(sides->of[1])) &&
               echoes->doubted_count < PRESSES_KEPT) {
        echoes->doubted[echoes->doubted_count++] = press;
        return false;
    }
    note_passed(echoes, press);
    return true;
}

bool echoes_release(Echoes *echoes, int64_t now, Input *input) {
    if (echoes->doubted_count == 0 || now - echoes->doubted[0].at < ECHO_WITHIN) {
        return false;
    }
    *input = echoes->doubted[0].input;
    drop_doubted(echoes, 0);
    return true;
}
