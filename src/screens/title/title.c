// The title: a wall of posters round the corner from the club, and a board on the pavement that
// gives the way in.
#include "screens/title.h"

#include "menu.h"
#include "posters.h"
#include "view/cat.h"
#include "view/comfort.h"
#include "view/couch.h"
#include "view/figures.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { WALL_EDGE = 372, BRICKS = 240, POSTER_GAP = 12 };
static const float attract_after_seconds = 20;
static const Box profile_chip = {12, 8, 348, 50};
static const Box board = {16, 330, 340, 376};
static const Box wall = {388, 14, 880, 636};
static const Box links = {388, 664, 880, 46};

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    TitleItem selected;
    float idle; // seconds
} Title;

Box title_item_box(TitleItem item) {
    static const float link_edges[TITLE_LINKS + 1] = {0, 150, 266, 382, 536, 658, 776, 886};
    const int poster = (int)item - ITEM_CLASSIC;
    if (item >= ITEM_SCORES) {
        const float *edge = &link_edges[item - ITEM_SCORES];
        return (Box){links.x + edge[0], links.y, edge[1] - edge[0] - 6, links.h};
    }
    return item == ITEM_BOARD
               ? board
               : box_column(box_row(wall, poster / WALL_COLUMNS, WALL_ROWS, POSTER_GAP),
                            poster % WALL_COLUMNS, WALL_COLUMNS, POSTER_GAP);
}

static const UnfinishedGame *latest_game(const Title *title) {
    return title->saves->games.count > 0 ? &title->saves->games.items[0] : NULL;
}

// Every row goes round by way of the board, which leads to all four sides of the wall.
static TitleItem next_item(TitleItem item, int right, int down) {
    const int poster = (int)item - ITEM_CLASSIC;
    if (item == ITEM_BOARD) {
        return right > 0   ? ITEM_TOUR
               : right < 0 ? ITEM_PRACTICE
               : down > 0  ? ITEM_VERSUS
                           : ITEM_CLASSIC;
    }
    const bool is_link = item >= ITEM_SCORES;
    const int length = is_link ? TITLE_LINKS : WALL_COLUMNS;
    const int column = is_link ? (int)item - ITEM_SCORES : poster % WALL_COLUMNS;
    if (right != 0) {
        return column + right < 0 || column + right == length ? ITEM_BOARD
                                                              : (TitleItem)((int)item + right);
    }
    const int row =
        ((is_link ? WALL_ROWS : poster / WALL_COLUMNS) + down + WALL_ROWS + 1) % (WALL_ROWS + 1);
    if (row == WALL_ROWS) {
        return (TitleItem)(ITEM_SCORES + column * (TITLE_LINKS - 1) / WALL_COLUMNS);
    }
    return (TitleItem)(ITEM_CLASSIC + row * WALL_COLUMNS +
                       (is_link ? (2 * column + 1) * WALL_COLUMNS / (2 * TITLE_LINKS) : column));
}

static Route board_route(const Title *title) {
    const UnfinishedGame *game = latest_game(title);
    if (!game) {
        return (Route){TO_START,
                       .plan = {&classic_mode, .difficulty = title->saves->habits.difficulty}};
    }
    const bool briefed = mode_plays_every_night(game->mode) && !game->mid_round;
    return (Route){briefed ? TO_BRIEFING : TO_CONTINUE,
                   {game->mode, game->difficulty, .night = game->night},
                   .id = game->id};
}

// Whoever opens a game for two has a side in it already.
static void take_a_side(Ui *ui, const Input *input) {
    const HalfKeys *halves = &ui->settings->controls.halves;
    ui->sides = SIDES_WANTED;
    const Input routed = sides_route(&ui->sides, halves, *input);
    if (sides_take(&ui->sides, halves, &routed) == NOBODY) {
        ui->sides.of[0] = SIDES_ON_KEYBOARD.of[HALF_RIGHT];
    }
}

