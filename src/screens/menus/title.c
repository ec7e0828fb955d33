// The title: the club on a good night, with the bouncer working the door by himself.
#include "screens/title.h"

#include "menu.h"
#include "screens.h"
#include "view/comfort.h"
#include "view/motion.h"
#include "view/panel.h"

enum { BACK_TO_MAIN = MODES_MAX };     // among the modes' indices
enum { POSING_TICKS = 5 * TICK_RATE }; // how long each cat has at the door

static const float attract_after_seconds = 20;
static const Box profile_chip = {14, 6, 400, 52};

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    Menu menu;
    Menu modes;
    bool in_modes;
    float menu_shown_at; // the screen's age
    Runner runner;
    Scene *scene;
    float idle;      // seconds
    int cat_arrived; // the tick
} Title;

static const UnfinishedGame *latest_game(const Title *title) {
    return title->saves->games.count > 0 ? &title->saves->games.items[0] : NULL;
}

// A mode of every night opens on its unfinished game, whatever the difficulty of that.
static const UnfinishedGame *game_offered_by(const Title *title, const Mode *mode) {
    return mode_plays_every_night(mode)
               ? unfinished_of_mode(&title->saves->games, mode, DIFFICULTY_COUNT)
               : NULL;
}

static void add_mode(Title *title, int index) {
    const Mode *mode = mode_at(index);
    const UnfinishedGame *game = game_offered_by(title, mode);
    menu_add(&title->modes, index,
             game ? phrase("%s, night %d", mode->name, game->night + 1) : phrase("%s", mode->name));
}

// Each frame, since the records can arrive late. A selection at the top stays at the top.
static void make_menus(Title *title) {
    Menu *menu = &title->menu;
    const int old_count = menu->count;
    menu->count = title->modes.count = 0;
    if (latest_game(title)) {
        menu_add(menu, ITEM_CONTINUE, phrase("Continue"));
    }
    menu_add(menu, ITEM_PLAY, phrase("Play %s", difficulty_name(title->saves->habits.difficulty)));
    menu_add(menu, ITEM_DIFFICULTY, phrase("Difficulty"));
    menu_add(menu, ITEM_RESIDENCY, phrase("%s", residency_mode.name));
    menu_add(menu, ITEM_MODES, phrase("More to play"));
    menu_add(menu, ITEM_SCORES, phrase("High scores"));
    menu_add(menu, ITEM_HISTORY, phrase("History"));
    menu_add(menu, ITEM_AWARDS, phrase("Awards"));
    menu_add(menu, ITEM_HELP, phrase("How to play"));
    menu_add(menu, ITEM_OPTIONS, phrase("Options"));
    menu_add(menu, ITEM_QUIT, phrase("Quit"));
    menu->selected += menu->selected > 0 ? menu->count - old_count : 0;
    for (int i = 0; i < mode_count() * mode_count(); i++) {
        if (mode_at(i % mode_count())->menu_place == 1 + i / mode_count()) {
            add_mode(title, i % mode_count());
        }
    }
    menu_add(&title->modes, BACK_TO_MAIN, phrase("Back"));
}

static void turn_page(Title *title) {
    title->in_modes = !title->in_modes;
    title->menu_shown_at = title->screen.age;
}

