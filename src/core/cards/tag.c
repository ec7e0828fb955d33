#include "core/tag.h"

static AttributeSet all_worn(const Arrival *arrival) {
    return arrival->cat | arrival->partner;
}

static int things_worn(const Caller *caller) {
    return attribute_count(all_worn(caller->arrival) & ~caller->catalogue->in_slot[SLOT_FUR]);
}

static int wearers_inside(const Room *room, AttributeSet attributes) {
    int count = 0;
    for (int i = 0; i < room->taken; i++) {
        count += (all_worn(&room->seated[i].arrival) & attributes) != 0;
    }
    return count;
}

static int sized_inside(const Room *room, CatSize size) {
    int count = 0;
    for (int i = 0; i < room->taken; i++) {
        count += room->seated[i].arrival.size == size;
    }
    return count;
}

bool caller_meets(const Caller *caller, const Clause *when) {
    const Room *room = caller->room;
    const Arrival *arrival = caller->arrival;
    const Seated *last = room->taken > 0 ? &room->seated[room->taken - 1] : NULL;
    const AttributeSet fur = all_worn(arrival) & caller->catalogue->in_slot[SLOT_FUR];
    switch ((When)when->kind) {
    case WHEN_WEARS:
        return (all_worn(arrival) & when->attributes) != 0;
    case WHEN_LACKS:
        return (all_worn(arrival) & when->attributes) == 0;
    case WHEN_SIZE:
        return (int)arrival->size == when->number;
    case WHEN_THINGS_FROM:
        return things_worn(caller) >= when->number;
    case WHEN_THINGS_UP_TO:
        return things_worn(caller) <= when->number;
    case WHEN_SAME_SIZE:
        return last && last->arrival.size == arrival->size;
    case WHEN_OTHER_SIZE:
        return last && last->arrival.size != arrival->size;
    case WHEN_SAME_FUR:
        return last && (all_worn(&last->arrival) & fur);
    case WHEN_NEW_FUR:
        return wearers_inside(room, fur) == 0;
    case WHEN_FIRST_SEATS:
        return room->taken < when->number;
    case WHEN_LAST_SEATS:
        return room_empty_seats(room) <= when->number;
    case WHEN_LAST_CATS:
        return caller->cats_left <= when->number;
    case WHEN_METER_FROM:
        return room->meter / METER_POINT >= when->number;
    case WHEN_METER_UNDER:
        return room->meter / METER_POINT < when->number;
    case WHEN_AFTER_CRASHER:
        return last && last->crasher;
    case WHEN_BRIBE:
        return arrival->bribe > 0;
    default:
        return true;
    }
}

static int count_for(const Caller *caller, const Clause *per) {
    const Room *room = caller->room;
    switch ((Per)per->kind) {
    case PER_THING:
        return things_worn(caller);
    case PER_CAT_INSIDE:
        return room->taken;
    case PER_WEARER_INSIDE:
        return wearers_inside(room, per->attributes);
    case PER_SIZE_INSIDE:
        return sized_inside(room, (CatSize)per->number);
    case PER_EMPTY_SEAT:
        return room_empty_seats(room);
    case PER_FISH:
        return room->fish;
    case PER_TEN_METER:
        return room->meter / METER_POINT / 10;
    case PER_RESERVE:
        return int_max(room->meter / METER_POINT - ZONE_4X * caller->rules->meter.marker_every, 0);
    default:
        return 1;
    }
}

TagPart tag_part(const Card *card, int count) {
    const int64_t boost = (int64_t)card->effects[EFFECT_BOOST] * count;
    return (TagPart){(int64_t)card->effects[EFFECT_ADD] * count,
                     boost > 0 ? THOUSAND + boost : card->effects[EFFECT_MULTIPLY]};
}

static TagPart part_of(const Held *held, const Caller *caller) {
    const Card *card = &held->card;
    const bool waiting = card->kind == CARD_FAVOUR && held->guests_left == 0;
    if (!card_prices_tags(card) || held->off || waiting ||
        (card->grows != GROWS_GUEST && !caller_meets(caller, &card->when))) {
        return (TagPart){0};
    }
    return tag_part(card,
                    card->grows != GROWS_NEVER ? held->growth : count_for(caller, &card->per));
}

Tag tag_price(const Caller *caller) {
    Tag tag = {.cover = night_cover(caller->rules, caller->arrival)};
    for (int place = 0; place < HAND_SIZE; place++) {
        const TagPart part = part_of(&caller->room->hand.at[place], caller);
        tag.parts[place] = part;
        tag.acting |= (HandSet)(part.adds > 0 || part.times_milli > 0) << place;
    }
    tag.value = tag_sum(&tag, tag.acting);
    return tag;
}

// Each multiplier adds three decimals, and all are kept so that their order cannot matter.
typedef struct {
    int64_t whole;
    int count;
    int thousandths[HAND_SIZE]; // the digits of the fraction in base 1000, the last first
} Exact;

static void multiply(Exact *number, int64_t milli) {
    int64_t carry = 0;
    for (int i = 0; i < number->count; i++) {
        carry += number->thousandths[i] * milli;
        number->thousandths[i] = (int)(carry % THOUSAND);
        carry /= THOUSAND;
    }
    carry += number->whole % THOUSAND * milli;
    number->thousandths[number->count++] = (int)(carry % THOUSAND);
    number->whole = points_add(points_times(number->whole / THOUSAND, milli), carry / THOUSAND);
}

static void multiply_by_those(Exact *number, const Tag *tag, HandSet places, int64_t least,
                              int64_t most) {
    for (HandSet left = places; left; left &= left - 1) {
        const int64_t milli = tag->parts[__builtin_ctz(left)].times_milli;
        if (milli >= least && milli <= most) {
            multiply(number, milli);
        }
    }
}

int64_t tag_sum(const Tag *tag, HandSet places) {
    Exact sum = {.whole = tag->cover};
    for (HandSet left = places; left; left &= left - 1) {
        sum.whole = points_add(sum.whole, tag->parts[__builtin_ctz(left)].adds);
    }
    // Those that lower it go first, as a sum that had saturated would come down from the wrong
    // place.
    multiply_by_those(&sum, tag, places, 1, THOUSAND - 1);
    multiply_by_those(&sum, tag, places, THOUSAND, INT64_MAX);
    return sum.whole;
}

int hand_staff_count(const Hand *hand) {
    int count = 0;
    while (count < STAFF_SLOTS && card_exists(&hand->at[HAND_STAFF + count].card)) {
        count++;
    }
    return count;
}
