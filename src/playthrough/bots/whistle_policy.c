#include "playthrough/whistle_policy.h"

// In points of meter.
enum { LOW_METER = 14, USUAL_RECOVERY = 12 };

static Action choose_wisely(const Rules *rules, const RunState *seen) {
    const Duel *duel = &seen->duel;
    const int own = seen->meter / METER_POINT - duel_threat(duel);
    const int rival = duel->rival_meter / METER_POINT;
    if (own < LOW_METER) {
        return ACTION_SPEND;
    }
    const bool could_finish = rival + USUAL_RECOVERY <= rules->whistles.takes[duel->whistles - 1];
    return duel->whistles == WHISTLES_MAX || could_finish ? ACTION_BLOW : ACTION_NONE;
}

Action whistle_errand(WhistlePolicy policy, const Rules *rules, const RunState *seen) {
    if (seen->duel.whistles == 0 || policy == WHISTLES_NEVER) {
        return ACTION_NONE;
    }
    if (policy == WHISTLES_WISELY) {
        return choose_wisely(rules, seen);
    }
    return policy == WHISTLES_AT_ONCE ? ACTION_BLOW : ACTION_SPEND;
}
