// On a touch screen, the two calls lie under the thumbs, at the window's lower corners.
#pragma once

#include "view/canvas.h"

// It reaches well past what is drawn, as the player's eyes are on the cat.
Box thumb_pad_reach(const Canvas *canvas, bool lets_in);

void thumb_pads_draw(Canvas *canvas);
