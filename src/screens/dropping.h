// A file dropped on the window: a replay is watched, and rules go on the shelf.
#pragma once

#include "screens/app.h"

void dropping_take(App *app, const char *path);
