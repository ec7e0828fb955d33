#include "playthrough/pauses.h"

void pauses_take(Pauses *pauses) {
    if (!pauses->same) {
        pauses->overdrawn = pauses->overdrawn || pauses_left(pauses) == 0;
        pauses->spent = int_min(pauses->spent + 1, PAUSES_IN_HAND);
        pauses->same = true;
    }
}

void pauses_hear(Pauses *pauses, const Event *event) {
    if (event->kind == EVENT_CALL) {
        pauses->same = false;
    } else if (event->kind == EVENT_LIST) {
        pauses->spent = int_max(pauses->spent - 1, 0);
    }
}
