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

static int mean_cover(const NightRules *night) {
    return (night->cover[SIZE_KITTEN] + night->cover[SIZE_CAT] + night->cover[SIZE_CHONK]) /
           SIZE_COUNT;
}

// Of the cats who have yet to come. A star among look-alikes comes once a phase.
static int64_t act_covers(const Run *run) {
    const NightRules *night = &run->setup.rules.night;
    const int phases_left = night->phases - run->state.night.phase;
    const int guests = night->trick == TRICK_LOOK_ALIKES ? 1 : night->phase_cats / 2;
    return night->trick == TRICK_NONE || run->state.ending != ENDING_NONE
               ? 0
               : night->headliner_worth + (int64_t)phases_left * guests * night->cover[SIZE_CAT];
}

int64_t night_projected_score(const Run *run) {
    const Rules *rules = &run->setup.rules;
    const NightState *night = &run->state.night;
    const Pairs *bag = &rules->dealing.bag;
    const int needed = int_max(night_quota(rules) - night->guests, 0);
    int scoring = 0;
    for (int i = 0; i < bag->count; i++) {
        scoring += pair_scores(bag->items[i]);
    }
    const int leftovers = int_max(night->cats_left - needed * bag->count / int_max(scoring, 1), 0);
    const int64_t to_come = (int64_t)needed * mean_cover(&rules->night) +
                            (int64_t)leftovers * rules->night.leftover + act_covers(run);
    return points_add(run->state.score - run->setup.opening_score, to_come * run_boost(run).meter);
}
