#include "page.h"
#include "sheets.h"
#include "shots.h"

enum { OPTION_PAGES = 5, CELL_WIDTH = STAGE_WIDTH * 3 / 4, CELL_HEIGHT = STAGE_HEIGHT * 3 / 4 };

static void add_after(Page *page, Rig *rig, double seconds) {
    rig_wait(rig, seconds);
    page_add(page, rig_draw(rig), NULL);
}

static void draw_pages(Rig *rig, const char *folder) {
    Page page = page_new(2, 3, CELL_WIDTH, CELL_HEIGHT);
    rig_choose(rig, ITEM_OPTIONS);
    for (int i = 0; i < OPTION_PAGES; i++) {
        rig_press(rig, i == 0 ? 0 : BUTTON_AGAIN);
        rig_press(rig, BUTTON_DOWN);
        add_after(&page, rig, 0.5);
    }
    rig_press(rig, BUTTON_DOWN);
    rig_press(rig, BUTTON_CONFIRM);
    add_after(&page, rig, 0.5);
    page_save(&page, folder, "options", SIGHT_COLOUR);
}

static void draw_bindings(Rig *rig, const char *folder) {
    Page page = page_new(2, 2, CELL_WIDTH, CELL_HEIGHT);
    for (Device device = DEVICE_KEYBOARD; device <= DEVICE_NINTENDO; device++) {
        rig_choose(rig, ITEM_OPTIONS);
        rig->canvas.device = device;
        rig_press(rig, BUTTON_AGAIN);
        rig_press(rig, BUTTON_DOWN);
        rig_press(rig, device == DEVICE_KEYBOARD ? 0 : BUTTON_DOWN);
        rig_press(rig, BUTTON_CONFIRM);
        add_after(&page, rig, 0.5);
    }
    rig->canvas.device = DEVICE_KEYBOARD;
    page_save(&page, folder, "bindings", SIGHT_COLOUR);
}

static void draw_comforts(Rig *rig, const char *folder) {
    AccessibilitySettings *access = &rig->settings.accessibility;
    bool *const switches[] = {&access->flashes, &access->large_text, &access->attribute_words,
                              &rig->settings.assist.highlight_rows, &access->plain_background};
    Page page = page_new(2, 3, CELL_WIDTH, CELL_HEIGHT);
    rig_play(
        rig,
        (Plan){.difficulty = DIFFICULTY_NORMAL, .seeded = true, .seed = 7, .mode = &classic_mode});
    while (rig->run.state.calls < 40 && rig_call(rig, true)) {
        rig_wait(rig, 0.3);
    }
    for (int i = 0; i < COUNT_OF(switches); i++) {
        *switches[i] = !*switches[i];
        rig_call(rig, true);
        add_after(&page, rig, 0.9);
    }
    rig_press(rig, BUTTON_PAUSE);
    add_after(&page, rig, 0.9);
    page_save(&page, folder, "accessibility", SIGHT_DEUTERANOPIA);
}

void draw_option_sheets(Rig *rig, const char *folder) {
    rig_launch(rig, "");
    draw_pages(rig, folder);
    draw_bindings(rig, folder);
    draw_comforts(rig, folder);
}
