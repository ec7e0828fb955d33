// A run, from its count-in to its end.
#include "menu.h"
#include "next_score.h"
#include "platform/clock.h"
#include "routes.h"
#include "shift.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/notices.h"

enum { COUNT_FROM = 3, SUSPENDED = 2 * SECOND }; // a frame that long means the game was stopped

static const float opening_count_seconds = 1; // a number
static const float resuming_count_seconds = 0.5f;
static const float walk_seconds = 0.2f; // the last of a count-in, as the first cat steps up

typedef struct {
    Screen screen;
    Shift shift;
    NextScore next_score;
    Booking booking;
    float count_left;  // seconds
    float count_pace;  // seconds a number
    int count_sounded; // the last number to have had its beep
    int speed;         // percent
    bool paused;
    PauseAnswer answer;
} Play;

static void start_count(Play *play, float pace) {
    play->count_pace = pace;
    play->count_sounded = 0;
    play->count_left = COUNT_FROM * pace + walk_seconds;
}

// 0 once the numbers are done.
static int count_number(const Play *play) {
    return (int)ceilf(fmaxf(play->count_left - walk_seconds, 0) / play->count_pace);
}

static void pause_run(Play *play, App *app, PauseCause cause) {
    // A pause that breaks into a count-in has shown nothing new, and so is free.
    if (play->count_left <= walk_seconds) {
        pauses_take(&play->booking.pauses);
    }
    play->paused = true;
    play->shift.presses.count = 0;
    scene_hush(&app->scene);
    sound_set_paused(app->sound, true);

    stack_push(&app->stack, pause_screen(cause, &play->booking, &play->answer));
}

static void take(Screen *screen, App *app, const Input *input) {
    Play *play = (Play *)screen;
    const bool by_hand = !play->booking.plan.bot;
    if (input_pressed(input, BUTTON_PAUSE) || (by_hand && button_used(input, 0, PAUSE_BUTTON))) {
        pause_run(play, app, PAUSE_ASKED);
    } else if (input->kind == INPUT_FOCUS_LOST && by_hand) {
        pause_run(play, app, PAUSE_FOCUS_LOST);
    } else if (input->kind == INPUT_PAD_LOST && by_hand) {
        pause_run(play, app, PAUSE_PAD_LOST);
    } else if (play->count_left > 0 || play->paused || booking_awaits_claim(&play->booking)) {
        if (input->kind == INPUT_CLICK || (input->kind == INPUT_PRESS && !input->repeat)) {
            play->count_left = fminf(play->count_left, walk_seconds);
        }
    } else if (shift_action_of(&play->shift, input) != ACTION_NONE) {
        presses_add(&play->shift.presses, shift_action_of(&play->shift, input));
        if (shift_action_of(&play->shift, input) == ACTION_CATCH) {
            run_view_peek(&play->shift.view);
        }
    }
}

// Returns false if another run is to take this one's place.
static bool follow_records(Play *play, App *app) {
    const BookingNews news = booking_catch_up(&play->booking);
    if (news == BOOKING_MISPLANNED) {
        stack_restart(&app->stack,
                      play_screen(app, marathon_plan(app, play->booking.plan.difficulty)));
    } else if (news == BOOKING_REVISED) {
        next_score_revise(&play->next_score);
    }
    return news != BOOKING_MISPLANNED;
}

static void count_down(Play *play, App *app, float seconds) {
    if (!play->shift.runner.begun && !follow_records(play, app)) {
        return;
    }
    // Nobody is judged on a cat that cannot be drawn yet.
    const bool ready = canvas_has_all_art(app->canvas) && booking_may_begin(&play->booking);
    const float least = ready ? 0 : walk_seconds;
    play->count_left = fmaxf(play->count_left - seconds, least);
    if (play->count_left == 0) {
        sound_play(app->sound, CUE_GO, 0);
        runner_begin(&play->shift.runner);
    } else if (count_number(play) > 0 && count_number(play) != play->count_sounded) {
        play->count_sounded = count_number(play);
        sound_play(app->sound, CUE_COUNTDOWN, play->count_sounded);
    }
}

