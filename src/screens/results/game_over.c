// The end of a run: a moment to take it in, then its report. The run is already being saved.
#include "results.h"
#include "routes.h"

#include "view/motion.h"
#include "view/notices.h"
#include "view/pictures.h"

typedef enum { ITEM_AGAIN, ITEM_COPY, ITEM_REPLAY, ITEM_SCORES, ITEM_TITLE } Item;

typedef struct {
    Screen screen;
    Results after;
    bool settled; // the records have answered
    int place;    // 0 for none
    int64_t shortfall;
    float menu_age;
} GameOver;

static DailyRecord its_day(const Booking *booking) {
    return daily_on(&booking->app->ledger->report.records.daily, booking->record.day);
}

static void choose(GameOver *over, App *app, Item item) {
    const Booking *booking = &over->after.booking;
    const DailyRecord daily = its_day(booking);
    switch (item) {
    case ITEM_AGAIN:
        stack_restart(&app->stack, play_screen(app, plan_again(booking->plan)));
        break;
    case ITEM_COPY:
        copy_daily_result(app, &daily);
        break;
    case ITEM_REPLAY:
        results_watch_replay(&over->after);
        break;
    case ITEM_SCORES:
        stack_push(&app->stack,
                   scores_screen(app, booking->record.table, booking->record.entry.run_id));
        break;
    default:
        stack_restart(&app->stack, title_screen(app));
    }
}

static void take(Screen *screen, App *app, const Input *input) {
    GameOver *over = (GameOver *)screen;
    const int choice = results_take(&over->after, input);
    if (input_pressed(input, BUTTON_BACK)) {
        choose(over, app, ITEM_TITLE);
    } else if (choice != NO_CHOICE) {
        choose(over, app, (Item)choice);
    }
}

static void make_menu(GameOver *over) {
    const Booking *booking = &over->after.booking;
    const DailyRecord daily = its_day(booking);
    results_offer(&over->after, ITEM_AGAIN, phrase("Play again"));
    if (booking->record.daily && daily.first_finished &&
        daily.first.run_id == booking->record.entry.run_id) {
        results_offer(&over->after, ITEM_COPY, phrase("Copy result"));
    }
    results_offer(&over->after, ITEM_REPLAY, phrase("Watch replay"));
    results_offer(&over->after, ITEM_SCORES, phrase("High scores"));
    results_offer(&over->after, ITEM_TITLE, phrase("Title screen"));
}

static void set_the_scene(Screen *screen, App *app) {
    app->scene.blackout = false;
    app->scene.wanted_zone = ((GameOver *)screen)->place == 1 ? ZONE_4X : ZONE_1X;
    sound_set_paused(app->sound, false);
    sound_play_tune(app->sound, TUNE_TITLE);
}

static void learn_place(GameOver *over, App *app) {
    const FinishedRun *record = &over->after.booking.record;
    const KeeperReport *report = &app->ledger->report;
    const ScoreTable table = ledger_table(app->ledger, record->table);
    const bool entered = booking_is_ranked(&over->after.booking) && record->entry.score > 0;
    over->settled = true;
    over->place = entered && report->saving ? report->records.place : 0;
    if (over->place > TABLE_PLACES) {
        over->shortfall = table.entries[TABLE_PLACES - 1].score - record->entry.score + 1;
    } else if (over->place > 0) {
        stack_push(&app->stack, initials_screen(record, plan_again(over->after.booking.plan)));
    }
    if (report->saving && report->replay_trouble.text[0] != '\0') {
        app_tell(app, phrase("The replay could not be saved: %s", report->replay_trouble.text));
    }
    make_menu(over);
    set_the_scene(&over->screen, app);
    if (over->place == 1) {
        sound_play(app->sound, CUE_NEW_BEST, 0);
        bouncer_feel(&app->scene.bouncer, MOOD_PROUD);
        scene_hush(&app->scene);
    }
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    GameOver *over = (GameOver *)screen;
    run_view_update(&over->after.view, &over->after.run, elapsed.seconds);
    if (over->settled) {
        over->menu_age += elapsed.seconds;
    } else if (screen->age >= CLOSING_BEAT_SECONDS && app->ledger->up_to_date) {
        learn_place(over, app);
    }
}

static Phrase why_unranked(const Booking *booking) {
    const int64_t lead = booking->record.entry.score - booking->daily.best_score;
    if (booking->plan.bot) {
        return phrase("Played by the %s bot, so not ranked.", booking->plan.bot->name);
    }
    if (booking->plan.seeded) {
        return phrase("A run on a chosen seed is not ranked.");
    }
    if (!booking->record.daily) {
        return phrase("Practice is not ranked.");
    }
    if (lead == 0) {
        return phrase("Level with your best today. Only the first attempt is ranked.");
    }
    return lead > 0 ? phrase("Your best today! Only the first attempt is ranked.")
                    : phrase("%s behind your best today. Only the first attempt is ranked.",
                             points_text(-lead).text);
}

