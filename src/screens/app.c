#include "screens/app.h"

#include "dropping.h"
#include "platform/clock.h"
#include "view/motion.h"
#include "view/notices.h"
#include "view/panel.h"

static const float award_seconds = 3.5f;
static const float hammering_gap_seconds = 0.75f;

void app_start(App *app, const Awards *awards) {
    app->awards = award_tracker_start(awards, &app->ledger->report.records);
    scene_start(&app->scene, &app->data->banter, ZONE_1X, rng_next(&app->rng));

    app->curtain = 1;
}

void app_finish(App *app) {
    stack_restart(&app->stack, NULL);
    stack_settle(&app->stack, app);
}

void app_award(App *app, AwardNews news) {
    if (news.save) {
        ledger_change(app->ledger, award_tracker_change(&app->awards));
    }
    for (int i = 0; i < news.count && app->unannounced.count < AWARDS_MAX; i++) {
        app->unannounced.earned[app->unannounced.count++] = news.earned[i];
    }
}

void app_note(App *app, Measure measure, int64_t value) {
    app_award(app, award_tracker_note(&app->awards, measure, value));
}

static void announce_awards(App *app, float seconds) {
    AwardNews *queue = &app->unannounced;
    if (queue->count > 0 && app->award_age == 0) {
        sound_play(app->sound, CUE_AWARD, 0);
    }
    app->award_age += queue->count > 0 ? fmaxf(seconds, 0.001f) : 0;
    if (app->award_age > award_seconds) {
        app->award_age = 0;
        queue->count--;
        for (int i = 0; i < queue->count; i++) {
            queue->earned[i] = queue->earned[i + 1];
        }
    }
}

void app_set_look(App *app, Look look) {
    if (look != app->canvas->look) {
        app->curtain = 1;
        pictures_use_look(app->canvas, look);
    }
}

void app_tell(App *app, Phrase message) {
    app->message = message;
    app->message_left = 2 + (float)SDL_utf8strlen(message.text) / 20;
}

void app_ignore_leftover_presses(App *app) {
    app->deaf_for = 1;
    app->deaf_to_calls = 1;
}

static bool is_leftover(App *app, const Input *input) {
    if (app->deaf_to_calls > 0 &&
        input_pressed_or_held(input, BUTTON_LET_IN | BUTTON_TURN_AWAY | BUTTON_CATCH)) {
        app->deaf_to_calls = fmaxf(app->deaf_to_calls, hammering_gap_seconds);
        return true;
    }
    return app->deaf_for > 0 && (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK);
}

void app_take(App *app, const Input *input) {
    Screen *top = stack_top(&app->stack);
    if (input->kind == INPUT_QUIT) {
        app_finish(app);
    } else if (input->kind == INPUT_FULLSCREEN) {
        app->settings->display.fullscreen = !app->settings->display.fullscreen;
    } else if (top && input->kind == INPUT_DROP) {
        dropping_take(app, input->path);
    } else if (top && !is_leftover(app, input)) {
        top->kind->take(top, app, input);
    }
    stack_settle(&app->stack, app);
}

static void keep_time(App *app, float seconds) {
    const double beats = sound_advance(app->sound, seconds);
    if (!app->settings->accessibility.reduced_motion) {
        app->canvas->seconds += seconds;
        app->canvas->beats = beats;
    }
}

static void tell_news(App *app) {
    Error news;
    if (app->message_left <= 0 && ledger_take_news(app->ledger, &news)) {
        app_tell(app, phrase("%s", news.text));
    }
}

// Standard error is told too, since there may be no texture for the words.
static void tell_shortage(App *app) {
    Error cause;
    if (canvas_take_shortage(app->canvas, &cause)) {
        fprintf(stderr, "velvet-paws: some pictures cannot be made at full size: %s\n", cause.text);
        app_tell(app,
                 phrase("Some pictures can't be made at full size (%s). A smaller window may help.",
                        cause.text));
    }
}

void app_update(App *app, int64_t nanoseconds) {
    const Elapsed elapsed = {nanoseconds, fminf((float)nanoseconds / (float)SECOND, 0.25f)};
    sound_set_volumes(app->sound, app->settings->audio.music, app->settings->audio.effects);
    keep_time(app, elapsed.seconds);
    app->message_left -= elapsed.seconds;
    app->deaf_for -= elapsed.seconds;
    app->deaf_to_calls -= elapsed.seconds;
    if (app->curtain < 1) {
        app->curtain -= elapsed.seconds / 0.25f;
    }
    announce_awards(app, elapsed.seconds);
    scene_update(&app->scene, elapsed.seconds);
    ledger_update(app->ledger);
    tell_shortage(app);
    tell_news(app);
    stack_update(&app->stack, app, elapsed);
}

static void draw_saving_warning(Canvas *canvas) {
    const Box tag = {1022, 680, 248, 34};
    panel_draw(canvas, tag, (PanelStyle){PILL, RED, WHITE, 2});
    text_draw_fitted(canvas, box_centre(tag), tag.w - 16,
                     (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
                     phrase("Scores aren't being saved"));
}

static void draw_message(Canvas *canvas, Phrase message) {
    const TextStyle style = {TEXT_BODY, INK, ALIGN_CENTRE, LETTERS_PLAIN};
    const Paragraph paragraph = paragraph_make(canvas, style, message, 900);
    const Point top = {STAGE_WIDTH / 2.0f, 28};
    panel_draw(canvas,
               box_around(point_moved(top, 0, paragraph.height / 2), paragraph.width + 56,
                          paragraph.height + 28),
               (PanelStyle){20, GOLD, INK, 3});
    paragraph_draw(canvas, &paragraph, top);
}

void app_draw(App *app) {
    stack_draw(&app->stack, app);
    if (app->message_left > 0) {
        draw_message(app->canvas, app->message);
    }
    if (!app->ledger->report.saving) {
        draw_saving_warning(app->canvas);
    }
    if (app->unannounced.count > 0) {
        notice_draw_award(app->canvas, phrase("%s", app->unannounced.earned[0]->name),
                          app->award_age, award_seconds);
    }
    canvas_fill(app->canvas, canvas_window(app->canvas), NIGHT, app->curtain);
    if (app->curtain == 1 && canvas_frame_was_whole(app->canvas)) {
        app->curtain = 0.99f;
    }
    Screen *top = stack_top(&app->stack);
    if (app->curtain > 0 && top && top->kind->draw_early) {
        top->kind->draw_early(top, app);
    }
}