static void choose(const Title *title, Ui *ui, const Input *input) {
    static const Destination destinations[ITEM_COUNT] = {
        [ITEM_SCORES] = TO_SCORES, [ITEM_HISTORY] = TO_HISTORY, [ITEM_AWARDS] = TO_AWARDS,
        [ITEM_HELP] = TO_HELP,     [ITEM_OPTIONS] = TO_OPTIONS, [ITEM_CREDITS] = TO_CREDITS,
        [ITEM_QUIT] = TO_QUIT};
    const TitleItem item = title->selected;
    sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    if (item == ITEM_QUIT && ui->on_a_page) {
        ui_go(ui, (Route){.to = TO_FULL_SCREEN});
        return;
    }
    if (item >= ITEM_SCORES) {
        ui_go(ui,
              (Route){destinations[item],
                      .table = table_id(&classic_mode, title->saves->habits.difficulty, false)});
        return;
    }
    ui_go(ui, item == ITEM_BOARD ? board_route(title)
                                 : poster_route(item, title->saves, daily_day(ui->unix_time)));
    if (ui->route.to == TO_LOBBY && ui->route.plan.mode->has_two_players) {
        take_a_side(ui, input);
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Title *title = (Title *)screen;
    const int right = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT);
    const int down = step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    title->idle = 0;
    if (right != 0 || down != 0) {
        title->selected = next_item(title->selected, right, down);
    }
    for (TitleItem item = 0; item < ITEM_COUNT; item++) {
        if (item != title->selected && points_at(input, title_item_box(item))) {
            title->selected = item;
            sound_play(ui->sound, CUE_MENU_MOVE, 0);
        }
    }
    if (button_used(input, BUTTON_AGAIN, profile_chip)) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        ui_go(ui, (Route){.to = TO_PROFILES});
    } else if (input_pressed(input, BUTTON_BACK) && !ui->on_a_page) {
        title->selected = ITEM_QUIT;
    } else if (button_used(input, BUTTON_CONFIRM, title_item_box(title->selected))) {
        choose(title, ui, input);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Title *title = (Title *)screen;
    title->idle += elapsed.seconds;
    if (title->idle > attract_after_seconds && !ui_dozes(ui)) {
        ui_go(ui, (Route){.to = TO_ATTRACT});
    }
}

static Phrase board_text(const Title *title) {
    const SaveQueue *saves = title->saves;
    const TableId id = table_id(&classic_mode, saves->habits.difficulty, false);
    const ScoreTable table = records_table(&saves->records, id);
    const Standings standings =
        standings_make(&table, &title->data->rivals, &classic_mode, saves->habits.difficulty, 0);
    const ScoreEntry best = records_best(&saves->records, id);
    const Standing *next = standings_above(&standings, &best);
    if (!saves->saving) {
        return phrase("Scores aren't being saved: %s", phrase_of_message(saves->trouble.text).text);
    }
    if (latest_game(title)) {
        return unfinished_text(latest_game(title));
    }
    if (!saves->habits.tutorial_seen) {
        return phrase("You're the bouncer. Learn the door in one minute.");
    }
    return next ? phrase("Next to beat: %s, with %s.", standing_name(next).text,
                         points_brief(next->score).text)
                : phrase("You're top cat, with %s.", points_brief(best.score).text);
}

static void draw_board(const Title *title, Canvas *canvas) {
    const Habits *habits = &title->saves->habits;
    const bool selected = title->selected == ITEM_BOARD;
    const bool continues = latest_game(title);
    panel_draw(canvas, board, (PanelStyle){26, NIGHT, selected ? GOLD : PINK, selected ? 7 : 4});
    Box rest = box_inset(board, 22, 18);
    const Box button = cut_bottom(&rest, 60);
    if (title->saves->saving) {
        const Box head = box_inset(cut_top(&rest, 150), 0, 2);
        picture_fit(canvas, selected ? PICTURE_HEAD_PARTY : PICTURE_HEAD_IDLE,
                    box_moved(head, 0, selected ? -5 * bounce(canvas->beats) : 0));
    }
    label_put(canvas, &rest, text_centred(TEXT_LARGE, GOLD),
              continues               ? phrase("Under way")
              : habits->tutorial_seen ? phrase("Classic")
                                      : phrase("New here?"));
    prose_draw(canvas, box_inset(rest, 0, 4), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               board_text(title));
    button_draw(canvas, button, (ButtonLook){GREEN, WHITE, selected ? BUTTON_CONFIRM : 0, false},
                continues               ? phrase("Continue")
                : habits->tutorial_seen ? phrase("Play %s", difficulty_name(habits->difficulty))
                                        : phrase("Start here"));
}

static void draw_profile(const Title *title, Canvas *canvas) {
    const Profile *profile = save_queue_profile(title->saves);
    Box rest = box_inset(profile_chip, 8, 0);
    panel_draw(canvas, profile_chip, (PanelStyle){PILL, NIGHT, LILAC, 2});
    cat_draw_portrait(canvas, profile_face(profile, &title->data->faces), FACE_CALM,
                      cut_left(&rest, rest.h));
    const Phrase name = name_shown(profile->name.text);
    const bool roomy = text_width(canvas, text_left(TEXT_CRAMPED, GOLD), name) < rest.w - 154;
    hint_draw(canvas, cut_right(&rest, roomy ? 150 : prompt_width(canvas, BUTTON_AGAIN) + 16),
              BUTTON_AGAIN, roomy ? phrase("Profiles") : (Phrase){""});
    label_draw(canvas, box_inset(rest, 2, 0), text_left(TEXT_BODY, GOLD), name);
}

