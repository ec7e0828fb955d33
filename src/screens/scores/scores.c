// The high-score tables, one at a time, each as a ladder with the house cats on it.
#include "menu.h"
#include "menu_cards.h"
#include "players.h"
#include "save/kept_replays.h"
#include "standing_card.h"
#include "table_picker.h"
#include "view/cat.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum {
    HEADINGS_HEIGHT = 26,
    PLACE_WIDTH = 44,
    FACE_WIDTH = 50,
    NAME_WIDTH = 250,
    TAG_WIDTH = 78,
    STAFF_WIDTH = 190
};
enum { COLUMN_SCORE, COLUMN_REACHED, COLUMN_COMBO, COLUMN_RIGHT, COLUMN_DATE, COLUMNS };

typedef struct {
    Screen screen;
    TablePicker picker;
    int64_t marked_run;
    int chosen; // the place of a player's row, or 0 for none
} Scores;

static Box rows_box(void) {
    Box rest = SHEET_BODY;
    cut_top(&rest, TABS_HEIGHT + HEADINGS_HEIGHT - 6);
    return rest;
}

static Box row_box(const Standings *standings, int row) {
    return list_row(rows_box(), row, standings->count, 3, 62);
}

static void open_run(const TablePicker *picker, Ui *ui, const ScoreEntry *entry) {
    Route route = {TO_RUN_REPORT, .id = entry->run_id, .table = picker->page.id};
    if (kept_replay_path(&route.path, picker->saves->folder.text, entry->run_id, &(Error){0}) &&
        file_exists(route.path.text)) {
        ui_go(ui, route);
    } else {
        ui_tell(ui, phrase("No replay was kept of that run."));
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Scores *scores = (Scores *)screen;
    const Standings standings = table_picker_standings(&scores->picker);
    const int step = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    const int choices = standings.count + 1;
    bool clicked = false;
    do {
        scores->chosen = (scores->chosen + step + choices) % choices;
    } while (step != 0 && scores->chosen > 0 && standings.rows[scores->chosen - 1].rival);
    for (int i = 0; i < standings.count; i++) {
        if (points_at(input, row_box(&standings, i))) {
            scores->chosen = standings.rows[i].rival ? 0 : i + 1;
            clicked = input->kind == INPUT_CLICK && scores->chosen > 0;
        }
    }
    if (table_picker_take(&scores->picker, ui, input)) {
        scores->chosen = 0;
    } else if (clicked || sheet_take(ui, input)) {
        if (scores->chosen > 0) {
            open_run(&scores->picker, ui, &standings.rows[scores->chosen - 1].entry);
        } else {
            table_picker_play(&scores->picker, ui);
        }
    }
}

// With an office, the staff take the room of the combo and the accuracy.
static TableRow row_of(const Block *cells, bool with_staff) {
    return with_staff ? (TableRow){{cells[COLUMN_SCORE], cells[COLUMN_REACHED], cells[COLUMN_DATE]}}
                      : (TableRow){{cells[0], cells[1], cells[2], cells[3], cells[4]}};
}

static TableRow headings(bool with_staff) {
    const TextStyle style = text_plain(TEXT_CRAMPED, LILAC, ALIGN_RIGHT);
    const Block cells[COLUMNS] = {block_text(style, phrase("Score")),
                                  block_text(style, phrase("Reached")),
                                  block_text(style, phrase("Combo")),
                                  block_text(style, phrase("%s", translated_as("column", "Right"))),
                                  block_text(style, phrase("Date"))};
    return row_of(cells, with_staff);
}

static TableRow cells_of(const Standing *row, const Mode *mode, bool with_staff, Colour ink) {
    const ScoreEntry *entry = &row->entry;
    const TextStyle detail = text_plain(TEXT_SMALL, ink, ALIGN_RIGHT);
    const Phrase reached =
        entry->won ? phrase("Won")
        : with_staff || mode->has_rounds
            ? phrase("Night %d", entry_has_office(entry) ? entry->night : entry->list_changes + 1)
        : mode->late_night ? phrase("List %d", entry->list_changes + 1)
                           : phrase("%s", hour_shown(entry->list_changes).text);
    const Block cells[COLUMNS] = {
        block_text(text_right(TEXT_BODY, ink), points_brief(row->score)),
        block_text(detail, reached),
        block_text(detail, phrase("%d", entry->best_combo)),
        block_text(detail, phrase("%d%%", accuracy_percent(entry->right_calls, entry->calls))),
        block_text(detail, phrase("%s", date_shown(entry_date_text(entry)).text)),
    };
    return row->rival ? (TableRow){{cells[COLUMN_SCORE]}} : row_of(cells, with_staff);
}

// How a row stands to the player who is looking.
typedef enum { ROW_PLAIN, ROW_NEXT, ROW_BEST, ROW_NEW } RowRole;

static RowRole role_of(const Scores *scores, const Standings *standings, const Standing *row) {
    const ScoreEntry best = records_best(&scores->picker.saves->records, scores->picker.page.id);
    if (!row->rival &&
        (row->entry.run_id == scores->marked_run || row->entry.run_id == best.run_id)) {
        return row->entry.run_id == scores->marked_run ? ROW_NEW : ROW_BEST;
    }
    return row == standings_above(standings, &best) ? ROW_NEXT : ROW_PLAIN;
}

static Colour ink_for(const Standing *row, RowRole role) {
    return role >= ROW_BEST ? INK : row->rival ? LILAC : WHITE;
}

static void draw_tag(Canvas *canvas, Box room, RowRole role) {
    const Box tag = box_around(box_centre(room), room.w - 6, 24);
    panel_draw(canvas, tag,
               (PanelStyle){.radius = PILL,
                            .fill = role == ROW_NEW    ? RED
                                    : role == ROW_BEST ? INK
                                                       : CYAN});
    label_draw(canvas, box_inset(tag, 4, 0),
               text_centred(TEXT_CRAMPED, role == ROW_NEXT ? INK : WHITE),
               role == ROW_NEW    ? phrase("NEW")
               : role == ROW_BEST ? phrase("YOU")
                                  : phrase("NEXT"));
}

// All but its cells.
static void draw_row(const Scores *scores, Canvas *canvas, const Standing *row, RowRole role,
                     Box box) {
    const TablePicker *picker = &scores->picker;
    const Colour ink = ink_for(row, role);
    const float face = fminf(box.h + 8, FACE_WIDTH + 4);
    panel_draw(canvas, box,
               (PanelStyle){10,
                            role >= ROW_BEST ? GOLD
                            : row->rival     ? PLUM
                                             : VIOLET,
                            CYAN, role == ROW_NEXT ? 2 : 0});
    if (row->place == scores->chosen) {
        panel_draw(canvas, box_grown(box, 3), (PanelStyle){13, NO_COLOUR, WHITE, 4});
        pointer_draw(canvas, box);
    }
    label_draw(canvas, cut_left(&box, PLACE_WIDTH),
               text_right(TEXT_BODY, role >= ROW_BEST ? INK : GOLD), phrase("%d", row->place));
    cut_left(&box, 8);
    cat_draw_portrait(canvas, standing_face(row, picker->data, picker->saves), FACE_CALM,
                      box_around(box_centre(cut_left(&box, FACE_WIDTH)), face, face));
    Box name = cut_left(&box, NAME_WIDTH + TAG_WIDTH);
    if (role != ROW_PLAIN) {
        draw_tag(canvas, cut_right(&name, TAG_WIDTH), role);
    }
    const Phrase words = standing_name(row);
    const bool signed_too = !row->rival && (entry_has_partner(&row->entry) ||
                                            !name_is_the_first(row->entry.scorers[0].name));
    label_draw(canvas, name, text_left(box.h < 36 ? TEXT_SMALL : TEXT_BODY, ink),
               signed_too ? phrase("%s · %s", row->entry.name.text, words.text) : words);
}

static void draw_ladder(const Scores *scores, Canvas *canvas, const Standings *standings) {
    const Mode *mode = scores->picker.page.mode;
    const bool with_staff =
        mode->has_office || (standings->count > 0 && entry_has_office(&standings->rows[0].entry));
    TableRow rows[1 + COUNT_OF(standings->rows)] = {headings(with_staff)};
    for (int i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        rows[1 + i] =
            cells_of(row, mode, with_staff, ink_for(row, role_of(scores, standings, row)));
    }
    Box box = rows_box();
    cut_left(&box, PLACE_WIDTH + FACE_WIDTH + NAME_WIDTH + TAG_WIDTH + 8);
    const Box staff = box_inset(cut_right(&box, with_staff ? STAFF_WIDTH : 14), 7, 0);
    const Columns columns =
        table_fit(canvas, box, rows, 1 + standings->count, with_staff ? COLUMNS - 2 : COLUMNS);
    const Box top = {staff.x, box.y - HEADINGS_HEIGHT, staff.w, HEADINGS_HEIGHT};
    table_row_draw(canvas, &columns, top, &rows[0]);
    if (with_staff) {
        label_draw(canvas, top, text_plain(TEXT_CRAMPED, LILAC, ALIGN_CENTRE), phrase("Staff"));
    }
    for (int i = 0; i < standings->count; i++) {
        const Standing *row = &standings->rows[i];
        const Box place = row_box(standings, i);
        const float details = columns.boxes[COLUMN_REACHED].x + 16;
        draw_row(scores, canvas, row, role_of(scores, standings, row), place);
        table_row_draw(canvas, &columns, place, &rows[1 + i]);
        if (row->rival) {
            label_draw(canvas, (Box){details, place.y, staff.x - details, place.h},
                       text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE),
                       phrase("One of the house's cats"));
        } else if (with_staff) {
            staff_badges_draw(canvas, (Box){staff.x + 4, place.y, staff.w, place.h},
                              &scores->picker.data->deck, &row->entry);
        }
    }
}

