// Classic's street, which follows the club's clock round from dusk to sunrise and on through the
// day.
#pragma once

#include "view/canvas.h"

// `hour` counts from 10 PM. The club's lights tint the sky, and in danger the city goes dark.
void sky_draw(Canvas *canvas, float hour, Zone zone);
