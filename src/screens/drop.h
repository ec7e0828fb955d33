// A file that is dropped on the window: a replay, house rules or an export.
#pragma once

#include "screens/app.h"

void drop_take(App *app, const char *path);
