// The end of a run: a moment to take it in, then its report. The run is already being saved.
#include "daily_result.h"
#include "menu.h"
#include "residency_story.h"
#include "results_card.h"
#include "screens.h"

#include "view/motion.h"
#include "view/notices.h"
#include "view/pictures.h"

typedef enum { ITEM_AGAIN, ITEM_COPY, ITEM_REPLAY, ITEM_SCORES, ITEM_PLAYERS, ITEM_TITLE } Item;

typedef struct {
    Screen screen;
    LiveGame *game;
    Menu menu;
    bool settled; // the records have answered
    int place;    // 0 for none
    int64_t shortfall;
    int64_t days_best; // before this run
    float menu_age;
} GameOver;

static DailyRecord its_day(const LiveGame *game) {
    return daily_on(&game->saves->records.daily, live_game_playthrough(game)->setup.day);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    GameOver *over = (GameOver *)screen;
    const LiveGame *game = over->game;
    switch (input_pressed(input, BUTTON_BACK) ? ITEM_TITLE : menu_take(&over->menu, ui, input)) {
    case ITEM_AGAIN:
        ui_go(ui, (Route){TO_PLAY, .plan = live_game_again(game)});
        break;
    case ITEM_COPY:
        copy_daily_result(ui, its_day(game));
        break;
    case ITEM_REPLAY:
        ui_go(ui, (Route){.to = TO_OWN_REPLAY});
        break;
    case ITEM_SCORES:
        ui_go(ui, (Route){TO_SCORES, .id = game->id, .table = live_game_table(game)});
        break;
    case ITEM_PLAYERS:
        ui_go(ui, (Route){TO_LOBBY, .plan = live_game_again(game)});
        break;
    case ITEM_TITLE:
        ui_go(ui, (Route){.to = TO_TITLE});
        break;
    default:
        break;
    }
}

static void make_menu(GameOver *over) {
    const DailyRecord day = its_day(over->game);
    menu_add(&over->menu, ITEM_AGAIN, phrase("Play again"));
    if (day.first_finished && day.first.run_id == over->game->id) {
        menu_add(&over->menu, ITEM_COPY, phrase("Copy result"));
    }
    menu_add(&over->menu, ITEM_REPLAY, phrase("Watch replay"));
    menu_add(&over->menu, ITEM_SCORES, phrase("High scores"));
    if (live_game_playthrough(over->game)->setup.player_count > 1) {
        menu_add(&over->menu, ITEM_PLAYERS, phrase("Change players"));
    }
    menu_add(&over->menu, ITEM_TITLE, phrase("Title screen"));
}

static bool is_a_triumph(const GameOver *over) {
    return over->place == 1 || live_game_playthrough(over->game)->residency.won;
}

static void set_the_scene(Screen *screen, Ui *ui) {
    ui->scene.blackout = false;
    ui->scene.wanted_zone = is_a_triumph((GameOver *)screen) ? ZONE_4X : ZONE_1X;
    sound_set_paused(ui->sound, false);
    sound_play_tune(ui->sound, TUNE_TITLE);
}

