// The title: the club on a good night, with the bouncer working the door by himself.
#include "screens/title.h"

#include "menu.h"
#include "playthrough/runner.h"
#include "routes.h"
#include "view/comfort.h"
#include "view/motion.h"
#include "view/panel.h"

enum { POSING_TICKS = 5 * TICK_RATE }; // how long each cat has at the door

static const float attract_after_seconds = 20;

typedef struct {
    Screen screen;
    Menu menu;
    Menu modes;
    bool in_modes;
    float menu_shown_at; // the screen's age
    Runner runner;
    Scene *scene;
    float idle;      // seconds
    int cat_arrived; // the tick
} Title;

static void turn_page(Title *title, const App *app) {
    const Plan marathon = marathon_plan(app, marathon_difficulty(app));
    title->modes.labels[WAY_MARATHON] =
        marathon.night > 0 ? phrase("Marathon, night %d", marathon.night + 1) : phrase("Marathon");
    title->in_modes = !title->in_modes;
    title->menu_shown_at = title->screen.age;
}

static void take_in_modes(Title *title, App *app, const Input *input) {
    switch (input_pressed(input, BUTTON_BACK) ? WAY_BACK : menu_take(&title->modes, app, input)) {
    case WAY_TOUR:
        stack_push(&app->stack, tour_map_screen(app, app->ledger->profile.difficulty));
        break;
    case WAY_MARATHON:
        play_marathon(app, marathon_difficulty(app));
        break;
    case WAY_AFTER_HOURS:
        stack_push(&app->stack, after_hours_screen());
        break;
    case WAY_DAILY:
        stack_push(&app->stack, daily_screen());
        break;
    case WAY_PRACTICE:
        stack_push(&app->stack, practice_screen(app));
        break;
    case WAY_HOUSE_RULES:
        stack_push(&app->stack, house_rules_screen(app, NULL));
        break;
    case WAY_BACK:
        turn_page(title, app);
        break;
    default:
        break;
    }
}

static void take(Screen *screen, App *app, const Input *input) {
    Title *title = (Title *)screen;
    const Difficulty difficulty = app->ledger->profile.difficulty;
    const TableId table = table_id(mode_id(MODE_CLASSIC), difficulty, false);
    title->idle = 0;
    if (title->in_modes) {
        take_in_modes(title, app, input);
        return;
    }
    if (input_pressed(input, BUTTON_BACK)) {
        title->menu.selected = ITEM_QUIT;
    }
    switch (menu_take(&title->menu, app, input)) {
    case ITEM_PLAY:
        play_classic(app, difficulty);
        break;
    case ITEM_DIFFICULTY:
        stack_push(&app->stack, difficulty_screen(app));
        break;
    case ITEM_MODES:
        turn_page(title, app);
        break;
    case ITEM_SCORES:
        stack_push(&app->stack, scores_screen(app, table, 0));
        break;
    case ITEM_HISTORY:
        stack_push(&app->stack, history_screen(app, table));
        break;
    case ITEM_AWARDS:
        stack_push(&app->stack, awards_screen());
        break;
    case ITEM_HELP:
        stack_push(&app->stack, help_screen());
        break;
    case ITEM_OPTIONS:
        stack_push(&app->stack, options_screen());
        break;
    case ITEM_QUIT:
        stack_restart(&app->stack, NULL);
        break;
    default:
        break;
    }
}

static Action leisurely_call(void *context, const Run *run) {
    const Title *title = context;
    const RunState *state = &run->state;
    if (state->shut_ticks > 0 || state->tick < title->cat_arrived + POSING_TICKS) {
        return ACTION_NONE;
    }
    const Verdict verdict = guest_list_judge(&state->list, &run->setup.rules, state->queue[0].cat);
    return verdict.worth > 0 ? ACTION_ADMIT : ACTION_REFUSE;
}

static void hear(void *context, const Run *run, const Event *event) {
    Title *title = context;
    title->cat_arrived = event->kind == EVENT_CAT ? event->tick : title->cat_arrived;
    scene_hear(title->scene, run, event);
}

// Hard deals the best-dressed cats. Here nothing drains, and the list never changes.
static void open_the_door(Title *title, App *app) {
    RunSetup setup = game_data_classic(app->data, DIFFICULTY_HARD, rng_next(&app->rng));
    setup.rules.meter.drain_milli = 0;
    setup.rules.meter.drain_rise_sec = 0;
    setup.rules.list.every = 0;
    setup.rules.door.between_ms = 450;
    runner_prepare(&title->runner, &setup, (InputSource){leisurely_call, title});
    runner_listen(&title->runner, (Listener){hear, title});
    runner_begin(&title->runner);
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    Title *title = (Title *)screen;
    runner_advance(&title->runner, elapsed.nanoseconds);
    title->idle += elapsed.seconds;
    if (title->idle > attract_after_seconds) {
        stack_push(&app->stack, attract_screen(app));
    }
}

