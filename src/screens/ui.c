#include "screens/ui.h"

#include "content/ini_values.h"
#include "platform/desktop.h"
#include "view/panel.h"

static const float hammering_gap_seconds = 0.75f;

void ui_set_look(Ui *ui, Look look) {
    if (look != ui->canvas->look) {
        ui->curtain = 1;
        pictures_use_look(ui->canvas, look);
    }
}

Tune record_tune(const Award *award) {
    return award ? (Tune)int_max(choice_find(word_of(award->unlock.tune), tune_ids, TUNE_COUNT), 0)
                 : TUNE_NONE;
}

void ui_tell(Ui *ui, Phrase message) {
    ui->message = message;
    ui->message_left = 2 + (float)SDL_utf8strlen(message.text) / 20;
}

void ui_copy(Ui *ui, const char *text, Phrase done) {
    Error error;
    ui_tell(ui, desktop_copy(text, &error)
                    ? done
                    : phrase("It could not be copied: %s", phrase_of_message(error.text).text));
}

void ui_ignore_leftover_presses(Ui *ui) {
    ui->deaf_for = 1;
    ui->deaf_to_calls = 1;
}

bool ui_is_leftover(Ui *ui, const Input *input) {
    if (ui->deaf_to_calls > 0 &&
        input_pressed_or_held(input, BUTTON_LET_IN | BUTTON_TURN_AWAY | BUTTON_CATCH)) {
        ui->deaf_to_calls = fmaxf(ui->deaf_to_calls, hammering_gap_seconds);
        return true;
    }
    return ui->deaf_for > 0 && (input->kind == INPUT_PRESS || input->kind == INPUT_CLICK);
}

bool ui_composes(Ui *ui, const Input *input) {
    const bool is_key = input->kind == INPUT_PRESS && input->pad == NO_PAD;
    if (is_key || input->kind == INPUT_POINT) {
        return is_key && ui->composing[0] != '\0';
    }
    SDL_strlcpy(ui->composing, input->kind == INPUT_COMPOSING ? input->text : "",
                sizeof ui->composing);
    return input->kind == INPUT_COMPOSING;
}

static void keep_time(Ui *ui, float seconds) {
    const double beats = sound_advance(ui->sound, seconds);
    if (!ui->settings->accessibility.reduced_motion && !ui_dozes(ui)) {
        ui->canvas->seconds += seconds;
        ui->canvas->beats = beats;
    }
}

// Standard error is told too, since there may be no texture for the words.
static void tell_shortage(Ui *ui) {
    Error cause;
    if (canvas_take_shortage(ui->canvas, &cause)) {
        fprintf(stderr, "velvet-paws: some pictures cannot be made at full size: %s\n", cause.text);
        ui_tell(ui,
                phrase("Some pictures can't be made at full size (%s). A smaller window may help.",
                       phrase_of_message(cause.text).text));
    }
}

void ui_update(Ui *ui, float seconds) {
    sound_set_volumes(ui->sound, ui->settings->audio.music, ui->settings->audio.effects);
    keep_time(ui, seconds);
    ui->message_left -= seconds;
    ui->deaf_for -= seconds;
    ui->deaf_to_calls -= seconds;
    if (ui->curtain < 1) {
        ui->curtain -= seconds / 0.12f;
    } else { // nobody sees the lights change, and it would wait for a second backdrop
        ui->scene.club.zone = ui->scene.club.zone_before = ui->scene.wanted_zone;
    }
    ui->stack.still = ui->settings->accessibility.reduced_motion;
    ui->left_alone = stack_shows_play(&ui->stack) ? 0 : ui->left_alone + seconds;
    scene_update(&ui->scene, ui_dozes(ui) ? 0 : seconds);
    tell_shortage(ui);
}

void ui_draw_message(const Ui *ui) {
    Canvas *canvas = ui->canvas;
    if (ui->message_left <= 0) {
        return;
    }
    const TextStyle style = {TEXT_BODY, INK, ALIGN_CENTRE, LETTERS_PLAIN};
    const Paragraph paragraph = paragraph_make(canvas, style, ui->message, 900);
    const Point top = {STAGE_WIDTH / 2.0f, 28};
    panel_draw(canvas,
               box_around(point_moved(top, 0, paragraph.height / 2), paragraph.width + 56,
                          paragraph.height + 28),
               (PanelStyle){20, GOLD, INK, 3});
    paragraph_draw(canvas, &paragraph, top);
}

void ui_draw_curtain(Ui *ui) {
    canvas_fill(ui->canvas, canvas_window(ui->canvas), NIGHT, ui->curtain);
    if (ui->curtain == 1 && canvas_frame_was_whole(ui->canvas)) {
        ui->curtain = 0.99f;
    }
    Screen *top = stack_top(&ui->stack);
    if (ui->curtain > 0 && top && top->kind->draw_early) {
        top->kind->draw_early(top, ui);
    }
}
