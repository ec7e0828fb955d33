// The way into Practice: on any cats, or as a drill of what the player misses most.
#include "menu.h"
#include "screens.h"
#include "view/cat.h"
#include "view/motion.h"
#include "view/panel.h"

enum { CARD_FREE, CARD_DRILL, CARD_COUNT };

typedef struct {
    Screen screen;
    int selected;
    const Script *cats; // to show
    Plan plan;
    AttributeSet drill;
} Practice;

static Box card_box(int card) {
    return box_column(sheet_body_under_lead(), card, CARD_COUNT, 16);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Practice *practice = (Practice *)screen;
    const int cards = practice->drill ? CARD_COUNT : 1;
    if (sheet_extra_used(ui, input, BUTTON_DOWN)) {
        practice->plan.difficulty = (practice->plan.difficulty + 1) % DIFFICULTY_COUNT;
    } else if (cards_take(ui, input, card_box, cards, &practice->selected)) {
        practice->plan.drill = practice->selected == CARD_DRILL ? practice->drill : 0;
        ui_go(ui, (Route){TO_START, .plan = practice->plan});
    }
}

// Returns the room for its picture.
static Box draw_card(const Practice *practice, Canvas *canvas, int card, Phrase title,
                     Phrase text) {
    Box rest = choice_card_draw(canvas, card_box(card), card == practice->selected, title,
                                card == CARD_FREE ? LIME : PINK);
    rest = box_inset(rest, 12, 0);
    prose_draw(canvas, cut_bottom(&rest, 3 * text_height(canvas, TEXT_BODY)),
               text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), text);
    return box_inset(rest, 0, 10);
}

static void draw_drill(Canvas *canvas, Box paper, AttributeSet drill) {
    const int count = attribute_count(drill);
    panel_draw(canvas, paper, (PanelStyle){16, PAPER, INK, 3});
    paper = box_inset(paper, 20, 10);
    if (!drill) {
        prose_draw(canvas, paper, text_centred(TEXT_BODY, PENCIL), phrase("Nothing to drill yet"));
    }
    for (int i = 0; drill; drill &= drill - 1, i++) {
        const int attribute = attribute_first(drill);
        Box row = box_row(paper, i, count, 0);
        cat_draw_attribute(canvas, attribute, box_around(box_centre(cut_left(&row, 110)), 84, 70),
                           0);
        label_draw(canvas, row, text_left(TEXT_BODY, INK),
                   attribute_label(canvas->catalogue, attribute));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Practice *practice = (Practice *)screen;
    const Script *script = practice->cats;
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("Practice"), phrase("Start"));
    sheet_extra_draw(canvas, BUTTON_DOWN,
                     phrase("List and door: %s", difficulty_name(practice->plan.difficulty)));
    sheet_lead_draw(canvas,
                    phrase("No drain and no table, and every call is explained. Pause to finish."));
    const Box cats = draw_card(practice, canvas, CARD_FREE, phrase("Any cats"),
                               phrase("An ordinary night, at your own pace."));
    for (int i = 0; i < int_min(script->count, 3); i++) {
        const Point feet = box_foot(box_column(box_inset(cats, 0, 24), i, 3, 0));
        const CatPose pose = cat_idle(canvas, script->cats[i], feet, CAT_QUEUING, FACE_HOPEFUL);
        cat_draw(canvas, &pose);
    }
    const Box paper = draw_card(
        practice, canvas, CARD_DRILL, phrase("Drill"),
        practice->drill ? phrase("What you miss most stays on the list.")
                        : phrase("Once you have made a few wrong calls, their causes come here."));
    draw_drill(canvas, box_inset(paper, 50, 0), practice->drill);
}

Screen *practice_screen(const GameData *data, const DrillTally *tally, Plan plan) {
    static const ScreenKind kind = {"practice", .take = take, .draw = draw, .is_sheet = true};
    Practice *practice = screen_new(&kind, sizeof *practice);
    practice->cats = &data->basics.lessons.script;
    practice->plan = plan;
    practice->drill = drill_pick(tally, &data->catalogue);
    return &practice->screen;
}
