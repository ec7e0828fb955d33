// How the cards that are held change a night's rules.
#include "core/card.h"

typedef enum { ADDS, SETS, MULTIPLIES, SCALES } Bend; // the last is by thousandths

#define AT(member) offsetof(Rules, member)

// The reserve comes before the start, which it makes room for.
static const struct {
    Effect effect;
    Bend bend;
    size_t offset;
} bends[] = {
    {EFFECT_SEATS, ADDS, AT(room.seats)},
    {EFFECT_QUEUE, ADDS, AT(room.queue)},
    {EFFECT_COVER, ADDS, AT(night.cover[SIZE_KITTEN])},
    {EFFECT_COVER, ADDS, AT(night.cover[SIZE_CAT])},
    {EFFECT_COVER, ADDS, AT(night.cover[SIZE_CHONK])},
    {EFFECT_KITTENS, ADDS, AT(room.more_kittens)},
    {EFFECT_CHONKS, ADDS, AT(room.more_chonks)},
    {EFFECT_HATS, ADDS, AT(room.hat_percent)},
    {EFFECT_FINERY, ADDS, AT(room.finery_percent)},
    {EFFECT_RESERVE, ADDS, AT(meter.most)},
    {EFFECT_START, ADDS, AT(meter.start)},
    {EFFECT_DRAIN, SCALES, AT(meter.drain_milli)},
    {EFFECT_BRIBES, MULTIPLIES, AT(room.bribe)},
    {EFFECT_BRIBE_EVERY, SETS, AT(room.bribe_every)},
    {EFFECT_CRASHERS_PAY, SETS, AT(room.crashers_pay)},
    {EFFECT_RENT, SCALES, AT(rent.first)},
    {EFFECT_FORGIVEN, ADDS, AT(rent.forgiven)},
    {EFFECT_BLACKOUT, SETS, AT(twist.blackout)},
    {EFFECT_PATIENCE, SETS, AT(twist.patience_ms)},
    {EFFECT_ROWS_OFF, ADDS, AT(room.rows_off)},
    {EFFECT_LIST_EVERY, SETS, AT(list.every)},
    {EFFECT_PAIRS, ADDS, AT(twist.pair_percent)},
    {EFFECT_PAIRED_ROWS, SETS, AT(twist.paired_rows)},
    {EFFECT_SIDES_SWAP, SETS, AT(twist.sides_swap)},
    {EFFECT_WAGE, ADDS, AT(office.pay)},
};

static int64_t bent(int64_t value, Bend bend, int amount) {
    switch (bend) {
    case ADDS:
        return value + amount;
    case SETS:
        return amount;
    case MULTIPLIES:
        return value * amount;
    default:
        return value * amount / THOUSAND;
    }
}

static void bend_field(Rules *rules, const Field *field, Bend bend, int amount) {
    int *value = field_place(field, rules);
    const int64_t wanted = bent(*value, bend, amount);
    *value = wanted > field->most ? field->most : int_max((int)wanted, field->least);
    rules->meter.start = int_min(rules->meter.start, rules->meter.most);
    rules->room.seats = int_max(rules->room.seats, 1);
}

static void add_banned_row(Pairs *sizes) {
    for (int i = 0; i < sizes->count; i++) {
        Pair *size = &sizes->items[i];
        size->bad += size->bad < SECTION_ROWS_MAX && size->good + size->bad < LIST_ROWS_MAX;
    }
}

static void keep_if_possible(Rules *rules, const Rules *changed) {
    Error ignored;
    if (!rules_find_conflict(changed, &ignored)) {
        *rules = *changed;
    }
}

void card_bend_rules(const Card *card, Rules *rules) {
    for (int i = 0; i < COUNT_OF(bends); i++) {
        const int amount = card->effects[bends[i].effect];
        if (amount != 0) {
            Rules changed = *rules;
            bend_field(&changed, rules_field_at(bends[i].offset), bends[i].bend, amount);
            keep_if_possible(rules, &changed);
        }
    }
    for (int row = 0; row < card->effects[EFFECT_ROWS_ON]; row++) {
        Rules changed = *rules;
        add_banned_row(&changed.list.sizes);
        keep_if_possible(rules, &changed);
    }
}
