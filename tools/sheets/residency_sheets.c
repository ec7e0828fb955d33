#include "page.h"
#include "sheets.h"
#include "shots.h"

#include <string.h>

enum { SEED = 3, GUESTS_PICTURED = 5 };

static bool shows(const Rig *rig, const char *screen) {
    return strcmp(rig_screen(rig), screen) == 0;
}

// Frames are drawn now and then, as nothing moves until the curtain has risen.
static void watch(Rig *rig, double seconds) {
    if (rig->app.ui.curtain == 1) {
        rig_draw(rig);
    }
    rig_wait(rig, seconds);
}

static void watch_through(Rig *rig, const char *screen) {
    while (shows(rig, screen)) {
        watch(rig, 0.1);
    }
}

static void picture(Rig *rig, Page *page) {
    page_add(page, draw_with_all_art(rig), NULL);
}

static void picture_night(Rig *rig, Page *page) {
    const Run *run = run_display_run(&rig->app.game.display);
    while (shows(rig, "play") && run->state.seating.room.taken < GUESTS_PICTURED) {
        watch(rig, 0.1);
    }
    watch(rig, 0.4);
    picture(rig, page);
    watch_through(rig, "play");
}

static void picture_between_nights(Rig *rig, Page *page) {
    watch(rig, 2);
    watch(rig, 2.2);
    picture(rig, page);
    watch_through(rig, "rent day");
    watch(rig, 1.2);
    picture(rig, page);
    watch_through(rig, "office");
}

void draw_residency_sheets(Rig *rig, const char *folder) {
    launch_with_records(rig, folder);
    rig_play(rig, (Plan){&residency_mode, DIFFICULTY_NORMAL, .seeded = true, .seed = SEED,
                         .bot = bot_roster_find(&rig->data.bots, "expert")});
    for (int week = 1; shows(rig, "play"); week++) {
        Page page = page_new(3, WEEK_NIGHTS, STAGE_WIDTH / 2, STAGE_HEIGHT / 2);
        char name[32];
        for (int night = 0; night < WEEK_NIGHTS && shows(rig, "play"); night++) {
            picture_night(rig, &page);
            picture_between_nights(rig, &page);
        }
        snprintf(name, sizeof name, "residency-week-%d", week);
        page_save(&page, folder, name, SIGHT_COLOUR);
    }
    still(rig, folder, "residency-results", 3);
}
