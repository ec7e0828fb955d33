#include "crowd.h"

#include "cat_maker.h"
#include "list_maker.h"

enum { FIRST_REGULAR_PLACE = 2 };

_Static_assert((int)REGULARS_MAX == (int)SIZE_COUNT, "each regular has a size of its own");

Crowd crowd_start(const Catalogue *catalogue, uint64_t seed) {
    Crowd crowd = {.rng = rng_seeded(seed, STREAM_CROWD),
                   .bribe_rng = rng_seeded(seed, STREAM_BRIBES),
                   .finery_rng = rng_seeded(seed, STREAM_FINERY)};
    AttributeSet furs = catalogue->in_slot[SLOT_FUR];
    for (int i = 0; i < REGULARS_MAX; i++) {
        crowd.regular_furs[i] = pick_attribute(furs, &crowd.rng);
        furs &= ~crowd.regular_furs[i];
    }
    rng_order(&crowd.rng, crowd.regular_sizes, REGULARS_MAX);
    return crowd;
}

CatSize crowd_draw_size(Crowd *crowd, const Rules *rules) {
    const int kittens = rules_have_seats(rules) ? rules->room.more_kittens : 0;
    const int chonks = rules_have_seats(rules) ? rules->room.more_chonks : 0;
    if (crowd->sizes_left == 0) {
        crowd->sizes_left = SIZE_COUNT + kittens + chonks;
        rng_order(&crowd->rng, crowd->sizes, crowd->sizes_left);
    }
    const int drawn = crowd->sizes[--crowd->sizes_left];
    if (drawn < SIZE_COUNT) {
        return (CatSize)drawn;
    }
    return drawn < SIZE_COUNT + kittens ? SIZE_KITTEN : SIZE_CHONK;
}

int crowd_draw_bribe(Crowd *crowd, int place, const Rules *rules) {
    const int every = rules->room.bribe_every;
    if (every > 0 && place % every == 0) {
        crowd->briber = rng_below(&crowd->bribe_rng, every);
    }
    return every > 0 && place % every == crowd->briber ? rules->room.bribe : 0;
}

AttributeSet crowd_dress_up(Crowd *crowd, AttributeSet cat, const GuestList *list,
                            const Rules *rules, const Catalogue *catalogue) {
    // Its own stream, so that one more hat here changes no hat further back.
    Rng rng = {rng_next(&crowd->finery_rng)};
    for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
        const AttributeSet in_slot = catalogue->in_slot[slot];
        const int hats = slot == SLOT_HAT ? rules->room.hat_percent : 0;
        const bool adds = rng_percent(&rng, rules->room.finery_percent + hats);
        Rng choice = {rng_next(&rng)};
        if (cat && adds && !(cat & in_slot)) {
            cat |= pick_attribute(in_slot & ~guest_list_attributes(list), &choice);
        }
    }
    return cat;
}

// A VIP in that fur, or in another if the list would turn that one away.
static AttributeSet dress_regular(AttributeSet fur, const GuestList *list, const Rules *rules,
                                  const Catalogue *catalogue, Rng *rng) {
    const AttributeSet other_furs = catalogue->in_slot[SLOT_FUR] & ~fur;
    const Section *vip = &list->sides[SIDE_VIP];
    GuestList suited = {0};
    for (int i = 0; i < vip->count; i++) {
        if (!(vip->rows[i] & other_furs)) {
            section_add(&suited.sides[SIDE_VIP], catalogue, vip->rows[i]);
        }
    }
    const bool keeps_fur =
        guest_list_rows(&suited) > 0 && !(fur & section_attributes(&list->sides[SIDE_BANNED]));
    const AttributeSet cat =
        cat_maker_match(keeps_fur ? &suited : list, (Pair){1, 0}, catalogue, rng);
    return cat_maker_finish(keeps_fur ? cat | fur : cat, list, rules, catalogue, rng);
}

Arrival crowd_regular_at(Crowd *crowd, int place, const GuestList *list, const Rules *rules,
                         const Catalogue *catalogue) {
    const NightRules *night = &rules->night;
    const int regulars = rules_are_a_night(rules) ? night->regulars : 0;
    for (int i = 0; i < regulars; i++) {
        const int since_first = place - FIRST_REGULAR_PLACE - i * night->regular_gap / regulars;
        const int visit = since_first / night->regular_gap + 1;
        // One visit that pays nothing shows that the cover has run out. More would clog the queue.
        if (since_first >= 0 && since_first % night->regular_gap == 0 &&
            visit <= night->regular_visits + 1) {
            return (Arrival){
                .cat = dress_regular(crowd->regular_furs[i], list, rules, catalogue, &crowd->rng),
                .size = (CatSize)crowd->regular_sizes[i],
                .role = ROLE_REGULAR,
                .regular = i,
                .visit = visit,
            };
        }
    }
    return (Arrival){0};
}
