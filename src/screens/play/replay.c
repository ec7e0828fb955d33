// Watching a replay. Seeking re-runs it from the start, which takes less than a frame.
#include "content/released.h"
#include "ghost.h"
#include "menu.h"
#include "routes.h"
#include "save/replay_file.h"
#include "shift.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

#include <stdlib.h>
#include <string.h>

enum { SEEK_TICKS = 5 * TICK_RATE, RUN_UP_TICKS = 3 * TICK_RATE / 2, AUDIBLE_HALVES_MAX = 4 };

static const int speeds_in_halves[] = {2, 4, 8, 16, 1};

static const float glimpse_seconds = 0.34f;

static const Box left_desk = {8, 622, 372, 92};
static const Box right_desk = {748, 652, 256, 62};
static const Box timeline = {30, 640, 230, 12};
static const Box pause_key = {24, 668, 150, 40};
static const Box back_key = {226, 668, 36, 40};
static const Box on_key = {262, 668, 90, 40};
static const Box leave_key = {270, 626, 98, 40};
static const Box speed_key = {750, 663, 104, 40};
static const Box miss_key = {852, 663, 142, 40};

typedef struct {
    Screen screen;
    Replay *replay;
    Playback playback;
    Shift shift;
    Ghost logger; // runs no further than has been watched, so that seeking logs nothing twice
    int *miss_ticks;
    int miss_count;
    int speed;
    bool paused;
    Arrival glimpse[QUEUE_LENGTH]; // see is_a_blur
    float glimpse_age;             // seconds
    Phrase difference;             // from a plain, proved run; empty if there is none
} Watching;

static int tick_of(const Watching *watching) {
    return watching->shift.runner.run.state.tick;
}

static void seek(Watching *watching, int tick) {
    shift_seek(&watching->shift, source_from_replay(&watching->playback, watching->replay),
               int_clamp(tick, 0, watching->replay->ticks));
}

static void go_to_next_miss(Watching *watching, App *app) {
    for (int i = 0; i < watching->miss_count; i++) {
        if (watching->miss_ticks[i] - RUN_UP_TICKS > tick_of(watching)) {
            seek(watching, watching->miss_ticks[i] - RUN_UP_TICKS);
            watching->paused = false;
            return;
        }
    }
    app_tell(app, watching->miss_count > 0 ? phrase("There are no more wrong calls.")
                                           : phrase("This run has no wrong calls."));
}

static void take(Screen *screen, App *app, const Input *input) {
    Watching *watching = (Watching *)screen;
    const int step = step_taken(app, input, BUTTON_LEFT, BUTTON_RIGHT) +
                     button_used(input, 0, on_key) - button_used(input, 0, back_key);
    if (button_used(input, BUTTON_BACK, leave_key)) {
        stack_pop(&app->stack);
    } else if (button_used(input, BUTTON_CONFIRM | BUTTON_PAUSE, pause_key)) {
        watching->paused = !watching->paused;
        if (runner_over(&watching->shift.runner)) {
            seek(watching, 0);
            watching->paused = false;
        }
    } else if (step != 0) {
        seek(watching, tick_of(watching) + step * SEEK_TICKS);
    } else if (button_used(input, 0, box_grown(timeline, 12))) {
        const float along = progress(input->pointer.x, timeline.x, timeline.x + timeline.w);
        seek(watching, (int)(along * (float)watching->replay->ticks));
    } else if (button_used(input, BUTTON_UP, speed_key)) {
        watching->speed = (watching->speed + 1) % COUNT_OF(speeds_in_halves);
    } else if (button_used(input, BUTTON_DOWN, miss_key)) {
        go_to_next_miss(watching, app);
    }
}

static Phrase caption(const Watching *watching) {
    const int now = tick_of(watching) / TICK_RATE;
    const int all = watching->replay->ticks / TICK_RATE;
    return phrase("Replay · %d:%02d of %d:%02d", now / 60, now % 60, all / 60, all % 60);
}

