#include "core/night_result.h"

enum { TIME_RANK_TICKS = 20 * TICK_RATE };

// In hundredths: the least that earns each rank.
static const int accuracy_floors[RANK_COUNT] = {0, 80, 90, 95, 100};
static const int style_floors[RANK_COUNT] = {0, 175, 250, 325, 400};

char rank_letter(Rank rank) {
    return "DCBAS"[rank];
}

static Rank rank_mean(int total, int calls, const int floors[RANK_COUNT]) {
    const int hundredths = calls > 0 ? (int)((int64_t)total * 100 / calls) : 0;
    Rank rank = RANK_S;
    while (hundredths < floors[rank]) {
        rank--;
    }
    return rank;
}

static Rank rank_time(int ticks, int par_ticks) {
    const int late = int_max(ticks - par_ticks, 0);
    return (Rank)int_max(RANK_S - (late + TIME_RANK_TICKS - 1) / TIME_RANK_TICKS, RANK_D);
}

static bool meets_condition(const NightState *night, const NightResult *result,
                            const Goals *goals) {
    switch (goals->condition) {
    case CONDITION_SCORE:
        return result->score >= goals->top_score;
    case CONDITION_TIME:
        return result->ticks <= goals->time_ticks;
    case CONDITION_NO_CRASHERS:
        return night->crashers == 0;
    case CONDITION_MOUSE:
        return night->mouse == MOUSE_FOUND;
    }
    return false;
}

NightResult night_judge(const Run *run, const Goals *goals) {
    const RunState *state = &run->state;
    NightResult result = {
        .cleared = state->ending == ENDING_CLEARED,
        .score = state->score - run->setup.opening_score,
        .ticks = state->tick,
        .accuracy = rank_mean(state->right_calls, state->calls, accuracy_floors),
        .style = rank_mean(state->night.rank_total, state->calls, style_floors),
    };
    if (result.cleared) {
        result.stars = STAR_CLEARED;
        result.stars |= result.score >= goals->score ? STAR_SCORE : 0U;
        result.stars |= meets_condition(&state->night, &result, goals) ? STAR_CONDITION : 0U;
        result.time = rank_time(result.ticks, goals->par_ticks);
        result.overall = (result.time + result.accuracy + result.style + 1) / 3;
    }
    return result;
}
