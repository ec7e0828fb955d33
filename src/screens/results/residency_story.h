// A finished Residency, told on its results card: how it ended, its nights against their rents, and
// who was on the sofa at the end.
#pragma once

#include "playthrough/playthrough.h"
#include "view/text.h"

Phrase residency_heading(const Playthrough *playthrough);

// It unrolls as `age` passes 0 seconds.
void residency_story_draw(const Playthrough *playthrough, Canvas *canvas, Box box, float age);
