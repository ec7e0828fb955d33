// A table's latest runs as a plot, with the rivals' scores for scale, and the player's lifetime.
#include "base/language.h"
#include "menu.h"
#include "players.h"
#include "save/kept_replays.h"
#include "screens.h"
#include "table_picker.h"
#include "view/cat.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { TREND_RUNS = 5 };

static const Box plot = {132, 214, 788, 372}; // leaves the sheet a margin for each kind of caption
static const Box lifetime_card = {1016, 14, 256, 692};

typedef struct {
    Screen screen;
    TablePicker picker;
    float shown_at; // the screen's age when this page came up
} History;

static void take(Screen *screen, Ui *ui, const Input *input) {
    History *history = (History *)screen;
    Path path;
    Error error;
    if (table_picker_take(&history->picker, ui, input)) {
        history->shown_at = screen->age;
    } else if (button_used(input, BUTTON_DOWN, PICKER_EXTRA)) {
        if (kept_replay_last_path(&path, history->picker.saves->folder.text, &error) &&
            file_exists(path.text)) {
            ui_go(ui, (Route){TO_REPLAY, .path = path});
        } else {
            ui_tell(ui, phrase("There is no last run to watch yet."));
        }
    } else if (sheet_take(ui, input)) {
        table_picker_play(&history->picker, ui);
    }
}

// Of the few runs up to and with that one.
static int64_t trend_at(const ScoreHistory *scores, int last) {
    const int first = int_max(last - TREND_RUNS + 1, 0);
    int64_t mean = 0;
    int64_t remainders = 0; // a plain sum of huge scores could overflow
    for (int i = first; i <= last; i++) {
        mean += scores->recent[i].score / (last - first + 1);
        remainders += scores->recent[i].score % (last - first + 1);
    }
    return mean + remainders / (last - first + 1);
}

static float height_of(int64_t score, int64_t top) {
    return plot.h * (float)score / (float)top;
}

static void draw_rivals(Canvas *canvas, const Standings *standings, int64_t top) {
    float last_y = 0;
    for (int i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        const float y = plot.y + plot.h - height_of(row->score, top);
        if (row->rival && row->score <= top && y - last_y > 40) {
            canvas_fill(canvas, (Box){plot.x, y, plot.w, 1}, LILAC, 0.5f);
            label_draw(canvas, (Box){SHEET_BODY.x - 8, y, plot.x - SHEET_BODY.x, 0},
                       text_plain(TEXT_SMALL, LILAC, ALIGN_RIGHT), points_brief(row->score));
            cat_draw_portrait(canvas, row->rival->cat, FACE_SMUG,
                              box_around((Point){plot.x + plot.w + 34, y}, 56, 56));
            last_y = y;
        }
    }
}

static void draw_bars(Canvas *canvas, const ScoreHistory *scores, int64_t top, float grown) {
    const float step = plot.w / (float)int_max(scores->count, 12);
    const float floor = plot.y + plot.h;
    int64_t best_so_far = 0;
    for (int i = 0; i < scores->count; i++) {
        const int64_t score = scores->recent[i].score;
        const float height = fmaxf(height_of(score, top) * grown, 2);
        const Box bar = {plot.x + step * ((float)i + 0.12f), floor - height, step * 0.76f, height};
        canvas_fill(canvas, bar, score > best_so_far ? GOLD : CYAN, 1);
        best_so_far = score > best_so_far ? score : best_so_far;
        if (scores->recent[i].won) {
            picture_draw_posed(canvas, PICTURE_STAR, (Point){box_centre(bar).x, bar.y - 16},
                               (Pose){.scale = 0.8f});
        }
        const Point trend = {box_centre(bar).x,
                             floor - height_of(trend_at(scores, i), top) * grown};
        panel_draw(canvas, box_around(trend, 12, 12), (PanelStyle){PILL, PINK, INK, 2});
    }
}

