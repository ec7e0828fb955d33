#include "core/tips.h"

Fish tips_fish(int n) {
    return (Fish)int_clamp(n - 1, FISH_SARDINE, FISH_TUNA);
}

int64_t tips_value(const TipRules *rules, int n) {
    if (rules->rule == TIPS_LADDER) {
        return rules->ladder[tips_fish(n)];
    }
    return (int64_t)rules->value * (rules->rule == TIPS_STREAK ? n : 1);
}

static void take_first(Tips *tips) {
    tips->aloft--;
    for (int i = 0; i < tips->aloft; i++) {
        tips->lands_at[i] = tips->lands_at[i + 1];
    }
}

void tips_catch(Tips *tips, Chain *chain, const TipRules *rules) {
    take_first(tips);
    tips->streak++;
    if (rules->rule == TIPS_ADD_ONE || rules->rule == TIPS_ADD_VALUE) {
        chain->tips_milli += (int64_t)THOUSAND * (rules->rule == TIPS_ADD_ONE ? 1 : rules->value);
    }
}

void tips_drop(Tips *tips, Chain *chain, const TipRules *rules) {
    take_first(tips);
    if (rules->on_drop != DROP_NOTHING) {
        tips->streak = 0;
    }
    if (rules->on_drop == DROP_LOSE_ALL) {
        chain->tips_milli = 0;
    }
}
