#include "playthrough/door_policy.h"

// It lets in this much more often than would just fill the seats, as an empty one pays nothing.
enum { CAUTION_PERCENT = 125 };

static int vip_percent(const Pairs *bag) {
    int vips = 0;
    for (int i = 0; i < bag->count; i++) {
        vips += pair_scores(bag->items[i]);
    }
    return 100 * vips / bag->count;
}

Experience experience_imagine(const RunSetup *night, uint64_t luck) {
    Experience experience = {night->catalogue, night->terms.rent,
                             .vip_percent = vip_percent(&night->rules.dealing.bag)};
    // Few and short lists would fill the crowd with a few attributes.
    Rules rules = night->rules;
    rules.room.queue = 2 * IMAGINED_CATS;
    rules.list.every = IMAGINED_CATS / 4;
    Dealer dealer = dealer_start(&rules, night->catalogue, NULL, luck, 0);
    for (int i = 0; i < IMAGINED_CATS; i++) {
        experience.crowd[i] = dealer_next(&dealer, &rules, night->catalogue);
    }
    return experience;
}

static bool meter_is_starving(const Rules *rules, const RunState *seen) {
    return meter_zone(rules, seen->meter) < ZONE_2X;
}

// It is wanted unless the VIPs to come with better tags could fill the seats. Those are counted in
// halves, as an equal counts for one, and only until the answer is certain.
bool door_wants(DoorPolicy policy, const Experience *experience, const Rules *rules,
                const RunState *seen) {
    if (policy != DOOR_PICKY || meter_is_starving(rules, seen)) {
        return true;
    }
    const int weight = (seen->night.cats_left - 1) * experience->vip_percent;
    const int enough = room_empty_seats(&seen->seating.room) * CAUTION_PERCENT * 2 * IMAGINED_CATS;
    int better = 0;
    for (int left = IMAGINED_CATS; better * weight < enough; left--) {
        if ((better + 2 * left) * weight < enough) {
            return true;
        }
        const Caller caller = run_caller(rules, experience->catalogue, seen,
                                         &experience->crowd[left - 1], seen->night.cats_left / 2);
        const int64_t tag = tag_price(&caller).value;
        better += tag > seen->tag.value ? 2 : tag == seen->tag.value;
    }
    return false;
}

// Whether guests like those so far, and the one at the door, would leave the rent unmade.
static bool is_behind(const Experience *experience, const Rules *rules, const RunState *seen) {
    const Seating *seating = &seen->seating;
    const int64_t next =
        points_times(seen->tag.value, zone_multiplier(meter_zone(rules, seen->meter)));
    const int64_t usual = points_add(seating->takings, next) / (seating->room.taken + 1);
    return seating->takings < experience->rent &&
           points_times(usual, seating->room.seats) - usual / 2 < experience->rent;
}

static bool is_the_moment(const Card *favour, const RunState *seen, Action call) {
    const int empty = room_empty_seats(&seen->seating.room);
    if (favour->effects[EFFECT_PARDON] || favour->effects[EFFECT_FREEZE] ||
        favour->effects[EFFECT_METER]) {
        return seen->seating.room.taken > 0;
    }
    const bool last_chance = call == ACTION_ADMIT ? empty == 1 : seen->night.cats_left <= 1;
    if (card_prices_tags(favour)) {
        return call == ACTION_ADMIT && (empty <= int_max(favour->effects[EFFECT_GUESTS], 2) ||
                                        seen->night.cats_left <= 2 * empty);
    }
    return last_chance;
}

Action door_errand(DoorPolicy policy, const Experience *experience, const Rules *rules,
                   const RunState *seen, Action call) {
    if (policy == DOOR_HASTY && seen->seating.takings >= experience->rent) {
        return ACTION_SHUT_DOOR;
    }
    for (int place = HAND_FAVOURS; place < HAND_TWIST; place++) {
        const Card *favour = &seen->seating.room.hand.at[place].card;
        if (seating_can_call_favour(&seen->seating, place) &&
            (favour->effects[EFFECT_FISH] ||
             (is_behind(experience, rules, seen) && is_the_moment(favour, seen, call)))) {
            return favour_action(place);
        }
    }
    return ACTION_NONE;
}
