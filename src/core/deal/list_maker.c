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

// Some row has none of the `spared` attributes.
static void remove_any_row(GuestList *list, AttributeSet spared, Rng *rng) {
    const int vip_rows = list->sides[SIDE_VIP].count;
    Section *section = NULL;
    int index = 0;
    do {
        const int drawn = rng_below(rng, guest_list_rows(list));
        section = &list->sides[drawn < vip_rows ? SIDE_VIP : SIDE_BANNED];
        index = drawn < vip_rows ? drawn : drawn - vip_rows;
    } while (section->rows[index] & spared);
    remove_row(section, index);
}

static bool has_row_without(const GuestList *list, AttributeSet attributes) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        for (int i = 0; i < list->sides[side].count; i++) {
            if (!(list->sides[side].rows[i] & attributes)) {
                return true;
            }
        }
    }
    return false;
}

// Frees rows until the list will have its share of new ones. A drilled row goes only when nothing
// would change otherwise.
static void make_room(GuestList *list, int new_rows, AttributeSet drill, Rng *rng) {
    for (; new_rows < LIST_CHANGES_MAX && guest_list_rows(list) > 0; new_rows++) {
        if (has_row_without(list, drill)) {
            remove_any_row(list, drill, rng);
        } else if (new_rows == 0) {
            remove_any_row(list, 0, rng);
        }
    }
}

// Lists as many of `wanted` as fit, each on a side that chance picks, so that a drill teaches the
// player to spot an attribute and not to link it with one call.
static void add_drilled(GuestList *list, Pair size, AttributeSet wanted, const Catalogue *catalogue,
                        Rng *rng) {
    const int rows[SIDE_COUNT] = {size.good, size.bad};
    while (wanted) {
        const AttributeSet row = pick_attribute(wanted, rng);
        wanted &= ~row;
        int sides[SIDE_COUNT];
        rng_order(rng, sides, SIDE_COUNT);
        for (int i = 0; i < SIDE_COUNT; i++) {
            Section *section = &list->sides[sides[i]];
            if (section->count < rows[sides[i]] && (room_in(section, catalogue) & row)) {
                section_add(section, catalogue, row);
                break;
            }
        }
    }
}

static int count_paired_rows(const Section *section) {
    return attribute_count(section_attributes(section)) - section->count;
}

static void fill(GuestList *list, Pair size, int paired_rows, AttributeSet avoid,
                 const Catalogue *catalogue, Rng *rng) {
    const int rows[SIDE_COUNT] = {size.good, size.bad};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Section *section = &list->sides[side];
        while (section->count < rows[side]) {
            const AttributeSet unused = ~(avoid | guest_list_attributes(list));
            const AttributeSet choices = room_in(section, catalogue) & unused;
            AttributeSet row = pick_attribute(choices, rng);
            if (side == SIDE_VIP && count_paired_rows(section) < paired_rows) {
                row |= pick_attribute(choices & room_in(&(Section){1, {row}}, catalogue), rng);
            }
            section_add(section, catalogue, row);
        }
    }
}

// Has a VIP row and a NOT ALLOWED row trade places, if the two that chance picks can. A paired
// row cannot: the other side may need both of its slots.
static bool swap_sides(GuestList *list, const Catalogue *catalogue, Rng *rng) {
    GuestList swapped = *list;
    Section *vip = &swapped.sides[SIDE_VIP];
    Section *banned = &swapped.sides[SIDE_BANNED];
    if (banned->count == 0) {
        return false;
    }
    const AttributeSet fallen = remove_row(vip, rng_below(rng, vip->count));
    const AttributeSet risen = remove_row(banned, rng_below(rng, banned->count));
    if (attribute_count(fallen) > 1 || !(room_in(vip, catalogue) & risen) ||
        !(room_in(banned, catalogue) & fallen)) {
        return false;
    }
    section_add(vip, catalogue, risen);
    section_add(banned, catalogue, fallen);
    *list = swapped;
    return true;
}

GuestList list_maker_first(const Rules *rules, const Catalogue *catalogue, AttributeSet drill,
                           Rng *rng) {
    GuestList list = {0};
    add_drilled(&list, rules->list.sizes.items[0], drill, catalogue, rng);
    fill(&list, rules->list.sizes.items[0], rules->twist.paired_rows, 0, catalogue, rng);
    return list;
}

GuestList list_maker_next(const GuestList *before, int change, const Rules *rules,
                          const Catalogue *catalogue, AttributeSet drill, Rng *rng) {
    enum { SWAP_TRIES = 16 };
    if (rules->twist.sides_swap) {
        return (GuestList){
            {[SIDE_VIP] = before->sides[SIDE_BANNED], [SIDE_BANNED] = before->sides[SIDE_VIP]}};
    }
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
    make_room(&list, added, drill, rng);
    add_drilled(&list, size, drill & ~guest_list_attributes(before), catalogue, rng);
    fill(&list, size, rules->twist.paired_rows, guest_list_attributes(before), catalogue, rng);
    return list;
}
