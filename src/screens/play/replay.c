// Watching a replay. Seeking re-runs it from the start, which takes less than a frame.
#include "menu.h"
#include "office_visit.h"
#include "screens.h"
#include "screens/run_display.h"
#include "view/motion.h"
#include "view/notices.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEK_TICKS = 5 * TICK_RATE,
    RUN_UP_TICKS = 3 * TICK_RATE / 2,
    AUDIBLE_HALVES_MAX = 4,
    DIFFERENCE_TICKS = 8 * TICK_RATE
};

static const int speeds_in_halves[] = {2, 4, 8, 16, 1};

static const float between_rounds_seconds = 1.5f;
static const float office_seconds = 2.5f; // after those
static const float glimpse_seconds = 0.34f;

static const Box left_desk = {8, 622, 372, 92};
static const Box right_desk = {748, 652, 256, 62};
static const Box race_button = {1040, 656, 220, 50};
static const Box above_the_desks = {96, 4, 1088, 612}; // for two doors, which leave no corner free

// Where the controls lie on them.
typedef struct {
    Box timeline, leave, pause, back, on, speed, miss;
} Desk;

static Desk desk_layout(void) {
    Box lower = box_inset(left_desk, 8, 4);
    Box upper = cut_top(&lower, lower.h / 2);
    Box right = box_inset(right_desk, 6, 10);
    Desk desk;
    desk.leave = cut_right(&upper, 124);
    desk.timeline = box_inset(upper, 14, 15);
    desk.pause = cut_left(&lower, lower.w / 2);
    desk.on = cut_right(&lower, 112);
    desk.back = cut_right(&lower, 36);
    desk.speed = cut_left(&right, 92);
    desk.miss = right;
    return desk;
}

typedef struct {
    Screen screen;
    Replay *replay;
    RunDisplay display;
    bool logged;
    Runner logger; // runs no further than has been watched, so that seeking logs nothing twice
    int *miss_ticks;
    int miss_count;
    int speed;
    float rested;      // seconds since a round ended
    OfficeVisit visit; // that follows it
    bool paused;
    bool assisted;
    bool quiet;                                // quips go by the standard catalogue
    Arrival glimpses[DOORS_MAX][QUEUE_LENGTH]; // see is_a_blur
    int64_t glimpsed_tags[QUEUE_LENGTH];
    float glimpse_age; // seconds
    Phrase difference; // from a plain, proved run; empty if there is none
} Watching;

static int tick_of(const Watching *watching) {
    return playthrough_ticks(&watching->display.runner.playthrough);
}

static void seek(Watching *watching, int tick) {
    watching->rested = 0;
    run_display_seek(&watching->display, int_clamp(tick, 0, watching->replay->claim.ticks));
}

static void go_to_next_miss(Watching *watching, Ui *ui) {
    for (int i = 0; i < watching->miss_count; i++) {
        if (watching->miss_ticks[i] - RUN_UP_TICKS > tick_of(watching)) {
            seek(watching, watching->miss_ticks[i] - RUN_UP_TICKS);
            watching->paused = false;
            return;
        }
    }
    ui_tell(ui, watching->miss_count > 0 ? phrase("There are no more wrong calls.")
                                         : phrase("This run has no wrong calls."));
}

static bool can_be_raced(const Watching *watching) {
    return watching->replay->setup.player_count == 1;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Watching *watching = (Watching *)screen;
    const Desk desk = desk_layout();
    const int step = step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT) +
                     button_used(input, 0, desk.on) - button_used(input, 0, desk.back);
    if (button_used(input, BUTTON_BACK, desk.leave)) {
        stack_pop(&ui->stack);
    } else if (can_be_raced(watching) && button_used(input, BUTTON_AGAIN, race_button)) {
        ui_go(ui, (Route){TO_RACE, .replay = watching->replay});
    } else if (button_used(input, BUTTON_CONFIRM | BUTTON_PAUSE, desk.pause)) {
        watching->paused = !watching->paused;
        if (runner_over(&watching->display.runner)) {
            seek(watching, 0);
            watching->paused = false;
        }
    } else if (step != 0) {
        seek(watching, tick_of(watching) + step * SEEK_TICKS);
    } else if (button_used(input, 0, box_grown(desk.timeline, 12))) {
        const float along =
            progress(input->pointer.x, desk.timeline.x, desk.timeline.x + desk.timeline.w);
        seek(watching, (int)(along * (float)watching->replay->claim.ticks));
    } else if (button_used(input, BUTTON_UP, desk.speed)) {
        watching->speed = (watching->speed + 1) % COUNT_OF(speeds_in_halves);
    } else if (button_used(input, BUTTON_DOWN, desk.miss)) {
        go_to_next_miss(watching, ui);
    }
}

