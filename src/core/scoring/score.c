#include "core/score.h"

int score_base(const Rules *rules, int matches, int worth) {
    const int listed = rules->pay.by_matches[int_clamp(matches, 1, SECTION_ROWS_MAX) - 1];
    return listed > 0 ? listed : worth;
}

int score_combo_bonus(const Rules *rules, int combo) {
    const int counted = rules->combo.cap > 0 ? int_min(combo, rules->combo.cap) : combo;
    return rules->combo.bonus * (counted - 1);
}

Payout score_payout(int64_t base, int combo_bonus, Boost boost) {
    const int64_t whole =
        points_times(points_add(base, combo_bonus), (int64_t)boost.meter * boost.happy_hour);
    return (Payout){base, combo_bonus, boost, points_multiplied(whole, boost.chain)};
}
