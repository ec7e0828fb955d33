#include "sheets.h"
#include "shots.h"

#include <stdlib.h>
#include <string.h>

// One call in every `wrong_every` is wrong.
static void play_to_the_end(Rig *rig, double seconds_a_cat, int wrong_every) {
    for (int call = 1; rig_call(rig, call % wrong_every != 0); call++) {
        rig_wait(rig, seconds_a_cat);
    }
}

static void draw_first_visit(Rig *rig, const char *folder) {
    still(rig, folder, "screen-title", 3);
    rig_choose(rig, ITEM_CLASSIC);
    still(rig, folder, "screen-difficulty", 1);
    rig_choose(rig, ITEM_HELP);
    still(rig, folder, "screen-how-to-play", 1);
    rig_choose(rig, ITEM_BOARD);
    rig_call(rig, true);
    still(rig, folder, "screen-tutorial", 2);
    for (int i = 1; i < rig->data.basics.lessons.script.count; i++) {
        rig_call(rig, true);
    }
    still(rig, folder, "screen-tutorial-end", 1.5);
    rig_press(rig, BUTTON_CONFIRM);
    still(rig, folder, "screen-count-in", 0.5);
    rig_call(rig, true);
    rig_press(rig, BUTTON_PAUSE);
    still(rig, folder, "screen-pause", 1);
    rig_press(rig, BUTTON_PAUSE);
}

static void draw_other_modes(Rig *rig, const char *folder) {
    for (int day = 0; day < 3; day++) {
        rig->app.ui.unix_time += (int64_t)24 * 60 * 60;
        rig_play(rig, (Plan){.mode = &daily_mode});
        play_to_the_end(rig, 1.2, 9 + day);
    }
    still(rig, folder, "screen-daily-result", 1);
    rig_press(rig, BUTTON_CONFIRM);
    rig_open_lobby(rig, &daily_mode);
    still(rig, folder, "screen-daily", 1);
    rig_press(rig, BUTTON_CONFIRM);
    for (int i = 0; i < 20; i++) {
        rig_call(rig, true);
    }
    still(rig, folder, "screen-daily-retry", 0.5);
    rig_open_lobby(rig, &practice_mode);
    rig_press(rig, BUTTON_RIGHT);
    still(rig, folder, "screen-practice", 1);
    rig_press(rig, BUTTON_CONFIRM);
    rig_call(rig, true);
    still(rig, folder, "screen-practising", 0.5);
    rig_choose(rig, ITEM_HISTORY);
    still(rig, folder, "screen-history", 1);
    rig_choose(rig, ITEM_SCORES);
    rig_press(rig, BUTTON_DOWN);
    still(rig, folder, "screen-high-scores-chosen", 1);
    rig_press(rig, BUTTON_CONFIRM);
    still(rig, folder, "screen-run-report", 1.5);
    rig_press(rig, BUTTON_CONFIRM);
    for (int i = 0; i < 5; i++) {
        rig_press(rig, BUTTON_DOWN);
    }
    still(rig, folder, "screen-replay", 1.8);
    rig_press(rig, BUTTON_AGAIN);
    rig_call(rig, true);
    still(rig, folder, "screen-race", 6);
    rig_choose(rig, ITEM_CHALLENGE);
    still(rig, folder, "screen-challenge", 1);
    rig_choose(rig, ITEM_CREDITS);
    still(rig, folder, "screen-credits", 1);
    rig_go(rig, (Route){.to = TO_TITLE});
    still(rig, folder, "screen-title-played", 1);
    still(rig, folder, "screen-attract", 40);
    still(rig, folder, "screen-attract-tables", 18);
}

// Catches each tip, until the run is as wanted.
static void play_greedily(Rig *rig, bool (*wanted)(const RunState *state)) {
    while (!wanted(&rig->run.state) && rig->run.state.ending == ENDING_NONE) {
        if (rig->run.state.tips.aloft > 0) {
            rig_press(rig, BUTTON_UP);
        } else {
            rig_wait(rig, 0.8);
            rig_call(rig, true);
        }
    }
}

static bool has_tuna_aloft(const RunState *state) {
    return state->tips.aloft > 0 && state->tips.streak >= FISH_TUNA;
}

static bool has_entourage(const RunState *state) {
    return state->entourage.cats_left > 0;
}

static bool has_four_cats_behind(const RunState *state) {
    return state->calls >= 4;
}

static bool has_full_meter(const RunState *state) {
    return state->meter > 110 * METER_POINT;
}

static bool is_over(const RunState *state) {
    return state->ending != ENDING_NONE;
}

