#include "screens.h"

Screen *couch_screen(Ui *ui, const GameData *data, SaveQueue *saves, Plan plan) {
    (void)ui;
    return extras_screen(data, saves, plan);
}
