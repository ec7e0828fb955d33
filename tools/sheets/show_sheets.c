#include "page.h"
#include "sheets.h"
#include "shots.h"

#include <string.h>

static Page film(int rows) {
    return page_new(3, rows, STAGE_WIDTH / 2, STAGE_HEIGHT / 2);
}

static void shoot(Rig *rig, Page *page, double after_seconds) {
    rig_wait(rig, after_seconds);
    page_add(page, draw_with_all_art(rig), NULL);
}

static void draw_classic_night(Rig *rig, const char *folder) {
    enum { HOURS = 12 };
    Page page = film(HOURS / 3);
    rig_play(rig, (Plan){&classic_mode, DIFFICULTY_EASY, .seeded = true, .seed = 7});
    for (int hour = 0; hour < HOURS; hour++) {
        while (rig->run.state.calls < hour * rig->run.setup.rules.list.every + 6 &&
               rig_call(rig, true)) {
            rig_wait(rig, 0.4);
        }
        shoot(rig, &page, 0.7);
    }
    page_save(&page, folder, "show-classic", SIGHT_DEUTERANOPIA);
}

static void draw_headliner(Rig *rig, const char *folder, int venue) {
    Page page = film(3);
    char name[32];
    rig_play(rig, (Plan){&tour_mode, DIFFICULTY_NORMAL, .night = (venue + 1) * NIGHTS_A_VENUE - 1});
    rig_wait(rig, 4);
    while (rig->run.state.night.guests < night_quota(&rig->run.setup.rules) &&
           rig_call(rig, true)) {
        rig_wait(rig, 0.2);
    }
    shoot(rig, &page, 1);
    shoot(rig, &page, 1.2);
    shoot(rig, &page, 1.8);
    for (int calls = 0; strcmp(rig_screen(rig), "play") == 0; calls++) {
        rig_cat_is_vip(rig);
        if (calls == 2 || calls == 8 || calls == 14) {
            shoot(rig, &page, 0.6);
        }
        rig_call(rig, calls != 3);
        if (calls == 3) {
            shoot(rig, &page, 0.4);
        }
        rig_wait(rig, 0.1);
    }
    shoot(rig, &page, 2);
    shoot(rig, &page, 9);
    snprintf(name, sizeof name, "show-headliner-%d", venue + 1);
    page_save(&page, folder, name, SIGHT_DEUTERANOPIA);
}

static void draw_finale(Rig *rig, const char *folder) {
    Page page = film(2);
    rig_go(rig, (Route){.to = TO_ENDING});
    for (int i = 0; i < 6; i++) {
        draw_with_all_art(rig);
        draw_with_all_art(rig);
        shoot(rig, &page, 1.5);
        rig_press(rig, BUTTON_CONFIRM);
    }
    page_save(&page, folder, "show-finale", SIGHT_COLOUR);
}

// Every unlock is worn once.
static void draw_unlocks(Rig *rig, const char *folder) {
    const Awards *awards = &rig->data.awards;
    Page page = film(3);
    rig_choose(rig, ITEM_AWARDS);
    still(rig, folder, "screen-awards", 1);
    rig_go(rig, (Route){.to = TO_GUEST_BOOK});
    still(rig, folder, "screen-guest-book", 1);
    rig_press(rig, BUTTON_BACK);
    rig_press(rig, BUTTON_CONFIRM);
    still(rig, folder, "screen-dressing-room", 1);
    for (int i = 0; i < awards->count; i++) {
        award_bests_raise(&rig->saves.progress.awards, awards->items[i].id, awards->items[i].goal);
    }
    for (int turn = 0; turn < 9; turn++) {
        int seen[DRESS_KINDS] = {0};
        for (const Award *award = awards->items; award < awards->items + awards->count; award++) {
            if (seen[award->unlock.kind]++ == turn) {
                memcpy(rig->saves.habits.dress.awards[award->unlock.kind], award->id,
                       AWARD_ID_SIZE);
            }
        }
        shoot(rig, &page, 0.3);
    }
    page_save(&page, folder, "show-unlocks", SIGHT_COLOUR);
    rig_press(rig, BUTTON_BACK);
    still(rig, folder, "screen-awards-earned", 1);
}

void draw_show_sheets(Rig *rig, const char *folder) {
    launch_with_records(rig, folder);
    draw_classic_night(rig, folder);
    for (int venue = 0; venue < VENUES; venue++) {
        draw_headliner(rig, folder, venue);
    }
    draw_finale(rig, folder);
    draw_unlocks(rig, folder);
}
