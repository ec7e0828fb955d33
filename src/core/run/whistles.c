#include "whistles.h"

#include "emit.h"

enum { BLACKOUT_FROM = 2, RUSH_FROM = 3 }; // whistles

static int meter_taken_by(const Rules *rules, int whistles) {
    return whistles > 0 ? rules->whistles.takes[whistles - 1] : 0;
}

static void tell(Run *run, TroubleTurn turn, Trouble trouble, Events *events) {
    emit(run, events, EVENT_TROUBLE)->trouble = (TroubleNews){turn, trouble};
}

static void remove_first(Run *run, TroubleTurn turn, Events *events) {
    Duel *duel = &run->state.duel;
    const Trouble first = duel->troubles[0];
    duel->trouble_count--;
    for (int i = 0; i < TROUBLES_MAX; i++) {
        duel->troubles[i] = i < duel->trouble_count ? duel->troubles[i + 1] : (Trouble){0};
    }
    tell(run, turn, first, events);
}

void whistles_count_call(Run *run, Call *call) {
    const WhistleRules *rules = &run->setup.rules.whistles;
    Duel *duel = &run->state.duel;
    duel->dark_cats -= duel->dark_cats > 0;
    duel->rush_cats -= duel->rush_cats > 0;
    // A cat that let itself in is no call of the player's, even if it belonged inside.
    const bool earned = call->right && !call->barged;
    if (earned && duel->trouble_count > 0) {
        call->trouble_cut = int_min(rules->cut, duel->troubles[0].meter);
        duel->troubles[0].meter -= call->trouble_cut;
    }
    duel->streak = !call->right ? 0 : duel->streak + (earned && duel->whistles < WHISTLES_MAX);
    if (duel->streak == rules->every) {
        duel->streak = 0;
        duel->whistles++;
        call->earns_whistle = true;
    }
}

void whistles_follow_call(Run *run, Events *events) {
    const Duel *duel = &run->state.duel;
    if (duel->trouble_count > 0 && duel->troubles[0].meter == 0) {
        remove_first(run, TROUBLE_GONE, events);
    }
}

static void cancel_one(Run *run, Events *events) {
    const Rules *rules = &run->setup.rules;
    Trouble *first = &run->state.duel.troubles[0];
    first->meter -= meter_taken_by(rules, first->whistles);
    first->meter += meter_taken_by(rules, --first->whistles);
    if (first->whistles == 0 || first->meter <= 0) {
        first->meter = 0;
        remove_first(run, TROUBLE_GONE, events);
    }
}

bool whistles_use(Run *run, WhistleUse use, Events *events) {
    RunState *state = &run->state;
    if (state->duel.whistles == 0) {
        return false;
    }
    WhistleNews *news = &emit(run, events, EVENT_WHISTLE)->whistle;
    *news = (WhistleNews){use, .count = state->duel.whistles};
    state->duel.whistles = 0;
    for (int i = 0; use == WHISTLES_SPENT && i < news->count; i++) {
        if (state->duel.trouble_count > 0) {
            news->cancelled++;
            cancel_one(run, events);
        } else {
            news->gained += run->setup.rules.whistles.gives;
        }
    }
    state->meter =
        meter_moved(&run->setup.rules, state->meter, (int64_t)news->gained * METER_POINT);
    return true;
}

// With no room left, it joins the latest, whose warning begins again.
void run_send_trouble(Run *run, int whistles, Events *events) {
    const Rules *rules = &run->setup.rules;
    Duel *duel = &run->state.duel;
    duel->trouble_count = int_min(duel->trouble_count + 1, TROUBLES_MAX);
    Trouble *trouble = &duel->troubles[duel->trouble_count - 1];
    *trouble = (Trouble){int_max(trouble->whistles, whistles),
                         int_min(trouble->meter + meter_taken_by(rules, whistles),
                                 rules->meter.most + meter_taken_by(rules, whistles)),
                         ticks_from_ms(rules->whistles.warning_ms)};
    tell(run, TROUBLE_COMING, *trouble, events);
}

static void land(Run *run, Events *events) {
    const Rules *rules = &run->setup.rules;
    RunState *state = &run->state;
    const Trouble *trouble = &state->duel.troubles[0];
    state->meter = meter_moved(rules, state->meter, -(int64_t)trouble->meter * METER_POINT);
    if (trouble->whistles >= BLACKOUT_FROM) {
        state->duel.dark_cats = rules->whistles.dark_cats;
    }
    if (trouble->whistles >= RUSH_FROM) {
        state->duel.rush_cats = rules->whistles.rush_cats;
        state->waited_ticks = 0; // or the cat at the door might barge with no warning
    }
    remove_first(run, TROUBLE_LANDED, events);
}

void whistles_await_trouble(Run *run, Events *events) {
    Duel *duel = &run->state.duel;
    for (int i = 0; i < duel->trouble_count; i++) {
        duel->troubles[i].ticks_left--;
    }
    if (duel->trouble_count > 0 && duel->troubles[0].ticks_left <= 0) {
        land(run, events);
    }
}
