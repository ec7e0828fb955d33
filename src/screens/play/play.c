// A round, from its count-in to its end.
#include "menu.h"
#include "names.h"
#include "next_score.h"
#include "platform/clock.h"
#include "screens.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/notices.h"

enum { COUNT_FROM = 3, SUSPENDED = 2 * SECOND }; // a frame that long means the game was stopped

static const float opening_count_seconds = 1;    // a number
static const float reading_count_seconds = 1.4f; // with rules to read
static const float resuming_count_seconds = 0.5f;
static const float walk_seconds = 0.2f; // the last of a count-in, as the first cat steps up

typedef struct {
    Screen screen;
    LiveGame *game;
    NextScore next_score;
    float count_left;        // seconds
    float count_pace;        // seconds a number
    int count_sounded;       // the last number to have had its beep
    bool eager[PLAYERS_MAX]; // to cut this count-in short
    bool paused;
    PauseAnswer answer;
} Play;

static void start_count(Play *play, float pace) {
    play->count_pace = pace;
    play->count_sounded = 0;
    play->eager[0] = play->eager[1] = false;
    play->count_left = COUNT_FROM * pace + walk_seconds;
}

static float opening_pace(const Play *play) {
    const Playthrough *playthrough = live_game_playthrough(play->game);
    const Hand *hand = &run_display_run(&play->game->display)->setup.terms.hand;
    return (playthrough->setup.player_count > 1 && playthrough->round == 0) ||
                   card_exists(&hand->at[HAND_TWIST].card) ||
                   card_exists(&hand->at[HAND_SATURDAY].card)
               ? reading_count_seconds
               : opening_count_seconds;
}

// 0 once the numbers are done.
static int count_number(const Play *play) {
    return (int)ceilf(fmaxf(play->count_left - walk_seconds, 0) / play->count_pace);
}

static void pause_run(Play *play, Ui *ui, PauseCause cause) {
    // A pause that breaks into a count-in has shown nothing new, and so is free.
    if (play->count_left <= walk_seconds) {
        live_game_pause(play->game);
    }
    play->paused = true;
    scene_hush(&ui->scene);
    sound_set_paused(ui->sound, true);
    stack_push(&ui->stack, pause_screen(cause, &play->game->display.runner, &play->answer));
}