// The cats would come and go fast enough to flash, so they are shown in glimpses instead.
static bool is_a_blur(const Watching *watching) {
    return !watching->paused && speeds_in_halves[watching->speed] > 2 &&
           !runner_over(&watching->shift.runner);
}

static void take_glimpse(Watching *watching, App *app, float seconds) {
    watching->glimpse_age += seconds;
    if (watching->glimpse_age > glimpse_seconds || !is_a_blur(watching)) {
        memcpy(watching->glimpse, watching->shift.runner.run.state.queue, sizeof watching->glimpse);
        watching->glimpse_age = 0;
    }
    if (is_a_blur(watching)) {
        app->scene.leavers = (Leavers){0};
    }
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    Watching *watching = (Watching *)screen;
    Shift *shift = &watching->shift;
    const bool held = watching->paused || !canvas_has_all_art(app->canvas);
    const int halves = held ? 0 : speeds_in_halves[watching->speed];
    shift->silent = halves > AUDIBLE_HALVES_MAX;
    app->scene.pace = (float)halves / 2;
    for (int i = 0; i < halves; i++) {
        runner_advance(&shift->runner, elapsed.nanoseconds / 2);
    }
    ghost_catch_up(&watching->logger, runner_over(&shift->runner) ? INT32_MAX : tick_of(watching));
    shift_update(shift, elapsed.seconds * app->scene.pace);
    take_glimpse(watching, app, elapsed.seconds);
    shift->view.hud.caption = caption(watching);
    sound_set_paused(app->sound, watching->paused || runner_over(&shift->runner));
}

static float timeline_x(const Watching *watching, int tick) {
    return timeline.x + timeline.w * (float)tick / (float)int_max(watching->replay->ticks, 1);
}

static void draw_desk(const Watching *watching, Canvas *canvas) {
    const PanelStyle desk = {18, NIGHT, VIOLET, 2};
    const Point head = {timeline_x(watching, tick_of(watching)), box_centre(timeline).y};
    const int halves = speeds_in_halves[watching->speed];
    Phrase pause_label = watching->paused ? phrase("Play") : phrase("Pause");
    pause_label = runner_over(&watching->shift.runner) ? phrase("Again") : pause_label;
    panel_draw(canvas, left_desk, desk);
    panel_draw(canvas, right_desk, desk);
    canvas_fill(canvas, timeline, VIOLET, 1);
    canvas_fill(canvas, (Box){timeline.x, timeline.y, head.x - timeline.x, timeline.h}, CYAN, 1);
    for (int i = 0; i < watching->miss_count; i++) {
        const Point at = {timeline_x(watching, watching->miss_ticks[i]), head.y};
        canvas_fill(canvas, box_around(at, 3, timeline.h + 10), CORAL, 1);
    }
    picture_draw(canvas, PICTURE_PAW, head);
    hint_draw(canvas, box_centre(pause_key), BUTTON_CONFIRM, pause_label);
    prompt_draw(canvas, (Point){back_key.x + 2, box_centre(back_key).y}, BUTTON_LEFT);
    hint_draw(canvas, box_centre(on_key), BUTTON_RIGHT, phrase("Seek"));
    hint_draw(canvas, box_centre(leave_key), BUTTON_BACK, phrase("Exit"));
    hint_draw(canvas, box_centre(speed_key), BUTTON_UP,
              halves == 1 ? phrase("0.5×") : phrase("%d×", halves / 2));
    hint_draw(canvas, box_centre(miss_key), BUTTON_DOWN, phrase("Next miss"));
}

static void draw_provenance(const Watching *watching, Canvas *canvas) {
    const Replay *replay = watching->replay;
    const TextStyle style = {TEXT_SMALL, INK, ALIGN_CENTRE, LETTERS_PLAIN};
    const Phrase notes[] = {
        watching->difference,
        replay->bot[0] ? phrase("Played by the %s bot", replay->bot) : (Phrase){""},
        replay->assisted ? phrase("An assisted run") : (Phrase){""},
    };
    float top = 484; // they pile up from over the bouncer's head, clear of a night's panel
    for (int i = COUNT_OF(notes) - 1; i >= 0; i--) {
        const Paragraph note = paragraph_make(canvas, style, notes[i], 228);
        if (note.count > 0) {
            top -= note.height + 16;
            panel_draw(canvas, (Box){1020, top, 252, note.height + 12},
                       (PanelStyle){12, GOLD, INK, 2});
            paragraph_draw(canvas, &note, (Point){1146, top + 6});
        }
    }
}

