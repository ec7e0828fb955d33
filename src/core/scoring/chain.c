#include "core/chain.h"

static int64_t uncapped(const ChainRules *rules, int n) {
    switch (rules->shape) {
    case SHAPE_COUNT:
        return int_max(n, 1);
    case SHAPE_DOUBLE:
        return points_doubled(int_max(n - 1, 0));
    case SHAPE_STEP:
        return 1 + (int64_t)n / rules->every;
    default:
        return 1;
    }
}

int64_t chain_shape_at(const ChainRules *rules, int n) {
    const int64_t multiplier = uncapped(rules, n);
    return rules->cap > 0 && multiplier > rules->cap ? rules->cap : multiplier;
}

Multiplier chain_multiplier(const Chain *chain, const ChainRules *rules) {
    const int64_t added = chain->catnip_milli + chain->tips_milli;
    return (Multiplier){points_add(chain_shape_at(rules, chain->events), added / THOUSAND),
                        (int)(added % THOUSAND)};
}

bool chain_in_play(const Rules *rules) {
    const bool tips_add = rules->tips.rule == TIPS_ADD_ONE || rules->tips.rule == TIPS_ADD_VALUE;
    return rules->chain.shape != SHAPE_FLAT || rules->catnip.every > 0 ||
           (rules->tips.every > 0 && tips_add);
}

void chain_feed(Chain *chain, const ChainRules *rules, bool guest) {
    chain->events += guest || rules->counts == COUNTS_RIGHT_CALLS;
    chain->gauge_ticks = rules->reset == RESET_TIMER ? ticks_from_ms(rules->gauge_ms) : 0;
}

bool chain_wait(Chain *chain) {
    return chain->gauge_ticks > 0 && --chain->gauge_ticks == 0;
}