static void draw_captions(Canvas *canvas, const ScoreHistory *scores, int64_t best) {
    const int last = scores->count - 1;
    const ScoreEntry *latest = &scores->recent[last];
    const Figure figures[] = {
        {points_brief(scores->total_runs), phrase("%s", plural("run", "runs", scores->total_runs))},
        {points_brief(best), phrase("your best")},
        {points_brief(latest->score), phrase("your latest")},
        {points_brief(trend_at(scores, last)), phrase("your usual, lately")},
    };
    Box body = SHEET_BODY;
    cut_top(&body, TABS_HEIGHT - 4);
    figures_draw(canvas, box_inset(cut_top(&body, plot.y - body.y), 70, 0), figures,
                 COUNT_OF(figures) - (scores->count < TREND_RUNS));
    cut_top(&body, plot.h);
    TableRow row = {{
        block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_LEFT),
                   phrase("%s", date_shown(entry_date_text(&scores->recent[0])).text)),
        block_text(text_plain(TEXT_SMALL, WHITE, ALIGN_CENTRE),
                   entry_has_office(latest)
                       ? phrase("Gold bars were new bests. Stars are wins.")
                       : phrase("Gold bars were new bests. Dots follow your form.")),
        block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_RIGHT),
                   phrase("%s", date_shown(entry_date_text(latest)).text)),
    }};
    const Columns columns = table_fit(canvas, box_inset(body, 24, 0), &row, 1, 3);
    table_row_draw(canvas, &columns, body, &row);
}

static Phrase duration_text(int64_t ticks) {
    const int64_t minutes = ticks / TICK_RATE / 60;
    return minutes < 60
               ? phrase("%d min %02d s", (int)minutes, (int)(ticks / TICK_RATE % 60))
               : phrase("%s h %02d min", points_brief(minutes / 60).text, (int)(minutes % 60));
}

static void draw_lifetime(Canvas *canvas, const GameData *data, const SaveQueue *saves) {
    const Lifetime *life = &saves->records.lifetime;
    const Figure figures[] = {
        {points_brief(life->games), phrase("%s", plural("solo game", "solo games", life->games))},
        {duration_text(life->ticks), phrase("on the door")},
        {points_brief(life->calls), phrase("%s", plural("cat judged", "cats judged", life->calls))},
        {phrase("%d%%", life->calls > 0
                            ? (int)(100.0 * (double)life->right_calls / (double)life->calls)
                            : 0),
         phrase("judged rightly")},
        {points_brief(life->best_combo), phrase("longest combo")},
        {phrase("%d of %d", awards_earned(&data->awards, &saves->progress.awards),
                data->awards.count),
         phrase("awards")},
    };
    Box rest = box_inset(card_draw(canvas, lifetime_card, GOLD), -8, 4);
    label_put(canvas, &rest, text_centred(TEXT_BODY, GOLD), phrase("ALL TIME"));
    cat_draw_portrait(canvas, face_of_profile(data, saves, saves->profile), FACE_SMUG,
                      cut_top(&rest, 110));
    for (int i = 0; i < COUNT_OF(figures); i++) {
        figures_draw(canvas, box_row(rest, i, COUNT_OF(figures), 0), &figures[i], 1);
    }
}

static void draw(Screen *screen, Ui *ui) {
    History *history = (History *)screen;
    const TablePage *page = &history->picker.page;
    const ScoreHistory scores = records_history(&history->picker.saves->records, page->id);
    Canvas *canvas = ui->canvas;
    sheet_hide_club(ui, screen);
    sheet_begin(ui, screen, phrase("History"), table_picker_play_label(&history->picker));
    button_draw(canvas, PICKER_EXTRA, (ButtonLook){VIOLET, WHITE, BUTTON_DOWN, false},
                phrase("Watch last run"));
    draw_lifetime(canvas, history->picker.data, history->picker.saves);
    table_picker_draw(&history->picker, canvas);
    canvas_fill(canvas, plot, PLUM, 1);
    if (scores.count == 0) {
        prose_draw(canvas, plot, text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   phrase("Each run that you score in becomes a bar here."));
        return;
    }
    const int64_t best = scores.best.score;
    const int64_t top = best < INT64_MAX / 2 ? best + best / 8 + 1 : INT64_MAX;
    const Standings standings = table_picker_standings(&history->picker);
    draw_rivals(canvas, &standings, top);
    draw_bars(canvas, &scores, top, ease_out(progress(screen->age - history->shown_at, 0, 0.6f)));
    draw_captions(canvas, &scores, best);
}

Screen *history_screen(const GameData *data, const SaveQueue *saves, TableId table) {
    static const ScreenKind kind = {"history", .take = take, .draw = draw, .is_sheet = true};
    History *history = screen_new(&kind, sizeof *history);
    table_picker_start(&history->picker, data, saves, table);
    return &history->screen;
}
