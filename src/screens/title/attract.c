// What the title shows when it is left alone: a bot playing, and then the tables.
#include "screens.h"
#include "screens/run_display.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/widgets.h"

#include <stdlib.h>

static const float demonstration_seconds = 27; // so that all is over before the game dozes
static const float table_seconds = 4;          // each

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    RunDisplay display;
    Screen *tables; // only drawn; NULL until the demonstration is over
    int tables_shown;
} Attract;

static void take(Screen *screen, Ui *ui, const Input *input) {
    const Attract *attract = (Attract *)screen;
    if (input_pressed(input, BUTTON_CONFIRM)) {
        ui_go(ui, (Route){TO_START, .plan = {&classic_mode,
                                             .difficulty = attract->saves->habits.difficulty}});
    } else if (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK ||
               input->kind == INPUT_POINT) {
        stack_pop(&ui->stack);
    }
}

static void show_next_table(Attract *attract) {
    const float age = attract->tables ? attract->tables->age : 0; // only the first slides in
    const TableId table = table_id(&classic_mode, (Difficulty)attract->tables_shown++, false);
    free(attract->tables);
    attract->tables = scores_screen(attract->data, attract->saves, table, 0);
    attract->tables->age = age;
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Attract *attract = (Attract *)screen;
    if (screen->age >= demonstration_seconds + table_seconds * DIFFICULTY_COUNT) {
        stack_pop(&ui->stack);
    } else if (screen->age >=
               demonstration_seconds + table_seconds * (float)attract->tables_shown) {
        show_next_table(attract);
    } else if (attract->tables) {
        attract->tables->age += elapsed.seconds;
    } else {
        runner_advance(&attract->display.runner, elapsed.nanoseconds);
    }
    run_display_update(&attract->display, elapsed.seconds);
}

static void draw(Screen *screen, Ui *ui) {
    const Attract *attract = (Attract *)screen;
    if (attract->tables && stack_presence(&ui->stack, attract->tables) == 1) {
        scene_draw_bare(&ui->scene, ui->canvas);
    } else {
        run_display_draw(&attract->display, run_display_showing(&attract->display));
    }
    if (attract->tables) {
        attract->tables->kind->draw(attract->tables, ui);
    }
    button_draw(ui->canvas, box_moved(ADMIT_BUTTON, -8, -14 - 5 * bounce(ui->canvas->beats)),
                (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false}, phrase("Your turn"));
}

static void leave(Screen *screen, Ui *ui) {
    (void)ui;
    free(((Attract *)screen)->tables);
}

Screen *attract_screen(Ui *ui, const GameData *data, const SaveQueue *saves) {
    static const ScreenKind kind = {"attract",    .take = take,   .update = update,
                                    .draw = draw, .close = leave, .takes_scene = true};
    Attract *attract = screen_new(&kind, sizeof *attract);
    const BotRoster *bots = &data->bots;
    const BotStyle *expert = bot_roster_find(bots, "expert");
    const Plan plan = {&classic_mode, DIFFICULTY_NORMAL, .seed = rng_next(&ui->rng)};
    RunDisplay *display = &attract->display;
    PlaythroughSetup setup;
    attract->data = data;
    attract->saves = saves;
    playthrough_set_up(&setup, &plan, &data->rulebook, &(Error){0});
    runner_start(&display->runner, &setup);
    runner_use_bot(&display->runner, 0, expert ? expert : bots->styles, plan.seed);
    run_display_attach(display, ui, &data->tour, phrase("Demo"), false);
    display->view.hud.caption = phrase("A bot is playing");
    runner_begin(&display->runner);
    return &attract->screen;
}
