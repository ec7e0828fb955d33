// The street and the club, lit for a zone of the meter.
#pragma once

#include "core/meter.h"
#include "view/canvas.h"
#include "view/colours.h"

// The lights hold each zone for a while. A meter that hovers on a marker would otherwise flash them
// more than the three times a second that WCAG 2.3.1 allows.
typedef struct {
    Zone zone;
    Zone zone_before;
    float age;  // of the present lights, in seconds
    float hour; // past 10 PM, as the sky shows it
} Club;

Club club_start(Zone zone);

// Returns whether the lights changed.
bool club_update(Club *club, Zone wanted, float seconds);

// Fills the window.
void club_draw(const Club *club, Canvas *canvas);
void club_draw_sign(Canvas *canvas, Zone zone);

// In its place, for a player who wants no scenery.
void club_draw_plain(const Club *club, Canvas *canvas);

// In its place, when the power is out.
void club_draw_blackout(Canvas *canvas);

static inline Colour zone_colour(Zone zone) {
    static const Colour colours[ZONE_COUNT] = {CORAL, LIME, CYAN, PINK, GOLD};
    return colours[zone];
}
