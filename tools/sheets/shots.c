#include "shots.h"

#include "page.h"

enum { STRIP_FRAMES = 9 };

void still(Rig *rig, const char *folder, const char *name, double after_seconds) {
    Page page = page_new(1, 1, rig->frame->w, rig->frame->h);
    rig_wait(rig, after_seconds);
    rig_draw(rig); // asks for the art that is made on demand
    canvas_wait_for_art(&rig->canvas);
    page_add(&page, rig_draw(rig), NULL);
    page_save(&page, folder, name, SIGHT_DEUTERANOPIA);
}

void strip(Rig *rig, const char *folder, const char *name, double seconds_apart) {
    Page page = page_new(3, STRIP_FRAMES / 3, rig->frame->w / 2, rig->frame->h / 2);
    for (int i = 0; i < STRIP_FRAMES; i++) {
        page_add(&page, rig_draw(rig), NULL);
        rig_wait(rig, seconds_apart);
    }
    page_save(&page, folder, name, SIGHT_COLOUR);
}
