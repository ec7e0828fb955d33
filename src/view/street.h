// The life of the open street, to the left of the club.
#pragma once

#include "core/meter.h"
#include "view/canvas.h"

void street_draw(Canvas *canvas, Zone zone);