static void learn_place(GameOver *over, Ui *ui) {
    const LiveGame *game = over->game;
    const SaveQueue *saves = game->saves;
    const ScoreTable table = records_table(&saves->records, live_game_table(game));
    over->settled = true;
    over->place = !game->bot && saves->saving ? saves->records.place : 0;
    if (over->place > TABLE_PLACES) {
        over->shortfall = table.entries[TABLE_PLACES - 1].score -
                          run_display_run(&game->display)->state.score + 1;
    } else if (over->place > 0) {
        ui_go(ui, (Route){.to = TO_INITIALS});
    }
    if (saves->saving && saves->replay_trouble.text[0] != '\0') {
        ui_tell(ui, phrase("The replay could not be saved: %s", saves->replay_trouble.text));
    }
    make_menu(over);
    set_the_scene(&over->screen, ui);
    if (over->place == 1) {
        sound_play(ui->sound, CUE_NEW_BEST, 0);
    }
    if (is_a_triumph(over)) {
        bouncer_feel(&ui->scene.bouncer, MOOD_PROUD);
        scene_hush(&ui->scene);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    GameOver *over = (GameOver *)screen;
    run_view_update(&over->game->display.view, run_display_run(&over->game->display),
                    elapsed.seconds);
    if (over->settled) {
        over->menu_age += elapsed.seconds;
    } else if (screen->age >= CLOSING_BEAT_SECONDS && over->game->saves->up_to_date) {
        learn_place(over, ui);
    }
}

static Phrase why_unranked(const LiveGame *game, int64_t days_best) {
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    const int64_t score = run_display_run(&game->display)->state.score;
    const int64_t lead = score - days_best;
    if (game->bot) {
        return phrase("Played by the %s bot, so not ranked.", game->bot->name);
    }
    if (setup->seeded) {
        return phrase("A run on a chosen seed is not ranked.");
    }
    if (!setup->retry) {
        return phrase("%s is not ranked.", setup->mode->name);
    }
    if (lead == 0) {
        return phrase("Level with your best today. Only the first attempt is ranked.");
    }
    return lead > 0 ? phrase("Your best today! Only the first attempt is ranked.")
                    : phrase("%s behind your best today. Only the first attempt is ranked.",
                             points_text(-lead).text);
}

static Phrase placing_text(const GameOver *over) {
    const Playthrough *playthrough = live_game_playthrough(over->game);
    const SaveQueue *saves = over->game->saves;
    const Phrase table = setup_name(&playthrough->setup);
    if (!setup_is_ranked(&playthrough->setup)) {
        return why_unranked(over->game, over->days_best);
    }
    if (playthrough->doors[0].state.score == 0) {
        return phrase("Let in cats from the VIP list to score.");
    }
    if (!over->settled) {
        return phrase("Saving...");
    }
    if (over->place == 0) {
        return saves->saving ? phrase("Saved, but not ranked.")
                             : phrase("Not saved: %s", saves->trouble.text);
    }
    if (over->place > TABLE_PLACES) {
        return phrase("Number %d, and %s short of the top ten.", over->place,
                      points_text(over->shortfall).text);
    }
    if (playthrough->assisted) {
        return phrase("Number %d on the assisted table for %s!", over->place, table.text);
    }
    if (playthrough->setup.player_count > 1) {
        const ScoreEntry entry = playthrough_entry(playthrough, 0, 0);
        return phrase("Number %d on %s, for %s!", over->place, table.text,
                      scorers_text(&entry).text);
    }
    return over->place == 1 ? phrase("Your best yet on %s!", table.text)
                            : phrase("Number %d on %s!", over->place, table.text);
}

static void draw_report(const GameOver *over, Ui *ui, float age) {
    Canvas *canvas = ui->canvas;
    const Run *run = run_display_run(&over->game->display);
    const Playthrough *playthrough = live_game_playthrough(over->game);
    const bool has_story = setup_has_office(&playthrough->setup);
    const Phrase plain_heading = has_story ? residency_heading(playthrough)
                                 : ending_is_happy(run->state.ending) ? phrase("YOU MADE IT")
                                                                      : phrase("GAME OVER");
    const bool placed = over->place > 0 && over->place <= TABLE_PLACES;
    Box rest = results_begin_card(canvas, placed || is_a_triumph(over) ? GOLD : PINK, age);
    Box head = cut_top(&rest, 98);
    if (over->place == 1) {
        const Box trophies = box_moved(head, 0, 4 - 8 * bounce(canvas->beats));
        picture_draw(canvas, PICTURE_TROPHY, box_centre(box_column(trophies, 0, 5, 0)));
        picture_draw(canvas, PICTURE_TROPHY, box_centre(box_column(trophies, 4, 5, 0)));
        head = box_inset(head, head.w / 5, 0);
    }
    label_put(canvas, &head, text_centred(TEXT_BODY, LILAC),
              over->place == 1 ? phrase("A NEW BEST") : plain_heading);
    label_draw(canvas, head, text_centred(TEXT_HUGE, GOLD),
               phrase("%s", points_text(run->state.score).text));
    prose_draw(canvas, cut_top(&rest, 48), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               placing_text(over));
    if (has_story) {
        residency_story_draw(playthrough, canvas, rest, age - 0.2f);
    } else {
        report_draw(&over->game->report, canvas, run, rest, age - 0.2f);
    }
    canvas->shift.x = 0;
}

static void draw(Screen *screen, Ui *ui) {
    const GameOver *over = (GameOver *)screen;
    const float report_age = screen->age - CLOSING_BEAT_SECONDS;
    const bool door_in_sight = report_age < SLIDE_SECONDS;
    const Queue queue =
        door_in_sight ? queue_of_run(run_display_run(&over->game->display), 0) : (Queue){0};
    run_view_draw(&over->game->display.view, ui->canvas, canvas_window(ui->canvas), &ui->scene,
                  run_display_run(&over->game->display), (Showing){queue, .list = report_age < 0});
    if (door_in_sight) {
        notice_draw_closing(ui->canvas, run_display_run(&over->game->display)->state.ending,
                            screen->age);
    }
    if (report_age > 0) {
        draw_report(over, ui, report_age);
    }
    if (over->settled && screen->on_top) {
        menu_draw(&over->menu, ui->canvas, phrase("ONE MORE?"), over->menu_age);
    }
}

Screen *game_over_screen(LiveGame *game, bool door_just_closed) {
    static const ScreenKind kind = {"game over", .take = take, .update = update, .draw = draw,
                                    .return_to = set_the_scene};
    GameOver *over = screen_new(&kind, sizeof *over);
    Ui *ui = game->ui;
    const Run *run = run_display_run(&game->display);
    over->game = game;
    over->days_best = its_day(game).best_score;
    over->game->display.view.hud.caption =
        phrase("Seed %" SDL_PRIu64, live_game_playthrough(game)->setup.rounds[0].seed);
    ui->scene.blackout = false;
    ui->scene.wanted_zone = ending_is_happy(run->state.ending) ? run_zone(run) : ZONE_DANGER;
    sound_play_tune(ui->sound, TUNE_NONE);
    if (door_just_closed) {
        sound_play(ui->sound, CUE_GAME_OVER, 0);
    } else {
        over->screen.age = CLOSING_BEAT_SECONDS + SLIDE_SECONDS;
        over->game->display.view.hud.score = run->state.score;
        ui->curtain = 1;
    }
    return &over->screen;
}
