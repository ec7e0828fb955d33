#include "page.h"
#include "sheets.h"

static void save_frame(Rig *rig, const char *folder, const char *name) {
    Page page = page_new(1, 1, rig->frame->w, rig->frame->h);
    page_add(&page, rig_draw(rig), NULL);
    page_save(&page, folder, name, SIGHT_COLOUR);
}

void draw_look_sheets(Rig *rig, const char *folder) {
    static const char *const names[LOOK_COUNT] = {"classic", "after-hours", "alley", "yacht",
                                                  "palace"};
    rig_launch(rig, "");
    for (Look look = 0; look < LOOK_COUNT; look++) {
        rig_play(rig, (Plan){.difficulty = DIFFICULTY_EASY,
                             .seeded = true,
                             .seed = 1 + (uint64_t)look,
                             .mode = &classic_mode});
        ui_set_look(&rig->app.ui, look);
        for (int call = 0; call < 3; call++) {
            rig_call(rig, true);
        }
        rig_wait(rig, 1);
        for (Zone zone = 0; zone < ZONE_COUNT; zone++) {
            char name[48];
            snprintf(name, sizeof name, "look-%s-%d", names[look], (int)zone);
            rig->app.ui.scene.club = club_start(zone);
            save_frame(rig, folder, name);
        }
    }
}
