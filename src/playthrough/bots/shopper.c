#include "playthrough/shopper.h"

#include "forecast.h"
#include "playthrough/office.h"

// A worth is in thousandths of a doubling of the takings.
enum {
    TRIAL_NIGHTS = 12,
    GROWTH_NIGHTS = 3,     // enough to see how fast the staff grow
    FISH_WORTH = 25,       // while there are many nights left to spend it in
    FISH_NIGHTS = 4,       // with fewer left than this, it is worth less
    FAVOUR_FROM_RISK = 15, // percent
    TWIST_RISK_MAX = 10,   // percent
    RING_LEAVING = 6,      // fish, enough to hire someone
};

static const Choice plain_night = {CHOICE_NEXT_ROUND, POSTER_PLAIN};

typedef struct {
    Outlook outlook;
    const Residency *residency;
    const PlaythroughSetup *setup;
    int nights_left; // with the next
} Visit;

// Straight between the powers of two.
static int doublings_milli(int64_t points) {
    const int whole = 63 - __builtin_clzll((uint64_t)points | 1);
    const int64_t power = (int64_t)1 << whole;
    const int64_t over = points > power ? points - power : 0;
    return whole * THOUSAND +
           (int)(whole > 20 ? over / (power / THOUSAND) : over * THOUSAND / power);
}

static int fish_worth(const Visit *visit) {
    return FISH_WORTH * int_min(visit->nights_left - 1, FISH_NIGHTS) / FISH_NIGHTS;
}

// Moves those who grow halfway to the last night.
static void grow_ahead(const Visit *visit, Holdings *holdings) {
    bool grows = false;
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        grows = grows || holdings->hand.at[place].card.grows != GROWS_NEVER;
    }
    const Forecast first =
        grows ? forecast(&visit->outlook, holdings, GROWTH_NIGHTS) : (Forecast){0};
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        Held *held = &holdings->hand.at[place];
        const int nights = held->card.effects[EFFECT_FRAGILE] ? int_min(visit->nights_left, 4)
                                                              : visit->nights_left;
        held->growth += first.growth_milli[place] * (nights - 1) / (2 * THOUSAND);
    }
}

// For the rest of the run, and so without the favours or the booking.
static int worth_of(const Visit *visit, Holdings holdings) {
    for (int place = HAND_FAVOURS; place < HAND_SIZE; place++) {
        holdings.hand.at[place] = (Held){0};
    }
    grow_ahead(visit, &holdings);
    const Forecast night = forecast(&visit->outlook, &holdings, TRIAL_NIGHTS);
    const int fish_to_come = night.fish_milli * (visit->nights_left - 1) / (2 * THOUSAND);
    return doublings_milli(night.takings) + fish_worth(visit) * (holdings.fish + fish_to_come);
}

static Holdings after_selling(Holdings holdings, int place) {
    holdings.fish += card_resale(&holdings.hand.at[place].card);
    holdings_remove(&holdings, place);
    return holdings;
}

static int weakest_staff(const Visit *visit) {
    int weakest = HAND_STAFF;
    int best = 0;
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        const int worth = worth_of(visit, after_selling(visit->residency->holdings, place));
        if (place == HAND_STAFF || worth > best) {
            weakest = place;
            best = worth;
        }
    }
    return weakest;
}

static bool can_afford_by_selling(const Holdings *holdings, const Card *card) {
    int most = 0;
    for (int place = HAND_STAFF; place < HAND_FAVOURS; place++) {
        most = int_max(most, card_resale(&holdings->hand.at[place].card));
    }
    return card->price <= holdings->fish + (holdings_have_room(holdings, card->kind) ? 0 : most);
}

