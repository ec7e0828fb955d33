// The parts of the HUD, a file each. One that the run's rules do not call for draws nothing.
#pragma once

#include "view/hud.h"
#include "view/queue.h"

// Score, meter, multiplier and combo.
void top_strip_draw(const Hud *hud, Canvas *canvas, const Run *run);

// What a call came to, at the cat's feet, and over its head the reason for a wrong one. The reason
// moves aside with the cat's portrait as it leaves, so that it is never taken for the next cat's.
void callout_draw(const Hud *hud, Canvas *canvas, const Rules *rules);
bool callout_gives_reason(const Hud *hud);

// For one of two doors: only the headline, and that over the cat's feet.
void callout_draw_brief(const Hud *hud, Canvas *canvas, const Rules *rules);

// Its multiplier, its next step, and the one thing that resets it.
void chain_draw(const Hud *hud, Canvas *canvas, const Run *run);

// What there is to go for, over the street: an entourage, Happy Hour, and the pay table, which
// hangs in place of the club's sign.
void offers_draw(const Hud *hud, Canvas *canvas, const Run *run, Queue queue);
void offers_draw_pay_table(const Hud *hud, Canvas *canvas, const Rules *rules);
bool offers_cover_the_sign(const Run *run);

// What guests hand over as they go in: catnip, gifts, and tips in the air. All of it is shown in
// the doorway, clear of the cat and the list.
void presents_draw(const Hud *hud, Canvas *canvas, const Run *run);

// How far a tip that is in the air has come, from 0 to 1.
float tip_flown(const Run *run, int tip);

// Progress to a night's three stars, the price of the cat at the door, the headliner's act and the
// rush-hour timer. The toy mouse goes among the scenery, behind the cats.
void night_draw(const Hud *hud, Canvas *canvas, const Run *run, Queue queue);
void night_draw_mouse(const Hud *hud, Canvas *canvas, const Run *run);

// How long the cat at the door will wait, in a rush hour.
void patience_draw(Canvas *canvas, const Run *run, Box gauge);

// Words beside the cat at the door, for a player who finds the pictures hard to tell apart.
void name_tags_draw(Canvas *canvas, const CatPose *pose);