static void draw(Screen *screen, App *app) {
    const Watching *watching = (Watching *)screen;
    const Queue glimpsed = {watching->glimpse, .step = 1};
    shift_draw(&watching->shift,
               (Showing){is_a_blur(watching) ? glimpsed : shift_queue(&watching->shift), true});
    draw_provenance(watching, app->canvas);
    draw_desk(watching, app->canvas);
}

static void release(Watching *watching) {
    replay_free(watching->replay);
    free(watching->miss_ticks);
}

static void leave(Screen *screen, App *app) {
    Watching *watching = (Watching *)screen;
    Error error;
    ghost_catch_up(&watching->logger, INT32_MAX);
    ledger_settle(app->ledger);                     // which may still hold the replay's last event
    scene_clear(&app->scene, app->scene.club.zone); // its cats belong to the replay's catalogue
    canvas_use_catalogue(app->canvas, NULL, &error);
    release(watching);
}

static void note_miss(void *context, const Run *run, const Event *event) {
    Watching *watching = context;
    (void)run;
    if (event->kind == EVENT_CALL && !event->call.right) {
        watching->miss_ticks[watching->miss_count++] = event->tick;
    }
}

static void log_event(void *ledger, const Run *run, const Event *event) {
    ledger_log(ledger, run, event);
}

static void start_showing(Watching *watching, App *app) {
    const RunSetup *setup = &watching->replay->setup;
    Error reason;
    const bool standard = game_data_vouches_for(app->data, watching->replay, &reason);
    if (!replay_proves_its_claim(watching->replay, &reason)) {
        watching->difference = phrase("Not verified: %s", reason.text);
    } else if (!standard) {
        watching->difference = phrase("Not the standard rules: %s", reason.text);
    }
    shift_prepare(&watching->shift, app, setup,
                  source_from_replay(&watching->playback, watching->replay), setup_name(setup));
    app->scene.quiet = !standard; // quips go by the standard catalogue
    runner_begin(&watching->shift.runner);
}

static bool in_play(const Screen *screen) {
    const Watching *watching = (const Watching *)screen;
    return !watching->paused && !runner_over(&watching->shift.runner);
}

static const ScreenKind kind = {"replay",           .take = take,   .update = update,
                                .draw = draw,       .close = leave, .in_play = in_play,
                                .takes_scene = true};

Screen *replay_screen(App *app, Replay *replay, bool logged, Error *error) {
    Watching *watching = screen_new(&kind, sizeof *watching);
    watching->replay = replay;
    watching->miss_ticks = calloc((size_t)replay->move_count + 1, sizeof *watching->miss_ticks);
    if (!(watching->miss_ticks || error_set(error, "out of memory")) ||
        !replay_verify(replay, &(Listener){note_miss, watching}, NULL, error) ||
        !canvas_use_catalogue(app->canvas, replay->setup.catalogue, error)) {
        release(watching);
        free(watching);
        return NULL;
    }
    start_showing(watching, app);
    if (logged) {
        ghost_start(&watching->logger, replay, (Listener){log_event, app->ledger});
    }
    return &watching->screen;
}

void watch_replay(App *app, Replay *replay, Error *error) {
    if (replay && stack_top(&app->stack)->kind->takes_scene) {
        stack_pop(&app->stack);
        stack_settle(&app->stack, app);
    }
    Screen *screen = replay ? replay_screen(app, replay, false, error) : NULL;
    if (screen) {
        stack_push(&app->stack, screen);
    } else {
        app_tell(app, phrase("That cannot be watched: %s", error->text));
    }
}

void watch_file(App *app, const char *path) {
    Error error;
    watch_replay(app, replay_file_read(path, &error), &error);
}
