#include "menu.h"

#include "view/comfort.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/pictures.h"

enum { HEADING_HEIGHT = 48, LEAD_HEIGHT = 48 };

static const Box sheet = {16, 14, 992, 692};

static Box item_box(const Menu *menu, int item) {
    Box items = box_inset(PAPER_SHEET, 8, 4);
    cut_top(&items, HEADING_HEIGHT - 4);
    return list_row(menu->area.w > 0 ? menu->area : items, item, menu->count,
                    menu->count > 6 ? 6 : 18, 54);
}

Box sheet_slot(SheetSlot slot) {
    Box foot = {SHEET_BODY.x, SHEET_BODY.y + SHEET_BODY.h + 14, SHEET_BODY.w, 46};
    const Box back = cut_left(&foot, 200);
    const Box action = cut_right(&foot, 300);
    return slot == SLOT_BACK ? back : slot == SLOT_ACTION ? action : box_inset(foot, 28, 0);
}

Box sheet_body_under_lead(void) {
    Box body = SHEET_BODY;
    cut_top(&body, LEAD_HEIGHT);
    return body;
}

void sheet_lead_draw(Canvas *canvas, Phrase sentence) {
    Box body = box_inset(SHEET_BODY, 8, -6);
    prose_draw(canvas, cut_top(&body, LEAD_HEIGHT), text_plain(TEXT_BODY, LILAC, ALIGN_LEFT),
               sentence);
}

bool points_at(const Input *input, Box box) {
    return (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) &&
           box_holds(box, input->pointer);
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
    menu->selected = (menu->selected + step + menu->count) % menu->count;
    for (int i = 0; i < menu->count; i++) {
        if (i != menu->selected && points_at(input, item_box(menu, i))) {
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

static void draw_item(const Menu *menu, Canvas *canvas, int item, float shift) {
    const ButtonLook look = item == menu->selected ? (ButtonLook){VIOLET, GOLD, 0, false}
                                                   : (ButtonLook){PAPER_SHADE, INK, 0, false};
    button_draw(canvas, box_moved(item_box(menu, item), shift, 0), look, menu->labels[item]);
}

void menu_draw_items(const Menu *menu, Canvas *canvas) {
    for (int i = 0; i < menu->count; i++) {
        draw_item(menu, canvas, i, 0);
    }
    pointer_draw(canvas, item_box(menu, menu->selected));
}

void menu_draw(const Menu *menu, Canvas *canvas, Phrase heading, float age) {
    Box paper = box_inset(PAPER_SHEET, 8, 2);
    label_draw(canvas, cut_top(&paper, HEADING_HEIGHT), text_centred(TEXT_BODY, PENCIL), heading);
    canvas_clip(canvas, PAPER_SHEET);
    for (int i = 0; i < menu->count; i++) {
        const float away =
            1 - ease_out(comfort_moves(canvas) ? progress(age - 0.025f * (float)i, 0, 0.18f) : 1);
        draw_item(menu, canvas, i, away * PAPER_SHEET.w);
    }
    canvas_unclip(canvas);
    pointer_draw(canvas, item_box(menu, menu->selected));
    hint_draw(canvas, CLIPBOARD_FOOT, BUTTON_CONFIRM, phrase("Choose"));
}

// How far the second lies from the first in that direction, with anything off to the side counted
// heavily. It is infinite for one that is not that way at all.
static float distance_along(Box from, Box to, Point direction) {
    const Point one = box_centre(from);
    const Point other = box_centre(to);
    const bool across = direction.x != 0;
    const float along = (other.x - one.x) * direction.x + (other.y - one.y) * direction.y;
    const float aside = fabsf(across ? other.y - one.y : other.x - one.x);
    const float gap = along - (across ? from.w + to.w : from.h + to.h) / 2;
    const float miss = fmaxf(aside - (across ? from.h + to.h : from.w + to.w) / 2 + 4, 0);
    return gap < -1 ? INFINITY : gap + 8 * miss + aside / 50;
}

int focus_moved(Ui *ui, const Input *input, const Box *boxes, int count, int focus) {
    const Point direction = {(float)(input_pressed_or_held(input, BUTTON_RIGHT) -
                                     input_pressed_or_held(input, BUTTON_LEFT)),
                             (float)(input_pressed_or_held(input, BUTTON_DOWN) -
                                     input_pressed_or_held(input, BUTTON_UP))};
    float nearest = INFINITY;
    int found = focus;
    for (int i = 0; i < count; i++) {
        const float distance = input->kind == INPUT_PRESS && input->buttons & BUTTONS_TO_STEER
                                   ? distance_along(boxes[focus], boxes[i], direction)
                                   : INFINITY;
        found = points_at(input, boxes[i]) || distance < nearest ? i : found;
        nearest = fminf(nearest, distance);
    }
    if (found != focus) {
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    }
    return found;
}

bool sheet_left(Ui *ui, const Input *input) {
    const bool left = button_used(input, BUTTON_BACK, sheet_slot(SLOT_BACK));
    if (left) {
        sound_play(ui->sound, CUE_MENU_BACK, 0);
        stack_pop(&ui->stack);
    }
    return left;
}

bool sheet_take(Ui *ui, const Input *input) {
    const bool acted =
        !sheet_left(ui, input) && button_used(input, BUTTON_CONFIRM, sheet_slot(SLOT_ACTION));
    if (acted) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    }
    return acted;
}

bool cards_take(Ui *ui, const Input *input, Box (*card_box)(int card), int count, int *selected) {
    *selected =
        int_clamp(*selected + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT), 0, count - 1);
    for (int card = 0; card < count; card++) {
        *selected = points_at(input, card_box(card)) ? card : *selected;
    }
    return sheet_take(ui, input) || button_used(input, 0, card_box(*selected));
}

bool sheet_extra_used(Ui *ui, const Input *input, Button button) {
    const bool used = button_used(input, button, sheet_slot(SLOT_EXTRA));
    if (used) {
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    }
    return used;
}

void sheet_extra_draw(Canvas *canvas, Button button, Phrase label) {
    button_draw(canvas, sheet_slot(SLOT_EXTRA), (ButtonLook){VIOLET, WHITE, button, false}, label);
}

void slide_in(Ui *ui, const Screen *screen) {
    const float height = STAGE_HEIGHT - canvas_window(ui->canvas).y;
    ui->canvas->shift.y = height * (stack_presence(&ui->stack, screen) - 1);
}

void sheet_hide_club(Ui *ui, const Screen *screen) {
    canvas_fill(ui->canvas, canvas_window(ui->canvas), PLUM, stack_presence(&ui->stack, screen));
}

Box sheet_begin(Ui *ui, const Screen *screen, Phrase title, Phrase action) {
    Canvas *canvas = ui->canvas;
    const TextStyle style = text_left(TEXT_TITLE, WHITE);
    slide_in(ui, screen);
    Box inside = box_inset(card_draw(canvas, sheet, PINK), 2, 0);
    Box head = cut_top(&inside, SHEET_BODY.y - inside.y - 4);
    picture_draw(canvas, PICTURE_PAW, box_centre(cut_left(&head, 52)));
    label_draw(canvas, cut_left(&head, text_width(canvas, style, title) + 24), style, title);
    if (screen->on_top || screen == ui->stack.departing) {
        button_draw(canvas, sheet_slot(SLOT_BACK), (ButtonLook){VIOLET, WHITE, BUTTON_BACK, false},
                    phrase("Back"));
        if (action.text[0] != '\0') {
            button_draw(canvas, sheet_slot(SLOT_ACTION),
                        (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false}, action);
        }
    }
    return head;
}
