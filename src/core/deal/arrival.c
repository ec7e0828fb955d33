// What the list and the price tag say of whoever comes to the door.
#include "core/dealer.h"

Verdict arrival_judge(const GuestList *list, const Rules *rules, const Arrival *arrival,
                      AttributeSet *decider) {
    const Verdict first = guest_list_judge(list, rules, arrival->cat);
    const Verdict second =
        arrival->partner ? guest_list_judge(list, rules, arrival->partner) : first;
    const bool partner_decides = second.worth < first.worth;
    if (decider) {
        *decider = partner_decides ? arrival->partner : arrival->cat;
    }
    return partner_decides ? second : first;
}

int night_cover(const Rules *rules, const Arrival *arrival) {
    const NightRules *night = &rules->night;
    if (arrival->finale) {
        return night->headliner_worth;
    }
    const int cover = night->cover[arrival->size] * arrival_cats(arrival);
    if (arrival->role != ROLE_REGULAR) {
        return cover;
    }
    return arrival->visit > night->regular_visits ? 0 : cover >> int_max(arrival->visit - 1, 0);
}
