// The end of a run: a moment to take it in, then its report. The run is already being saved.
#include "menu.h"
#include "routes.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { ITEM_AGAIN, ITEM_SCORES, ITEM_TITLE, ITEM_COUNT };

static const float closing_seconds = 1;
static const Box report_card = {12, 96, 730, 616};

typedef struct {
    Screen screen;
    Outcome outcome;
    Menu menu;
    bool settled; // the records have answered
    int place;    // 0 for none
    int64_t shortfall;
    float menu_age;
} GameOver;

static void take(Screen *screen, App *app, const Input *input) {
    GameOver *over = (GameOver *)screen;
    const FinishedRun *record = &over->outcome.record;
    const int choice =
        input_pressed(input, BUTTON_BACK) ? ITEM_TITLE : menu_take(&over->menu, app, input);
    if (choice == ITEM_AGAIN) {
        stack_restart(&app->stack, play_screen(app, over->outcome.plan));
    } else if (choice == ITEM_SCORES) {
        stack_push(&app->stack, scores_screen(app, record->table, record->entry.run_id));
    } else if (choice == ITEM_TITLE) {
        stack_restart(&app->stack, title_screen(app));
    }
}

static void learn_place(GameOver *over, App *app) {
    const FinishedRun *record = &over->outcome.record;
    const KeeperReport *report = &app->ledger->report;
    const ScoreTable table = ledger_table(app->ledger, record->table);
    over->settled = true;
    over->place = over->outcome.ranked && report->saving ? report->records.place : 0;
    if (over->place > TABLE_PLACES) {
        over->shortfall = table.entries[TABLE_PLACES - 1].score + 1 - record->entry.score;
    } else if (over->place > 0) {
        stack_push(&app->stack, initials_screen(record));
    }
    app->scene.wanted_zone = over->place == 1 ? ZONE_4X : ZONE_1X;
    sound_play_tune(app->sound, TUNE_TITLE);
    if (over->place == 1) {
        sound_play(app->sound, CUE_NEW_BEST, 0);
        bouncer_feel(&app->scene.bouncer, MOOD_PROUD);
        scene_hush(&app->scene);
    }
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    GameOver *over = (GameOver *)screen;
    run_view_update(&over->outcome.view, &over->outcome.run, elapsed.seconds);
    if (over->settled) {
        over->menu_age += elapsed.seconds;
    } else if (screen->age >= closing_seconds && app->ledger->up_to_date) {
        learn_place(over, app);
    }
}

static Phrase placing_text(const GameOver *over, const App *app) {
    const Outcome *outcome = &over->outcome;
    const char *table = difficulty_name(outcome->plan.difficulty);
    if (outcome->plan.bot) {
        return phrase("Played by the %s bot, so not ranked.", outcome->plan.bot->name);
    }
    if (outcome->plan.seeded) {
        return phrase("A run on a chosen seed is not ranked.");
    }
    if (!outcome->ranked) {
        return phrase("Let in cats from the VIP list to score.");
    }
    if (over->place == 0) {
        return over->settled ? phrase("Not saved: %s", app->ledger->report.trouble.text)
                             : phrase("Saving...");
    }
    if (over->place > TABLE_PLACES) {
        return phrase("Number %d, and %s short of the top ten.", over->place,
                      points_text(over->shortfall).text);
    }
    if (outcome->assisted) {
        return phrase("Number %d on the assisted table for %s!", over->place, table);
    }
    return over->place == 1 ? phrase("Your best yet on %s!", table)
                            : phrase("Number %d on %s!", over->place, table);
}

static void draw_report(const GameOver *over, App *app, float age) {
    Canvas *canvas = app->canvas;
    const Run *run = &over->outcome.run;
    const float middle = box_centre(report_card).x;
    const bool placed = over->place > 0 && over->place <= TABLE_PLACES;
    canvas->shift.x = (canvas_window(canvas).x - 760) * (1 - ease_out(progress(age, 0, 0.25f)));
    card_draw(canvas, report_card, placed ? GOLD : PINK);
    text_draw(canvas, (Point){middle, report_card.y + 32},
              (TextStyle){TEXT_BODY, LILAC, ALIGN_CENTRE, LETTERS_BOLD},
              over->place == 1 ? phrase("A NEW BEST") : phrase("GAME OVER"));
    text_draw(canvas, (Point){middle, report_card.y + 80},
              (TextStyle){TEXT_HUGE, GOLD, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("%s", points_text(run->state.score).text));
    text_draw_wrapped(canvas, (Point){middle, report_card.y + 114}, report_card.w - 40,
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
                      placing_text(over, app));
    for (int side = -1; over->place == 1 && side <= 1; side += 2) {
        picture_draw(
            canvas, PICTURE_TROPHY,
            (Point){middle + 262 * (float)side, report_card.y + 82 - 8 * bounce(canvas->beats)});
    }
    report_draw(&over->outcome.report, canvas, run,
                (Point){report_card.x + 22, report_card.y + 168}, report_card.w - 44, age - 0.2f);
    canvas->shift.x = 0;
}

static void draw_closing_sign(Canvas *canvas, Ending ending, float age) {
    const Point middle = {box_centre(ALCOVE).x, mix(-80, 500, ease_spring(progress(age, 0, 0.3f)))};
    panel_draw(canvas, box_around(middle, 360, 116), (PanelStyle){20, RED, WHITE, 5});
    text_draw(canvas, point_moved(middle, 0, -16),
              (TextStyle){TEXT_TITLE, WHITE, ALIGN_CENTRE, LETTERS_BOLD}, phrase("CLOSING TIME"));
    text_draw(canvas, point_moved(middle, 0, 28),
              (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
              ending == ENDING_EMPTY ? phrase("The meter ran out.") : phrase("That's the night."));
}

static void draw(Screen *screen, App *app) {
    const GameOver *over = (GameOver *)screen;
    const Outcome *outcome = &over->outcome;
    const float report_age = screen->age - closing_seconds;
    const bool door_in_sight = report_age < 0.25f;
    const Queue queue = door_in_sight ? queue_of_run(&outcome->run, 0) : (Queue){0};
    run_view_draw(&outcome->view, app->canvas, &app->scene, &outcome->run,
                  (Showing){queue, report_age < 0});
    if (door_in_sight) {
        draw_closing_sign(app->canvas, outcome->run.state.ending, screen->age);
    }
    if (report_age > 0) {
        draw_report(over, app, report_age);
    }
    if (over->settled && screen->on_top) {
        menu_draw(&over->menu, app->canvas, phrase("ONE MORE?"), over->menu_age);
    }
}

Screen *game_over_screen(App *app, const Outcome *outcome) {
    static const ScreenKind kind = {"game over", .take = take, .update = update, .draw = draw};
    GameOver *over = screen_new(&kind, sizeof *over);
    over->outcome = *outcome;
    over->outcome.view.announces_zones = false;
    over->outcome.view.hud.caption = phrase("Seed %" SDL_PRIu64, outcome->run.setup.seed);
    over->menu = (Menu){.count = ITEM_COUNT,
                        .labels = {[ITEM_AGAIN] = phrase("Play again"),
                                   [ITEM_SCORES] = phrase("High scores"),
                                   [ITEM_TITLE] = phrase("Title screen")}};
    app->scene.wanted_zone = ZONE_DANGER;
    app_ignore_leftover_presses(app);
    sound_play_tune(app->sound, TUNE_NONE);
    sound_play(app->sound, CUE_GAME_OVER, 0);
    return &over->screen;
}
