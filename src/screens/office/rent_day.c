#include "menu.h"
#include "screens.h"
#include "view/pictures.h"

typedef struct {
    Screen screen;
    LiveGame *game;
} Office;

static void go(Office *office, Ui *ui) {
    live_game_deal(office->game);
    ui_go(ui, (Route){runner_playing(&office->game->display.runner) ? TO_CONTINUE : TO_RESULTS,
                      .id = office->game->id});
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    if (input_pressed(input, BUTTON_CONFIRM)) {
        go((Office *)screen, ui);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    (void)elapsed;
    if (((Office *)screen)->game->bot && screen->age > 2) {
        go((Office *)screen, ui);
    }
}

static void draw(Screen *screen, Ui *ui) {
    (void)screen;
    picture_place(ui->canvas, PICTURE_OFFICE);
}

Screen *rent_day_screen(LiveGame *game) {
    static const ScreenKind kind = {"rent day", .take = take, .update = update, .draw = draw,
                                    .takes_scene = true};
    Office *office = screen_new(&kind, sizeof *office);
    office->game = game;
    return &office->screen;
}