// Gives the first step towards the staff or refit that is worth most, if any is worth its price.
static bool find_investment(const Visit *visit, Choice *choice) {
    const Holdings *now = &visit->residency->holdings;
    int best = -1;
    int weakest = -1;
    bool found = false;
    for (int offer = 0; offer < OFFERS; offer++) {
        const int index = visit->residency->offers[offer];
        const Card *card = index == NO_CARD ? NULL : setup_card(visit->setup, index);
        if (!card || card->kind == CARD_FAVOUR || !can_afford_by_selling(now, card)) {
            continue;
        }
        const bool swaps = !holdings_have_room(now, card->kind);
        best = best < 0 ? worth_of(visit, *now) : best;
        weakest = swaps && weakest < 0 ? weakest_staff(visit) : weakest;
        Holdings then = swaps ? after_selling(*now, weakest) : *now;
        then.fish -= card->price;
        holdings_add(&then, visit->setup, index);
        const int worth = then.fish >= 0 ? worth_of(visit, then) : 0;
        if (worth > best) {
            best = worth;
            found = true;
            *choice = swaps ? (Choice){CHOICE_SELL, weakest} : (Choice){CHOICE_BUY, offer};
        }
    }
    return found;
}

static bool is_allowed(const Visit *visit, Choice choice) {
    return office_refusal(visit->residency, visit->setup, choice) == REFUSAL_NONE;
}

static Forecast next_night(const Visit *visit, int poster, int favour) {
    Holdings holdings = office_booked(visit->residency, visit->setup, poster);
    if (favour != NO_CARD) {
        holdings_add(&holdings, visit->setup, favour);
    }
    return forecast(&visit->outlook, &holdings, TRIAL_NIGHTS);
}

static bool find_favour(const Visit *visit, Forecast plain, Choice *choice) {
    int64_t best = plain.takings;
    for (int offer = OFFER_FAVOURS; offer < OFFER_REFIT; offer++) {
        const Choice buying = {CHOICE_BUY, offer};
        if (plain.missed_percent >= FAVOUR_FROM_RISK && is_allowed(visit, buying)) {
            const Forecast with = next_night(visit, POSTER_PLAIN, visit->residency->offers[offer]);
            *choice = with.takings > best ? buying : *choice;
            best = with.takings > best ? with.takings : best;
        }
    }
    return best > plain.takings;
}

static Choice pick_poster(const Visit *visit, Forecast plain) {
    const Choice twisted = {CHOICE_NEXT_ROUND, POSTER_TWIST};
    if (!is_allowed(visit, twisted)) {
        return plain_night;
    }
    const Forecast twist = next_night(visit, POSTER_TWIST, NO_CARD);
    const bool is_safe = twist.missed_percent <= TWIST_RISK_MAX && visit->nights_left > 1;
    return is_safe || twist.missed_percent < plain.missed_percent ? twisted : plain_night;
}

static Choice plan(const Visit *visit) {
    Choice choice = plain_night;
    if (find_investment(visit, &choice)) {
        return choice;
    }
    const Forecast plain = next_night(visit, POSTER_PLAIN, NO_CARD);
    if (find_favour(visit, plain, &choice)) {
        return choice;
    }
    const int left =
        visit->residency->holdings.fish - office_bell_price(visit->residency, visit->setup);
    return left >= RING_LEAVING ? (Choice){CHOICE_RING, 0} : pick_poster(visit, plain);
}

// It buys whatever it can, in any order, and then books either poster.
static Choice pick_at_random(const Visit *visit) {
    const Residency *residency = visit->residency;
    Rng rng = rng_numbered(visit->outlook.luck, STREAM_BOT_PLANS, residency->night);
    int order[OFFERS];
    rng_order(&rng, order, OFFERS);
    for (int i = 0; i < OFFERS; i++) {
        if (is_allowed(visit, (Choice){CHOICE_BUY, order[i]})) {
            return (Choice){CHOICE_BUY, order[i]};
        }
    }
    const Choice poster = {CHOICE_NEXT_ROUND, rng_below(&rng, POSTER_COUNT)};
    return is_allowed(visit, poster) ? poster : plain_night;
}

Choice shopper_choose(const BotStyle *style, uint64_t luck, const Residency *residency,
                      const PlaythroughSetup *setup) {
    const Visit visit = {{style, setup, residency->night + 1, luck},
                         residency,
                         setup,
                         setup->rounds[0].rules.rent.nights - residency->night};
    if (residency->won) {
        return (Choice){CHOICE_RETIRE, 0};
    }
    if (style->shopper == SHOPPER_NONE) {
        return plain_night;
    }
    return style->shopper == SHOPPER_PLANNER ? plan(&visit) : pick_at_random(&visit);
}
