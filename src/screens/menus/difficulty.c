// Easy, Normal or Hard. The choice is remembered, and starts a run.
#include "menu.h"
#include "screens.h"
#include "view/motion.h"

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    Difficulty selected;
} Choosing;

static Box card_box(int card) {
    return (Box){40 + 320 * (float)card, 112, 304, 508};
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Choosing *choosing = (Choosing *)screen;
    int card = (int)choosing->selected;
    const bool chosen = cards_take(ui, input, card_box, DIFFICULTY_COUNT, &card);
    choosing->selected = (Difficulty)card;
    if (chosen) {
        ui_go(ui, (Route){TO_START, .plan = {&classic_mode, .difficulty = choosing->selected}});
    }
}

static Phrase description(Difficulty difficulty) {
    switch (difficulty) {
    case DIFFICULTY_EASY:
        return phrase("A quiet Tuesday. The meter drains slowly.");
    case DIFFICULTY_NORMAL:
        return phrase("Friday night. The door as it should be.");
    default:
        return phrase("New Year's Eve. The meter is thirsty.");
    }
}

static void draw_card(const Choosing *choosing, Canvas *canvas, Difficulty difficulty) {
    const bool selected = difficulty == choosing->selected;
    static const Colour colours[DIFFICULTY_COUNT] = {LIME, CYAN, PINK};
    const Box card = card_box((int)difficulty);
    const Point top = {box_centre(card).x, card.y};
    const Pairs *sizes = &game_data_rules(choosing->data, &classic_mode, difficulty)->list.sizes;

    const Pair last = sizes->items[sizes->count - 1];
    const Rivals *rivals = &choosing->data->rivals;
    const ScoreTable table =
        records_table(&choosing->saves->records, table_id(&classic_mode, difficulty, false));
    choice_card_draw(canvas, card, selected, phrase("%s", difficulty_name(difficulty)),
                     colours[difficulty]);
    if (rivals->count > 0) {
        const Rival *host = &rivals->items[(rivals->count - 1) * (int)difficulty / DIFFICULTY_HARD];
        CatPose pose = cat_idle(canvas, host->cat, point_moved(top, 0, 304), CAT_QUEUING,
                                selected ? FACE_JOY : FACE_CALM);
        pose.lift = selected ? 12 * bounce(canvas->beats) : 0;
        cat_draw_shadow(canvas, &pose);
        cat_draw(canvas, &pose);
    }
    text_draw_wrapped(canvas, point_moved(top, 0, 328), card.w - 32,
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
                      description(difficulty));
    figure_draw(canvas, point_moved(top, -66, 446), phrase("up to %d", last.good + last.bad),
                phrase("rows to read"));
    figure_draw(canvas, point_moved(top, 76, 446),
                phrase("%s", points_text(table.count > 0 ? table.entries[0].score : 0).text),
                phrase("your best"));
}

static void draw(Screen *screen, Ui *ui) {
    const Choosing *choosing = (Choosing *)screen;
    sheet_begin(ui, screen, phrase("Pick your night"),
                phrase("Play %s", difficulty_name(choosing->selected)));
    for (Difficulty each = DIFFICULTY_EASY; each < DIFFICULTY_COUNT; each++) {
        draw_card(choosing, ui->canvas, each);
    }
}

Screen *difficulty_screen(const GameData *data, const SaveQueue *saves) {
    static const ScreenKind kind = {"difficulty", .take = take, .draw = draw};
    Choosing *choosing = screen_new(&kind, sizeof *choosing);
    *choosing = (Choosing){choosing->screen, data, saves, saves->profile.difficulty};
    return &choosing->screen;
}
