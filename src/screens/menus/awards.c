// Every award, with how far the player has got towards it.
#include "menu.h"
#include "screens.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"

enum { COLUMNS = 3, ABOUT_HEIGHT = 72 };

typedef struct {
    Screen screen;
    const Awards *awards;
    const AwardBests *bests;
    int selected;
} Cabinet;

static Box award_box(int index, int count) {
    const int rows = (count + COLUMNS - 1) / COLUMNS;
    Box shelf = SHEET_BODY;
    cut_bottom(&shelf, ABOUT_HEIGHT);
    return list_row(box_column(shelf, index / rows, COLUMNS, 8), index % rows, rows, 4, 70);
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
    panel_draw(canvas, box,
               (PanelStyle){12, standing.earned ? VIOLET : PLUM, WHITE, selected ? 3 : 0});
    picture_draw_posed(canvas, standing.earned ? PICTURE_MEDAL : PICTURE_MEDAL_EMPTY,
                       box_centre(cut_left(&box, 56)), (Pose){.scale = fminf(1, box.h / 56)});
    cut_right(&box, 10);
    const Box foot = cut_bottom(&box, box.h * 0.36f);
    const Box bar = box_inset(foot, 2, foot.h / 3);
    label_draw(canvas, box_moved(box, 0, 3), text_left(TEXT_SMALL, standing.earned ? GOLD : WHITE),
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
    const Box head = sheet_begin(ui, screen, phrase("Awards"), (Phrase){""});
    label_draw(canvas, head, text_right(TEXT_LARGE, GOLD),
               phrase("%d of %d", awards_earned(awards, bests), awards->count));
    for (int i = 0; i < awards->count; i++) {
        const Award *award = &awards->items[i];
        const AwardStanding standing = award_standing(award, bests);
        draw_award(canvas, award, standing, award_box(i, awards->count), i == cabinet->selected);
        if (i == cabinet->selected) {
            Box body = box_inset(SHEET_BODY, 8, 0);
            Box about = cut_bottom(&body, ABOUT_HEIGHT - 8);
            label_put(canvas, &about, text_plain(TEXT_BODY, WHITE, ALIGN_LEFT),
                      phrase("%s", award->about));
            label_draw(canvas, about, text_left(TEXT_SMALL, standing.earned ? GOLD : CYAN),
                       standing.earned
                           ? phrase("Earned!")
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
