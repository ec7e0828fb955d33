// The things in the back office that the player can point at, and where each one stands. The
// scenery in assets/art/office is drawn around the same figures.
#pragma once

#include "platform/input.h"
#include "playthrough/playthrough.h"
#include "render/geometry.h"

typedef enum {
    SPOT_OFFER, // its index is the offer's
    SPOT_BELL,
    SPOT_POSTER, // the poster's
    SPOT_SATURDAY,
    SPOT_HELD, // a place in the hand
    SPOT_KEPT, // a card that stays for the whole run: the manager, a hardship or a refit
} SpotKind;

typedef struct {
    SpotKind kind;
    int index;
    const Card *card; // borrowed from the playthrough; NULL where there is none
    Box box;          // with its label
    Point feet;       // of its picture
    float scale;
} Spot;

enum { SPOTS_MAX = OFFERS + 1 + POSTER_COUNT + 1 + HAND_TWIST + SETUP_CARDS_MAX, NO_SPOT = -1 };

// In reading order. Only those of the last kind come and go.
typedef struct {
    int count;
    Spot at[SPOTS_MAX];
} Spots;

static const Box KEPT_SHELF = {10, 662, 626, 52};

void spots_lay_out(Spots *spots, const Playthrough *playthrough);

// Each gives NO_SPOT if there is none.
int spots_find(const Spots *spots, SpotKind kind, int index);
int spots_under(const Spots *spots, Point pointer);

// Left and right go round its row, and up and down to the nearest that way.
int spots_beside(const Spots *spots, int from, Buttons way);

// What kind of card belongs in an offer's or a held card's spot, even if it is empty.
CardKind spot_card_kind(const Spot *spot);
