#include "playthrough/drill.h"

#include <string.h>

enum {
    MISSED_MIN_MILLI = THOUSAND / 4,        // a miss that has faded below this is forgiven
    BENEFIT_OF_DOUBT_MILLI = 10 * THOUSAND, // or one miss in one sighting would top every list
};

// A tally has room for a whole catalogue.
static AttributeTally *tally_of(DrillTally *tally, const Attribute *attribute) {
    for (int i = 0; i < tally->count; i++) {
        if (strcmp(tally->items[i].id, attribute->id) == 0) {
            return &tally->items[i];
        }
    }
    AttributeTally *added = &tally->items[tally->count++];
    *added = (AttributeTally){0};
    memcpy(added->id, attribute->id, sizeof added->id);
    return added;
}

void drill_hear(DrillTally *tally, const Catalogue *catalogue, const Event *event) {
    // A VIP that was passed over may or may not have been recognised.
    if (event->kind != EVENT_CALL || event->call.passed_over) {
        return;
    }
    const AttributeSet *matched = event->call.verdict.matched;
    AttributeSet deciding = matched[SIDE_BANNED] ? matched[SIDE_BANNED] : matched[SIDE_VIP];
    for (; deciding; deciding &= deciding - 1) {
        AttributeTally *item = tally_of(tally, &catalogue->attributes[attribute_first(deciding)]);
        item->seen_milli += THOUSAND;
        item->missed_milli += event->call.right ? 0 : THOUSAND;
    }
}

// In millionths.
static int64_t miss_rate(const AttributeTally *item) {
    if (item->missed_milli < MISSED_MIN_MILLI) {
        return 0;
    }
    const int64_t seen = int_max(item->seen_milli, item->missed_milli);
    return (int64_t)item->missed_milli * THOUSAND * THOUSAND / (seen + BENEFIT_OF_DOUBT_MILLI);
}

// As a set, which is empty if nothing else was missed.
static AttributeSet worst_besides(AttributeSet picked, const DrillTally *tally,
                                  const Catalogue *catalogue) {
    AttributeSet worst = 0;
    int64_t worst_rate = 0;
    for (int i = 0; i < tally->count; i++) {
        const int attribute = catalogue_find(catalogue, tally->items[i].id);
        const int64_t rate = miss_rate(&tally->items[i]);
        if (attribute != NO_ATTRIBUTE && !(picked & attribute_bit(attribute)) &&
            rate > worst_rate) {
            worst = attribute_bit(attribute);
            worst_rate = rate;
        }
    }
    return worst;
}

AttributeSet drill_pick(const DrillTally *tally, const Catalogue *catalogue) {
    AttributeSet picked = 0;
    for (int i = 0; i < DRILL_ATTRIBUTES_MAX; i++) {
        picked |= worst_besides(picked, tally, catalogue);
    }
    return picked;
}
