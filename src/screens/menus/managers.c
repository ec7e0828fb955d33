// The way into the Residency: who runs the club, and on which level. Up and Down move between the
// rows, and Left and Right along one.
#include "level_picker.h"
#include "line_up.h"
#include "menu.h"
#include "screens.h"
#include "view/figures.h"

enum { CONTINUE_WIDTH = 430, PITCH_HEIGHT = 34, LEVELS_HEIGHT = 176, GAP = 10 };

// From the top. The last two share a row.
typedef enum { ON_CONTINUE, ON_MANAGERS, ON_LEVELS, ON_SCRAPBOOK, ON_SCORES, SPOT_COUNT } Spot;

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    const Mode *mode;
    LineUp line_up;
    LevelPicker levels;
    Spot focus;
} Managers;

static Box box_of(Spot focus) {
    Box body = SHEET_BODY;
    cut_top(&body, PITCH_HEIGHT);
    const Box levels = cut_bottom(&body, LEVELS_HEIGHT);
    cut_bottom(&body, GAP);
    switch (focus) {
    case ON_CONTINUE:
        return (Box){body.x + body.w - CONTINUE_WIDTH, 38, CONTINUE_WIDTH, 46};
    case ON_MANAGERS:
        return body;
    case ON_LEVELS:
        return levels;
    default:
        return box_column(box_inset(sheet_slot(SLOT_EXTRA), -18, 0), focus == ON_SCORES, 2, GAP);
    }
}

// The one on the chosen level, or else the latest.
static const UnfinishedGame *game_under_way(const Managers *lobby) {
    const UnfinishedGames *games = &lobby->saves->games;
    const UnfinishedGame *here = unfinished_in_place(games, level_picker_table(&lobby->levels));
    return here ? here : unfinished_of_mode(games, lobby->mode, DIFFICULTY_COUNT);
}

static bool can_start(const Managers *lobby) {
    return line_up_is_open(&lobby->line_up) && level_picker_is_open(&lobby->levels);
}

static void move_focus(Managers *lobby, Ui *ui, const Input *input) {
    const Spot first = game_under_way(lobby) ? ON_CONTINUE : ON_MANAGERS;
    const int step = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    if (step != 0) {
        lobby->focus = (Spot)int_clamp(int_min((int)lobby->focus, ON_SCRAPBOOK) + step, ON_CONTINUE,
                                       ON_SCRAPBOOK);
    }
    for (Spot each = first; each < SPOT_COUNT; each++) {
        lobby->focus = points_at(input, box_of(each)) ? each : lobby->focus;
    }
    if (lobby->focus < first || points_at(input, sheet_slot(SLOT_ACTION))) {
        lobby->focus = ON_MANAGERS;
    }
}

static bool is_on_a_button(const Managers *lobby) {
    return lobby->focus != ON_MANAGERS && lobby->focus != ON_LEVELS;
}

