#include "core/guest_list.h"

static int count_matches(const Section *section, AttributeSet cat, AttributeSet *matched) {
    int matches = 0;
    for (int i = 0; i < section->count; i++) {
        if ((cat & section->rows[i]) == section->rows[i]) {
            *matched |= section->rows[i];
            matches++;
        }
    }
    return matches;
}

Verdict guest_list_judge(const GuestList *list, const Rules *rules, AttributeSet cat) {
    Verdict verdict = {0};
    const int good = count_matches(&list->sides[SIDE_VIP], cat, &verdict.matched[SIDE_VIP]);
    const int bad = count_matches(&list->sides[SIDE_BANNED], cat, &verdict.matched[SIDE_BANNED]);
    verdict.vip_rows = good;
    if (bad > 0) {
        verdict.worth = -int_min(rules->worth.banned_cost + rules->worth.banned_cost_each * bad,
                                 rules->worth.banned_cost_most);
    } else if (good > 0) {
        verdict.worth = int_min(rules->worth.vip_each * good, rules->worth.vip_most);
    } else {
        verdict.worth = -rules->worth.plain_cost;
    }
    return verdict;
}

void section_add(Section *section, const Catalogue *catalogue, AttributeSet row) {
    const SlotSet slots = catalogue_slots(catalogue, row);
    int place = section->count++;
    for (; place > 0 && catalogue_slots(catalogue, section->rows[place - 1]) > slots; place--) {
        section->rows[place] = section->rows[place - 1];
    }
    section->rows[place] = row;
}

AttributeSet section_attributes(const Section *section) {
    AttributeSet all = 0;
    for (int i = 0; i < section->count; i++) {
        all |= section->rows[i];
    }
    return all;
}

AttributeSet guest_list_attributes(const GuestList *list) {
    return section_attributes(&list->sides[SIDE_VIP]) |
           section_attributes(&list->sides[SIDE_BANNED]);
}

int guest_list_rows(const GuestList *list) {
    return list->sides[SIDE_VIP].count + list->sides[SIDE_BANNED].count;
}

AttributeSet guest_list_added(const GuestList *list, const GuestList *before) {
    AttributeSet added = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        added |= section_attributes(&list->sides[side]) & ~section_attributes(&before->sides[side]);
    }
    return added;
}
