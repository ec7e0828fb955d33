// Every award, with how far the player has got towards it.
#include "menu.h"
#include "screens.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"

enum { COLUMNS = 3 };

static const Box shelf = {40, 100, 944, 456};

typedef struct {
    Screen screen;
    const Awards *awards;
    const AwardBests *bests;
    int selected;
} Cabinet;

static Box award_box(int index, int count) {
    const int rows = (count + COLUMNS - 1) / COLUMNS;
    const int column = index / rows;
    const float height = fminf(shelf.h / (float)rows, 76);
    return (Box){shelf.x + (shelf.w + 8) / COLUMNS * (float)column,
                 shelf.y + height * (float)(index % rows), (shelf.w + 8) / COLUMNS - 8, height - 6};
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Cabinet *cabinet = (Cabinet *)screen;
    const int count = cabinet->awards->count;
    const int rows = (count + COLUMNS - 1) / COLUMNS;
    const int step = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN) +
                     rows * step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    cabinet->selected = (cabinet->selected + step + count) % int_max(count, 1);
    for (int i = 0; input->kind == INPUT_POINT && i < count; i++) {
        cabinet->selected = box_holds(award_box(i, count), input->pointer) ? i : cabinet->selected;
    }
    sheet_take(ui, input);
}

static void draw_award(Canvas *canvas, const Award *award, AwardStanding standing, Box box,
                       bool selected) {
    const Box bar = {box.x + 56, box.y + box.h - 17, box.w - 70, 8};
    const TextStyle style = {TEXT_SMALL, standing.earned ? GOLD : WHITE, ALIGN_LEFT, LETTERS_BOLD};
    panel_draw(canvas, box,
               (PanelStyle){12, standing.earned ? VIOLET : PLUM, WHITE, selected ? 3 : 0});
    picture_draw_posed(canvas, standing.earned ? PICTURE_MEDAL : PICTURE_MEDAL_EMPTY,
                       (Point){box.x + 28, box_centre(box).y},
                       (Pose){.scale = fminf(1, box.h / 60)});
    text_draw_fitted(canvas, (Point){bar.x, (box.y + bar.y) / 2 + 1}, bar.w + 4, style,
                     phrase("%s", award->name));
    canvas_fill(canvas, bar, NIGHT, 1);
    canvas_fill(canvas,
                (Box){bar.x, bar.y,
                      bar.w * progress((float)standing.reached, 0, (float)standing.goal), bar.h},
                standing.earned ? GOLD : CYAN, 1);
}

static void draw(Screen *screen, Ui *ui) {
    const Cabinet *cabinet = (Cabinet *)screen;
    const Awards *awards = cabinet->awards;
    const AwardBests *bests = cabinet->bests;
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("Awards"), (Phrase){""});
    text_draw(canvas, (Point){984, 62}, (TextStyle){TEXT_LARGE, GOLD, ALIGN_RIGHT, LETTERS_BOLD},
              phrase("%d of %d", awards_earned(awards, bests), awards->count));
    for (int i = 0; i < awards->count; i++) {
        const Award *award = &awards->items[i];
        const AwardStanding standing = award_standing(award, bests);
        draw_award(canvas, award, standing, award_box(i, awards->count), i == cabinet->selected);
        if (i == cabinet->selected) {
            text_draw(canvas, (Point){48, 584},
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_PLAIN},
                      phrase("%s", award->about));
            text_draw(
                canvas, (Point){48, 614},
                (TextStyle){TEXT_SMALL, standing.earned ? GOLD : CYAN, ALIGN_LEFT, LETTERS_BOLD},
                standing.earned ? phrase("Earned!")
                                : phrase("So far: %s of %s", points_brief(standing.reached).text,
                                         points_brief(standing.goal).text));
        }
    }
}

Screen *awards_screen(const Awards *awards, const AwardBests *bests) {
    static const ScreenKind kind = {"awards", .take = take, .draw = draw};
    Cabinet *cabinet = screen_new(&kind, sizeof *cabinet);
    cabinet->awards = awards;
    cabinet->bests = bests;
    return &cabinet->screen;
}
