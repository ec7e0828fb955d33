// The high-score tables, one at a time, with the rival who is next to fall.
#include "menu.h"
#include "save/kept_replays.h"
#include "screens.h"
#include "table_picker.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

static const Box table_area = {272, 134, 716, 496};

typedef struct {
    Screen screen;
    TablePicker picker;
    int64_t marked_run;
    int chosen_rank; // whose replay is on offer; 0 for none
} Scores;

static Box row_box(const Standings *standings, int row) {
    const float step = floorf(fminf(70, table_area.h / (float)standings->count));
    return (Box){table_area.x, table_area.y + step * (float)row, table_area.w, step - 3};
}

static void watch_entry(const SaveQueue *saves, Ui *ui, const ScoreEntry *entry) {
    Path path;
    Error error;
    if (kept_replay_path(&path, saves->folder.text, entry->run_id, &error) &&
        file_exists(path.text)) {
        ui_go(ui, (Route){TO_REPLAY, .path = path});
    } else {
        ui_tell(ui, phrase("No replay was kept of that run."));
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Scores *scores = (Scores *)screen;
    const ScoreTable table =
        records_table(&scores->picker.saves->records, table_picker_page(&scores->picker)->id);
    const Standings standings = table_picker_standings(&scores->picker);
    const int choices = table.count + 1;
    bool clicked = false;
    scores->chosen_rank =
        (scores->chosen_rank + step_taken(ui, input, BUTTON_UP, BUTTON_DOWN) + choices) % choices;
    for (int i = 0;
         (input->kind == INPUT_POINT || input->kind == INPUT_CLICK) && i < standings.count; i++) {
        if (box_holds(row_box(&standings, i), input->pointer)) {
            scores->chosen_rank = standings.rows[i].rank;
            clicked = input->kind == INPUT_CLICK && scores->chosen_rank > 0;
        }
    }
    if (table_picker_take(&scores->picker, ui, input)) {
        scores->chosen_rank = 0;
    } else if (clicked || sheet_take(ui, input)) {
        if (scores->chosen_rank > 0) {
            watch_entry(scores->picker.saves, ui, &table.entries[scores->chosen_rank - 1]);
        } else {
            table_picker_play(&scores->picker, ui);
        }
    }
}

enum { COLUMN_SCORE, COLUMN_HOUR, COLUMN_COMBO, COLUMN_RIGHT, COLUMN_DATE, COLUMN_COUNT };

static Point cell(int column, float y) {
    static const float right_edges[COLUMN_COUNT] = {346, 442, 514, 584, 702};
    return (Point){table_area.x + right_edges[column], y};
}

static void draw_details(Canvas *canvas, const Phrase *cells, float y, Colour colour) {
    for (int column = COLUMN_HOUR; column < COLUMN_COUNT; column++) {
        text_draw_fitted(canvas, cell(column, y), cell(column, y).x - cell(column - 1, y).x - 12,
                         (TextStyle){TEXT_SMALL, colour, ALIGN_RIGHT, LETTERS_PLAIN},
                         cells[column]);
    }
}

static void draw_row(Canvas *canvas, const Standing *row, Box box, bool marked) {
    const ScoreEntry *entry = &row->entry;
    const Point badge = {box.x + 32, box_centre(box).y};
    const Colour ink = marked ? INK : row->rival ? LILAC : WHITE;
    const Colour fill = row->rival ? PLUM : VIOLET;
    panel_draw(canvas, box, (PanelStyle){.radius = 10, .fill = marked ? GOLD : fill});
    text_draw_fitted(canvas, point_moved(badge, 40, 0), 180,
                     (TextStyle){TEXT_BODY, ink, ALIGN_LEFT, LETTERS_BOLD},
                     phrase("%s", row->rival ? row->rival->name : entry->name.text));
    text_draw(canvas, cell(COLUMN_SCORE, badge.y),
              (TextStyle){TEXT_BODY, ink, ALIGN_RIGHT, LETTERS_BOLD}, points_brief(row->score));
    if (row->rival) {
        const float size = box.h + 8;
        cat_draw_portrait(canvas, row->rival->cat, FACE_CALM, box_around(badge, size, size));
        text_draw(canvas, cell(COLUMN_DATE, badge.y),
                  (TextStyle){TEXT_SMALL, ink, ALIGN_RIGHT, LETTERS_PLAIN}, phrase("House cat"));
        return;
    }
    const Phrase cells[COLUMN_COUNT] = {
        [COLUMN_HOUR] = phrase("%s", hour_text(entry->list_changes).text),
        [COLUMN_COMBO] = phrase("%d", entry->best_combo),
        [COLUMN_RIGHT] = phrase("%d%%", accuracy_percent(entry->right_calls, entry->calls)),
        [COLUMN_DATE] = phrase("%s", entry_date_text(entry).text),
    };
    text_draw(canvas, badge,
              (TextStyle){TEXT_BODY, marked ? INK : GOLD, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("%d", row->rank));
    draw_details(canvas, cells, badge.y, ink);
    if (marked) {
        const Box tag = box_around(point_moved(badge, 150 + 4 * bounce(canvas->beats), 0), 70, 24);
        panel_draw(canvas, tag, (PanelStyle){.radius = PILL, .fill = RED});
        text_draw(canvas, box_centre(tag),
                  (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD}, phrase("NEW"));
    }
}

static void draw_table(const Scores *scores, Canvas *canvas, const Standings *standings) {
    const Phrase headings[COLUMN_COUNT] = {phrase("Score"), phrase("Reached"), phrase("Combo"),
                                           phrase("Right"), phrase("Date")};

    for (int column = 0; column < COLUMN_COUNT; column++) {
        text_draw(canvas, cell(column, table_area.y - 16),
                  (TextStyle){TEXT_CRAMPED, LILAC, ALIGN_RIGHT, LETTERS_PLAIN}, headings[column]);
    }
    for (int i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        draw_row(canvas, row, row_box(standings, i),
                 !row->rival && row->entry.run_id == scores->marked_run);
        if (!row->rival && row->rank == scores->chosen_rank) {
            panel_draw(canvas, box_grown(row_box(standings, i), 3),
                       (PanelStyle){13, NO_COLOUR, WHITE, 4});
            picture_draw(canvas, PICTURE_PAW,
                         (Point){table_area.x - 6 * bounce(canvas->beats),
                                 box_centre(row_box(standings, i)).y});
        }
    }
}

// The weakest rival whom the player's best has not passed, or the strongest if there is none.
static void draw_challenger(Canvas *canvas, const Standings *standings) {
    const Standing *challenger = NULL;
    bool beaten = false;
    for (int i = 0; i < standings->count && !(beaten && challenger); i++) {
        beaten = beaten || !standings->rows[i].rival;
        challenger = standings->rows[i].rival ? &standings->rows[i] : challenger;
    }
    if (!challenger) {
        picture_draw(canvas, PICTURE_TROPHY, (Point){144, 330 - 8 * bounce(canvas->beats)});
        figure_draw(canvas, (Point){144, 440}, phrase("No rivals"), phrase("but yourself"));
        return;
    }
    const bool all_beaten = !standings->rows[0].rival;
    const float x = 144;
    const CatPose pose = cat_idle(canvas, challenger->rival->cat, (Point){x, 546}, 0.6f,
                                  all_beaten ? FACE_OUTRAGED : FACE_SMUG);
    cat_draw(canvas, &pose);
    bubble_draw(canvas, (Point){x, 222}, TAIL_DOWN, 232,
                all_beaten ? phrase("I demand a recount.") : phrase("%s", challenger->rival->boast),
                1);
    figure_draw(canvas, (Point){x, 592}, phrase("%s", challenger->rival->name),
                all_beaten ? phrase("beaten") : phrase("is the one to beat"));
}

static void draw(Screen *screen, Ui *ui) {
    const Scores *scores = (Scores *)screen;
    const ScoreTable table =
        records_table(&scores->picker.saves->records, table_picker_page(&scores->picker)->id);
    const Standings standings = table_picker_standings(&scores->picker);
    sheet_begin(ui, screen, phrase("High scores"),
                scores->chosen_rank > 0 ? phrase("Watch replay")
                                        : table_picker_play_label(&scores->picker));
    if (table.count > 0 && screen->on_top) {
        hint_draw(ui->canvas, (Point){467, 663}, BUTTON_DOWN, phrase("Pick a run to watch"));
    }
    table_picker_draw(&scores->picker, ui->canvas);
    draw_table(scores, ui->canvas, &standings);
    draw_challenger(ui->canvas, &standings);
    if (table.count == 0) {
        text_draw(ui->canvas, (Point){box_centre(table_area).x, 556},
                  (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
                  phrase("No scores of yours here yet. The house is getting smug."));
    }
}

Screen *scores_screen(const GameData *data, const SaveQueue *saves, TableId table,
                      int64_t marked_run) {
    static const ScreenKind kind = {"high scores", .take = take, .draw = draw};
    Scores *scores = screen_new(&kind, sizeof *scores);
    scores->marked_run = marked_run;
    table_picker_start(&scores->picker, data, saves, table);
    return &scores->screen;
}