// Of two people, neither can cut the count-in short for the other.
static void hurry(Play *play, const Ui *ui, const Input *input) {
    if (input->kind == INPUT_CLICK || (input->kind == INPUT_PRESS && !input->repeat)) {
        const bool shared = sides_exist(&ui->sides);
        for (int player = 0; player < PLAYERS_MAX; player++) {
            play->eager[player] |=
                !shared || run_display_player_of(&play->game->display, input) == player;
        }
    }
    if (play->eager[0] && play->eager[1]) {
        play->count_left = fminf(play->count_left, walk_seconds);
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Play *play = (Play *)screen;
    RunDisplay *display = &play->game->display;
    const Action action = run_display_action_of(display, input);
    if (input_pressed(input, BUTTON_PAUSE) ||
        (display->view.can_pause && button_used(input, 0, PAUSE_BUTTON))) {
        pause_run(play, ui, PAUSE_ASKED);
    } else if (input->kind == INPUT_FOCUS_LOST && display->by_hand) {
        pause_run(play, ui, PAUSE_FOCUS_LOST);
    } else if (input->kind == INPUT_PAD_LOST && display->by_hand && !sides_exist(&ui->sides)) {
        pause_run(play, ui, PAUSE_PAD_LOST);
    } else if (play->count_left > 0 || play->paused) {
        hurry(play, ui, input);
    } else if (display->entrance_left > 0) {
        // Not with a call, which may be left over from the last guest.
        if (input_pressed(input, BUTTON_CONFIRM) && action == ACTION_NONE) {
            display->entrance_left = 0;
        }
    } else if (action != ACTION_NONE) {
        runner_press(&display->runner, run_display_player_of(display, input), action);
        if (action == ACTION_CATCH) {
            run_view_peek(&display->view);
        }
    }
}

static void count_down(Play *play, Ui *ui, float seconds) {
    // Nobody is judged on a cat that cannot be drawn yet.
    play->count_left =
        fmaxf(play->count_left - seconds, canvas_has_all_art(ui->canvas) ? 0 : walk_seconds);
    if (play->count_left == 0) {
        sound_play(ui->sound, CUE_GO, 0);
        live_game_begin(play->game);
    } else if (count_number(play) > 0 && count_number(play) != play->count_sounded) {
        play->count_sounded = count_number(play);
        sound_play(ui->sound, CUE_COUNTDOWN, play->count_sounded);
    }
}

// A round that has not begun loses nothing by being left.
static void come_back_from_pause(Play *play, Ui *ui) {
    const bool begun = play->game->display.runner.begun;
    play->paused = false;
    sound_set_paused(ui->sound, false);
    if (play->answer == PAUSE_RESUME || (play->answer == PAUSE_RESTART && !begun)) {
        start_count(play,
                    play->answer == PAUSE_RESUME ? resuming_count_seconds : opening_pace(play));
        return;
    }
    live_game_leave(play->game);
    ui_go(ui, play->answer == PAUSE_RESTART ? (Route){TO_PLAY, .plan = live_game_again(play->game)}
                                            : (Route){.to = begun ? TO_RESULTS : TO_TITLE});
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Play *play = (Play *)screen;
    RunDisplay *display = &play->game->display;
    const bool assisting = display->by_hand && settings_assist(ui->settings);
    const int speed = assisting ? ui->settings->assist.speed : SPEED_FULL;
    if (play->paused) {
        come_back_from_pause(play, ui);
    } else if (sides_vacancy(&ui->sides) != NOBODY) {
        pause_run(play, ui, PAUSE_PAD_LOST);
        return;
    } else if (ui->curtain == 1) {
        return; // the count-in waits until it can be seen
    } else if (play->count_left > 0) {
        count_down(play, ui, elapsed.seconds);
    } else if (elapsed.nanoseconds > SUSPENDED && display->by_hand) {
        pause_run(play, ui, PAUSE_FOCUS_LOST);
        return;
    } else if (display->entrance_left <= 0) {
        live_game_advance(play->game, elapsed.nanoseconds * speed / SPEED_FULL, elapsed.seconds);
        if (!runner_playing(&display->runner)) {
            ui_go(ui, (Route){.to = TO_RESULTS});
        }
    }
    ui->scene.pace = (float)speed / SPEED_FULL;
    display->view.name =
        setup_short_name(&display->runner.playthrough.setup); // the language can change
    display->view.assisted = assisting || display->runner.playthrough.assisted;
    run_display_update(display, elapsed.seconds * ui->scene.pace);
    next_score_update(&play->next_score, elapsed.seconds);
    display->view.hud.caption = next_score_caption(&play->next_score);
}

static void draw(Screen *screen, Ui *ui) {
    const Play *play = (Play *)screen;
    const int number = count_number(play);
    const bool begun = play->game->display.runner.begun;
    const RunSetup *night = &run_display_run(&play->game->display)->setup;
    const RunDisplay *display = &play->game->display;
    const float count_age = (float)number * play->count_pace + walk_seconds - play->count_left;
    Showing showing = run_display_showing(display);
    Queue *queues[] = {&showing.queue, &showing.second_queue};
    showing.list = !play->paused;
    for (int door = 0; door < DOORS_MAX; door++) {
        queues[door]->step =
            fminf(queues[door]->step, 1 - progress(play->count_left, 0, walk_seconds));
        queues[door]->arrivals =
            play->paused || (begun && number > 0) ? NULL : queues[door]->arrivals;
    }
    run_display_draw(display, showing);
    if (number > 0 && !play->paused && run_display_has_two_doors(display)) {
        duel_view_draw_count(&display->duel, ui->canvas, live_game_playthrough(play->game), number,
                             count_age);
    } else if (number > 0 && !play->paused) {
        notice_draw_count(ui->canvas, &night->rules, number, count_age);
        if (!begun && rules_have_seats(&night->rules)) {
            notice_draw_terms(ui->canvas, night,
                              COUNT_FROM * play->count_pace + walk_seconds - play->count_left);
        }
    }
    next_score_draw(&play->next_score, ui->canvas);
}

static void leave(Screen *screen, Ui *ui) {
    (void)ui;
    next_score_free(&((Play *)screen)->next_score);
}

Screen *play_screen(LiveGame *game) {
    static const ScreenKind kind = {"play",           .take = take,
                                    .update = update, .draw = draw,
                                    .close = leave,   .in_play = screen_always_in_play,
                                    .holds_run = true};
    Play *play = screen_new(&kind, sizeof *play);
    play->game = game;
    game->display.view.explains_all = live_game_playthrough(game)->setup.mode->coaches;
    game->display.view.can_pause =
        game->display.by_hand && live_game_playthrough(game)->setup.player_count == 1;
    game->display.has_entrances = live_game_playthrough(game)->setup.mode->has_nights;
    next_score_start(&play->next_score, game);
    start_count(play, opening_pace(play));
    return &play->screen;
}
