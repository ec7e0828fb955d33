// The high-score tables, one at a time, with the rival who is next to fall or the staff of a run.
#include "menu.h"
#include "menu_cards.h"
#include "save/kept_replays.h"
#include "screens.h"
#include "table_picker.h"
#include "view/cards.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { CHALLENGER_WIDTH = 224, HEADINGS_HEIGHT = 28, BADGE_WIDTH = 60 };
enum {
    NAMES_WIDTH_MIN = 160,
    STAR_WIDTH = 28
}; // for initials and the mark on a new run, and a win

enum { SHARED_NAMES_WIDTH = 330, INITIALS_WIDTH = 68, NEW_TAG_WIDTH = 84 };

typedef struct {
    Screen screen;
    TablePicker picker;
    int64_t marked_run;
    int chosen_rank; // whose replay is on offer; 0 for none
} Scores;

static Box rows_box(void) {
    Box rest = SHEET_BODY;
    cut_left(&rest, CHALLENGER_WIDTH + 8);
    cut_top(&rest, HEADINGS_HEIGHT);
    return rest;
}

static Box row_box(const Standings *standings, int row) {
    return list_row(rows_box(), row, standings->count, 3, 67);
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
    for (int i = 0; i < standings.count; i++) {
        if (points_at(input, row_box(&standings, i))) {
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

enum { COLUMN_NAME, COLUMN_SCORE, COLUMN_HOUR, COLUMN_COMBO, COLUMN_RIGHT, COLUMN_DATE, COLUMNS };

// With an office, the night has the hour's column, and the staff have all the room after it.
enum { COLUMNS_BEFORE_STAFF = COLUMN_HOUR + 1, STAFF_WIDTH = 220 };

static bool has_staff(const Scores *scores, const Standings *standings) {
    return table_picker_page(&scores->picker)->mode->has_office ||
           (standings->count > 0 && entry_has_office(&standings->rows[0].entry));
}

// Names take the room of the combo and the accuracy.
static bool names_scorers(const Scores *scores) {
    return scores->picker.saves->household.count > 1 ||
           table_picker_page(&scores->picker)->mode->has_two_players;
}

static float names_width(const Scores *scores, bool with_staff) {
    return names_scorers(scores) && !with_staff ? SHARED_NAMES_WIDTH : NAMES_WIDTH_MIN;
}

static TableRow without_details(TableRow row) {
    return (TableRow){{row.cells[COLUMN_NAME], row.cells[COLUMN_SCORE], row.cells[COLUMN_HOUR],
                       row.cells[COLUMN_DATE]}};
}

static TableRow headings(bool with_staff, float names) {
    const TextStyle style = text_plain(TEXT_SMALL, LILAC, ALIGN_RIGHT);
    if (with_staff) {
        return (TableRow){{{.room = names + STAR_WIDTH},
                           block_text(style, phrase("Score")),
                           block_text(style, phrase("Night"))}};
    }
    return (TableRow){{{.room = names},
                       block_text(style, phrase("Score")),
                       block_text(style, phrase("Reached")),
                       block_text(style, phrase("Combo")),
                       block_text(style, phrase("Right")),
                       block_text(style, phrase("Date"))}};
}

static TableRow cells_of(const Standing *row, bool marked) {
    const ScoreEntry *entry = &row->entry;
    const Colour ink = marked ? INK : row->rival ? LILAC : WHITE;
    const TextStyle detail = text_plain(TEXT_SMALL, ink, ALIGN_RIGHT);
    const Block score = block_text(text_right(TEXT_BODY, ink), points_brief(row->score));
    const Block name = block_text(text_left(TEXT_BODY, ink),
                                  phrase("%s", row->rival ? row->rival->name : entry->name.text));
    if (row->rival) {
        return (TableRow){{name, score, [COLUMN_DATE] = block_text(detail, phrase("House cat"))}};
    }
    if (entry_has_office(entry)) {
        return (TableRow){{name, score, block_text(detail, phrase("%d", entry->night))}};
    }
    return (TableRow){{
        name,
        score,
        block_text(detail, phrase("%s", hour_text(entry->list_changes).text)),
        block_text(detail, phrase("%d", entry->best_combo)),
        block_text(detail, phrase("%d%%", accuracy_percent(entry->right_calls, entry->calls))),
        block_text(detail, phrase("%s", entry_date_text(entry).text)),
    }};
}

static bool is_marked(const Scores *scores, const Standing *row) {
    return !row->rival && row->entry.run_id == scores->marked_run;
}

// All but its cells. `names` is their column.
static void draw_row(const Scores *scores, Canvas *canvas, const Standing *row, Box box,
                     Box names) {
    const bool marked = is_marked(scores, row);
    const Colour fill = row->rival ? PLUM : VIOLET;
    panel_draw(canvas, box, (PanelStyle){.radius = 10, .fill = marked ? GOLD : fill});
    if (!row->rival && row->rank == scores->chosen_rank) {
        panel_draw(canvas, box_grown(box, 3), (PanelStyle){13, NO_COLOUR, WHITE, 4});
        pointer_draw(canvas, box);
    }
    const Point badge = box_centre(cut_left(&box, BADGE_WIDTH));
    if (row->rival) {
        const float size = fminf(box.h + 8, BADGE_WIDTH + 4);
        cat_draw_portrait(canvas, row->rival->cat, FACE_CALM, box_around(badge, size, size));
        return;
    }
    text_draw(canvas, badge, text_centred(TEXT_BODY, marked ? INK : GOLD), phrase("%d", row->rank));
    if (row->entry.won) {
        picture_draw_posed(canvas, PICTURE_STAR,
                           (Point){names.x + names.w + STAR_WIDTH / 2.0f, badge.y},
                           (Pose){.scale = 0.9f});
    }
    if (names_scorers(scores) && !(marked && entry_has_office(&row->entry))) {
        const float initials =
            text_width(canvas, text_left(TEXT_BODY, WHITE), phrase("%s", row->entry.name.text));
        Box room = {names.x, box.y, names.w, box.h};
        cut_left(&room, fmaxf(INITIALS_WIDTH, initials + 6));
        cut_right(&room, marked ? NEW_TAG_WIDTH : 0);
        prose_draw(canvas, room, text_plain(TEXT_SMALL, marked ? INK : CYAN, ALIGN_LEFT),
                   scorers_text(&row->entry));
    }
    if (marked) {
        const Box tag = box_around(
            (Point){names.x + names.w - NEW_TAG_WIDTH / 2.0f + 4 * bounce(canvas->beats), badge.y},
            70, 24);
        panel_draw(canvas, tag, (PanelStyle){.radius = PILL, .fill = RED});
        label_draw(canvas, box_inset(tag, 6, 0), text_centred(TEXT_CRAMPED, WHITE), phrase("NEW"));
    }
}

static void draw_table(const Scores *scores, Canvas *canvas, const Standings *standings) {
    const bool with_staff = has_staff(scores, standings);
    const Box top = {.y = SHEET_BODY.y - 2, .h = HEADINGS_HEIGHT};
    TableRow rows[1 + COUNT_OF(standings->rows)] = {
        headings(with_staff, names_width(scores, with_staff))};
    for (int i = 0; i < standings->count; i++) {
        rows[1 + i] = cells_of(&standings->rows[i], is_marked(scores, &standings->rows[i]));
    }
    const bool brief = names_scorers(scores) && !with_staff;
    for (int i = 0; brief && i <= standings->count; i++) {
        rows[i] = without_details(rows[i]);
    }
    Box box = rows_box();
    cut_left(&box, BADGE_WIDTH + 4);
    const Box staff = box_inset(cut_right(&box, with_staff ? STAFF_WIDTH : 14), 7, 0);
    const Columns columns = table_fit(canvas, box, rows, 1 + standings->count,
                                      with_staff ? COLUMNS_BEFORE_STAFF
                                      : brief    ? COLUMNS - 2
                                                 : COLUMNS);
    table_row_draw(canvas, &columns, top, &rows[0]);
    if (with_staff) {
        label_draw(canvas, (Box){staff.x, top.y, staff.w, top.h},
                   text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE), phrase("Staff"));
    }
    for (int i = 0; i < standings->count; i++) {
        draw_row(scores, canvas, &standings->rows[i], row_box(standings, i),
                 (Box){.x = columns.boxes[COLUMN_NAME].x, .w = names_width(scores, with_staff)});
        table_row_draw(canvas, &columns, row_box(standings, i), &rows[1 + i]);
        if (with_staff) {
            const Box row = row_box(standings, i);
            staff_badges_draw(canvas, (Box){staff.x + 4, row.y, staff.w, row.h},
                              &scores->picker.data->deck, &standings->rows[i].entry);
        }
    }
}

// What its row has no room for.
static void draw_staff(Canvas *canvas, const Deck *deck, const ScoreEntry *entry, int rank) {
    Box body = box_moved(SHEET_BODY, -6, 0);
    Box rest = box_inset(tile_draw(canvas, cut_left(&body, CHALLENGER_WIDTH), false), -6, 0);
    const TextStyle detail = text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE);
    label_put(canvas, &rest, text_centred(TEXT_BODY, GOLD),
              entry->won ? phrase("No. %d, a win", rank) : phrase("No. %d", rank));
    label_put(canvas, &rest, text_centred(TEXT_SMALL, CYAN), scorers_text(entry));
    label_draw(canvas, cut_bottom(&rest, 28), detail, phrase("%s", entry_date_text(entry).text));
    label_draw(canvas, cut_bottom(&rest, 28), detail,
               phrase("%d%% right", accuracy_percent(entry->right_calls, entry->calls)));
    if (entry->staff[0].text[0] == '\0') {
        prose_draw(canvas, rest, text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   phrase("No staff. You even did the mopping."));
    }
    for (int i = 0; i < STAFF_SLOTS && entry->staff[i].text[0] != '\0'; i++) {
        const Card card = staff_card(deck, entry->staff[i]);
        Box row = box_row(rest, i, STAFF_SLOTS, 2);
        card_picture_fit(canvas, &card, cut_left(&row, 66));
        prose_draw(canvas, box_inset(row, 3, 0), text_left(TEXT_SMALL, WHITE),
                   phrase("%s", card.name));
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
    Box body = box_moved(SHEET_BODY, -6, 0);
    Box side = cut_left(&body, CHALLENGER_WIDTH);
    side = challenger ? side : box_around(box_centre(side), side.w, 220);
    const Box caption = cut_bottom(&side, figures_height(canvas) + 8);
    if (!challenger) {
        picture_draw(canvas, PICTURE_TROPHY,
                     point_moved(box_foot(side), 0, -70 - 8 * bounce(canvas->beats)));
        figures_draw(canvas, caption, &(Figure){phrase("No rivals"), phrase("but yourself")}, 1);
        return;
    }
    const bool all_beaten = !standings->rows[0].rival;
    const CatPose pose = cat_idle(canvas, challenger->rival->cat, box_foot(cut_bottom(&side, 330)),
                                  0.6f, all_beaten ? FACE_OUTRAGED : FACE_SMUG);
    cat_draw(canvas, &pose);
    bubble_draw(canvas, box_foot(side), TAIL_DOWN, side.w,
                all_beaten ? phrase("I demand a recount.") : phrase("%s", challenger->rival->boast),
                1);
    figures_draw(canvas, caption,
                 &(Figure){phrase("%s", challenger->rival->name),
                           all_beaten ? phrase("beaten") : phrase("is the one to beat")},
                 1);
}

// In place of a table that has neither runs nor rivals.
static void draw_to_let(Canvas *canvas) {
    Box rest = box_inset(SHEET_BODY, 160, 10);
    prose_draw(canvas, cut_bottom(&rest, 60), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               phrase("No scores of yours here yet."));
    bubble_draw(canvas, box_foot(cut_top(&rest, 96)), TAIL_DOWN, 520,
                phrase("To let. The last tenant had nine lives, and owes me for all of them."), 1);
    picture_fit(canvas, PICTURE_LANDLORD_PAID, box_inset(rest, 0, 10));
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
        hint_draw(ui->canvas, sheet_slot(SLOT_EXTRA), BUTTON_DOWN, phrase("Pick a run to watch"));
    }
    table_picker_draw(&scores->picker, ui->canvas);
    if (standings.count == 0 && has_staff(scores, &standings)) {
        draw_to_let(ui->canvas);
        return;
    }
    draw_table(scores, ui->canvas, &standings);
    if (table.count > 0 && entry_has_office(&table.entries[0])) {
        const int rank = int_clamp(scores->chosen_rank, 1, table.count);
        draw_staff(ui->canvas, &scores->picker.data->deck, &table.entries[rank - 1], rank);
    } else {
        draw_challenger(ui->canvas, &standings);
    }
    if (table.count == 0) {
        Box rest = rows_box();
        prose_draw(ui->canvas, cut_bottom(&rest, rest.h / 4),
                   text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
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
