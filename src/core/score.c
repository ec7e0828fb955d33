#include "core/score.h"

Payout score_payout(const Rules *rules, int worth, int combo, int multiplier) {
    const int counted = rules->combo.cap > 0 ? int_min(combo, rules->combo.cap) : combo;
    const int bonus = rules->combo.bonus * (counted - 1);
    return (Payout){worth, bonus, multiplier, (int64_t)(worth + bonus) * multiplier};
}
