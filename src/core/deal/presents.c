#include "core/presents.h"

// Within a third of `every`, either way.
static int interval(Rng *rng, int every) {
    return every - every / 3 + rng_below(rng, 2 * (every / 3) + 1);
}

PresentDealer presents_start(const Rules *rules, uint64_t seed) {
    PresentDealer dealer = {.rng = rng_seeded(seed, STREAM_PRESENTS)};
    dealer.catnip_in = interval(&dealer.rng, rules->catnip.every);
    dealer.gift_in = interval(&dealer.rng, rules->gifts.every);
    dealer.tip_in = interval(&dealer.rng, rules->tips.every);
    dealer.ticket_in = interval(&dealer.rng, rules->entourage.every);
    return dealer;
}

static bool comes_due(int *left, Rng *rng, int every) {
    if (every == 0 || --*left > 0) {
        return false;
    }
    *left = interval(rng, every);
    return true;
}

Presents presents_next(PresentDealer *dealer, const Rules *rules, bool vip) {
    Presents presents = {0};
    Rng *rng = &dealer->rng;
    if (!vip) {
        dealer->ticket_in--;
        return presents;
    }
    if (comes_due(&dealer->catnip_in, rng, rules->catnip.every)) {
        presents.sprigs = 1 + rng_below(rng, rules->catnip.sprigs_most);
    }
    presents.gift = comes_due(&dealer->gift_in, rng, rules->gifts.every);
    presents.tip = comes_due(&dealer->tip_in, rng, rules->tips.every);
    presents.ticket = comes_due(&dealer->ticket_in, rng, rules->entourage.every);
    return presents;
}