static Route route_of(const Managers *lobby) {
    const int level = lobby->levels.chosen;
    switch (lobby->focus) {
    case ON_CONTINUE:
        return (Route){TO_CONTINUE, .id = game_under_way(lobby)->id};
    case ON_SCRAPBOOK:
        return (Route){.to = TO_SCRAPBOOK};
    case ON_SCORES:
        return (Route){TO_SCORES, .table = level_picker_table(&lobby->levels)};
    default:
        return (Route){TO_START,
                       .plan = {lobby->mode, .level = level, .manager = lobby->line_up.chosen}};
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Managers *lobby = (Managers *)screen;
    if (sheet_left(ui, input)) {
        return;
    }
    move_focus(lobby, ui, input);
    if (lobby->focus == ON_MANAGERS) {
        line_up_take(&lobby->line_up, ui, input, box_of(ON_MANAGERS));
    } else if (lobby->focus == ON_LEVELS) {
        level_picker_take(&lobby->levels, ui, input, box_of(ON_LEVELS));
    } else if (lobby->focus != ON_CONTINUE) {
        lobby->focus =
            (Spot)int_clamp((int)lobby->focus + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT),
                            ON_SCRAPBOOK, ON_SCORES);
    }
    const bool starts = !is_on_a_button(lobby);
    if (button_used(input, BUTTON_CONFIRM,
                    starts ? sheet_slot(SLOT_ACTION) : box_of(lobby->focus))) {
        const bool denied = starts && !can_start(lobby);
        sound_play(ui->sound, denied ? CUE_DENIED : CUE_MENU_CONFIRM, 0);
        ui_go(ui, denied ? (Route){.to = TO_NOWHERE} : route_of(lobby));
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    (void)ui;
    line_up_update(&((Managers *)screen)->line_up, elapsed.seconds);
}

static void draw_link(const Managers *lobby, Canvas *canvas, Spot link, Phrase label) {
    link_draw(canvas, box_of(link), lobby->focus == link, label);
}

static void draw_buttons(const Managers *lobby, Canvas *canvas) {
    draw_link(lobby, canvas, ON_SCRAPBOOK, phrase("Scrapbook"));
    draw_link(lobby, canvas, ON_SCORES, phrase("Scores"));
    if (can_start(lobby)) {
        button_draw(canvas, sheet_slot(SLOT_ACTION),
                    (ButtonLook){GREEN, WHITE, is_on_a_button(lobby) ? 0 : BUTTON_CONFIRM, false},
                    phrase("Start level %d", lobby->levels.chosen));
    } else {
        button_draw(canvas, sheet_slot(SLOT_ACTION), (ButtonLook){PLUM, LILAC, 0, false},
                    phrase("Not open yet"));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Managers *lobby = (Managers *)screen;
    const UnfinishedGame *game = game_under_way(lobby);
    const Rules *rules = game_data_rules(lobby->data, lobby->mode, DIFFICULTY_NORMAL);
    Canvas *canvas = ui->canvas;
    sheet_begin(ui, screen, phrase("%s", translated(lobby->mode->name)), (Phrase){""});
    if (game) {
        draw_link(lobby, canvas, ON_CONTINUE,
                  phrase("Continue level %d, night %d", game->level, game->night + 1));
    }
    label_draw(
        canvas, (Box){SHEET_BODY.x + 8, SHEET_BODY.y - 6, SHEET_BODY.w - 16, PITCH_HEIGHT},
        text_plain(TEXT_BODY, LILAC, ALIGN_LEFT),
        phrase("Seat the cats who pay best, hire staff, and beat a rising rent for %d nights.",
               rules->rent.nights));
    line_up_draw(&lobby->line_up, canvas, box_of(ON_MANAGERS), lobby->focus == ON_MANAGERS);
    level_picker_draw(&lobby->levels, canvas, box_of(ON_LEVELS), lobby->focus == ON_LEVELS);
    if (screen->on_top || screen == ui->stack.departing) {
        draw_buttons(lobby, canvas);
    }
}

Screen *managers_screen(const Ui *ui, const GameData *data, const SaveQueue *saves, Plan plan) {
    static const ScreenKind kind = {"residency", .take = take, .update = update, .draw = draw,
                                    .is_sheet = true};
    Managers *lobby = screen_new(&kind, sizeof *lobby);
    const int top_level = scrapbook_top_level(&saves->progress.scrapbook);
    const int level = plan.level > 0 ? plan.level : int_clamp(saves->habits.level, 1, top_level);
    *lobby = (Managers){lobby->screen,
                        data,
                        saves,
                        plan.mode,
                        line_up_start(data, &saves->progress, saves->habits.manager),
                        {data, saves, plan.mode, settings_assist(ui->settings), level},
                        ON_MANAGERS};
    const UnfinishedGame *game = game_under_way(lobby);
    if (game && game->level == level) {
        lobby->focus = ON_CONTINUE;
    }
    return &lobby->screen;
}
