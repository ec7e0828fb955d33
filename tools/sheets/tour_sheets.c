#include "page.h"
#include "sheets.h"
#include "shots.h"

#include <string.h>

// Something that only this night shows, if it has such a thing, is at the door.
static bool is_telling(const Run *run) {
    const RunState *state = &run->state;
    if (run->setup.rules.night.trick != TRICK_NONE) {
        return state->night.phase >= 2 && state->queue[0].role != ROLE_GUEST;
    }
    if (run->setup.rules.night.mouse_at > 0) {
        return state->night.mouse == MOUSE_PEEKING;
    }
    return state->calls >= 14 &&
           (state->calls >= 24 || state->queue[0].partner || state->queue[0].role == ROLE_REGULAR ||
            (state->queue[0].size != SIZE_CAT && run->setup.rules.twist.pair_percent == 0));
}

static void play_night(Rig *rig, Page *page) {
    bool pictured = false;
    while (strcmp(rig_screen(rig), "play") == 0) {
        rig_cat_is_vip(rig);
        rig_wait(rig, 0.6);
        if (!pictured && is_telling(&rig->run)) {
            page_add(page, rig_draw(rig), NULL);
            pictured = true;
        }
        if (rig->run.state.night.mouse == MOUSE_PEEKING) {
            rig_press(rig, BUTTON_UP);
        }
        rig_call(rig, true);
    }
    rig_wait(rig, 11);
}

static void draw_venue(Rig *rig, const char *folder, int venue) {
    Page cards = page_new(2, NIGHTS_A_VENUE / 2, STAGE_WIDTH * 3 / 4, STAGE_HEIGHT * 3 / 4);
    Page nights = page_new(2, NIGHTS_A_VENUE / 2, STAGE_WIDTH * 3 / 4, STAGE_HEIGHT * 3 / 4);
    char name[32];
    rig_open_lobby(rig, &tour_mode);
    snprintf(name, sizeof name, "tour-%d-map", venue + 1);
    still(rig, folder, name, 1);
    for (int night = 0; night < NIGHTS_A_VENUE; night++) {
        rig_press(rig, BUTTON_CONFIRM);
        rig_wait(rig, 1);
        page_add(&cards, rig_draw(rig), NULL);
        rig_press(rig, BUTTON_CONFIRM);
        play_night(rig, &nights);
    }
    snprintf(name, sizeof name, "tour-%d-report", venue + 1);
    still(rig, folder, name, 0);
    snprintf(name, sizeof name, "tour-%d-cards", venue + 1);
    page_save(&cards, folder, name, SIGHT_COLOUR);
    snprintf(name, sizeof name, "tour-%d-nights", venue + 1);
    page_save(&nights, folder, name, SIGHT_DEUTERANOPIA);
}

void draw_tour_sheets(Rig *rig, const char *folder) {
    rig_launch(rig, "");
    for (int venue = 0; venue < VENUES; venue++) {
        draw_venue(rig, folder, venue);
    }
    rig_open_lobby(rig, &marathon_mode);
    still(rig, folder, "screen-marathon", 1);
}
