// The places on the stage that more than one part of the view must agree on. The scenery in
// assets/art is drawn around the same figures.
#pragma once

#include "render/geometry.h"

static const Point DOOR_SPOT = {560, 592};           // the feet of the cat at the door
static const Box ALCOVE = {390, 104, 340, 488};      // the arch that it stands in
static const Box PAPER_SHEET = {764, 134, 228, 502}; // the clipboard's, below the clip
static const Box DOORWAY = {1030, 118, 232, 372};    // through which the dance floor is seen
static const Box SIGN_PLACE = {12, 102, 336, 182};   // whatever hangs here covers the sign whole
static const Box REFUSE_BUTTON = {128, 660, 240, 50};
static const Box PAUSE_BUTTON = {74, 662, 46, 46};
static const Box ADMIT_BUTTON = {752, 660, 240, 50};

// Where the list is torn, each player has a no and a yes.
static inline Box answer_button(int player, bool yes) {
    return (Box){(player == 0 ? 28.0f : 748.0f) + (yes ? 176.0f : 0.0f), 660, 168, 50};
}

// The club's wall. The open street lies to the left of it.
enum { STREET_EDGE = 343 };