static void take_in_modes(Title *title, Ui *ui, const Input *input) {
    const int choice =
        input_pressed(input, BUTTON_BACK) ? BACK_TO_MAIN : menu_take(&title->modes, ui, input);
    if (choice == BACK_TO_MAIN) {
        turn_page(title);
    } else if (choice != NO_CHOICE) {
        const UnfinishedGame *game = game_offered_by(title, mode_at(choice));
        ui_go(ui,
              (Route){TO_LOBBY, .plan = {mode_at(choice),
                                         .difficulty = game ? game->difficulty
                                                            : title->saves->habits.difficulty}});
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    static const Destination destinations[] = {
        [ITEM_PLAY] = TO_START,      [ITEM_DIFFICULTY] = TO_DIFFICULTY,
        [ITEM_SCORES] = TO_SCORES,   [ITEM_HISTORY] = TO_HISTORY,
        [ITEM_AWARDS] = TO_AWARDS,   [ITEM_HELP] = TO_HELP,
        [ITEM_OPTIONS] = TO_OPTIONS, [ITEM_QUIT] = TO_QUIT,
    };
    Title *title = (Title *)screen;
    const UnfinishedGame *game = latest_game(title);
    const Difficulty difficulty = title->saves->habits.difficulty;
    title->idle = 0;
    make_menus(title);
    if (button_used(input, BUTTON_AGAIN, profile_chip)) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        ui_go(ui, (Route){.to = TO_PROFILES});
        return;
    }
    if (title->in_modes) {
        take_in_modes(title, ui, input);
        return;
    }
    if (input_pressed(input, BUTTON_BACK)) {
        title->menu.selected = title->menu.count - 1;
    }
    const int choice = menu_take(&title->menu, ui, input);
    if (choice == ITEM_CONTINUE && game) {
        const bool briefed = mode_plays_every_night(game->mode) && !game->mid_round;
        ui_go(ui, (Route){briefed ? TO_BRIEFING : TO_CONTINUE,
                          {game->mode, game->difficulty, .night = game->night},
                          .id = game->id});
    } else if (choice == ITEM_RESIDENCY) {
        ui_go(ui, (Route){TO_LOBBY, .plan.mode = &residency_mode});
    } else if (choice == ITEM_MODES) {
        turn_page(title);
    } else if (choice != NO_CHOICE) {
        ui_go(ui, (Route){destinations[choice],
                          {&classic_mode, .difficulty = difficulty},
                          .table = table_id(&classic_mode, difficulty, false)});
    }
}

static void call_at_leisure(Title *title) {
    const Run *run = runner_run(&title->runner);
    const RunState *state = &run->state;
    if (state->shut_ticks == 0 && state->tick >= title->cat_arrived + POSING_TICKS &&
        title->runner.controllers[0].press_count == 0) {
        const Verdict verdict =
            guest_list_judge(&state->list, &run->setup.rules, state->queue[0].cat);
        runner_press(&title->runner, 0, verdict.worth > 0 ? ACTION_ADMIT : ACTION_REFUSE);
    }
}

static void hear(void *context, const Run *run, const Event *event) {
    Title *title = context;
    title->cat_arrived = event->kind == EVENT_CAT ? event->tick : title->cat_arrived;
    scene_hear(title->scene, run, event);
}

// Hard deals the best-dressed cats. Here nothing drains, and the list never changes.
static void open_the_door(Title *title, Ui *ui) {
    const Plan plan = {&classic_mode, DIFFICULTY_HARD, .seed = rng_next(&ui->rng)};
    PlaythroughSetup setup;
    playthrough_set_up(&setup, &plan, &title->data->rulebook, &(Error){0});
    Rules *rules = &setup.rounds[0].rules;
    rules->meter.drain_milli = 0;
    rules->meter.drain_rise_sec = 0;
    rules->list.every = 0;
    rules->door.between_ms = 450;
    runner_start(&title->runner, &setup);
    runner_listen(&title->runner, (Listener){hear, title});
    runner_begin(&title->runner);
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Title *title = (Title *)screen;
    make_menus(title);
    call_at_leisure(title);
    runner_advance(&title->runner, elapsed.nanoseconds);
    title->idle += elapsed.seconds;
    if (title->idle > attract_after_seconds) {
        ui_go(ui, (Route){.to = TO_ATTRACT});
    }
}

