// The first minute: a scripted queue with one idea to each cat. It cannot be failed. Time waits
// for a slow reader, and a wrong press is answered with a nudge.
#include "menu.h"
#include "screens.h"
#include "screens/run_display.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/marks.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/panel.h"

#include <string.h>

static const float time_runs_seconds = 2; // for each cat, after which the drain waits

static const Box skip_hint = {4, 664, 118, 44};

typedef struct {
    Screen screen;
    RunDisplay display;
    SaveQueue *saves;
    AwardNotices *awards;
    Plan plan; // whose mode it teaches
    const Lessons *course;
    bool then_play;
    int lesson;
    float lesson_age; // seconds since the words changed
    float waited;     // seconds that this cat has been at the door
    float nudge_age;
} Tutorial;

static bool finished(const Tutorial *tutorial) {
    return tutorial->lesson >= tutorial->course->script.count;
}

static Verdict verdict_at_door(const Run *run) {
    return guest_list_judge(&run->state.list, &run->setup.rules, run->state.queue[0].cat);
}

// The one thing that moves the lesson on, or ACTION_NONE while the door is shut.
static Action wanted_action(const Run *run) {
    if (run->state.tips.aloft > 0) {
        return ACTION_CATCH;
    }
    if (run->state.shut_ticks > 0) {
        return ACTION_NONE;
    }
    return verdict_at_door(run).worth > 0 ? ACTION_ADMIT : ACTION_REFUSE;
}

static bool time_waits(const Tutorial *tutorial) {
    const Run *run = run_display_run(&tutorial->display);
    const Tips *tips = &run->state.tips;
    const int half_flight = ticks_from_ms(run->setup.rules.tips.flight_ms) / 2;
    return tutorial->display.runner.controllers[0].press_count == 0 &&
           (tips->aloft > 0 ? tips->lands_at[0] - run->state.tick < half_flight
                            : tutorial->waited >= time_runs_seconds);
}

// It has room for three lines, and keeps clear of the pay table.
static Box card_box(const Tutorial *tutorial, const Canvas *canvas) {
    const bool low = tutorial->plan.mode->course == COURSE_EXTRAS;
    return (Box){14, low ? 398 : 102, 358, 162 + 3 * text_height(canvas, TEXT_BODY)};
}

static Box answer_box(const Tutorial *tutorial, const Canvas *canvas) {
    Box rest = box_inset(card_box(tutorial, canvas), 22, 22);
    return cut_bottom(&rest, 48);
}

static void move_on(const Tutorial *tutorial, Ui *ui) {
    *habits_have_seen(&tutorial->saves->habits, tutorial->plan.mode->course) = true;
    save_queue_habits(tutorial->saves);
    ui_go(ui, (Route){tutorial->then_play ? TO_START : TO_TITLE, .plan = tutorial->plan});
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Tutorial *tutorial = (Tutorial *)screen;
    const Run *run = run_display_run(&tutorial->display);
    const bool answer_clicked = button_used(input, 0, answer_box(tutorial, ui->canvas));
    const Action call =
        answer_clicked ? wanted_action(run) : run_display_action_of(&tutorial->display, input);
    const Buttons skip = input->buttons & BUTTONS_FOR_RUNS ? 0 : BUTTON_PAUSE | BUTTON_BACK;
    if (button_used(input, skip, skip_hint) ||
        (finished(tutorial) && (answer_clicked || input_pressed(input, BUTTON_CONFIRM)))) {
        move_on(tutorial, ui);
    } else if (finished(tutorial) || wanted_action(run) == ACTION_NONE) {
        return;
    } else if (call == wanted_action(run)) {
        runner_press(&tutorial->display.runner, 0, call);
    } else if (call != ACTION_NONE || input_pressed(input, BUTTON_CONFIRM)) {
        tutorial->nudge_age = 0;
        bouncer_feel(&ui->scene.bouncer, MOOD_OOPS);
        sound_play(ui->sound, CUE_MENU_BACK, 0);
    }
}

