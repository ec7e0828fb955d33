// Easy, Normal or Hard. The choice is remembered, and starts a run.
#include "menu.h"
#include "screens.h"
#include "view/figures.h"
#include "view/motion.h"

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    Difficulty selected;
} Choosing;

static Box card_box(int card) {
    return box_column(SHEET_BODY, card, DIFFICULTY_COUNT, 16);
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
    const Pairs *sizes = &game_data_rules(choosing->data, &classic_mode, difficulty)->list.sizes;
    const Pair last = sizes->items[sizes->count - 1];
    const Rivals *rivals = &choosing->data->rivals;
    const ScoreEntry best =
        records_best(&choosing->saves->records, table_id(&classic_mode, difficulty, false));
    const Figure figures[] = {
        {phrase("up to %d", last.good + last.bad), phrase("rows to read")},
        {points_brief(best.score), phrase("your best")},
    };
    Box rest = choice_card_draw(canvas, card_box((int)difficulty), selected,
                                phrase("%s", difficulty_name(difficulty)), colours[difficulty]);
    figures_draw(canvas, cut_bottom(&rest, figures_height(canvas) + 12), figures,
                 COUNT_OF(figures));
    prose_draw(canvas, cut_bottom(&rest, 3.5f * text_height(canvas, TEXT_BODY)),
               text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), description(difficulty));
    if (rivals->count > 0) {
        const Rival *host = &rivals->items[(rivals->count - 1) * (int)difficulty / DIFFICULTY_HARD];
        CatPose pose = cat_idle(canvas, host->cat, box_foot(rest), CAT_QUEUING,
                                selected ? FACE_JOY : FACE_CALM);
        pose.lift = selected ? 12 * bounce(canvas->beats) : 0;
        cat_draw_shadow(canvas, &pose);
        cat_draw(canvas, &pose);
    }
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
    static const ScreenKind kind = {"difficulty", .take = take, .draw = draw, .is_sheet = true};
    Choosing *choosing = screen_new(&kind, sizeof *choosing);
    *choosing = (Choosing){choosing->screen, data, saves, saves->habits.difficulty};
    return &choosing->screen;
}
