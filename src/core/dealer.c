#include "core/dealer.h"

#include "list_maker.h"

Dealer dealer_start(const Rules *rules, const Catalogue *catalogue, const Script *script,
                    uint64_t seed) {
    return dealer_start_drill(rules, catalogue, script, seed, 0);
}

Dealer dealer_start_drill(const Rules *rules, const Catalogue *catalogue, const Script *script,
                          uint64_t seed, AttributeSet drill) {
    Dealer dealer = {
        .script = script,
        .drill = drill,
        .cat_rng = rng_seeded(seed, STREAM_CATS),
        .list_rng = rng_seeded(seed, STREAM_LISTS),
    };
    dealer.list =
        script ? script->list : list_maker_first(rules, catalogue, drill, &dealer.list_rng);
    return dealer;
}

// Draws at random, except that the dry run never passes its limit, now or later in the bag.
static Pair draw_from_bag(Dealer *dealer, const Rules *rules) {
    Pairs *bag = &dealer->bag;
    if (bag->count == 0) {
        *bag = rules->dealing.bag;
    }
    int scoring = 0;
    for (int i = 0; i < bag->count; i++) {
        scoring += pair_scores(bag->items[i]);
    }
    const int limit = rules->dealing.dry_run_most;
    const bool may_score = limit == 0 || bag->count - scoring <= limit * scoring;
    const bool may_not_score = limit == 0 || dealer->dry_run < limit;

    int index = 0;
    do {
        index = rng_below(&dealer->cat_rng, bag->count);
    } while (!(pair_scores(bag->items[index]) ? may_score : may_not_score));

    const Pair drawn = bag->items[index];
    bag->items[index] = bag->items[--bag->count];
    dealer->dry_run = pair_scores(drawn) ? 0 : dealer->dry_run + 1;
    return drawn;
}

// Gives the cat up to `wanted` rows of the section, in slots that it has free. Returns how many.
static int wear_rows(AttributeSet *cat, const Section *section, int wanted,
                     const Catalogue *catalogue, Rng *rng) {
    int order[SECTION_ROWS_MOST];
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
static AttributeSet wear_matches(const GuestList *list, Pair wanted, const Catalogue *catalogue,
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

static AttributeSet wear_extras(AttributeSet cat, const GuestList *list, const Rules *rules,
                                const Catalogue *catalogue, Rng *rng) {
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

Arrival dealer_next(Dealer *dealer, const Rules *rules, const Catalogue *catalogue) {
    const int number = dealer->dealt++;
    const int every = rules->list.every;
    Arrival arrival = {0};
    if (dealer->script && number < dealer->script->count) {
        arrival.cat = dealer->script->cats[number];
        return arrival;
    }
    if (every > 0 && number > 0 && number % every == 0) {
        dealer->list = list_maker_next(&dealer->list, number / every, rules, catalogue,
                                       dealer->drill, &dealer->list_rng);
        arrival.brings_list = true;
    }
    const Pair wanted = draw_from_bag(dealer, rules);
    arrival.cat = wear_matches(&dealer->list, wanted, catalogue, &dealer->cat_rng);
    arrival.cat = wear_extras(arrival.cat, &dealer->list, rules, catalogue, &dealer->cat_rng);
    return arrival;
}