static void begin_lesson(Tutorial *tutorial, Ui *ui, int lesson) {
    const Lesson *lessons = tutorial->course->lessons;
    const char *old_title = lessons[tutorial->lesson].title;
    tutorial->lesson = lesson;
    tutorial->waited = 0;
    tutorial->nudge_age = LONG_AGO;
    if (finished(tutorial)) {
        award_notices_note(tutorial->awards, MEASURE_TUTORIAL, 1);
        scene_celebrate(&ui->scene);
        bouncer_feel(&ui->scene.bouncer, MOOD_PROUD);
        sound_play(ui->sound, CUE_NEW_BEST, 0);
    }
    if (finished(tutorial) || strcmp(old_title, lessons[lesson].title) != 0) {
        tutorial->lesson_age = 0;
    }
}

static bool shows_matches(const Tutorial *tutorial) {
    return !finished(tutorial) && run_display_run(&tutorial->display)->state.shut_ticks == 0 &&
           run_display_run(&tutorial->display)->state.tips.aloft == 0 &&
           (tutorial->course->lessons[tutorial->lesson].focus == FOCUS_MATCHES ||
            tutorial->nudge_age < LONG_AGO);
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Tutorial *tutorial = (Tutorial *)screen;
    RunDisplay *display = &tutorial->display;
    const Run *run = run_display_run(display);
    tutorial->lesson_age += elapsed.seconds;
    tutorial->nudge_age += elapsed.seconds;
    tutorial->waited += run->state.shut_ticks == 0 ? elapsed.seconds : 0;
    if (!finished(tutorial) && !time_waits(tutorial)) {
        runner_advance(&display->runner, elapsed.nanoseconds);
    }
    if (run->state.calls != tutorial->lesson) {
        begin_lesson(tutorial, ui, run->state.calls);
    }
    run_display_update(display, elapsed.seconds);
    display->view.announces_zones = false; // the lesson is in that corner
    display->view.hud.caption =
        phrase("Lesson %d of %d", int_min(tutorial->lesson + 1, tutorial->course->script.count),
               tutorial->course->script.count);
    display->view.hud.teaches_pay =
        !finished(tutorial) && tutorial->course->lessons[tutorial->lesson].focus == FOCUS_PAY;
    if (shows_matches(tutorial)) {
        list_view_mark(&display->view.list, verdict_at_door(run), LONG_AGO);
        display->view.list.marked_age = tutorial->waited;
    }
}

static void draw_glow(Canvas *canvas, Box around, float radius) {
    const PanelStyle glow = {.radius = radius, .edge = GOLD, .edge_width = 5};
    sprite_draw_posed(
        canvas, panel_sprite(canvas, around.w, around.h, glow), box_centre(around),
        (Pose){.scale = 1,
               .fade = comfort_flashes(canvas) ? 0.35f + 0.35f * wave(canvas->seconds) : 0});
}

static void draw_card(const Tutorial *tutorial, Canvas *canvas, Phrase title, Phrase text) {
    const float shake = 9 * comfort_shake(canvas, tutorial->nudge_age, 9, 0.35f);
    canvas->shift.x =
        shake - 60 * (1 - ease_spring(comfort_progress(canvas, tutorial->lesson_age, 0, 0.25f)));
    Box rest = box_inset(card_draw(canvas, card_box(tutorial, canvas), GOLD), -4, 6);
    label_put(canvas, &rest, text_centred(TEXT_LARGE, GOLD), title);
    prose_draw(canvas, cut_top(&rest, answer_box(tutorial, canvas).y - rest.y),
               text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), text);
    canvas->shift.x = 0;
}

