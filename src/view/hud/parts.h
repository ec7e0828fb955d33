// The parts of the HUD, a file each. One that the run's rules do not call for draws nothing.
#pragma once

#include "view/hud.h"
#include "view/queue.h"

// Score, meter, multiplier and combo.
void top_strip_draw(const Hud *hud, Canvas *canvas, const Run *run);

// What a call came to, at the cat's feet, and over its head the reason for a wrong one. When the
// cat has gone, the reason stays a while on the clipboard's clip, in place of its heading.
void callout_draw(const Hud *hud, Canvas *canvas, const Rules *rules);
bool callout_is_on_clip(const Hud *hud, const Rules *rules);

// For one of two doors: only the headline, and that over the cat's feet.
void callout_draw_brief(const Hud *hud, Canvas *canvas, const Rules *rules);

// Its multiplier, its next step, and the one thing that resets it.
void chain_draw(const Hud *hud, Canvas *canvas, const Run *run);

// What there is to go for, over the street: an entourage, Happy Hour, and before the door opens the
// pay table.
void offers_draw(const Hud *hud, Canvas *canvas, const Run *run, Queue queue);
bool offers_show_pay_table(const Hud *hud, const Run *run);

// What guests hand over as they go in. Catnip and gifts ask nothing of the player, and are shown in
// the doorway. A tip is beside the cat, where the eyes already are.
void presents_draw(const Hud *hud, Canvas *canvas, const Run *run);

// Progress to a night's three stars, the price of the cat at the door, the headliner's act and the
// rush-hour timer. The toy mouse goes among the scenery, behind the cats.
void night_draw(const Hud *hud, Canvas *canvas, const Run *run, Queue queue);
void night_draw_mouse(const Hud *hud, Canvas *canvas, const Run *run);

// How long the cat at the door will wait, in a rush hour.
void patience_draw(Canvas *canvas, const Run *run, Box gauge);

// Words beside the cat at the door, for a player who finds the pictures hard to tell apart.
void name_tags_draw(Canvas *canvas, const CatPose *pose);
