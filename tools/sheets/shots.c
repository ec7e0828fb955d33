#include "shots.h"

#include "page.h"

#include <stdlib.h>

enum { STRIP_FRAMES = 9 };

void launch_with_records(Rig *rig, const char *folder) {
    Path records;
    snprintf(records.text, sizeof records.text, "%s/records-XXXXXX", folder);
    rig_launch(rig, mkdtemp(records.text) ? records.text : "");
}

SDL_Surface *draw_with_all_art(Rig *rig) {
    rig_draw(rig); // asks for the art that is made on demand
    canvas_wait_for_art(&rig->canvas);
    return rig_draw(rig);
}

void still(Rig *rig, const char *folder, const char *name, double after_seconds) {
    Page page = page_new(1, 1, rig->frame->w, rig->frame->h);
    rig_wait(rig, after_seconds);
    page_add(&page, draw_with_all_art(rig), NULL);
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
