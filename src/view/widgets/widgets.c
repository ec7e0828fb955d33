#include "view/widgets.h"

#include "view/panel.h"
#include "view/pictures.h"

enum { PROMPT_GAP = 10, BUTTON_DEPTH = 4 };

static void draw_prompted(Canvas *canvas, Point middle, Button button, TextStyle style,
                          Phrase words) {
    const float prompt = button ? prompt_width(canvas, button) + PROMPT_GAP : 0;
    const Point left = point_moved(middle, -(prompt + text_width(canvas, style, words)) / 2, 0);
    if (button) {
        prompt_draw(canvas, left, button);
    }
    text_draw(canvas, point_moved(left, prompt, 0), style, words);
}

void hint_draw(Canvas *canvas, Point middle, Button button, Phrase words) {
    draw_prompted(canvas, middle, button,
                  (TextStyle){TEXT_SMALL, WHITE, ALIGN_LEFT, LETTERS_OUTLINED}, words);
}

void button_draw(Canvas *canvas, Box box, ButtonLook look, Phrase label) {
    const Box face = box_moved(box, 0, look.pressed ? BUTTON_DEPTH : 0);
    panel_draw(canvas, box_moved(box, 0, BUTTON_DEPTH), (PanelStyle){.radius = PILL, .fill = INK});
    panel_draw(canvas, face, (PanelStyle){PILL, look.fill, look.pressed ? WHITE : INK, 3});
    const TextStyle style = {TEXT_BODY, look.ink, ALIGN_LEFT, LETTERS_BOLD};
    const float room =
        box.w - 24 - (look.prompt ? prompt_width(canvas, look.prompt) + PROMPT_GAP : 0);
    draw_prompted(canvas, box_centre(face), look.prompt, text_fitted(canvas, style, label, room),
                  label);
}

void card_draw(Canvas *canvas, Box box, Colour edge) {
    panel_draw(canvas, box, (PanelStyle){26, NIGHT, edge, 4});
}

void choice_card_draw(Canvas *canvas, Box box, bool selected, Phrase name, Colour colour) {
    panel_draw(canvas, box, (PanelStyle){22, selected ? VIOLET : PLUM, GOLD, selected ? 5 : 0});
    text_draw(canvas, (Point){box_centre(box).x, box.y + 46},
              (TextStyle){TEXT_TITLE, colour, ALIGN_CENTRE, LETTERS_OUTLINED}, name);
}

void sheet_draw(Canvas *canvas, Phrase title) {
    card_draw(canvas, SHEET, PINK);
    picture_draw(canvas, PICTURE_PAW, (Point){SHEET.x + 48, SHEET.y + 48});
    text_draw(canvas, (Point){SHEET.x + 78, SHEET.y + 48},
              (TextStyle){TEXT_TITLE, WHITE, ALIGN_LEFT, LETTERS_BOLD}, title);
}

enum { FIGURE_WIDTH = 130 }; // the least room that one is given

void figure_draw(Canvas *canvas, Point middle, Phrase value, Phrase name) {
    text_draw(canvas, point_moved(middle, 0, -13),
              (TextStyle){TEXT_LARGE, WHITE, ALIGN_CENTRE, LETTERS_BOLD}, value);
    text_draw_fitted(canvas, point_moved(middle, 0, 17), FIGURE_WIDTH,
                     (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_PLAIN}, name);
}
