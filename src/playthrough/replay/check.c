// Checks are made of named values and never of a struct's bytes, so they hold on any machine, and
// in any release that adds to the rules or the state. What goes into them must never change.
#include "check.h"

#include "base/bytes.h"

static uint32_t with_three(uint32_t check, int64_t first, int64_t second, int64_t third) {
    const int64_t values[] = {first, second, third};
    uint8_t bytes[sizeof values];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)((uint64_t)values[i / 8] >> (8 * (i % 8)));
    }
    return bytes_crc(check, bytes, sizeof bytes);
}

uint32_t check_with_event(uint32_t check, const Run *run, const Event *event) {
    const RunState *state = &run->state;
    const Call *call = &event->call;
    if (event->kind == EVENT_CALL) {
        check = with_three(check, event->tick, call->meter, call->score);
        return with_three(check, (int64_t)call->cat, call->verdict.worth, call->combo);
    }
    if (event->kind == EVENT_TIP &&
        (event->tip.result == TIP_CAUGHT || event->tip.result == TIP_SWIPED)) {
        return with_three(check, event->tick, 0, event->tip.score);
    }
    if ((event->kind == EVENT_HAPPY_HOUR && event->turn == TURN_STARTED) ||
        (event->kind == EVENT_MOUSE && event->mouse == MOUSE_FOUND)) {
        return with_three(check, event->tick, 0, state->score);
    }
    if (event->kind == EVENT_FAVOUR) {
        return with_three(check, event->tick, event->favour.place, state->score);
    }
    if (event->kind == EVENT_WHISTLE) {
        return with_three(check, event->tick, event->whistle.use, event->whistle.count);
    }
    if (event->kind == EVENT_VOTE) {
        return with_three(check, event->tick, event->vote.player, event->vote.yes);
    }
    if (event->kind == EVENT_CHOICE) {
        const OfficeNews *news = &event->office;
        return with_three(check, news->choice.kind, news->choice.index, news->fish);
    }
    return event->kind == EVENT_END ? with_three(check, state->tick, state->meter, state->score)
                                    : check;
}
