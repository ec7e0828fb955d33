// Every award, with how far the player has got towards it and what it unlocks.
#include "menu.h"
#include "screens.h"
#include "unlocks.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { COLUMNS = 10, ABOUT_HEIGHT = 140 };

typedef struct {
    Screen screen;
    const GameData *data;
    const AwardBests *bests;
    int selected;
    Box boxes[AWARDS_MAX];
} Cabinet;

static void take(Screen *screen, Ui *ui, const Input *input) {
    Cabinet *cabinet = (Cabinet *)screen;
    cabinet->selected =
        focus_moved(ui, input, cabinet->boxes, cabinet->data->awards.count, cabinet->selected);
    if (sheet_extra_used(ui, input, BUTTON_AGAIN)) {
        ui_go(ui, (Route){.to = TO_GUEST_BOOK});
    } else if (sheet_take(ui, input)) {
        ui_go(ui, (Route){.to = TO_DRESSING_ROOM});
    }
}

static void draw_award(Canvas *canvas, const Award *award, AwardStanding standing, Box box,
                       bool selected) {
    panel_draw(canvas, box,
               (PanelStyle){12, standing.earned ? VIOLET : PLUM, WHITE, selected ? 3 : 0});
    const Box bar = box_inset(cut_bottom(&box, 18), 10, 6);
    award_picture_fit(canvas, award, box_moved(box_inset(box, 4, 1), 0, 4), standing.earned);
    if (standing.earned) {
        picture_draw_posed(canvas, PICTURE_TICK, box_centre(bar),
                           (Pose){.scale = 0.6f, .tint = LIME});
        return;
    }
    canvas_fill(canvas, bar, NIGHT, 1);
    canvas_fill(canvas,
                (Box){bar.x, bar.y,
                      bar.w * progress((float)standing.reached, 0, (float)standing.goal), bar.h},
                CYAN, 1);
}

static void draw_about(Canvas *canvas, const Award *award, AwardStanding standing, Box box) {
    award_picture_fit(canvas, award, box_around(box_centre(cut_left(&box, 124)), 100, 100), true);
    Box top = box_row(box, 0, 3, 0);
    label_draw(canvas, cut_right(&top, 300), text_right(TEXT_BODY, standing.earned ? LIME : CYAN),
               standing.earned ? phrase("Earned!")
                               : phrase("So far: %s of %s", points_brief(standing.reached).text,
                                        points_brief(standing.goal).text));
    label_draw(canvas, top, text_left(TEXT_LARGE, GOLD), phrase("%s", asset_text(award->name)));
    label_draw(canvas, box_row(box, 1, 3, 0), text_plain(TEXT_BODY, WHITE, ALIGN_LEFT),
               phrase("%s", asset_text(award->about)));
    if (award->unlock.name[0] != '\0') {
        label_draw(canvas, box_row(box, 2, 3, 0), text_plain(TEXT_BODY, LILAC, ALIGN_LEFT),
                   unlock_sentence(&award->unlock));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Cabinet *cabinet = (Cabinet *)screen;
    const Awards *awards = &cabinet->data->awards;
    const Award *selected = &awards->items[cabinet->selected];
    Canvas *canvas = ui->canvas;
    Box body = SHEET_BODY;
    const Box head = sheet_begin(ui, screen, phrase("Awards"), phrase("Dressing room"));
    label_draw(canvas, head, text_right(TEXT_LARGE, GOLD),
               phrase("%d of %d", awards_earned(awards, cabinet->bests), awards->count));
    for (int i = 0; i < awards->count; i++) {
        draw_award(canvas, &awards->items[i], award_standing(&awards->items[i], cabinet->bests),
                   cabinet->boxes[i], i == cabinet->selected);
    }
    draw_about(canvas, selected, award_standing(selected, cabinet->bests),
               cut_bottom(&body, ABOUT_HEIGHT - 12));
    sheet_extra_draw(canvas, BUTTON_AGAIN, phrase("Guest book"));
}

Screen *awards_screen(const GameData *data, const AwardBests *bests) {
    static const ScreenKind kind = {"awards", .take = take, .draw = draw, .is_sheet = true};
    Cabinet *cabinet = screen_new(&kind, sizeof *cabinet);
    Box shelves = SHEET_BODY;
    cut_bottom(&shelves, ABOUT_HEIGHT);
    cabinet->data = data;
    cabinet->bests = bests;
    box_grid(shelves, cabinet->boxes, data->awards.count, COLUMNS, 6);
    return &cabinet->screen;
}
