// Every award, with how far the player has got towards it.
#include "menu.h"
#include "screens.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"

enum { COLUMNS = 3, ROWS = 7, PER_PAGE = COLUMNS * ROWS, ABOUT_HEIGHT = 72 };

typedef struct {
    Screen screen;
    const Awards *awards;
    const AwardBests *bests;
    int selected;
} Cabinet;

static Box award_box(int index) {
    Box shelf = SHEET_BODY;
    cut_bottom(&shelf, ABOUT_HEIGHT);
    return box_row(box_column(shelf, index % PER_PAGE / ROWS, COLUMNS, 8), index % ROWS, ROWS, 4);
}

// Back for -1, and on for 1.
static Box page_arrow_box(int step) {
    return box_around(point_moved(box_centre(sheet_slot(SLOT_EXTRA)), 120 * (float)step, 0), 44,
                      44);
}

static int first_shown(const Cabinet *cabinet) {
    return cabinet->selected / PER_PAGE * PER_PAGE;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Cabinet *cabinet = (Cabinet *)screen;
    const int count = cabinet->awards->count;
    const int pages =
        button_used(input, 0, page_arrow_box(1)) - button_used(input, 0, page_arrow_box(-1));
    const int step = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN) +
                     ROWS * step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT) + PER_PAGE * pages;
    cabinet->selected = int_clamp(cabinet->selected + step, 0, int_max(count - 1, 0));
    const int first = first_shown(cabinet);
    for (int i = first; i < int_min(count, first + PER_PAGE); i++) {
        cabinet->selected = points_at(input, award_box(i)) ? i : cabinet->selected;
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
    const int first = first_shown(cabinet);
    arrow_draw(canvas, page_arrow_box(-1), PICTURE_ARROW_LEFT, VIOLET);
    arrow_draw(canvas, page_arrow_box(1), PICTURE_ARROW_RIGHT, VIOLET);
    label_draw(canvas, box_around(box_centre(sheet_slot(SLOT_EXTRA)), 180, 40),
               text_centred(TEXT_BODY, LILAC),
               phrase("Page %d of %d", first / PER_PAGE + 1, (awards->count - 1) / PER_PAGE + 1));
    for (int i = first; i < int_min(awards->count, first + PER_PAGE); i++) {
        const Award *award = &awards->items[i];
        const AwardStanding standing = award_standing(award, bests);
        draw_award(canvas, award, standing, award_box(i), i == cabinet->selected);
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
    static const ScreenKind kind = {"awards", .take = take, .draw = draw, .is_sheet = true};
    Cabinet *cabinet = screen_new(&kind, sizeof *cabinet);
    cabinet->awards = awards;
    cabinet->bests = bests;
    return &cabinet->screen;
}
