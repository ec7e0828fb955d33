#include "results_card.h"

#include "base/language.h"
#include "menu.h"
#include "platform/desktop.h"
#include "residency_story.h"
#include "view/comfort.h"
#include "view/couch.h"
#include "view/figures.h"
#include "view/pictures.h"

enum { AWARDS_SHOWN = 4, AWARD_HEIGHT = 58 };
static const Box card = {12, 10, 730, 700};
static const Box code_button = {34, 650, 686, 42};

void results_draw_scene(Ui *ui) {
    scene_draw_club(&ui->scene, ui->canvas);
    scene_draw_cats(&ui->scene, ui->canvas, (Queue){0});
    scene_draw_bouncer(&ui->scene, ui->canvas);
}

Box results_begin_card(Canvas *canvas, Colour edge, float age) {
    const float hidden_x = canvas_window(canvas).x - card.x - card.w;
    canvas->shift.x = hidden_x * (1 - ease_out(comfort_progress(canvas, age, 0, SLIDE_SECONDS)));
    return card_draw(canvas, card, edge);
}

void results_draw_code(Canvas *canvas, Box *rest, const ChallengeCode *code, bool can_be_pressed) {
    if (code->text[0] != '\0') {
        cut_bottom(rest, rest->y + rest->h - code_button.y + 6);
        button_draw(canvas, code_button,
                    (ButtonLook){VIOLET, WHITE, can_be_pressed ? BUTTON_AGAIN : 0, false},
                    phrase("Copy challenge %s", challenge_code_grouped(code->text).text));
    }
}

void copy_code(Ui *ui, const ChallengeCode *code) {
    const ChallengeCode grouped = challenge_code_grouped(code->text);
    ui_copy(ui, desktop_link(grouped.text).text,
            ui->on_a_page ? phrase("Copied a link. A friend opens it to play your queue.")
                          : phrase("Copied %s. A friend enters it under Challenge, on the title.",
                                   grouped.text));
}

void results_take_code(Ui *ui, const Input *input, const ChallengeCode *code) {
    if (code->text[0] != '\0' && button_used(input, BUTTON_AGAIN, code_button)) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        copy_code(ui, code);
    }
}

void results_draw_awards(Canvas *canvas, const AwardNotices *notices, float age) {
    const int count = notices->earned.count;
    const int rows = int_min(count, AWARDS_SHOWN);
    if (count == 0) {
        return;
    }
    canvas->shift.x = 300 * (1 - ease_out(comfort_progress(canvas, age, 0, SLIDE_SECONDS)));
    Box rest = box_inset(
        card_draw(canvas, (Box){1014, 10, 260, 64 + AWARD_HEIGHT * (float)rows}, GOLD), -10, 0);
    label_draw(canvas, cut_top(&rest, 36), text_centred(TEXT_BODY, GOLD),
               phrase("%s", plural("Award earned", "Awards earned", count)));
    for (int i = 0; i < rows; i++) {
        Box row = box_row(rest, i, rows, 0);
        award_picture_fit(canvas, notices->earned.items[i], box_inset(cut_left(&row, 56), 3, 3),
                          true);
        prose_draw(canvas, row, text_left(TEXT_SMALL, WHITE),
                   count > rows && i == rows - 1
                       ? phrase("and %d more", count - i)
                       : phrase("%s", asset_text(notices->earned.items[i]->name)));
    }
    canvas->shift.x = 0;
}

void results_draw_report(Canvas *canvas, const Playthrough *playthrough, const Report *report,
                         Box box, float age) {
    if (setup_has_office(&playthrough->setup)) {
        residency_story_draw(playthrough, canvas, box, age);
    } else {
        report_draw(report, canvas, &playthrough->doors[0], box, age);
    }
}

Phrase challenge_verdict(const Playthrough *playthrough) {
    const Challenge *challenge = &playthrough->setup.challenge;
    const int64_t lead = playthrough_totals(playthrough).score - challenge->score;
    const Phrase points = points_brief(challenge->score);
    const Phrase plain =
        challenge->setter.text[0]
            // Translators: a name and a score.
            ? phrase("%s's %s", name_shown(challenge->setter.text).text, points.text)
            : phrase("the challenge's %s", points.text);
    const Phrase target = challenge->assisted ? phrase("%s (assisted)", plain.text) : plain;
    if (lead == 0) {
        return phrase("A dead heat with %s.", target.text);
    }
    return lead > 0 ? phrase("You beat %s, by %s.", target.text, points_brief(lead).text)
                    : phrase("You are %s short of %s.", points_brief(-lead).text, target.text);
}
