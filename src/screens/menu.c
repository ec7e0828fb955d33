#include "menu.h"

#include "view/comfort.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/pictures.h"

static const Box back_button = {40, 640, 190, 46};
static const Box extra_button = {297, 640, 340, 46};
static const Box action_button = {704, 640, 280, 46};

static Box item_box(const Menu *menu, int item) {
    const float step = fminf(72, 448 / (float)menu->count);
    return (Box){PAPER_SHEET.x + 8, PAPER_SHEET.y + 54 + step * (float)item, PAPER_SHEET.w - 16,
                 fminf(54, step - 8)};
}

int step_taken(Ui *ui, const Input *input, Buttons back, Buttons forward) {
    const int step = input_pressed_or_held(input, forward) - input_pressed_or_held(input, back);
    if (step != 0) {
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    }
    return step;
}

bool button_used(const Input *input, Buttons buttons, Box box) {
    return input_pressed(input, buttons) ||
           (input->kind == INPUT_CLICK && box_holds(box, input->pointer));
}

void menu_add(Menu *menu, int id, Phrase label) {
    menu->ids[menu->count] = id;
    menu->labels[menu->count++] = label;
}

int menu_take(Menu *menu, Ui *ui, const Input *input) {
    if (menu->count == 0) {
        return NO_CHOICE;
    }
    const int step = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    const bool pointing = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    menu->selected = (menu->selected + step + menu->count) % menu->count;
    for (int i = 0; pointing && i < menu->count; i++) {
        if (i != menu->selected && box_holds(item_box(menu, i), input->pointer)) {
            menu->selected = i;
            sound_play(ui->sound, CUE_MENU_MOVE, 0);
        }
    }
    if (!button_used(input, BUTTON_CONFIRM, item_box(menu, menu->selected))) {
        return NO_CHOICE;
    }
    sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    return menu->ids[menu->selected];
}

void menu_draw(const Menu *menu, Canvas *canvas, Phrase heading, float age) {
    const float middle = box_centre(PAPER_SHEET).x;
    text_draw(canvas, (Point){middle, PAPER_SHEET.y + 26},
              (TextStyle){TEXT_BODY, PENCIL, ALIGN_CENTRE, LETTERS_BOLD}, heading);
    canvas_clip(canvas, PAPER_SHEET);
    for (int i = 0; i < menu->count; i++) {
        const float away =
            1 - ease_out(comfort_moves(canvas) ? progress(age - 0.025f * (float)i, 0, 0.18f) : 1);
        const Box box = box_moved(item_box(menu, i), away * PAPER_SHEET.w, 0);
        const ButtonLook look = i == menu->selected ? (ButtonLook){VIOLET, GOLD, 0, false}
                                                    : (ButtonLook){PAPER_SHADE, INK, 0, false};
        button_draw(canvas, box, look, menu->labels[i]);
    }
    canvas_unclip(canvas);
    const Box chosen = item_box(menu, menu->selected);
    picture_draw(canvas, PICTURE_PAW,
                 (Point){chosen.x - 2 - 7 * bounce(canvas->beats), box_centre(chosen).y});
    hint_draw(canvas, (Point){middle, 682}, BUTTON_CONFIRM, phrase("Choose"));
}

bool sheet_left(Ui *ui, const Input *input) {
    const bool left = button_used(input, BUTTON_BACK, back_button);
    if (left) {
        sound_play(ui->sound, CUE_MENU_BACK, 0);
        stack_pop(&ui->stack);
    }
    return left;
}

bool sheet_take(Ui *ui, const Input *input) {
    const bool acted = !sheet_left(ui, input) && button_used(input, BUTTON_CONFIRM, action_button);
    if (acted) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    }
    return acted;
}

bool cards_take(Ui *ui, const Input *input, Box (*card_box)(int card), int count, int *selected) {
    const bool pointing = input->kind == INPUT_POINT || input->kind == INPUT_CLICK;
    *selected =
        int_clamp(*selected + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT), 0, count - 1);
    for (int card = 0; pointing && card < count; card++) {
        *selected = box_holds(card_box(card), input->pointer) ? card : *selected;
    }
    return sheet_take(ui, input) || button_used(input, 0, card_box(*selected));
}

bool sheet_extra_used(Ui *ui, const Input *input, Button button) {
    const bool used = button_used(input, button, extra_button);
    if (used) {
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    }
    return used;
}

void sheet_extra_draw(Canvas *canvas, Button button, Phrase label) {
    button_draw(canvas, extra_button, (ButtonLook){VIOLET, WHITE, button, false}, label);
}

void slide_in(Ui *ui, const Screen *screen) {
    const float height = STAGE_HEIGHT - canvas_window(ui->canvas).y;
    ui->canvas->shift.y = height * (stack_presence(&ui->stack, screen) - 1);
}

void sheet_begin(Ui *ui, const Screen *screen, Phrase title, Phrase action) {
    slide_in(ui, screen);
    sheet_draw(ui->canvas, title);
    if (!screen->on_top && screen != ui->stack.departing) {
        return;
    }
    button_draw(ui->canvas, back_button, (ButtonLook){VIOLET, WHITE, BUTTON_BACK, false},
                phrase("Back"));
    if (action.text[0] != '\0') {
        button_draw(ui->canvas, action_button, (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false},
                    action);
    }
}
