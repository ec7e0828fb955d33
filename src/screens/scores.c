// The high-score tables, one at a time, with the rival who is next to fall.
#include "menu.h"
#include "routes.h"
#include "standings.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <string.h>

enum { PAGES_MOST = 2 * DIFFICULTY_COUNT };

static const Box previous_button = {560, 38, 48, 48};
static const Box next_button = {936, 38, 48, 48};
static const Box table_area = {272, 134, 716, 496};

typedef struct {
    TableId id;
    Difficulty difficulty;
    Phrase name;
} Page;

typedef struct {
    Screen screen;
    Page pages[PAGES_MOST];
    int page_count;
    int page;
    int64_t marked_run;
} Scores;

static void take(Screen *screen, App *app, const Input *input) {
    Scores *scores = (Scores *)screen;
    int step = step_taken(app, input, BUTTON_LEFT, BUTTON_RIGHT);
    if (input->kind == INPUT_CLICK) {
        step = box_holds(next_button, input->pointer) - box_holds(previous_button, input->pointer);
    }
    scores->page = (scores->page + step + scores->page_count) % scores->page_count;
    if (sheet_take(app, input)) {
        app->ledger->profile.difficulty = scores->pages[scores->page].difficulty;
        ledger_save_profile(app->ledger);
        stack_restart(&app->stack, usual_run_screen(app));
    }
}

static void draw_page_picker(const Scores *scores, Canvas *canvas) {
    const Point middle = point_mix(box_centre(previous_button), box_centre(next_button), 0.5f);
    const PanelStyle round = {PILL, VIOLET, LILAC, 2};
    panel_draw(canvas, previous_button, round);
    picture_draw(canvas, PICTURE_ARROW_LEFT, box_centre(previous_button));
    panel_draw(canvas, next_button, round);
    picture_draw(canvas, PICTURE_ARROW_RIGHT, box_centre(next_button));
    text_draw(canvas, point_moved(middle, 0, -6),
              (TextStyle){TEXT_LARGE, CYAN, ALIGN_CENTRE, LETTERS_BOLD},
              scores->pages[scores->page].name);
    for (int i = 0; i < scores->page_count; i++) {
        const float x = 18 * ((float)i - (float)(scores->page_count - 1) / 2);
        panel_draw(canvas, box_around(point_moved(middle, x, 22), 10, 10),
                   (PanelStyle){PILL, i == scores->page ? CYAN : NIGHT, CYAN, 2});
    }
}

enum { COLUMN_SCORE, COLUMN_HOUR, COLUMN_COMBO, COLUMN_RIGHT, COLUMN_DATE, COLUMN_COUNT };

static Point cell(int column, float y) {
    static const float right_edges[COLUMN_COUNT] = {346, 442, 514, 584, 702};
    return (Point){table_area.x + right_edges[column], y};
}

static void draw_details(Canvas *canvas, const Phrase *cells, float y, Colour colour) {
    for (int column = COLUMN_HOUR; column < COLUMN_COUNT; column++) {
        text_draw(canvas, cell(column, y),
                  (TextStyle){TEXT_SMALL, colour, ALIGN_RIGHT, LETTERS_PLAIN}, cells[column]);
    }
}

static void draw_row(Canvas *canvas, const Standing *row, Box box, bool marked) {
    const ScoreEntry *entry = &row->entry;
    const Point badge = {box.x + 32, box_centre(box).y};
    const Colour ink = marked ? INK : row->rival ? LILAC : WHITE;
    panel_draw(canvas, box,
               (PanelStyle){.radius = 10,
                            .fill = marked       ? GOLD
                                    : row->rival ? PLUM
                                                 : VIOLET});
    text_draw(canvas, point_moved(badge, 40, 0),
              (TextStyle){TEXT_BODY, ink, ALIGN_LEFT, LETTERS_BOLD},
              phrase("%s", row->rival ? row->rival->name : entry->name.text));
    text_draw(canvas, cell(COLUMN_SCORE, badge.y),
              (TextStyle){TEXT_BODY, ink, ALIGN_RIGHT, LETTERS_BOLD},
              phrase("%s", points_text(row->score).text));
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
        [COLUMN_DATE] = phrase("%s", date_text(entry->finished_at).text),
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
    const float step = floorf(fminf(70, table_area.h / (float)int_max(standings->count, 1)));
    text_draw(canvas, cell(COLUMN_SCORE, table_area.y - 16),
              (TextStyle){TEXT_SMALL, LILAC, ALIGN_RIGHT, LETTERS_PLAIN}, headings[COLUMN_SCORE]);
    draw_details(canvas, headings, table_area.y - 16, LILAC);
    for (int i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        draw_row(canvas, row,
                 (Box){table_area.x, table_area.y + step * (float)i, table_area.w, step - 3},
                 !row->rival && row->entry.run_id == scores->marked_run);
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

static void draw(Screen *screen, App *app) {
    const Scores *scores = (Scores *)screen;
    const Page *page = &scores->pages[scores->page];
    const ScoreTable table = ledger_table(app->ledger, page->id);
    const Standings standings = standings_make(&table, &app->data->rivals, page->difficulty);
    sheet_begin(app, screen, phrase("High scores"),
                phrase("Play %s", difficulty_name(page->difficulty)));
    draw_page_picker(scores, app->canvas);
    draw_table(scores, app->canvas, &standings);
    draw_challenger(app->canvas, &standings);
    if (table.count == 0) {
        text_draw(app->canvas, (Point){box_centre(table_area).x, 556},
                  (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
                  phrase("No scores of yours here yet. The house is getting smug."));
    }
}

static void add_page(Scores *scores, Page page, TableId wanted) {
    scores->page = strcmp(page.id.text, wanted.text) == 0 ? scores->page_count : scores->page;
    scores->pages[scores->page_count++] = page;
}

Screen *scores_screen(App *app, TableId table, int64_t marked_run) {
    static const ScreenKind kind = {"high scores", .take = take, .draw = draw};
    Scores *scores = screen_new(&kind, sizeof *scores);
    scores->marked_run = marked_run;
    for (Difficulty each = DIFFICULTY_EASY; each < DIFFICULTY_COUNT; each++) {
        const char *name = difficulty_name(each);
        const TableId assisted = table_id("classic", each, true);
        add_page(scores, (Page){table_id("classic", each, false), each, phrase("%s", name)}, table);
        if (ledger_table(app->ledger, assisted).count > 0) {
            add_page(scores, (Page){assisted, each, phrase("%s, assisted", name)}, table);
        }
    }
    return &scores->screen;
}
