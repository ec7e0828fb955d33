// One visit to the back office: what is pointed at, and what is still moving. office.c takes the
// input, and the files beside it draw.
#pragma once

#include "playthrough/hindsight.h"
#include "playthrough/office.h"
#include "spots.h"
#include "view/sparks.h"
#include "view/widgets.h"

// A card on its way from the shop to its place.
typedef struct {
    Spot from;
    int to;
    float age; // seconds, as are all the ages here
} Flight;

typedef struct {
    const Playthrough *playthrough;
    Spots spots;
    int focus;
    int making_room_for; // the spot of an offer, while the player picks what it replaces
    bool has_hindsight;  // of the focus
    Hindsight hindsight;
    float focus_age;
    float refusal_age;
    float ring_age; // or the visit's, until the bell is rung
    float fish_age;
    Flight flight;
    Sparks sparks;
} Visit;

static const Box OFFICE_MENU_BUTTON = {16, 14, 150, 44};
static const Box DESK_BUTTON = {808, 654, 442, 44};

// With nothing pointed at.
void visit_start(Visit *visit, const Playthrough *playthrough);

void visit_update(Visit *visit, float seconds);

// Works out the hindsight of the focus, if it has one and that is not known yet.
void visit_look_back(Visit *visit);

// The next night, if that poster were booked now.
RunSetup visit_next_night(const Visit *visit, int poster);

// Whether the spot can be pointed at. While room is being made, only what could give way can.
bool visit_allows(const Visit *visit, const Spot *spot);

// The fish that are lacking for a card with no room, if the dearest of its kind is sold for it.
int visit_least_shortfall(const Visit *visit, const Card *wanted);

// The scenery and the staff, which the landlord sees too.
void room_draw_sofa(const Visit *visit, Canvas *canvas);

void room_draw_shop(const Visit *visit, Canvas *canvas);
void board_draw(const Visit *visit, Canvas *canvas);
void ledger_draw(const Visit *visit, Canvas *canvas);
void desk_draw(const Visit *visit, Canvas *canvas);

static inline const Residency *visit_residency(const Visit *visit) {
    return &visit->playthrough->residency;
}

static inline const Spot *visit_focus(const Visit *visit) {
    return visit->focus == NO_SPOT ? NULL : &visit->spots.at[visit->focus];
}
