#include "parts.h"

#include "view/figures.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/scene.h"

static void restart_if(Hud *hud, Since since, bool changed) {
    hud->seconds[since] = changed ? 0 : hud->seconds[since];
}

void hud_update(Hud *hud, const Run *run, float seconds) {
    const RunState *state = &run->state;
    const int wrong_calls = state->calls - state->right_calls;
    const Multiplier chain = run_boost(run).chain;
    for (int i = 0; i < SINCE_COUNT; i++) {
        hud->seconds[i] += seconds;
    }
    restart_if(hud, SINCE_ZONE, hud->zone != run_zone(run));
    restart_if(hud, SINCE_COMBO, hud->combo != state->combo);
    restart_if(hud, SINCE_WRONG_CALL, hud->wrong_calls != wrong_calls);
    restart_if(hud, SINCE_GUEST, hud->guests != state->night.guests);
    restart_if(hud, SINCE_CHAIN_CHANGED,
               hud->chain.whole != chain.whole || hud->chain.milli != chain.milli);
    hud->score = points_rolled(hud->score, state->score - hud->withheld, seconds);
    hud->trail = approach(hud->trail, meter_points(state->meter), 36 * seconds);
    hud->zone = run_zone(run);
    hud->combo = state->combo;
    hud->wrong_calls = wrong_calls;
    hud->guests = state->night.guests;
    hud->chain = chain;
}

Hud hud_start(const Run *run) {
    Hud hud = {.score = run->state.score, .trail = meter_points(run->state.meter)};
    hud_update(&hud, run, 0);
    for (int i = 0; i < SINCE_COUNT; i++) {
        hud.seconds[i] = LONG_AGO;
    }
    return hud;
}

static void hear_call(Hud *hud, const Rules *rules, const Call *call) {
    hud->call = *call;
    hud->seconds[SINCE_CALL] = 0;
    restart_if(hud, SINCE_WHISTLE_EARNED, call->earns_whistle);
    restart_if(hud, SINCE_TROUBLE_CUT, call->trouble_cut > 0);
    if (call_streak(rules, call) > 0) {
        hud->streak = call->combo;
        hud->seconds[SINCE_STREAK] = 0;
    }
    if (call->payout.points > 0) {
        hud->paid_matches = call->verdict.vip_rows;
        hud->seconds[SINCE_PAID] = 0;
    }
    if (call->presents.sprigs > 0 || call->presents.gift) {
        hud->giver = *call;
        hud->seconds[SINCE_PRESENT] = 0;
    }
}

static void hear_two_players(Hud *hud, const Event *event) {
    if (event->kind == EVENT_VOTE) {
        hud->votes[event->vote.player] = event->vote.yes ? VOTE_YES : VOTE_NO;
    } else if (event->kind == EVENT_WHISTLE) {
        hud->whistle = event->whistle;
        hud->seconds[SINCE_WHISTLE] = 0;
    } else if (event->kind == EVENT_TROUBLE && event->trouble.turn == TROUBLE_COMING) {
        hud->seconds[SINCE_TROUBLE_SENT] = 0;
    } else if (event->kind == EVENT_TROUBLE) {
        hud->trouble = event->trouble;
        hud->seconds[SINCE_TROUBLE_OVER] = 0;
    }
}

void hud_hear(Hud *hud, const Rules *rules, const Event *event) {
    hear_two_players(hud, event);
    const EventKind kind = event->kind;
    restart_if(hud, SINCE_QUOTA, kind == EVENT_QUOTA);
    restart_if(hud, SINCE_PHASE, kind == EVENT_PHASE);
    restart_if(hud, SINCE_MOUSE, kind == EVENT_MOUSE);
    restart_if(hud, SINCE_HAPPY_HOUR, kind == EVENT_HAPPY_HOUR && event->turn == TURN_STARTED);
    if (kind == EVENT_CALL) {
        hear_call(hud, rules, &event->call);
    } else if (kind == EVENT_CHAIN_BROKEN && !multiplier_is_one(event->lost)) {
        hud->lost_chain = event->lost;
        hud->seconds[SINCE_CHAIN_BROKEN] = 0;
    } else if (kind == EVENT_ENTOURAGE) {
        hud->entourage = event->turn;
        hud->seconds[SINCE_ENTOURAGE] = 0;
    } else if (kind == EVENT_TIP && event->tip.result == TIP_SWIPED) {
        hud->seconds[SINCE_SWIPE] = 0;
    } else if (kind == EVENT_TIP && event->tip.result != TIP_THROWN) {
        hud->tip = event->tip;
        hud->seconds[SINCE_TIP] = 0;
    }
}

void hud_explain(Hud *hud, const Call *call, float stays) {
    hud->explained = *call;
    hud->explained_stays = stays;
    hud->seconds[SINCE_EXPLAINED] = 0;
}
