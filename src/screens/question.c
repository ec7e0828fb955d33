// Asks before something that cannot be undone. It opens on the answer that loses nothing.
#include "menu.h"
#include "screens.h"
#include "view/panel.h"

typedef struct {
    Screen screen;
    Question question;
    bool on_yes;
} Asking;

static void take(Screen *screen, Ui *ui, const Input *input) {
    Asking *asking = (Asking *)screen;
    const int step = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    asking->on_yes = step != 0 ? step > 0 : asking->on_yes;
    if (points_at(input, dialog_button_box(!asking->on_yes))) {
        asking->on_yes = !asking->on_yes;
    }
    const bool answered = button_used(input, BUTTON_CONFIRM, dialog_button_box(asking->on_yes));
    if (answered || input_pressed(input, BUTTON_BACK)) {
        sound_play(ui->sound, answered && asking->on_yes ? CUE_MENU_CONFIRM : CUE_MENU_BACK, 0);
        stack_pop(&ui->stack);
    }
    if (answered) {
        asking->question.answer(ui, asking->question.context, asking->on_yes);
    }
}

static void draw_answer(Canvas *canvas, const Asking *asking, bool yes) {
    const bool selected = yes == asking->on_yes;
    if (selected) {
        panel_draw(canvas, box_moved(box_grown(dialog_button_box(yes), 8), 0, 2),
                   (PanelStyle){PILL, NO_COLOUR, GOLD, 4});
    }
    button_draw(canvas, dialog_button_box(yes),
                (ButtonLook){yes ? RED : VIOLET, WHITE, selected ? BUTTON_CONFIRM : 0, false},
                yes ? asking->question.yes : asking->question.no);
}

static void draw(Screen *screen, Ui *ui) {
    const Asking *asking = (Asking *)screen;
    Block blocks[] = {
        block_text(text_centred(TEXT_TITLE, WHITE), asking->question.title),
        block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), asking->question.consequence),
    };
    Canvas *canvas = ui->canvas;
    canvas_fill(canvas, canvas_window(canvas), NIGHT, 0.7f * stack_presence(&ui->stack, screen));
    slide_in(ui, screen);
    dialog_draw(canvas, CORAL, blocks, COUNT_OF(blocks));
    draw_answer(canvas, asking, false);
    draw_answer(canvas, asking, true);
}

Screen *question_screen(Question question) {
    static const ScreenKind kind = {"question", .take = take, .draw = draw};
    Asking *asking = screen_new(&kind, sizeof *asking);
    asking->question = question;
    return &asking->screen;
}