static void draw_bricks(Canvas *canvas) {
    const Box window = canvas_window(canvas);
    const Box bricks = {WALL_EDGE, window.y, window.x + window.w - WALL_EDGE, window.h};
    const int above = (int)ceilf(-window.y / BRICKS);
    canvas_fill(canvas, bricks, 0x26154a, 1);
    for (int row = -above; row < STAGE_HEIGHT / BRICKS + above; row++) {
        for (int column = 0; column <= (int)(bricks.w / BRICKS); column++) {
            picture_draw(canvas, PICTURE_WALL,
                         (Point){(float)(WALL_EDGE + column * BRICKS), (float)(row * BRICKS)});
        }
    }
    canvas_fill(canvas, (Box){WALL_EDGE - 6, window.y, 10, window.h}, INK, 1);
    canvas_fill(canvas, (Box){WALL_EDGE - 3, window.y, 4, window.h}, CYAN, 1);
}

static void draw_wall(const Title *title, Ui *ui) {
    const Phrase labels[TITLE_LINKS] = {phrase("High scores"),
                                        phrase("History"),
                                        phrase("Awards"),
                                        phrase("How to play"),
                                        phrase("Options"),
                                        phrase("Credits"),
                                        ui->on_a_page ? phrase("Full screen") : phrase("Quit")};
    draw_bricks(ui->canvas);
    for (TitleItem item = ITEM_CLASSIC; item < ITEM_SCORES; item++) {
        poster_draw(ui, title->data, title->saves, item, title_item_box(item),
                    item == title->selected);
    }
    for (TitleItem item = ITEM_SCORES; item < ITEM_COUNT; item++) {
        tab_draw(ui->canvas, title_item_box(item), item == title->selected,
                 labels[item - ITEM_SCORES]);
    }
}

// From 0 to 1, as the sheet over the title slides in.
static float covered(const Stack *stack) {
    const Screen *over = stack->count > 1 ? stack->screens[1] : stack->departing;
    return over && over->kind->is_sheet ? stack_presence(stack, over) : 0;
}

static void draw(Screen *screen, Ui *ui) {
    const Title *title = (Title *)screen;
    Canvas *canvas = ui->canvas;
    const float away = covered(&ui->stack) * canvas_window(canvas).w;
    scene_draw_bare(&ui->scene, canvas);
    canvas->shift.x = away;
    draw_wall(title, ui);
    canvas->shift.x = -away / 2;
    picture_draw(canvas, PICTURE_LOGO, (Point){186, 190 + 4 * wave(canvas->beats / 4)});
    draw_board(title, canvas);
    draw_profile(title, canvas);
    if (screen->on_top) {
        ui->warning_at = (Point){box_centre(board).x, board.y - 4};
    }
}

// The board works from the first frame, while the art is still being made.
static void draw_early(Screen *screen, Ui *ui) {
    if (ui->curtain == 1) {
        text_draw(ui->canvas, (Point){820, 360}, text_centred(TEXT_HUGE, PINK),
                  phrase("Velvet Paws"));
    }
    draw_board((Title *)screen, ui->canvas);
}

static void set_the_scene(Screen *screen, Ui *ui) {
    Title *title = (Title *)screen;
    title->idle = 0;
    ui_set_look(ui, LOOK_CLASSIC);
    scene_clear(&ui->scene, ZONE_3X);
    for (int i = 0; i < title->data->faces.count; i++) {
        dancers_join(&ui->scene.dancers, i % DANCERS_MAX, title->data->faces.cats[i]);
    }
    sound_set_paused(ui->sound, false);
    sound_play_tune(ui->sound, TUNE_TITLE);
}

Screen *title_screen(Ui *ui, const GameData *data, const SaveQueue *saves) {
    static const ScreenKind kind = {"title",
                                    .take = take,
                                    .update = update,
                                    .draw = draw,
                                    .draw_early = draw_early,
                                    .return_to = set_the_scene};
    Title *title = screen_new(&kind, sizeof *title);
    title->data = data;
    title->saves = saves;
    set_the_scene(&title->screen, ui);
    return &title->screen;
}
