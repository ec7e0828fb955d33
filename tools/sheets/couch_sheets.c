#include "page.h"
#include "sheets.h"
#include "shots.h"

enum { SEED = 3, PICTURES = 6 };

static void watch_bots(Rig *rig, const char *folder, const Mode *mode, double seconds_apart) {
    Page page = page_new(2, PICTURES / 2, STAGE_WIDTH * 3 / 4, STAGE_HEIGHT * 3 / 4);
    char name[32];
    rig_play(rig, (Plan){mode, .seeded = true, .seed = SEED,
                         .bot = bot_roster_find(&rig->data.bots, "veteran"),
                         .players[1] =
                             rival_player(&rig->data.rivals.items[rig->data.rivals.count / 2])});
    for (int i = 0; i < PICTURES; i++) {
        rig_wait(rig, seconds_apart);
        page_add(&page, draw_with_all_art(rig), NULL);
    }
    page_save(&page, folder, mode->id, SIGHT_COLOUR);
    while (!runner_over(&rig->app.game.display.runner)) {
        rig_wait(rig, 0.1);
    }
    snprintf(name, sizeof name, "%s-end", mode->id);
    still(rig, folder, name, 0.8);
    snprintf(name, sizeof name, "%s-results", mode->id);
    still(rig, folder, name, 3);
    rig_go(rig, (Route){.to = TO_REPLAY});
    snprintf(name, sizeof name, "%s-replay", mode->id);
    still(rig, folder, name, 20);
}

void draw_couch_sheets(Rig *rig, const char *folder) {
    launch_with_records(rig, folder);
    rig_open_lobby(rig, &versus_mode);
    still(rig, folder, "couch-empty", 0.5);
    rig_press_with(rig, SIDES_ON_KEYBOARD.of[0], BUTTON_CONFIRM);
    rig_press_with(rig, (Grip){GRIP_PAD, DEVICE_PLAYSTATION, .pad = 1}, BUTTON_CONFIRM);
    still(rig, folder, "couch-full", 0.5);
    watch_bots(rig, folder, &versus_mode, 6.3);
    watch_bots(rig, folder, &co_op_mode, 33.2);
}