static void come_back_from_pause(Play *play, App *app) {
    play->paused = false;
    sound_set_paused(app->sound, false);
    if (play->answer == PAUSE_RESUME) {
        start_count(play, resuming_count_seconds);
    } else if (play->answer == PAUSE_RESTART) {
        runner_leave(&play->shift.runner);
        const Plan plan = play->booking.plan;
        stack_restart(&app->stack,
                      play_screen(app, play->shift.runner.begun ? plan_again(plan) : plan));
    } else if (play->shift.runner.begun) {
        runner_leave(&play->shift.runner);
    } else {
        stack_restart(&app->stack, title_screen(app));
    }
}

// A bot needs no assists.
static void follow_assists(Play *play, App *app) {
    Booking *booking = &play->booking;
    const bool assisting = !booking->plan.bot && settings_assist(app->settings);

    if (assisting && !booking->assists_used && play->count_left == 0) {
        booking->assists_used = true;
        next_score_revise(&play->next_score);
    }
    play->shift.view.assisted = assisting || booking_is_assisted(booking);
    play->speed = assisting ? app->settings->assist.speed : SPEED_FULL;
    app->scene.pace = (float)play->speed / SPEED_FULL;
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    Play *play = (Play *)screen;
    Shift *shift = &play->shift;
    if (play->paused) {
        come_back_from_pause(play, app);
        if (play->answer == PAUSE_RESTART || !shift->runner.begun) {
            return;
        }
    } else if (app->curtain == 1) {
        return; // the count-in waits until it can be seen
    } else if (elapsed.nanoseconds > SUSPENDED && !play->booking.plan.bot && shift->runner.begun) {
        pause_run(play, app, PAUSE_FOCUS_LOST);
        return;
    } else if (play->count_left > 0) {
        count_down(play, app, elapsed.seconds);
    } else if (!booking_awaits_claim(&play->booking)) {
        runner_advance(&shift->runner, elapsed.nanoseconds * play->speed / SPEED_FULL);
    }
    follow_assists(play, app);
    shift_update(shift, elapsed.seconds * app->scene.pace);
    next_score_update(&play->next_score, &shift->runner.run.state, elapsed.seconds);
    shift->view.hud.caption = next_score_caption(&play->next_score, &shift->runner.run.state);
    if (runner_over(&shift->runner)) {
        const Mode mode = play->booking.plan.mode;
        const bool more_nights =
            mode == MODE_TOUR || (mode == MODE_MARATHON && play->booking.marathon.under_way);
        stack_restart(&app->stack, (more_nights ? night_report_screen : game_over_screen)(
                                       &play->booking, &shift->runner.run, &shift->view));
    }
}

static void draw(Screen *screen, App *app) {
    const Play *play = (Play *)screen;
    const int number = count_number(play);
    const bool begun = play->shift.runner.begun;
    Showing showing = {shift_queue(&play->shift), !play->paused};
    showing.queue.step = fminf(showing.queue.step, 1 - progress(play->count_left, 0, walk_seconds));
    if (play->paused || (begun && number > 0)) {
        showing.queue.arrivals = NULL;
    }
    shift_draw(&play->shift, showing);
    if (number > 0 && !play->paused) {
        notice_draw_count(app->canvas, number,
                          (float)number * play->count_pace + walk_seconds - play->count_left);
    }
    next_score_draw(&play->next_score, app->canvas);
}

static void leave(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    (void)app;
    runner_leave(&play->shift.runner);
    next_score_free(&play->next_score);
    booking_free(&play->booking);
}

Screen *play_screen(App *app, Plan plan) {
    static const ScreenKind kind = {"play",           .take = take,
                                    .update = update, .draw = draw,
                                    .close = leave,   .in_play = screen_always_in_play,
                                    .holds_run = true};
    Play *play = screen_new(&kind, sizeof *play);
    Shift *shift = &play->shift;
    const RunSetup *setup = &play->booking.setup;
    booking_open(&play->booking, app, plan);
    shift_prepare(shift, app, setup,
                  plan.bot ? shift_bot(shift, plan.bot, setup->seed) : shift_player(shift),
                  setup_name(setup));
    shift->view.explains_all = plan.mode == MODE_PRACTICE;
    shift->view.can_pause = !plan.bot;
    runner_listen(&shift->runner, booking_listener(&play->booking));
    next_score_start(&play->next_score, &play->booking);
    start_count(play, opening_count_seconds);
    return &play->screen;
}
