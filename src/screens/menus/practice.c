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
    return (Box){40 + 480 * (float)card, 150, 464, 470};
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

static void draw_card(const Practice *practice, Canvas *canvas, int card, Phrase title,
                      Phrase text) {
    const Box box = card_box(card);
    const Point top = {box_centre(box).x, box.y};
    choice_card_draw(canvas, box, card == practice->selected, title,
                     card == CARD_FREE ? LIME : PINK);
    text_draw_wrapped(canvas, point_moved(top, 0, 372), box.w - 60,
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN}, text);
}

static void draw_drill(Canvas *canvas, AttributeSet drill) {
    const Point middle = box_centre(card_box(CARD_DRILL));
    const Box paper = box_around(point_moved(middle, 0, -16), 300, 258);
    panel_draw(canvas, paper, (PanelStyle){16, PAPER, INK, 3});
    if (!drill) {
        text_draw(canvas, box_centre(paper),
                  (TextStyle){TEXT_BODY, PENCIL, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("Nothing to drill yet"));
    }
    float y = box_centre(paper).y - 40 * (float)(attribute_count(drill) - 1);
    for (; drill; drill &= drill - 1) {
        const int attribute = attribute_first(drill);
        cat_draw_attribute(canvas, attribute, box_around((Point){paper.x + 66, y}, 84, 70), 0);
        text_draw(canvas, (Point){paper.x + 126, y},
                  (TextStyle){TEXT_BODY, INK, ALIGN_LEFT, LETTERS_BOLD},
                  phrase("%s", canvas->catalogue->attributes[attribute].name));
        y += 80;
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Practice *practice = (Practice *)screen;
    const Script *script = practice->cats;
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("Practice"), phrase("Start"));
    sheet_extra_draw(canvas, BUTTON_DOWN,
                     phrase("List and door: %s", difficulty_name(practice->plan.difficulty)));
    text_draw(canvas, (Point){94, 116}, (TextStyle){TEXT_BODY, LILAC, ALIGN_LEFT, LETTERS_PLAIN},
              phrase("No drain and no table, and every call is explained. Pause to finish."));
    draw_card(practice, canvas, CARD_FREE, phrase("Any cats"),
              phrase("An ordinary night, at your own pace."));
    for (int i = 0; i < int_min(script->count, 3); i++) {
        const Point feet = point_moved(box_centre(card_box(CARD_FREE)), 136 * (float)(i - 1), 96);
        const CatPose pose = cat_idle(canvas, script->cats[i], feet, CAT_QUEUING, FACE_HOPEFUL);
        cat_draw(canvas, &pose);
    }
    draw_card(practice, canvas, CARD_DRILL, phrase("Drill"),
              practice->drill
                  ? phrase("What you miss most stays on the list.")
                  : phrase("Once you have made a few wrong calls, their causes come here."));
    draw_drill(canvas, practice->drill);
}

Screen *practice_screen(const GameData *data, const DrillTally *tally, Plan plan) {
    static const ScreenKind kind = {"practice", .take = take, .draw = draw};
    Practice *practice = screen_new(&kind, sizeof *practice);
    practice->cats = &data->basics.lessons.script;
    practice->plan = plan;
    practice->drill = drill_pick(tally, &data->catalogue);
    return &practice->screen;
}
