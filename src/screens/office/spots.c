#include "spots.h"

#include "view/art.h"
#include "view/boxes.h"
#include "view/cards.h"

enum { KEPT_WIDTH = 50 };

typedef struct {
    Point feet;
    float scale;
    float label; // how far it reaches below the feet
} Stand;

static const Stand offer_stands[OFFERS] = {
    {{370, 372}, CARD_LARGE, 72}, {{560, 372}, CARD_LARGE, 72}, {{750, 372}, CARD_LARGE, 72},
    {{76, 198}, 0.44f, 36},       {{196, 198}, 0.44f, 36},      {{136, 368}, 0.44f, 36},
};

static const Stand hand_stands[HAND_TWIST] = {
    {{80, 630}, CARD_SMALL, 26},  {{202, 630}, CARD_SMALL, 26}, {{324, 630}, CARD_SMALL, 26},
    {{446, 630}, CARD_SMALL, 26}, {{568, 630}, CARD_SMALL, 26}, {{712, 538}, 0.42f, 16},
    {{712, 666}, 0.42f, 16},
};

static void add(Spots *spots, Spot spot) {
    spots->at[spots->count++] = spot;
}

static void add_standing(Spots *spots, SpotKind kind, int index, const Card *card, Stand stand) {
    const float width = 0.92f * CARD_PICTURE_WIDTH * fmaxf(stand.scale, CARD_SMALL);
    const float height = 0.96f * CARD_PICTURE_HEIGHT * stand.scale;
    const Box box = {stand.feet.x - width / 2, stand.feet.y - height, width, height + stand.label};
    add(spots, (Spot){kind, index, card, box, stand.feet, stand.scale});
}

static const Card *card_or_null(const PlaythroughSetup *setup, int card) {
    return card == NO_CARD ? NULL : setup_card(setup, card);
}

static void add_shop(Spots *spots, const Residency *residency, const PlaythroughSetup *setup) {
    for (int i = 0; i < OFFERS; i++) {
        const int offer = (OFFER_FAVOURS + i) % OFFERS;
        add_standing(spots, SPOT_OFFER, offer, card_or_null(setup, residency->offers[offer]),
                     offer_stands[offer]);
    }
    add(spots, (Spot){SPOT_BELL, .box = {848, 240, 98, 168}, .feet = {895, 310}});
    for (int poster = 0; poster < POSTER_COUNT; poster++) {
        const Box box = box_column((Box){968, 176, 286, 158}, poster, POSTER_COUNT, 10);
        const Card *twist = poster == POSTER_TWIST ? card_or_null(setup, residency->twist) : NULL;
        if (twist || poster == POSTER_PLAIN) {
            add(spots,
                (Spot){SPOT_POSTER, poster, twist, box, point_moved(box_foot(box), 0, -54), 0.44f});
        }
    }
    if (residency->saturday != NO_CARD) {
        add(spots, (Spot){SPOT_SATURDAY, .card = setup_card(setup, residency->saturday),
                          .box = {968, 342, 286, 48}});
    }
}

static void add_kept(Spots *spots, const Holdings *holdings, const PlaythroughSetup *setup) {
    const int first = spots->count;
    add(spots, (Spot){SPOT_KEPT, .card = setup_manager(setup)});
    for (int i = 0; i < setup->level - 1 && deck_card_of_kind(setup->deck, CARD_HARDSHIP, i); i++) {
        add(spots, (Spot){SPOT_KEPT, .card = deck_card_of_kind(setup->deck, CARD_HARDSHIP, i)});
    }
    for (int card = 0; card < setup_card_count(setup); card++) {
        if (holdings->refitted[card]) {
            add(spots, (Spot){SPOT_KEPT, .card = setup_card(setup, card)});
        }
    }
    Box rest = box_inset(KEPT_SHELF, 6, 2);
    const float width = fminf(KEPT_WIDTH, rest.w / (float)(spots->count - first));
    for (int i = first; i < spots->count; i++) {
        Spot *spot = &spots->at[i];
        spot->index = i - first;
        spot->box = cut_left(&rest, width);
        spot->feet = box_foot(spot->box);
        spot->scale = width / CARD_PICTURE_WIDTH;
    }
}

void spots_lay_out(Spots *spots, const Playthrough *playthrough) {
    const Holdings *holdings = &playthrough->residency.holdings;
    spots->count = 0;
    add_shop(spots, &playthrough->residency, &playthrough->setup);
    for (int place = 0; place < HAND_TWIST; place++) {
        const Card *card = &holdings->hand.at[place].card;
        add_standing(spots, SPOT_HELD, place, card_exists(card) ? card : NULL, hand_stands[place]);
    }
    add_kept(spots, holdings, &playthrough->setup);
}

int spots_find(const Spots *spots, SpotKind kind, int index) {
    for (int i = 0; i < spots->count; i++) {
        if (spots->at[i].kind == kind && spots->at[i].index == index) {
            return i;
        }
    }
    return NO_SPOT;
}

int spots_under(const Spots *spots, Point pointer) {
    for (int i = 0; i < spots->count; i++) {
        if (box_holds(spots->at[i].box, pointer)) {
            return i;
        }
    }
    return NO_SPOT;
}

static int row_of(const Spot *spot) {
    return int_max((int)spot->kind, SPOT_SATURDAY);
}

static int along_row(const Spots *spots, int from, int step) {
    int to = from;
    do {
        to = (to + step + spots->count) % spots->count;
    } while (row_of(&spots->at[to]) != row_of(&spots->at[from]));
    return to;
}

// Only what lies wholly beyond its middle counts, so that a row of unequal heights is left at once.
static int across_rows(const Spots *spots, int from, float down) {
    const Point start = box_centre(spots->at[from].box);
    int nearest = from;
    float least = INFINITY;
    for (int i = 0; i < spots->count; i++) {
        const Box box = spots->at[i].box;
        const Point to = box_centre(box);
        const float ahead = down * (to.y - start.y);
        const float distance = ahead + 2 * fabsf(to.x - start.x);
        if (ahead > fmaxf(box.h, spots->at[from].box.h) / 2 && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

int spots_beside(const Spots *spots, int from, Buttons way) {
    if (way & (BUTTON_LEFT | BUTTON_RIGHT)) {
        return along_row(spots, from, way & BUTTON_LEFT ? -1 : 1);
    }
    return across_rows(spots, from, way & BUTTON_UP ? -1 : 1);
}

CardKind spot_card_kind(const Spot *spot) {
    if (spot->kind == SPOT_HELD) {
        return spot->index < HAND_FAVOURS ? CARD_STAFF : CARD_FAVOUR;
    }
    return spot->index < OFFER_FAVOURS ? CARD_STAFF
           : spot->index < OFFER_REFIT ? CARD_FAVOUR
                                       : CARD_REFIT;
}
