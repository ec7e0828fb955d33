// The way into After Hours: its four ideas on one sheet, with the rules' own figures.
#include "base/language.h"
#include "base/words.h"
#include "menu.h"
#include "screens.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/pictures.h"

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    Plan plan;
} Extras;

static void take(Screen *screen, Ui *ui, const Input *input) {
    const Plan plan = ((Extras *)screen)->plan;
    if (sheet_extra_used(ui, input, BUTTON_DOWN)) {
        ui_go(ui, (Route){TO_TUTORIAL, .plan = plan});
    } else if (sheet_take(ui, input)) {
        ui_go(ui, (Route){TO_START, .plan = plan});
    }
}

// Returns where its pictures go.
static Point draw_idea(Canvas *canvas, int index, Colour colour, Phrase title, Phrase text) {
    const Box row = box_row(sheet_body_under_lead(), index / 2, 2, 14);
    Box rest = tile_draw(canvas, box_column(row, index % 2, 2, 16), false);
    const Point middle = box_centre(cut_left(&rest, 132));
    rest = box_inset(rest, 4, 2);
    label_put(canvas, &rest, text_left(TEXT_LARGE, colour), title);
    prose_draw(canvas, rest, text_plain(TEXT_BODY, WHITE, ALIGN_LEFT), text);
    return point_moved(middle, -4, -5 * bounce(canvas->beats + index * 0.25));
}

static void draw(Screen *screen, Ui *ui) {
    const Extras *extras = (Extras *)screen;
    const Mode *mode = extras->plan.mode;
    const Difficulty difficulty = mode_difficulty(mode, extras->plan.difficulty);
    const Rules *rules = game_data_rules(extras->data, mode, difficulty);
    const ScoreEntry best =
        records_best(&extras->saves->records, table_id(mode, difficulty, false));
    Canvas *canvas = ui->canvas;
    Box head = sheet_begin(ui, screen, phrase("%s", translated(mode->name)), phrase("Play"));
    sheet_extra_draw(canvas, BUTTON_DOWN, phrase("Tutorial"));
    sheet_lead_draw(
        canvas, phrase("%d:%02d on the clock. The more VIP rows a guest matches, the more it pays.",
                       rules->clock_seconds / 60, rules->clock_seconds % 60));
    if (best.score > 0) {
        figures_draw(canvas, cut_right(&head, 200),
                     &(Figure){points_brief(best.score), phrase("your best")}, 1);
    }
    Point at = draw_idea(canvas, 0, CYAN, phrase("Keep the chain"),
                         phrase("Make a right call every %s seconds. Each %d of them add 1 to your "
                                "multiplier, up to %d.",
                                decimal_shown(rules->chain.gauge_ms).text, rules->chain.every,
                                rules->chain.cap));
    picture_draw(canvas, PICTURE_STOPWATCH, point_moved(at, 0, -40));
    for (int i = -1; i <= 1; i++) {
        picture_draw(canvas, PICTURE_LINK, point_moved(at, 38 * (float)i, 16));
    }
    at = draw_idea(
        canvas, 1, LIME, phrase("Take the presents"),
        phrase(plural("Each sprig of catnip adds %s to the chain. A gift is %d point, multiplied.",
                      "Each sprig of catnip adds %s to the chain. A gift is %d points, multiplied.",
                      rules->gifts.points),
               decimal_shown(rules->catnip.adds_milli).text, rules->gifts.points));
    picture_draw(canvas, PICTURE_CATNIP, point_moved(at, -28, -28));
    picture_draw(canvas, PICTURE_GIFT, point_moved(at, 24, 28));
    at = draw_idea(canvas, 2, PINK, phrase("Catch the tips"),
                   phrase("Press %s while a fish is in the air: %d, %d, then %d each. Drop one and "
                          "you start again.",
                          prompt_name(canvas, BUTTON_CATCH).text, rules->tips.ladder[FISH_SARDINE],
                          rules->tips.ladder[FISH_MACKEREL], rules->tips.ladder[FISH_TUNA]));
    for (int i = -1; i <= 1; i++) {
        picture_draw(canvas, (Picture)(PICTURE_MACKEREL + i),
                     point_moved(at, 0, 62 * (float)i - 4));
    }
    at = draw_idea(
        canvas, 3, GOLD, phrase("Rush the entourage"),
        phrase("A golden ticket gives you %s seconds for %d right calls, worth %s up to %s.",
               decimal_shown(rules->entourage.timer_ms).text, rules->entourage.cats,
               points_brief(entourage_pay(rules, 1)).text,
               points_brief(entourage_pay(rules, rules->entourage.cats)).text));
    picture_draw(canvas, PICTURE_TICKET, at);
    text_draw(canvas, at, text_centred(TEXT_BODY, INK), phrase("VIP"));
}

Screen *extras_screen(const GameData *data, const SaveQueue *saves, Plan plan) {
    static const ScreenKind kind = {"after hours", .take = take, .draw = draw, .is_sheet = true};
    Extras *extras = screen_new(&kind, sizeof *extras);
    *extras = (Extras){extras->screen, data, saves, plan};
    return &extras->screen;
}