// In place of a table that has neither runs nor rivals.
static void draw_to_let(Canvas *canvas) {
    Box rest = box_inset(rows_box(), 160, 10);
    bubble_draw(canvas, box_foot(cut_top(&rest, 96)), TAIL_DOWN, 520,
                phrase("To let. Any score at all gets the top floor."), 1);
    picture_fit(canvas, PICTURE_LANDLORD_PAID, box_inset(rest, 0, 10));
}

static void draw(Screen *screen, Ui *ui) {
    Scores *scores = (Scores *)screen;
    TablePicker *picker = &scores->picker;
    const Standings standings = table_picker_standings(picker);
    sheet_hide_club(ui, screen);
    sheet_begin(ui, screen, phrase("High scores"),
                scores->chosen > 0 ? phrase("Open this run") : table_picker_play_label(picker));
    table_picker_draw(picker, ui->canvas);
    if (records_table(&picker->saves->records, picker->page.id).count > 0 && screen->on_top) {
        hint_draw(ui->canvas, PICKER_EXTRA, BUTTON_DOWN, phrase("Pick a run"));
    }
    if (standings.count == 0) {
        draw_to_let(ui->canvas);
    } else {
        draw_ladder(scores, ui->canvas, &standings);
    }
    standing_card_draw(ui->canvas, picker, &standings);
}

Screen *scores_screen(const GameData *data, const SaveQueue *saves, TableId table,
                      int64_t marked_run) {
    static const ScreenKind kind = {"high scores", .take = take, .draw = draw, .is_sheet = true};
    Scores *scores = screen_new(&kind, sizeof *scores);
    scores->marked_run = marked_run;
    table_picker_start(&scores->picker, data, saves, table);
    return &scores->screen;
}
