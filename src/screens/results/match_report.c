// After a round at two doors: a moment to see whose it was, and then the next round by itself, or
// the match's report and a rematch.
#include "match_card.h"
#include "menu.h"
#include "results_card.h"
#include "screens.h"
#include "view/comfort.h"
#include "view/side_colours.h"

typedef enum {
    ITEM_REMATCH,
    ITEM_NEXT_RIVAL,
    ITEM_PLAYERS,
    ITEM_REPLAY,
    ITEM_SHARE,
    ITEM_TITLE
} Item;

static const float verdict_seconds = 2.2f;
static const float between_rounds_seconds = 3.5f;

typedef struct {
    Screen screen;
    LiveGame *game;
    Menu menu;
    const Rival *next_rival; // on the ladder, after one who has just lost; or NULL
    bool reported;
    bool unattended; // so the next round waits to be asked for
} MatchReport;

static bool is_over(const MatchReport *report) {
    return live_game_playthrough(report->game)->phase == PHASE_OVER;
}

static void choose(MatchReport *report, Ui *ui, int item) {
    Plan plan = live_game_again(report->game);
    if (item == ITEM_NEXT_RIVAL) {
        plan.players[1] = rival_player(report->next_rival);
    }
    if (item == ITEM_REMATCH || item == ITEM_NEXT_RIVAL) {
        ui_go(ui, (Route){TO_PLAY, .plan = plan});
    } else if (item == ITEM_PLAYERS) {
        ui_go(ui, (Route){TO_LOBBY, .plan = plan});
    } else if (item != NO_CHOICE) {
        ui_go(ui, (Route){.to = item == ITEM_REPLAY  ? TO_REPLAY
                                : item == ITEM_SHARE ? TO_SHARE
                                                     : TO_TITLE});
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    MatchReport *report = (MatchReport *)screen;
    if (!is_over(report)) {
        const Buttons go_on = BUTTON_CONFIRM | (report->unattended ? BUTTON_PAUSE : 0U);
        report->unattended |= input->kind == INPUT_FOCUS_LOST || input->kind == INPUT_PAD_LOST ||
                              input_pressed(input, BUTTON_PAUSE);
        if (input_pressed(input, go_on) || input->kind == INPUT_CLICK) {
            ui_go(ui, (Route){TO_CONTINUE, .id = report->game->id});
        }
    } else if (report->reported || input_pressed(input, BUTTON_CONFIRM)) {
        choose(report, ui,
               input_pressed(input, BUTTON_BACK) ? ITEM_TITLE
                                                 : menu_take(&report->menu, ui, input));
    }
}

static void set_the_scene(Screen *screen, Ui *ui) {
    (void)screen;
    scene_clear(&ui->scene, ZONE_3X);
    sound_set_paused(ui->sound, false);
    sound_play_tune(ui->sound, TUNE_TITLE);
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    MatchReport *report = (MatchReport *)screen;
    duel_view_update(&report->game->display.duel, live_game_playthrough(report->game),
                     elapsed.seconds);
    if (!is_over(report) && !report->unattended && screen->age > between_rounds_seconds) {
        ui_go(ui, (Route){TO_CONTINUE, .id = report->game->id});
    } else if (is_over(report) && !report->reported && screen->age > verdict_seconds) {
        report->reported = true;
        set_the_scene(screen, ui);
        bouncer_feel(&ui->scene.bouncer, MOOD_PROUD);
    }
}

static Phrase verdict_text(const Playthrough *playthrough) {
    const Match *match = &playthrough->match;
    const int winner = match->rounds[match->round_count - 1].winner;
    if (winner == NOBODY) {
        return playthrough->phase == PHASE_OVER ? phrase("The match is over")
                                                : phrase("A dead heat! Once more.");
    }
    const Phrase name = player_name(&playthrough->setup.players[winner], winner);
    return match_winner(match) == winner
               ? phrase("%s wins the match!", name.text)
               : phrase("%s takes round %d", name.text, match->round_count);
}

static void draw_verdict(const MatchReport *report, Canvas *canvas) {
    const Playthrough *playthrough = live_game_playthrough(report->game);
    const Match *match = &playthrough->match;
    const int winner = match->rounds[match->round_count - 1].winner;
    const float dropped = ease_spring(comfort_progress(canvas, report->screen.age, 0.3f, 0.6f));
    if (report->screen.age > 0.3f) {
        const Box card = box_around((Point){STAGE_WIDTH / 2.0f, mix(-100, 270, dropped)}, 700, 170);
        Box rest = card_draw(canvas, card, winner == NOBODY ? LILAC : side_colour(winner));
        label_put(canvas, &rest, text_centred(TEXT_TITLE, GOLD), verdict_text(playthrough));
        label_draw(canvas, rest, text_centred(TEXT_HUGE, WHITE),
                   phrase("%d – %d", match->sides[0].rounds_won, match->sides[1].rounds_won));
        if (report->unattended) {
            button_draw(canvas, box_around(box_foot(card), 280, 46),
                        (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false}, phrase("Next round"));
        }
    }
}

static void draw(Screen *screen, Ui *ui) {
    const MatchReport *report = (MatchReport *)screen;
    const Playthrough *playthrough = live_game_playthrough(report->game);
    const Player *players = playthrough->setup.players;
    const float age = screen->age - verdict_seconds;
    Canvas *canvas = ui->canvas;
    if (!report->reported) {
        run_display_draw(&report->game->display, run_display_showing(&report->game->display));
        draw_verdict(report, canvas);
        return;
    }
    const Rivalry tally =
        household_rivalry(&report->game->saves->household, player_contender(&players[0]),
                          player_contender(&players[1]));
    results_draw_scene(ui);
    results_draw_awards(canvas, report->game->awards, age);
    match_card_draw(canvas, results_begin_card(canvas, GOLD, age), playthrough,
                    setup_counts(&playthrough->setup) ? &tally : NULL);
    canvas->shift.x = 0;
    if (screen->on_top) {
        menu_draw(&report->menu, canvas, phrase("ONE MORE?"), age);
    }
}

static void make_menu(MatchReport *report) {
    const Playthrough *playthrough = live_game_playthrough(report->game);
    const Rivals *rivals = &report->game->data->rivals;
    const int beaten = rivals_find(rivals, &playthrough->setup.players[1]);
    const bool climbed =
        match_winner(&playthrough->match) == 0 && beaten >= 0 && setup_counts(&playthrough->setup);
    menu_add(&report->menu, ITEM_REMATCH, phrase("Rematch"));
    if (climbed && beaten + 1 < rivals->count && rivals->items[beaten + 1].bot[0] != '\0') {
        report->next_rival = &rivals->items[beaten + 1];
        menu_add(&report->menu, ITEM_NEXT_RIVAL,
                 phrase("Play %s", asset_text(report->next_rival->name)));
    }
    menu_add(&report->menu, ITEM_PLAYERS, phrase("Change players"));
    menu_add(&report->menu, ITEM_REPLAY, phrase("Watch replay"));
    menu_add(&report->menu, ITEM_SHARE, phrase("Share"));
    menu_add(&report->menu, ITEM_TITLE, phrase("Title screen"));
}

Screen *match_report_screen(LiveGame *game) {
    static const ScreenKind kind = {"match report", .take = take, .update = update, .draw = draw,
                                    .return_to = set_the_scene};
    MatchReport *report = screen_new(&kind, sizeof *report);
    const Playthrough *playthrough = live_game_playthrough(game);
    const int winner = playthrough->match.rounds[playthrough->match.round_count - 1].winner;
    const bool cheered = winner != NOBODY && player_is_person(&playthrough->setup.players[winner]);
    report->game = game;
    make_menu(report);
    sound_play_tune(game->ui->sound, TUNE_NONE);
    sound_play(game->ui->sound,
               !cheered          ? CUE_GAME_OVER
               : is_over(report) ? CUE_NEW_BEST
                                 : CUE_NIGHT_CLEARED,
               0);
    return &report->screen;
}
