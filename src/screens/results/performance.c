// Inside the club, before the report: a headliner who has been let in takes the stage.
#include "menu.h"
#include "screens.h"
#include "story.h"
#include "view/widgets.h"

static const float performance_seconds = 7.5f;

typedef struct {
    Screen screen;
    Headliner star;
} Performance;

static void take(Screen *screen, Ui *ui, const Input *input) {
    (void)screen;
    if (button_used(input, BUTTON_CONFIRM | BUTTON_BACK, canvas_window(ui->canvas))) {
        stack_pop(&ui->stack);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    (void)elapsed;
    if (screen->age > performance_seconds) {
        stack_pop(&ui->stack);
    }
}

static void draw(Screen *screen, Ui *ui) {
    if (screen->on_top) {
        performance_draw(ui->canvas, &((Performance *)screen)->star, &ui->scene.sparks,
                         screen->age);
        hint_draw(ui->canvas, (Box){20, 660, 180, 40}, BUTTON_CONFIRM, phrase("Go on"));
    }
}

Screen *performance_screen(Ui *ui, const Headliner *star) {
    static const ScreenKind kind = {"performance", .take = take, .update = update, .draw = draw,
                                    .takes_scene = true};
    Performance *performance = screen_new(&kind, sizeof *performance);
    performance->star = *star;
    scene_celebrate(&ui->scene);
    sound_set_zone(ui->sound, ZONE_4X);
    sound_play_tune(ui->sound, headliner_tune(star->trick));
    return &performance->screen;
}
