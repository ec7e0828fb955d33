// What the title shows when it is left alone: a bot playing, and then the tables.
#include "play/shift.h"
#include "routes.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/widgets.h"

#include <stdlib.h>

static const float demonstration_seconds = 36;
static const float table_seconds = 4; // each

typedef struct {
    Screen screen;
    Shift shift;
    Screen *tables; // only drawn; NULL until the demonstration is over
    int tables_shown;
} Attract;

static void take(Screen *screen, App *app, const Input *input) {
    (void)screen;
    if (input_pressed(input, BUTTON_CONFIRM)) {
        play_classic(app, app->ledger->profile.difficulty);
    } else if (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK ||
               input->kind == INPUT_POINT) {
        stack_pop(&app->stack);
    }
}

static void show_next_table(Attract *attract, App *app) {
    const float age = attract->tables ? attract->tables->age : 0; // only the first slides in
    const TableId table =
        table_id(mode_id(MODE_CLASSIC), (Difficulty)attract->tables_shown++, false);
    free(attract->tables);
    attract->tables = scores_screen(app, table, 0);
    attract->tables->age = age;
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    Attract *attract = (Attract *)screen;
    if (screen->age >= demonstration_seconds + table_seconds * DIFFICULTY_COUNT) {
        stack_pop(&app->stack);
    } else if (screen->age >=
               demonstration_seconds + table_seconds * (float)attract->tables_shown) {
        show_next_table(attract, app);
    } else if (attract->tables) {
        attract->tables->age += elapsed.seconds;
    } else {
        runner_advance(&attract->shift.runner, elapsed.nanoseconds);
    }
    shift_update(&attract->shift, elapsed.seconds);
}

static void draw(Screen *screen, App *app) {
    const Attract *attract = (Attract *)screen;
    shift_draw(&attract->shift, (Showing){shift_queue(&attract->shift), true});
    if (attract->tables) {
        attract->tables->kind->draw(attract->tables, app);
    }
    button_draw(app->canvas, box_moved(ADMIT_BUTTON, -8, -14 - 5 * bounce(app->canvas->beats)),
                (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false}, phrase("Your turn"));
}

static void leave(Screen *screen, App *app) {
    (void)app;
    free(((Attract *)screen)->tables);
}

Screen *attract_screen(App *app) {
    static const ScreenKind kind = {"attract",    .take = take,   .update = update,
                                    .draw = draw, .close = leave, .takes_scene = true};
    Attract *attract = screen_new(&kind, sizeof *attract);
    const BotRoster *bots = &app->data->bots;
    const BotStyle *expert = bot_roster_find(bots, "expert");
    const RunSetup setup = game_data_classic(app->data, DIFFICULTY_NORMAL, rng_next(&app->rng));
    Shift *shift = &attract->shift;
    shift_prepare(shift, app, &setup, shift_bot(shift, expert ? expert : bots->styles, setup.seed),
                  phrase("Demo"));
    shift->view.hud.caption = phrase("A bot is playing");
    runner_begin(&shift->runner);
    return &attract->screen;
}
