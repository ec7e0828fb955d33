#include "mouse.h"

#include "emit.h"
#include "extras.h"

static bool mouse_is_awaited(const Run *run) {
    const Rules *rules = &run->setup.rules;
    return rules_are_a_night(rules) && rules->night.mouse_at > 0 &&
           run->state.night.mouse == MOUSE_AWAY;
}

static void move_mouse(Run *run, Mouse mouse, Events *events) {
    run->state.night.mouse = mouse;
    emit(run, events, EVENT_MOUSE)->mouse = mouse;
}

void mouse_peek_or_hide(Run *run, Events *events) {
    const int cats_since = run->state.calls + 1 - run->setup.rules.night.mouse_at;
    if (mouse_is_awaited(run) && cats_since == 0) {
        move_mouse(run, MOUSE_PEEKING, events);
    } else if (run->state.night.mouse == MOUSE_PEEKING && cats_since == MOUSE_PEEK_CATS) {
        move_mouse(run, MOUSE_GONE, events);
    }
}

bool mouse_reach_for(Run *run, Events *events) {
    NightState *night = &run->state.night;
    if (night->mouse == MOUSE_PEEKING) {
        move_mouse(run, MOUSE_FOUND, events);
        return true;
    }
    if (!mouse_is_awaited(run) || run->state.tips.aloft > 0) {
        return false;
    }
    // Every try counts, even in a swipe's cool-down, or hammering could outlast an early mouse.
    extras_swipe(run, events);
    if (++night->mouse_tries == MOUSE_TRIES_MAX) {
        move_mouse(run, MOUSE_GONE, events);
    }
    return true;
}