static void draw_footer(App *app) {
    const Ledger *ledger = app->ledger;
    const Difficulty difficulty = ledger->profile.difficulty;
    const ScoreTable table = ledger_table(ledger, table_id("classic", difficulty, false));
    if (!ledger->report.saving) {
        text_draw_wrapped(app->canvas, (Point){380, 646}, 720,
                          (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED},
                          phrase("Scores aren't being saved: %s", ledger->report.trouble.text));
    } else if (table.count > 0) {
        text_draw(app->canvas, (Point){560, 672},
                  (TextStyle){TEXT_BODY, GOLD, ALIGN_CENTRE, LETTERS_OUTLINED},
                  phrase("Best on %s: %s by %s", difficulty_name(difficulty),
                         points_text(table.entries[0].score).text, table.entries[0].name.text));
    }
}

static void draw_menu(const Title *title, Canvas *canvas) {
    menu_draw(title->in_modes ? &title->modes : &title->menu, canvas,
              title->in_modes ? phrase("MORE TO PLAY") : phrase("TONIGHT"),
              title->screen.age - title->menu_shown_at);
}

static void draw(Screen *screen, App *app) {
    const Title *title = (Title *)screen;
    Canvas *canvas = app->canvas;
    const float dropped = ease_spring(comfort_progress(canvas, screen->age, 0, 0.5f));
    scene_draw_club(&app->scene, canvas);
    picture_draw(canvas, PICTURE_LOGO, (Point){212, 176 + 4 * wave(canvas->beats / 4)});
    scene_draw_cats(&app->scene, canvas,
                    queue_of_run(&title->runner.run, runner_tick_fraction(&title->runner)));
    draw_menu(title, canvas);
    scene_draw_bouncer(&app->scene, canvas);
    if (!screen->on_top) {
        return; // the rest would show round the edges of a sheet
    }
    const Box banner = box_around((Point){810, mix(-60, 46, dropped)}, 700, 60);
    panel_draw(canvas, banner, (PanelStyle){PILL, NIGHT, CYAN, 3});
    text_draw(canvas, box_centre(banner),
              (TextStyle){TEXT_LARGE, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("Nine lives. One guest list. You're the bouncer."));
    draw_footer(app);
}

// The menu works from the first frame, while the art is still being made.
static void draw_early(Screen *screen, App *app) {
    const Title *title = (Title *)screen;
    if (app->curtain == 1) {
        text_draw(app->canvas, (Point){380, 360},
                  (TextStyle){TEXT_HUGE, PINK, ALIGN_CENTRE, LETTERS_BOLD}, phrase("Velvet Paws"));
    }
    draw_menu(title, app->canvas);
}

static void set_the_scene(Screen *screen, App *app) {
    Title *title = (Title *)screen;
    title->idle = 0;
    app_set_look(app, LOOK_CLASSIC);
    scene_clear(&app->scene, ZONE_3X);
    for (int i = 0; i < app->data->rivals.count; i++) {
        dancers_join(&app->scene.dancers, i % DANCERS_MAX, app->data->rivals.items[i].cat);
    }
    open_the_door(title, app);
    sound_set_paused(app->sound, false);
    sound_play_tune(app->sound, TUNE_TITLE);
}

Screen *title_screen(App *app) {
    static const ScreenKind kind = {"title",
                                    .take = take,
                                    .update = update,
                                    .draw = draw,
                                    .draw_early = draw_early,
                                    .return_to = set_the_scene};
    Title *title = screen_new(&kind, sizeof *title);
    title->menu = (Menu){
        .count = ITEM_COUNT,
        .labels = {[ITEM_PLAY] =
                       phrase("Play %s", difficulty_name(app->ledger->profile.difficulty)),
                   [ITEM_DIFFICULTY] = phrase("Difficulty"),
                   [ITEM_MODES] = phrase("More to play"),
                   [ITEM_SCORES] = phrase("High scores"),
                   [ITEM_HISTORY] = phrase("History"),
                   [ITEM_AWARDS] = phrase("Awards"),
                   [ITEM_HELP] = phrase("How to play"),
                   [ITEM_OPTIONS] = phrase("Options"),
                   [ITEM_QUIT] = phrase("Quit")},
    };
    title->modes = (Menu){.count = WAY_COUNT,
                          .labels = {[WAY_TOUR] = phrase("The Tour"),
                                     [WAY_AFTER_HOURS] = phrase("After Hours"),
                                     [WAY_DAILY] = phrase("Daily"),
                                     [WAY_PRACTICE] = phrase("Practice"),
                                     [WAY_HOUSE_RULES] = phrase("House rules"),
                                     [WAY_BACK] = phrase("Back")}};
    title->scene = &app->scene;
    title->menu_shown_at = -1; // already in place
    set_the_scene(&title->screen, app);
    return &title->screen;
}