static Phrase caption(const Watching *watching) {
    const int now = tick_of(watching) / TICK_RATE;
    const int all = watching->replay->claim.ticks / TICK_RATE;
    return phrase("Replay · %d:%02d of %d:%02d", now / 60, now % 60, all / 60, all % 60);
}

// The cats would come and go fast enough to flash, so they are shown in glimpses instead.
static bool is_a_blur(const Watching *watching) {
    return !watching->paused && speeds_in_halves[watching->speed] > 2 &&
           !runner_over(&watching->display.runner);
}

static void take_glimpse(Watching *watching, Ui *ui, float seconds) {
    watching->glimpse_age += seconds;
    if (watching->glimpse_age > glimpse_seconds || !is_a_blur(watching)) {
        const RunState *state = &run_display_run(&watching->display)->state;
        for (int door = 0; door < DOORS_MAX; door++) {
            memcpy(watching->glimpses[door],
                   playthrough_door_of(&watching->display.runner.playthrough, door)->state.queue,
                   sizeof state->queue);
        }
        memcpy(watching->glimpsed_tags, state->queue_tags, sizeof watching->glimpsed_tags);
        watching->glimpse_age = 0;
    }
    if (is_a_blur(watching)) {
        DoorView *doors = watching->display.duel.doors;
        ui->scene.leavers = doors[0].scene.leavers = doors[1].scene.leavers = (Leavers){0};
    }
}

static bool office_is_next(const Watching *watching) {
    return watching->rested > 0 && watching->visit.happens;
}

