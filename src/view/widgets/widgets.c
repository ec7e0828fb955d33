#include "view/widgets.h"

#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { PROMPT_GAP = 10, BUTTON_DEPTH = 4, DIALOG_GAP = 20 };

static const Box dialog_buttons = {232, 410, 560, 54};

// Words that are too long for one line at any size take two, if the box is tall enough.
static void draw_prompted(Canvas *canvas, Box box, Button button, TextStyle style, Phrase words) {
    const float prompt = button ? prompt_width(canvas, button) + PROMPT_GAP : 0;
    style = text_fitted(canvas, style, words, box.w - prompt);
    const float width = prompt + text_width(canvas, style, words);
    Box rest = box_around(box_centre(box), fminf(width, box.w), box.h);
    if (button) {
        prompt_draw(canvas, (Point){rest.x, box_centre(rest).y}, button);
    }
    cut_left(&rest, prompt);
    if (width <= box.w) {
        text_draw(canvas, (Point){rest.x, box_centre(rest).y}, style, words);
    } else {
        style.align = ALIGN_CENTRE;
        prose_draw(canvas, rest, style, words);
    }
}

void hint_draw(Canvas *canvas, Box box, Button button, Phrase words) {
    draw_prompted(canvas, box, button, (TextStyle){TEXT_SMALL, WHITE, ALIGN_LEFT, LETTERS_OUTLINED},
                  words);
}

void button_draw(Canvas *canvas, Box box, ButtonLook look, Phrase label) {
    const Box face = box_moved(box, 0, look.pressed ? BUTTON_DEPTH : 0);
    panel_draw(canvas, box_moved(box, 0, BUTTON_DEPTH), (PanelStyle){.radius = PILL, .fill = INK});
    panel_draw(canvas, face, (PanelStyle){PILL, look.fill, look.pressed ? WHITE : INK, 3});
    draw_prompted(canvas, box_inset(face, 12, 0), look.prompt, text_left(TEXT_BODY, look.ink),
                  label);
}

void link_draw(Canvas *canvas, Box box, bool focused, Phrase label) {
    button_draw(canvas, box,
                focused ? (ButtonLook){GOLD, INK, BUTTON_CONFIRM, false}
                        : (ButtonLook){VIOLET, WHITE, 0, false},
                label);
}

void tab_draw(Canvas *canvas, Box box, bool lit, Phrase label) {
    panel_draw(canvas, box, (PanelStyle){14, lit ? GOLD : PLUM, lit ? WHITE : VIOLET, 2});
    prose_draw(canvas, box_inset(box, 4, 0), text_centred(TEXT_SMALL, lit ? INK : WHITE), label);
}

void tabs_lay_out(Canvas *canvas, Box row, const Phrase *labels, int count, Box *places) {
    enum { GAP = 5, PADDING = 16 };
    const float room = row.w - GAP * (float)(count - 1);
    float needed = 0;
    for (int i = 0; i < count; i++) {
        places[i].w = text_width(canvas, text_centred(TEXT_CRAMPED, WHITE), labels[i]) + PADDING;
        needed += places[i].w;
    }
    for (int i = 0; i < count; i++) {
        places[i] = cut_left(&row, places[i].w * room / needed);
        cut_left(&row, GAP);
    }
}

void arrow_draw(Canvas *canvas, Box box, Picture arrow, Colour fill) {
    panel_draw(canvas, box, (PanelStyle){PILL, fill, LILAC, 2});
    picture_draw(canvas, arrow, box_centre(box));
}

void gauge_draw(Canvas *canvas, Box box, float fullness) {
    panel_draw(canvas, box, (PanelStyle){PILL, NIGHT, LILAC, 2});
    canvas_clip(canvas, (Box){box.x, box.y, box.w * fullness, box.h});
    panel_draw(canvas, box, (PanelStyle){.radius = PILL, .fill = CYAN});
    canvas_unclip(canvas);
}

void pointer_draw(Canvas *canvas, Box row) {
    picture_draw(canvas, PICTURE_PAW,
                 (Point){row.x - 2 - 7 * bounce(canvas->beats), box_centre(row).y});
}

Box card_draw(Canvas *canvas, Box box, Colour edge) {
    panel_draw(canvas, box, (PanelStyle){26, NIGHT, edge, 4});
    return box_inset(box, 22, 14);
}

Box tile_draw(Canvas *canvas, Box box, bool selected) {
    panel_draw(canvas, box, (PanelStyle){22, selected ? VIOLET : PLUM, GOLD, selected ? 5 : 0});
    return box_inset(box, 16, 12);
}

Box choice_card_draw(Canvas *canvas, Box box, bool selected, Phrase name, Colour colour) {
    Box rest = box_inset(tile_draw(canvas, box, selected), 0, 8);
    label_put(canvas, &rest, (TextStyle){TEXT_TITLE, colour, ALIGN_CENTRE, LETTERS_OUTLINED}, name);
    return rest;
}

void row_draw(Canvas *canvas, Box box, bool selected) {
    panel_draw(canvas, box, (PanelStyle){14, selected ? VIOLET : PLUM, GOLD, selected ? 3 : 0});
}

void dialog_draw(Canvas *canvas, Colour edge, Block *blocks, int count) {
    const float height =
        column_height(canvas, dialog_buttons.w, blocks, count) + DIALOG_GAP * (float)(count + 1);
    const Box text = {dialog_buttons.x, dialog_buttons.y - height, dialog_buttons.w, height};
    card_draw(
        canvas,
        box_inset((Box){text.x, text.y, text.w, height + dialog_buttons.h + DIALOG_GAP}, -40, -14),
        edge);
    column_draw(canvas, text, blocks, count);
}

Box dialog_button_box(int index) {
    return box_column(dialog_buttons, index, 2, 32);
}

float figures_height(const Canvas *canvas) {
    return text_height(canvas, TEXT_LARGE) + text_height(canvas, TEXT_SMALL);
}

void figures_draw(Canvas *canvas, Box box, const Figure *figures, int count) {
    TableRow rows[2] = {0};
    for (int i = 0; i < count; i++) {
        rows[0].cells[i] = block_text(text_centred(TEXT_LARGE, WHITE), figures[i].value);
        rows[1].cells[i] = block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE), figures[i].name);
    }
    const Columns columns = table_fit(canvas, box, rows, COUNT_OF(rows), count);
    Box rest = box_around(box_centre(box), box.w, figures_height(canvas));
    table_row_draw(canvas, &columns, cut_top(&rest, text_height(canvas, TEXT_LARGE)), &rows[0]);
    table_row_draw(canvas, &columns, rest, &rows[1]);
}