static void draw_after_hours(Rig *rig, const char *folder) {
    rig_open_lobby(rig, &after_hours_mode);
    still(rig, folder, "screen-after-hours", 1);
    rig_press(rig, BUTTON_CONFIRM);
    play_greedily(rig, has_four_cats_behind);
    still(rig, folder, "after-hours-tutorial", 0.7);
    rig_press(rig, BUTTON_PAUSE);
    rig_cat_is_vip(rig);
    play_greedily(rig, has_tuna_aloft);
    still(rig, folder, "after-hours-tip", 0.5);
    rig_press(rig, BUTTON_UP);
    strip(rig, folder, "strip-catch", 0.08);
    play_greedily(rig, has_entourage);
    still(rig, folder, "after-hours-entourage", 0.6);
    still(rig, folder, "after-hours-chain-broken", 2.7);
    play_greedily(rig, is_over);
    still(rig, folder, "after-hours-report", 3);
}

static void draw_house_rules(Rig *rig, const char *folder) {
    rig_open_lobby(rig, &house_mode);
    still(rig, folder, "screen-house-rules", 1);
    rig_press(rig, BUTTON_AGAIN);
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_RIGHT);
    still(rig, folder, "screen-mixer", 1);
    Path path;
    Error error;
    if (path_join(&path, rig->asset_folder, "rules/house/happy-hour.ini", &error)) {
        rig_give(rig, (Input){INPUT_DROP, .path = path.text});
    }
    rig_press(rig, BUTTON_CONFIRM);
    rig_cat_is_vip(rig);
    play_greedily(rig, has_full_meter);
    still(rig, folder, "happy-hour-offer", 0.5);
    rig_press(rig, BUTTON_DOWN);
    rig_call(rig, true);
    still(rig, folder, "happy-hour", 0.5);
}

void draw_screen_sheets(Rig *rig, const char *folder) {
    launch_with_records(rig, folder);
    draw_first_visit(rig, folder);
    play_to_the_end(rig, 1.4, 12);
    rig_type(rig, "ME");
    still(rig, folder, "screen-initials", 0.5);
    rig_press(rig, BUTTON_CONFIRM);
    for (int run = 0; run < TABLE_PLACES; run++) {
        rig_play(rig, (Plan){.mode = &classic_mode, .difficulty = DIFFICULTY_EASY});
        play_to_the_end(rig, 1 + run * 0.2, 14 - run);
        if (strcmp(rig_screen(rig), "initials") == 0) {
            rig_press(rig, BUTTON_CONFIRM);
        }
        if (run == TABLE_PLACES - 2) {
            still(rig, folder, "screen-high-scores", 1);
        }
    }
    if (strcmp(rig_screen(rig), "high scores") == 0) {
        rig_press(rig, BUTTON_BACK);
    }
    rig->canvas.device = DEVICE_PLAYSTATION;
    still(rig, folder, "screen-game-over", 1);
    rig->canvas.device = DEVICE_KEYBOARD;
    draw_other_modes(rig, folder);
    draw_after_hours(rig, folder);
    draw_house_rules(rig, folder);
}

static void call_until(Rig *rig, bool vip) {
    while (rig_cat_is_vip(rig) != vip && rig_call(rig, true)) {
        rig_wait(rig, 0.7);
    }
    rig_wait(rig, 0.7);
}

static void draw_zones(Rig *rig, const char *folder) {
    char name[16];
    while (rig->app.ui.scene.club.zone < ZONE_4X && rig_call(rig, true)) {
        rig_wait(rig, 0.3);
    }
    strip(rig, folder, "strip-zone-up", 0.1);
    while (rig->run.state.calls < 22 && rig_call(rig, true)) {
        rig_wait(rig, 0.4);
    }
    still(rig, folder, "zone-4", 0.1);
    while (!rig->run.state.queue[0].brings_list && rig_call(rig, true)) {
    }
    strip(rig, folder, "strip-new-list", 0.17);
    for (int zone = ZONE_3X; zone >= ZONE_DANGER; zone--) {
        while ((int)rig->app.ui.scene.club.zone > zone) {
            rig_wait(rig, 0.1);
        }
        snprintf(name, sizeof name, "zone-%d", zone);
        still(rig, folder, name, 1.6);
    }
}

void draw_motion_sheets(Rig *rig, const char *folder) {
    static const char *const names[2][2] = {{"strip-crasher", "strip-snubbed"},
                                            {"strip-bounced", "strip-admitted"}};
    rig_launch(rig, "");
    rig_play(
        rig,
        (Plan){.difficulty = DIFFICULTY_HARD, .seeded = true, .seed = 4, .mode = &classic_mode});
    for (int right = 1; right >= 0; right--) {
        for (int vip = 1; vip >= 0; vip--) {
            call_until(rig, vip);
            rig_call(rig, right);
            strip(rig, folder, names[right][vip], right ? 0.07 : 0.17);
        }
    }
    rig_play(
        rig,
        (Plan){.difficulty = DIFFICULTY_HARD, .seeded = true, .seed = 7, .mode = &classic_mode});
    draw_zones(rig, folder);
}