static void rest_between_rounds(Watching *watching, Ui *ui, float seconds) {
    RunDisplay *display = &watching->display;
    const bool resting = !runner_playing(&display->runner);
    if (resting && watching->rested == 0) {
        watching->visit = office_visit_foresee(&display->runner);
    }
    watching->rested = resting ? watching->rested + seconds : 0;
    if (watching->rested >
            between_rounds_seconds + (office_is_next(watching) ? office_seconds : 0) &&
        run_display_next_round(display)) {
        watching->rested = 0;
        ui->scene.quiet = watching->quiet;
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Watching *watching = (Watching *)screen;
    RunDisplay *display = &watching->display;
    const bool held = watching->paused || !canvas_has_all_art(ui->canvas);
    const int halves = held ? 0 : speeds_in_halves[watching->speed];
    display->silent = halves > AUDIBLE_HALVES_MAX;
    ui->scene.pace = (float)halves / 2;
    for (int i = 0; i < halves; i++) {
        runner_advance(&display->runner, elapsed.nanoseconds / 2);
    }
    rest_between_rounds(watching, ui, elapsed.seconds * ui->scene.pace);
    if (watching->logged) {
        runner_run_until(&watching->logger,
                         runner_over(&display->runner) ? INT32_MAX : tick_of(watching));
    }
    run_display_update(display, elapsed.seconds * ui->scene.pace);
    take_glimpse(watching, ui, elapsed.seconds);
    display->view.hud.caption = caption(watching);
    sound_set_paused(ui->sound, watching->paused || runner_over(&display->runner));
}

static float timeline_x(const Watching *watching, Box timeline, int tick) {
    return timeline.x + timeline.w * (float)tick / (float)int_max(watching->replay->claim.ticks, 1);
}

static void draw_desk(const Watching *watching, Canvas *canvas) {
    const Desk desk = desk_layout();
    const Box timeline = desk.timeline;
    const PanelStyle style = {18, NIGHT, VIOLET, 2};
    const Point head = {timeline_x(watching, timeline, tick_of(watching)), box_centre(timeline).y};
    const int halves = speeds_in_halves[watching->speed];
    Phrase pause_label = watching->paused ? phrase("Play") : phrase("Pause");
    pause_label = runner_over(&watching->display.runner) ? phrase("Again") : pause_label;
    panel_draw(canvas, left_desk, style);
    panel_draw(canvas, right_desk, style);
    canvas_fill(canvas, timeline, VIOLET, 1);
    canvas_fill(canvas, (Box){timeline.x, timeline.y, head.x - timeline.x, timeline.h}, CYAN, 1);
    for (int i = 0; i < watching->miss_count; i++) {
        const Point at = {timeline_x(watching, timeline, watching->miss_ticks[i]), head.y};
        canvas_fill(canvas, box_around(at, 3, timeline.h + 10), CORAL, 1);
    }
    picture_draw(canvas, PICTURE_PAW, head);
    hint_draw(canvas, desk.pause, BUTTON_CONFIRM, pause_label);
    prompt_draw(canvas, (Point){desk.back.x + 2, box_centre(desk.back).y}, BUTTON_LEFT);
    hint_draw(canvas, desk.on, BUTTON_RIGHT, phrase("Seek"));
    hint_draw(canvas, desk.leave, BUTTON_BACK, phrase("Exit"));
    hint_draw(canvas, desk.speed, BUTTON_UP,
              halves == 1 ? phrase("0.5×") : phrase("%d×", halves / 2));
    hint_draw(canvas, desk.miss, BUTTON_DOWN, phrase("Next miss"));
    if (can_be_raced(watching)) {
        button_draw(canvas, race_button, (ButtonLook){GREEN, WHITE, BUTTON_AGAIN, false},
                    phrase("Race it"));
    }
}

// It is long enough to hide a night's seats, so there it leaves once it has been read.
static bool shows_difference(const Watching *watching) {
    return !setup_has_office(&watching->replay->setup) || watching->paused ||
           tick_of(watching) < DIFFERENCE_TICKS || runner_over(&watching->display.runner);
}

static void draw_provenance(const Watching *watching, Canvas *canvas) {
    const Replay *replay = watching->replay;
    const TextStyle style = {TEXT_SMALL, INK, ALIGN_CENTRE, LETTERS_PLAIN};
    const Player *player = &replay->setup.players[0];
    const char *name = player->name[0] ? player->name : player->initials.text;
    const Phrase person = name[0] ? phrase("Played by %s", name_shown(name).text) : (Phrase){""};
    const Phrase notes[] = {
        shows_difference(watching) ? watching->difference : (Phrase){""},
        player->bot[0] ? phrase("Played by the %s bot", player->bot) : person,
        watching->assisted ? phrase("An assisted run") : (Phrase){""},
    };
    // They pile up from over the bouncer's head, or from under what seated guests say.
    Box rest = {1020, 0, 252, setup_has_office(&replay->setup) ? 524 : 484};
    for (int i = COUNT_OF(notes) - 1; i >= 0; i--) {
        const Paragraph note = paragraph_fitted(canvas, style, notes[i], rest.w - 24, rest.h);
        if (note.count > 0) {
            const Box box = box_inset(cut_bottom(&rest, note.height + 16), 0, 2);
            panel_draw(canvas, box, (PanelStyle){12, GOLD, INK, 2});
            paragraph_draw(canvas, &note, point_moved(box_centre(box), 0, -note.height / 2));
        }
    }
}

// Two doors name their own players.
static void draw_remarks(const Watching *watching, Canvas *canvas) {
    const TextStyle style = text_plain(TEXT_SMALL, GOLD, ALIGN_CENTRE);
    const float gap = left_desk.x + left_desk.w;
    prose_draw(canvas, box_inset((Box){gap, left_desk.y, right_desk.x - gap, left_desk.h}, 8, 0),
               style,
               watching->difference.text[0] != '\0' ? watching->difference : caption(watching));
    label_draw(canvas, box_moved(right_desk, right_desk.w + 8, 0), style,
               watching->assisted ? phrase("An assisted run") : (Phrase){""});
}

static void draw(Screen *screen, Ui *ui) {
    const Watching *watching = (Watching *)screen;
    const RunDisplay *display = &watching->display;
    const Showing glimpsed = {{watching->glimpses[0], 1, watching->glimpsed_tags, .glimpsed = true},
                              true,
                              {watching->glimpses[1], .step = 1}};
    const Showing showing = is_a_blur(watching) ? glimpsed : run_display_showing(display);
    const Run *run = run_display_run(display);
    if (run_display_has_two_doors(display)) {
        canvas_fill(ui->canvas, canvas_window(ui->canvas), INK, 1);
        duel_view_draw(&display->duel, ui->canvas, above_the_desks, &display->runner.playthrough,
                       showing);
        draw_remarks(watching, ui->canvas);
        draw_desk(watching, ui->canvas);
        return;
    }
    run_display_draw(display, showing);
    if (office_is_next(watching) && watching->rested > between_rounds_seconds) {
        office_visit_draw(&watching->visit, ui->canvas);
    } else if (rules_have_seats(&run->setup.rules) && run->state.ending != ENDING_NONE) {
        notice_draw_closing(ui->canvas, run->state.ending, watching->rested);
    }
    ui->warning_at.y = 630; // clear of the button
    draw_provenance(watching, ui->canvas);
    draw_desk(watching, ui->canvas);
}

static void leave(Screen *screen, Ui *ui) {
    Watching *watching = (Watching *)screen;
    if (watching->logged) {
        runner_finish(&watching->logger);
    }
    scene_clear(&ui->scene, ui->scene.club.zone); // its cats belong to the replay's catalogue
    canvas_use_catalogue(ui->canvas, NULL, &(Error){0});
    sound_set_paused(ui->sound, false);
    replay_free(watching->replay);
    free(watching->miss_ticks);
}

static void note_miss(void *context, const Run *run, const Event *event) {
    Watching *watching = context;
    if (event->kind == EVENT_CALL && !event->call.right) {
        watching->miss_ticks =
            reallocate(watching->miss_ticks, ((size_t)watching->miss_count + 1) * sizeof(int));
        watching->miss_ticks[watching->miss_count++] =
            tick_of(watching) - run->state.tick + event->tick;
    }
}

static void log_event(void *saves, const Run *run, const Event *event) {
    save_queue_log(saves, run, event);
}

static void start_showing(Watching *watching, Ui *ui, const GameData *data) {
    const Replay *replay = watching->replay;
    Runner *runner = &watching->display.runner;
    Error reason;
    if (!replay_proves_its_claim(replay, &reason)) {
        watching->difference = phrase("Not verified: %s", phrase_of_message(reason.text).text);
    } else if (!setup_matches_rulebook(&replay->setup, &data->rulebook, &reason)) {
        watching->difference =
            phrase("Not the standard rules: %s", phrase_of_message(reason.text).text);
    }
    runner_start_replay(runner, replay);
    runner_listen(runner, (Listener){note_miss, watching});
    runner_finish(runner);
    watching->assisted = runner->playthrough.assisted;
    runner_start_replay(runner, replay);
    run_display_attach(&watching->display, ui, &data->tour, setup_short_name(&replay->setup),
                       false);
    ui->scene.quiet = watching->quiet =
        !catalogues_deal_alike(replay->setup.catalogue, &data->catalogue);
    runner_begin(runner);
}

static bool in_play(const Screen *screen) {
    const Watching *watching = (const Watching *)screen;
    return !watching->paused && !runner_over(&watching->display.runner);
}

static const ScreenKind kind = {"replay",           .take = take,   .update = update,
                                .draw = draw,       .close = leave, .in_play = in_play,
                                .takes_scene = true};

Screen *replay_screen(Ui *ui, const GameData *data, Replay *replay, SaveQueue *log, Error *error) {
    if (!replay_verify(replay, NULL, error) ||
        !canvas_use_catalogue(ui->canvas, replay->setup.catalogue, error)) {
        replay_free(replay);
        return NULL;
    }
    Watching *watching = screen_new(&kind, sizeof *watching);
    watching->replay = replay;
    watching->logged = log != NULL;
    start_showing(watching, ui, data);
    if (log) {
        runner_start_replay(&watching->logger, replay);
        runner_listen(&watching->logger, (Listener){log_event, log});
    }
    return &watching->screen;
}
