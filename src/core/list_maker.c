#include "list_maker.h"

AttributeSet pick_attribute(AttributeSet choices, Rng *rng) {
    for (int skip = rng_below(rng, attribute_count(choices)); skip > 0; skip--) {
        choices &= choices - 1;
    }
    return choices & ~(choices - 1); // the lowest that is left
}

// The attributes whose slot the section has no row in.
static AttributeSet room_in(const Section *section, const Catalogue *catalogue) {
    const AttributeSet listed = section_attributes(section);
    AttributeSet room = 0;
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        if (!(listed & catalogue->in_slot[slot])) {
            room |= catalogue->in_slot[slot];
        }
    }
    return room;
}

static AttributeSet remove_row(Section *section, int index) {
    const AttributeSet row = section->rows[index];
    section->count--;
    for (int i = index; i < section->count; i++) {
        section->rows[i] = section->rows[i + 1];
    }
    section->rows[section->count] = 0;
    return row;
}

static void remove_any_row(GuestList *list, Rng *rng) {
    const int vip_rows = list->sides[SIDE_VIP].count;
    const int index = rng_below(rng, guest_list_rows(list));
    if (index < vip_rows) {
        remove_row(&list->sides[SIDE_VIP], index);
    } else {
        remove_row(&list->sides[SIDE_BANNED], index - vip_rows);
    }
}

static void fill(GuestList *list, Pair size, AttributeSet avoid, const Catalogue *catalogue,
                 Rng *rng) {
    const int rows[SIDE_COUNT] = {size.good, size.bad};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Section *section = &list->sides[side];
        while (section->count < rows[side]) {
            const AttributeSet unused = ~(avoid | guest_list_attributes(list));
            section_add(section, catalogue,
                        pick_attribute(room_in(section, catalogue) & unused, rng));
        }
    }
}

// Has a VIP row and a NOT ALLOWED row trade places, if the two that chance picks can.
static bool swap_sides(GuestList *list, const Catalogue *catalogue, Rng *rng) {
    GuestList swapped = *list;
    Section *vip = &swapped.sides[SIDE_VIP];
    Section *banned = &swapped.sides[SIDE_BANNED];
    if (banned->count == 0) {
        return false;
    }
    const AttributeSet fallen = remove_row(vip, rng_below(rng, vip->count));
    const AttributeSet risen = remove_row(banned, rng_below(rng, banned->count));
    if (!(room_in(vip, catalogue) & risen) || !(room_in(banned, catalogue) & fallen)) {
        return false;
    }
    section_add(vip, catalogue, risen);
    section_add(banned, catalogue, fallen);
    *list = swapped;
    return true;
}

GuestList list_maker_first(const Rules *rules, const Catalogue *catalogue, Rng *rng) {
    GuestList list = {0};
    fill(&list, rules->list.sizes.items[0], 0, catalogue, rng);
    return list;
}

GuestList list_maker_next(const GuestList *before, int change, const Rules *rules,
                          const Catalogue *catalogue, Rng *rng) {
    enum { SWAP_TRIES = 16 };
    const Pair size = rules->list.sizes.items[int_min(change, rules->list.sizes.count - 1)];
    const int added = size.good + size.bad - guest_list_rows(before);
    GuestList list = *before;
    if (added == 0 && change >= rules->list.swap_from &&
        rng_percent(rng, rules->list.swap_percent)) {
        for (int i = 0; i < SWAP_TRIES; i++) {
            if (swap_sides(&list, catalogue, rng)) {
                return list;
            }
        }
    }
    for (int news = added; news < LIST_CHANGES_MOST && guest_list_rows(&list) > 0; news++) {
        remove_any_row(&list, rng);
    }
    fill(&list, size, guest_list_attributes(before), catalogue, rng);
    return list;
}
