#include "cat_maker.h"

#include "list_maker.h"

// Gives the cat up to `wanted` rows of the section, in slots that it has free. Returns how many.
static int wear_rows(AttributeSet *cat, const Section *section, int wanted,
                     const Catalogue *catalogue, Rng *rng) {
    int order[SECTION_ROWS_MAX];
    rng_order(rng, order, section->count);
    int worn = 0;
    for (int i = 0; i < section->count && worn < wanted; i++) {
        const AttributeSet row = section->rows[order[i]];
        if (!(catalogue_slots(catalogue, row) & catalogue_slots(catalogue, *cat))) {
            *cat |= row;
            worn++;
        }
    }
    return worn;
}

// NOT ALLOWED rows go on first: they decide the cat's worth, and VIP ones beside them only tempt.
AttributeSet cat_maker_match(const GuestList *list, Pair wanted, const Catalogue *catalogue,
                             Rng *rng) {
    enum { TRIES = 8 };
    const Section *vip = &list->sides[SIDE_VIP];
    const Section *banned = &list->sides[SIDE_BANNED];
    // With nothing to ban it for, a cat that must not score is a plain one.
    const int good = wanted.bad > 0 && banned->count == 0 ? 0 : int_min(wanted.good, vip->count);
    AttributeSet best = 0;
    int best_good = -1;
    for (int i = 0; i < TRIES && best_good < good; i++) {
        AttributeSet cat = 0;
        wear_rows(&cat, banned, wanted.bad, catalogue, rng);
        const int worn = wear_rows(&cat, vip, good, catalogue, rng);
        if (worn > best_good) {
            best = cat;
            best_good = worn;
        }
    }
    return best;
}

// Half of a paired row counts for nothing, which is the point of such a row.
static AttributeSet wear_near_misses(AttributeSet cat, const Section *section,
                                     const Catalogue *catalogue, Rng *rng) {
    enum { NEAR_MISS_PERCENT = 60 };
    for (int i = 0; i < section->count; i++) {
        const AttributeSet row = section->rows[i];
        if (attribute_count(row) > 1 && !(cat & row) && rng_percent(rng, NEAR_MISS_PERCENT)) {
            const AttributeSet half = pick_attribute(row, rng);
            if (!(catalogue_slots(catalogue, half) & catalogue_slots(catalogue, cat))) {
                cat |= half;
            }
        }
    }
    return cat;
}

AttributeSet cat_maker_finish(AttributeSet cat, const GuestList *list, const Rules *rules,
                              const Catalogue *catalogue, Rng *rng) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        cat = wear_near_misses(cat, &list->sides[side], catalogue, rng);
    }
    const AttributeSet unlisted = ~guest_list_attributes(list);
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const AttributeSet in_slot = catalogue->in_slot[slot];
        if (!(cat & in_slot) &&
            (slot == SLOT_FUR || rng_percent(rng, rules->dealing.extra_percent))) {
            cat |= pick_attribute(in_slot & unlisted, rng);
        }
    }
    return cat;
}
