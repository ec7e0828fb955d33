// Words beside the cat at the door, for a player who finds the pictures hard to tell apart.
#pragma once

#include "view/cat.h"

void name_tags_draw(Canvas *canvas, const CatPose *pose);