static void draw_footer(const Title *title, Canvas *canvas) {
    const SaveQueue *saves = title->saves;
    const Difficulty difficulty = saves->habits.difficulty;
    const ScoreTable table =
        records_table(&saves->records, table_id(&classic_mode, difficulty, false));
    const TextStyle style = {TEXT_BODY, GOLD, ALIGN_CENTRE, LETTERS_OUTLINED};
    const Box footer = {24, 640, 716, 68};
    const int item = title->in_modes ? NO_CHOICE : title->menu.ids[title->menu.selected];
    if (!saves->saving) {
        prose_draw(canvas, footer, (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED},
                   phrase("Scores aren't being saved: %s", saves->trouble.text));
    } else if (item == ITEM_RESIDENCY) {
        label_draw(canvas, footer, style,
                   phrase("Pick your guests, hire your staff, and make the rent."));
    } else if (item == ITEM_CONTINUE && latest_game(title)) {
        label_draw(canvas, footer, style,
                   phrase("Under way: %s", unfinished_text(latest_game(title)).text));
    } else if (table.count > 0) {
        prose_draw(canvas, footer, style,
                   phrase("Best on %s: %s by %s", difficulty_name(difficulty),
                          points_text(table.entries[0].score).text, table.entries[0].name.text));
    }
}

static void draw_profile(const Title *title, Canvas *canvas) {
    const Profile *profile = save_queue_profile(title->saves);
    Box rest = box_inset(profile_chip, 10, 0);
    panel_draw(canvas, profile_chip, (PanelStyle){PILL, NIGHT, LILAC, 2});
    cat_draw_portrait(canvas, profile_face(profile, &title->data->faces), FACE_CALM,
                      cut_left(&rest, rest.h));
    hint_draw(canvas, cut_right(&rest, 160), BUTTON_AGAIN, phrase("Profiles"));
    label_draw(canvas, box_inset(rest, 4, 0), text_left(TEXT_BODY, GOLD),
               phrase("%s", profile->name.text));
}

static void draw_menu(const Title *title, Canvas *canvas) {
    menu_draw(title->in_modes ? &title->modes : &title->menu, canvas,
              title->in_modes ? phrase("MORE TO PLAY") : phrase("TONIGHT"),
              title->screen.age - title->menu_shown_at);
}

static void draw(Screen *screen, Ui *ui) {
    const Title *title = (Title *)screen;
    Canvas *canvas = ui->canvas;
    const float dropped = ease_spring(comfort_progress(canvas, screen->age, 0, 0.5f));
    scene_draw_club(&ui->scene, canvas);
    picture_draw(canvas, PICTURE_LOGO, (Point){212, 176 + 4 * wave(canvas->beats / 4)});
    scene_draw_cats(&ui->scene, canvas,
                    queue_of_run(runner_run(&title->runner), runner_tick_fraction(&title->runner)));
    draw_menu(title, canvas);
    scene_draw_bouncer(&ui->scene, canvas);
    if (!screen->on_top) {
        return; // the rest would show round the edges of a sheet
    }
    const Box banner = box_around((Point){810, mix(-60, 46, dropped)}, 700, 60);
    panel_draw(canvas, banner, (PanelStyle){PILL, NIGHT, CYAN, 3});
    label_draw(canvas, box_inset(banner, 20, 0), text_centred(TEXT_LARGE, WHITE),
               phrase("Nine lives. One guest list. You're the bouncer."));
    draw_profile(title, canvas);
    draw_footer(title, canvas);
}

// The menu works from the first frame, while the art is still being made.
static void draw_early(Screen *screen, Ui *ui) {
    const Title *title = (Title *)screen;
    if (ui->curtain == 1) {
        text_draw(ui->canvas, (Point){380, 360}, text_centred(TEXT_HUGE, PINK),
                  phrase("Velvet Paws"));
    }
    draw_menu(title, ui->canvas);
}

static void set_the_scene(Screen *screen, Ui *ui) {
    Title *title = (Title *)screen;
    title->idle = 0;
    ui_set_look(ui, LOOK_CLASSIC);
    scene_clear(&ui->scene, ZONE_3X);
    for (int i = 0; i < title->data->rivals.count; i++) {
        dancers_join(&ui->scene.dancers, i % DANCERS_MAX, title->data->rivals.items[i].cat);
    }
    open_the_door(title, ui);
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
    make_menus(title);
    title->scene = &ui->scene;
    title->menu_shown_at = -1; // already in place
    set_the_scene(&title->screen, ui);
    return &title->screen;
}