static void draw_lesson(const Tutorial *tutorial, Ui *ui) {
    Canvas *canvas = ui->canvas;
    const Lesson *lesson = &tutorial->course->lessons[tutorial->lesson];
    const Run *run = run_display_run(&tutorial->display);
    const Verdict verdict = verdict_at_door(run);
    const bool admit = verdict.worth > 0;
    const bool gives_answer = lesson->focus != FOCUS_NONE || tutorial->nudge_age < LONG_AGO ||
                              tutorial->waited > 2 * time_runs_seconds;
    draw_card(tutorial, canvas, phrase("%s", asset_text(lesson->title)),
              phrase("%s", asset_text(lesson->text)));
    if (shows_matches(tutorial)) {
        const CatPose pose =
            queue_pose(canvas, run_display_showing(&tutorial->display).queue, 0, ZONE_1X);
        marks_draw_on_cat(canvas, &pose, verdict, tutorial->waited);
    }
    if (lesson->focus == FOCUS_METER) {
        draw_glow(canvas, box_moved(box_grown(meter_bar_box(), 24), 0, 10), 20);
    } else if (lesson->focus == FOCUS_COMBO) {
        draw_glow(canvas, HUD_COMBO, 20);
    } else if (lesson->focus == FOCUS_PAY || lesson->focus == FOCUS_CHAIN) {
        draw_glow(canvas, box_grown(lesson->focus == FOCUS_PAY ? SIGN_PLACE : CHAIN_CARD, 8), 24);
    }
    if (run->state.tips.aloft > 0) {
        button_draw(canvas, answer_box(tutorial, canvas),
                    (ButtonLook){VIOLET, WHITE, BUTTON_CATCH, false}, phrase("Press to catch"));
    } else if (gives_answer && run->state.shut_ticks == 0) {
        draw_glow(canvas, box_grown(admit ? ADMIT_BUTTON : REFUSE_BUTTON, 8), PILL);
        button_draw(canvas, answer_box(tutorial, canvas),
                    (ButtonLook){admit ? GREEN : RED, WHITE,
                                 admit ? BUTTON_LET_IN : BUTTON_TURN_AWAY, false},
                    admit ? phrase("Press to let in") : phrase("Press to turn away"));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Tutorial *tutorial = (Tutorial *)screen;

    Queue queue = run_display_showing(&tutorial->display).queue;
    queue.step = finished(tutorial) ? progress(tutorial->lesson_age, 0.2f, 0.6f) : queue.step;
    run_display_draw(&tutorial->display, (Showing){queue, .list = true});
    if (finished(tutorial)) {
        draw_card(tutorial, ui->canvas,
                  tutorial->plan.mode->course == COURSE_EXTRAS ? phrase("Now be greedy")
                                                               : phrase("You're hired!"),
                  tutorial->plan.mode->course == COURSE_EXTRAS
                      ? phrase("From here on, the clock never waits.")
                      : phrase("Out there the meter never waits for you."));
        button_draw(ui->canvas, answer_box(tutorial, ui->canvas),
                    (ButtonLook){GREEN, WHITE, BUTTON_CONFIRM, false},
                    tutorial->then_play ? phrase("Start the night") : phrase("Done"));
    } else {
        draw_lesson(tutorial, ui);
        hint_draw(ui->canvas, skip_hint,
                  ui->canvas->device == DEVICE_KEYBOARD ? BUTTON_PAUSE : BUTTON_BACK,
                  phrase("Skip"));
    }
}

Screen *tutorial_screen(Ui *ui, const GameData *data, SaveQueue *saves, AwardNotices *awards,
                        Plan plan, bool then_play) {
    static const ScreenKind kind = {"tutorial", .take = take, .update = update, .draw = draw,
                                    .in_play = screen_always_in_play};
    Tutorial *tutorial = screen_new(&kind, sizeof *tutorial);
    const Course course = plan.mode->course;
    const PlaythroughSetup setup = game_data_tutorial_setup(data, plan.mode);
    tutorial->saves = saves;
    tutorial->awards = awards;
    tutorial->plan = plan;
    tutorial->course = &game_data_tutorial(data, course)->lessons;
    runner_start(&tutorial->display.runner, &setup);
    run_display_attach(&tutorial->display, ui, &data->tour, phrase("Tutorial"), true);
    runner_begin(&tutorial->display.runner);
    ui->scene.quiet = true;
    tutorial->then_play = then_play;
    tutorial->nudge_age = LONG_AGO;
    return &tutorial->screen;
}