static Phrase placing_text(const GameOver *over, const KeeperReport *report) {
    const Booking *booking = &over->after.booking;
    const Phrase table = setup_name(&booking->setup);
    if (!booking_is_ranked(booking)) {
        return why_unranked(booking);
    }
    if (booking->record.entry.score == 0) {
        return phrase("Let in cats from the VIP list to score.");
    }
    if (!over->settled) {
        return phrase("Saving...");
    }
    if (over->place == 0) {
        return report->saving ? phrase("Saved, but not ranked.")
                              : phrase("Not saved: %s", report->trouble.text);
    }
    if (over->place > TABLE_PLACES) {
        return phrase("Number %d, and %s short of the top ten.", over->place,
                      points_text(over->shortfall).text);
    }
    if (booking_is_assisted(booking)) {
        return phrase("Number %d on the assisted table for %s!", over->place, table.text);
    }
    return over->place == 1 ? phrase("Your best yet on %s!", table.text)
                            : phrase("Number %d on %s!", over->place, table.text);
}

static void draw_report(const GameOver *over, App *app, float age) {
    Canvas *canvas = app->canvas;
    const Run *run = &over->after.run;
    const float middle = box_centre(RESULTS_CARD).x;
    const Phrase plain_heading =
        ending_is_happy(run->state.ending) ? phrase("YOU MADE IT") : phrase("GAME OVER");
    const bool placed = over->place > 0 && over->place <= TABLE_PLACES;
    results_begin_card(canvas, placed ? GOLD : PINK, age);
    text_draw(canvas, (Point){middle, RESULTS_CARD.y + 32},
              (TextStyle){TEXT_BODY, LILAC, ALIGN_CENTRE, LETTERS_BOLD},
              over->place == 1 ? phrase("A NEW BEST") : plain_heading);
    const Phrase score = phrase("%s", points_text(run->state.score).text);
    text_draw(
        canvas, (Point){middle, RESULTS_CARD.y + 80},
        text_fitted(canvas, (TextStyle){TEXT_HUGE, GOLD, ALIGN_CENTRE, LETTERS_BOLD}, score, 400),
        score);
    text_draw_wrapped(canvas, (Point){middle, RESULTS_CARD.y + 114}, RESULTS_CARD.w - 40,
                      (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
                      placing_text(over, &app->ledger->report));
    for (int side = -1; over->place == 1 && side <= 1; side += 2) {
        picture_draw(
            canvas, PICTURE_TROPHY,
            (Point){middle + 262 * (float)side, RESULTS_CARD.y + 82 - 8 * bounce(canvas->beats)});
    }
    report_draw(&over->after.booking.report, canvas, run,
                (Point){RESULTS_CARD.x + 22, RESULTS_CARD.y + 168}, RESULTS_CARD.w - 44,
                age - 0.2f);
    canvas->shift.x = 0;
}

static void draw(Screen *screen, App *app) {
    const GameOver *over = (GameOver *)screen;
    const float report_age = screen->age - CLOSING_BEAT_SECONDS;
    const bool door_in_sight = report_age < 0.25f;
    const Queue queue = door_in_sight ? queue_of_run(&over->after.run, 0) : (Queue){0};
    run_view_draw(&over->after.view, app->canvas, &app->scene, &over->after.run,
                  (Showing){queue, report_age < 0});
    if (door_in_sight) {
        notice_draw_closing(app->canvas, over->after.run.state.ending, screen->age);
    }
    if (report_age > 0) {
        draw_report(over, app, report_age);
    }
    if (over->settled && screen->on_top) {
        menu_draw(&over->after.menu, app->canvas, phrase("ONE MORE?"), over->menu_age);
    }
}

static void leave(Screen *screen, App *app) {
    (void)app;
    booking_free(&((GameOver *)screen)->after.booking);
}

Screen *game_over_screen(Booking *booking, const Run *run, const RunView *view) {
    static const ScreenKind kind = {"game over",  .take = take,   .update = update,
                                    .draw = draw, .close = leave, .return_to = set_the_scene};
    GameOver *over = screen_new(&kind, sizeof *over);
    App *app = booking->app;
    results_start(&over->after, booking, run, view);
    over->after.view.hud.caption = phrase("Seed %" SDL_PRIu64, run->setup.seed);
    app->scene.blackout = false;
    app->scene.wanted_zone = ending_is_happy(run->state.ending) ? run_zone(run) : ZONE_DANGER;
    sound_play_tune(app->sound, TUNE_NONE);
    sound_play(app->sound, CUE_GAME_OVER, 0);
    return &over->screen;
}
