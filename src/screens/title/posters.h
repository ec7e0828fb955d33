// The posters on the title's wall: what each shows and says, and where it leads.
#pragma once

#include "screens.h"
#include "screens/title.h"

Route poster_route(TitleItem item, const SaveQueue *saves, int today);

void poster_draw(Ui *ui, const GameData *data, const SaveQueue *saves, TitleItem item, Box rest,
                 bool selected);
