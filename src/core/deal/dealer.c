#include "core/dealer.h"

#include "cat_maker.h"
#include "crowd.h"
#include "headliner.h"
#include "list_maker.h"

#include <limits.h>

Dealer dealer_start(const Rules *rules, const Catalogue *catalogue, const Script *script,
                    uint64_t seed, AttributeSet drill) {
    Dealer dealer = {
        .script = script,
        .drill = drill,
        .cat_rng = rng_seeded(seed, STREAM_CATS),
        .list_rng = rng_seeded(seed, STREAM_LISTS),
        .crowd = crowd_start(catalogue, seed),
        .act.rng = rng_seeded(seed, STREAM_ACT),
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

static AttributeSet dress(Dealer *dealer, Pair wanted, const Rules *rules,
                          const Catalogue *catalogue) {
    const AttributeSet cat = cat_maker_match(&dealer->list, wanted, catalogue, &dealer->cat_rng);
    return cat_maker_finish(cat, &dealer->list, rules, catalogue, &dealer->cat_rng);
}

// The second cat is a VIP, so that the bag alone settles how many calls score.
static void add_partner(Dealer *dealer, Arrival *arrival, const Rules *rules,
                        const Catalogue *catalogue) {
    const AttributeSet other = dress(dealer, (Pair){1, 0}, rules, catalogue);
    const bool other_leads = rng_percent(&dealer->crowd.rng, 50);
    arrival->partner = other_leads ? arrival->cat : other;
    arrival->cat = other_leads ? other : arrival->cat;
}

static Arrival deal_guests(Dealer *dealer, int room, const Rules *rules,
                           const Catalogue *catalogue) {
    Arrival arrival = {.cat = dress(dealer, draw_from_bag(dealer, rules), rules, catalogue)};
    if (room > 1 && rng_percent(&dealer->crowd.rng, rules->twist.pair_percent)) {
        add_partner(dealer, &arrival, rules, catalogue);
    } else if (rules_limit_the_queue(rules)) {
        arrival.size = crowd_draw_size(&dealer->crowd, rules);
    }
    return arrival;
}

// There is room in the queue for that many more cats.
static Arrival deal_queue(Dealer *dealer, int room, const Rules *rules,
                          const Catalogue *catalogue) {
    const int number = dealer->dealt++;
    const int every = rules->list.every;
    if (dealer->script && number < dealer->script->count) {
        const bool changes = number > 0 && number == dealer->script->later_from;
        dealer->list = changes ? dealer->script->later_list : dealer->list;
        return (Arrival){dealer->script->cats[number], .brings_list = changes};
    }
    const bool brings_list = every > 0 && number > 0 && number % every == 0;
    if (brings_list) {
        dealer->list = list_maker_next(&dealer->list, number / every, rules, catalogue,
                                       dealer->drill, &dealer->list_rng);
    }
    Arrival arrival = crowd_regular_at(&dealer->crowd, number, &dealer->list, rules, catalogue);
    if (!arrival.cat) {
        arrival = deal_guests(dealer, room, rules, catalogue);
    }
    if (rules_have_seats(rules)) {
        Crowd *crowd = &dealer->crowd;
        arrival.bribe = crowd_draw_bribe(crowd, number, rules);
        arrival.cat = crowd_dress_up(crowd, arrival.cat, &dealer->list, rules, catalogue);
        arrival.partner = crowd_dress_up(crowd, arrival.partner, &dealer->list, rules, catalogue);
    }
    arrival.brings_list = brings_list;
    return arrival;
}

void dealer_begin_act(Dealer *dealer) {
    dealer->act.begun = true;
}

Arrival dealer_next(Dealer *dealer, const Rules *rules, const Catalogue *catalogue) {
    if (dealer->act.begun) {
        return act_next(&dealer->act, &dealer->list, rules, catalogue);
    }
    const int room =
        rules_limit_the_queue(rules) ? night_queue_cats(rules) - dealer->cats : INT_MAX;
    const Arrival arrival = room > 0 ? deal_queue(dealer, room, rules, catalogue) : (Arrival){0};
    dealer->cats += arrival_cats(&arrival);
    return arrival;
}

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
