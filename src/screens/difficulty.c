// Easy, Normal or Hard. The choice is remembered, and starts a run.
#include "menu.h"
#include "routes.h"
#include "view/motion.h"
#include "view/panel.h"

typedef struct {
    Screen screen;
    Difficulty selected;
} Choosing;

const char *difficulty_name(Difficulty difficulty) {
    static const char *const names[DIFFICULTY_COUNT] = {"Easy", "Normal", "Hard"};
    return names[difficulty];
}

static Box card_box(Difficulty difficulty) {
    return (Box){40 + 320 * (float)difficulty, 112, 304, 508};
}

static void take(Screen *screen, App *app, const Input *input) {
    Choosing *choosing = (Choosing *)screen;
    const int step = step_taken(app, input, BUTTON_LEFT | BUTTON_UP, BUTTON_RIGHT | BUTTON_DOWN);
    const bool pointing = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    choosing->selected = (Difficulty)int_clamp((int)choosing->selected + step, 0, DIFFICULTY_HARD);
    for (Difficulty each = DIFFICULTY_EASY; pointing && each < DIFFICULTY_COUNT; each++) {
        choosing->selected = box_holds(card_box(each), input->pointer) ? each : choosing->selected;
    }
    if (sheet_take(app, input) || button_used(input, 0, card_box(choosing->selected))) {
        app->ledger->profile.difficulty = choosing->selected;
        ledger_save_profile(app->ledger);
        stack_restart(&app->stack, usual_run_screen(app));
    }
}

static Phrase description(Difficulty difficulty) {
    switch (difficulty) {
    case DIFFICULTY_EASY:
        return phrase("A quiet Tuesday. The meter drains slowly.");
    case DIFFICULTY_NORMAL:
        return phrase("Friday night. The door as it should be.");
    default:
        return phrase("New Year's Eve. A quick door and a thirsty meter.");
    }
}

static void draw_card(App *app, Difficulty difficulty, bool selected) {
    static const Colour colours[DIFFICULTY_COUNT] = {LIME, CYAN, PINK};
    Canvas *canvas = app->canvas;
    const Box card = card_box(difficulty);
    const Point top = {box_centre(card).x, card.y};
    const Pairs *sizes = &app->data->classic[difficulty].list.sizes;

    const Pair last = sizes->items[sizes->count - 1];
    const Rivals *rivals = &app->data->rivals;
    const ScoreTable table = ledger_table(app->ledger, table_id("classic", difficulty, false));
    panel_draw(canvas, card, (PanelStyle){22, selected ? VIOLET : PLUM, GOLD, selected ? 5 : 0});
    text_draw(canvas, point_moved(top, 0, 46),
              (TextStyle){TEXT_TITLE, colours[difficulty], ALIGN_CENTRE, LETTERS_OUTLINED},
              phrase("%s", difficulty_name(difficulty)));
    if (rivals->count > 0) {
        const Rival *host = &rivals->items[(rivals->count - 1) * (int)difficulty / DIFFICULTY_HARD];
        CatPose pose = cat_idle(canvas, host->cat, point_moved(top, 0, 304), CAT_QUEUING,
                                selected ? FACE_JOY : FACE_CALM);
        pose.lift = selected ? 12 * bounce(canvas->beats) : 0;
        cat_draw_shadow(canvas, &pose);
        cat_draw(canvas, &pose);
    }
    text_draw_wrapped(canvas, point_moved(top, 0, 328), card.w - 32,
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
                      description(difficulty));
    figure_draw(canvas, point_moved(top, -76, 446), phrase("up to %d", last.good + last.bad),
                phrase("rows to read"));
    figure_draw(canvas, point_moved(top, 70, 446),
                phrase("%s", points_text(table.count > 0 ? table.entries[0].score : 0).text),
                phrase("your best"));
}

static void draw(Screen *screen, App *app) {
    const Choosing *choosing = (Choosing *)screen;
    sheet_begin(app, screen, phrase("Pick your night"),
                phrase("Play %s", difficulty_name(choosing->selected)));
    for (Difficulty each = DIFFICULTY_EASY; each < DIFFICULTY_COUNT; each++) {
        draw_card(app, each, each == choosing->selected);
    }
}

Screen *difficulty_screen(App *app) {
    static const ScreenKind kind = {"difficulty", .take = take, .draw = draw};
    Choosing *choosing = screen_new(&kind, sizeof *choosing);
    choosing->selected = app->ledger->profile.difficulty;
    return &choosing->screen;
}
