#include "playthrough/sources.h"

void presses_add(Presses *presses, Action action) {
    if (presses->count < PRESSES_MAX) {
        presses->items[presses->count++] = action;
    }
}

static Action next_press(void *context, const Run *run) {
    (void)run;
    Presses *presses = context;
    if (presses->count == 0) {
        return ACTION_NONE;
    }
    const Action first = presses->items[0];
    presses->count--;
    for (int i = 0; i < presses->count; i++) {
        presses->items[i] = presses->items[i + 1];
    }
    return first;
}

static Action next_from_bot(void *bot, const Run *run) {
    return bot_act(bot, &run->setup.rules, &run->state);
}

InputSource source_from_presses(Presses *presses) {
    return (InputSource){next_press, presses};
}

InputSource source_from_bot(Bot *bot) {
    return (InputSource){next_from_bot, bot};
}
