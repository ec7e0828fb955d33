#include "playthrough/awards.h"

#include <stdio.h>
#include <string.h>

const char *const dress_kind_ids[DRESS_KINDS] = {"hat", "outfit", "sign", "floor", "record"};

// The count if there is none.
static int find_best(const AwardBests *bests, const char *id) {
    int index = 0;
    while (index < bests->count && strcmp(bests->items[index].id, id) != 0) {
        index++;
    }
    return index;
}

int64_t award_bests_get(const AwardBests *bests, const char *id) {
    const int index = find_best(bests, id);
    return index < bests->count ? bests->items[index].best : 0;
}

void award_bests_raise(AwardBests *bests, const char *id, int64_t value) {
    const int index = find_best(bests, id);
    if (index == COUNT_OF(bests->items) || strlen(id) >= AWARD_ID_SIZE ||
        value <= award_bests_get(bests, id)) {
        return;
    }
    bests->count = int_max(bests->count, index + 1);
    snprintf(bests->items[index].id, AWARD_ID_SIZE, "%s", id);
    bests->items[index].best = value;
}

void award_bests_merge(AwardBests *bests, const AwardBests *others) {
    for (int i = 0; i < others->count; i++) {
        award_bests_raise(bests, others->items[i].id, others->items[i].best);
    }
}

const Award *awards_find(const Awards *awards, const char *id) {
    for (int i = 0; i < awards->count; i++) {
        if (strcmp(awards->items[i].id, id) == 0) {
            return &awards->items[i];
        }
    }
    return NULL;
}

AwardStanding award_standing(const Award *award, const AwardBests *bests) {
    const int64_t best = award_bests_get(bests, award->id);
    const bool earned = best >= award->goal;
    return (AwardStanding){earned ? award->goal : (int)best, award->goal, earned};
}

bool manager_is_open(const Card *manager, const Awards *awards, const AwardBests *bests) {
    const Award *award = awards_find(awards, manager->award.text);
    return !award || award_standing(award, bests).earned;
}

int awards_earned(const Awards *awards, const AwardBests *bests) {
    int earned = 0;
    for (int i = 0; i < awards->count; i++) {
        earned += award_standing(&awards->items[i], bests).earned;
    }
    return earned;
}

Dress dress_earned(Dress chosen, const Awards *awards, const AwardBests *bests) {
    for (DressKind kind = 0; kind < DRESS_KINDS; kind++) {
        const Award *award = awards_find(awards, chosen.awards[kind]);
        if (!award || !award_unlocks(award, kind) || !award_standing(award, bests).earned) {
            chosen.awards[kind][0] = '\0';
        }
    }
    return chosen;
}

bool guest_has_signed(const Guest *guest, const AwardBests *bests) {
    return award_bests_get(bests, guest->key) > 0;
}

int guests_signed(const GuestBook *book, const AwardBests *bests) {
    int count = 0;
    for (int i = 0; i < book->count; i++) {
        count += guest_has_signed(&book->items[i], bests);
    }
    return count;
}
