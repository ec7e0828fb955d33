#include "screens/app.h"

#include "drop.h"
#include "platform/clock.h"
#include "view/panel.h"

static void follow_dress(App *app) {
    const Awards *awards = &app->data->awards;
    const Dress dress =
        dress_earned(app->saves->habits.dress, awards, &app->saves->progress.awards);
    app->ui.canvas->dress = dress;
    app->ui.record = record_tune(awards_find(awards, dress.awards[DRESS_RECORD]));
}

// A translator's own catalogue, in the data folder, comes before ours.
static void follow_language(App *app) {
    const LanguageCode chosen = app->settings->display.language;
    const LanguageCode wanted =
        strcmp(chosen.text, "auto") == 0 ? language_preferred(app->system_language.text) : chosen;
    const char *const folders[] = {app->saves->folder.text, app->data->folder.text};
    Error error;
    if (strcmp(wanted.text, app->language.text) == 0) {
        return;
    }
    app->language = wanted;
    app->ui.message_left = 0;
    if (!language_use(wanted, folders, COUNT_OF(folders), &error)) {
        fprintf(stderr, "velvet-paws: %s\n", error.text);
        ui_tell(&app->ui, phrase("English stands in for a translation: %s",
                                 phrase_of_message(error.text).text));
    }
}

void app_start(App *app) {
    Ui *ui = &app->ui;
    const Awards *awards = &app->data->awards;
    const Rivals *rivals = &app->data->rivals;
    app->awards = (AwardNotices){
        app->saves, &app->data->deck, .tracker = {.awards = awards, .guests = &app->data->guests},
        .sides = {{awards, .rivals = rivals}, {awards, .rivals = rivals, .player = 1}}};
    app->game = (LiveGame){ui, app->data, app->saves, .awards = &app->awards};
    ui->settings = app->settings;
    ui->curtain = 1;
    follow_language(app);
    follow_dress(app);
    scene_start(&ui->scene, &app->data->banter, ZONE_1X, rng_next(&ui->rng));
}

void app_finish(App *app) {
    app_go(app, (Route){.to = TO_QUIT}, &(Error){0});
    replay_free(app->game.ghost);
    app->game.ghost = NULL;
}

static void follow_screens(App *app) {
    const Route route = app->ui.route;
    app->ui.route.to = TO_NOWHERE;
    app_go(app, route, &(Error){0});
}

void app_take(App *app, const Input *given) {
    Ui *ui = &app->ui;
    const Input routed = sides_route(&ui->sides, &app->settings->controls.halves, *given);
    const Input *input = &routed;
    if (input->kind == INPUT_PAD_LOST) {
        sides_lose_pad(&ui->sides, input->pad);
    }
    ui->left_alone = 0;
    Screen *top = stack_top(&ui->stack);
    if (input->kind == INPUT_QUIT) {
        ui_go(ui, (Route){.to = TO_QUIT});
    } else if (input->kind == INPUT_FULLSCREEN) {
        ui_go(ui, (Route){.to = TO_FULL_SCREEN});
    } else if (top && input->kind == INPUT_DROP) {
        drop_take(app, input->path);
    } else if (top && !ui_is_leftover(ui, input) && !ui_composes(ui, input)) {
        top->kind->take(top, ui, input);
    }
    follow_screens(app);
}

void app_update(App *app, int64_t nanoseconds) {
    const Elapsed elapsed = {nanoseconds, fminf((float)nanoseconds / (float)SECOND, 0.25f)};
    Ui *ui = &app->ui;
    Error message;
    follow_language(app);
    follow_dress(app);
    ui_update(ui, elapsed.seconds);
    // A new notice would cover the second player's controls, so it waits for the round to end.
    if (app->awards.age > 0 || !stack_shows_play(&ui->stack) ||
        live_game_playthrough(&app->game)->setup.player_count < PLAYERS_MAX) {
        award_notices_update(&app->awards, ui->sound, elapsed.seconds);
    }
    stack_update(&ui->stack, ui, elapsed);
    follow_screens(app);
    save_queue_update(app->saves);
    if (ui->message_left <= 0 && messages_take(&app->saves->messages, &message)) {
        ui_tell(ui, phrase_of_message(message.text));
    }
}

static void draw_saving_warning(Canvas *canvas, Point middle) {
    const Box tag = box_around(middle, 248, 34);
    panel_draw(canvas, tag, (PanelStyle){PILL, RED, WHITE, 2});
    text_draw_fitted(canvas, box_centre(tag), tag.w - 16,
                     (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
                     phrase("Scores aren't being saved"));
}

void app_draw(App *app) {
    Ui *ui = &app->ui;
    ui->warning_at = (Point){1146, 697};
    stack_draw(&ui->stack, ui);
    ui_draw_message(ui);
    if (!app->saves->saving) {
        draw_saving_warning(ui->canvas, ui->warning_at);
    }
    award_notices_draw(&app->awards, ui->canvas);
    ui_draw_curtain(ui);
}
