#include "parts.h"

#include "view/boxes.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/flow.h"
#include "view/layout.h"
#include "view/marks.h"
#include "view/motion.h"
#include "view/panel.h"

static const float result_seconds = 1.8f;
static const float reason_seconds = 3.5f; // it outlasts the next few calls, to be read in peace

typedef struct {
    Phrase headline;
    Phrase detail;
    Colour colour;
} Result;

static Phrase sum_text(const Call *call) {
    const Payout *payout = &call->payout;
    const Boost *boost = &payout->boost;
    Phrase sum = payout->combo_bonus > 0
                     ? phrase("(%s + %s combo)", points_brief(payout->base).text,
                              points_brief(payout->combo_bonus).text)
                     : points_brief(payout->base);
    if (!multiplier_is_one(boost->chain)) {
        sum = phrase("%s × %s chain", sum.text, multiplier_brief(boost->chain).text);
    }
    sum = phrase("%s × %d", sum.text, boost->meter);
    if (boost->happy_hour > 1) {
        sum = phrase("%s × %d happy", sum.text, boost->happy_hour);
    }
    return call->entourage_points > 0
               ? phrase("%s + %s", sum.text, points_brief(call->entourage_points).text)
               : sum;
}

// A gift's points are shown with the gift.
static Result result_of(const Call *call, const Rules *rules) {
    const int worth = call->verdict.worth;
    const bool admitted = call->action == ACTION_ADMIT;
    const bool combo_pays = rules->combo.bonus > 0;
    const Phrase paid = points_brief(points_add(call->payout.points, call->entourage_points));
    if (call->right && admitted) {
        return (Result){phrase("+%s", paid.text), sum_text(call), GOLD};
    }
    if (call->right && call->entourage_points > 0) {
        return (Result){phrase("+%s", paid.text), phrase("Entourage, and dodged"), GOLD};
    }
    if (call->right) {
        return (Result){phrase("Dodged!"),
                        combo_pays && call->combo > 1 ? phrase("Combo of %d kept", call->combo)
                                                      : phrase("Good eye"),
                        CYAN};
    }
    if (admitted && rules_are_a_night(rules)) {
        return (Result){
            phrase("Meter −%d", -worth),
            call->barged ? phrase("A gate-crasher barged in!") : phrase("A gate-crasher!"), CORAL};
    }
    return (Result){
        admitted ? phrase("Meter −%d", -worth) : phrase("Missed a VIP"),
        combo_pays && call->combo_before > 1 ? phrase("Combo of %d lost", call->combo_before)
                                             : phrase("Wrong call"),
        CORAL,
    };
}

// One line, as the price tag has the place of the other. The till shows what a guest paid.
static Result seated_result_of(const Call *call) {
    const int worth = call->verdict.worth;
    if (call->passed_over) {
        return (Result){phrase("VIP passed over. Seat saved!"), .colour = LILAC};
    }
    if (call->action != ACTION_ADMIT) {
        return (Result){phrase("Dodged a gate-crasher!"), .colour = CYAN};
    }
    if (!call->right) {
        return (Result){call->barged ? phrase("It barged in! Meter −%d", -worth)
                                     : phrase("Gate-crasher! Meter −%d", -worth),
                        .colour = CORAL};
    }
    if (call->pardoned) {
        return (Result){phrase("Pardoned! Meter +%d", worth), .colour = LIME};
    }
    return (Result){call->arrival.bribe > 0 ? phrase("Bribe taken! Meter +%d", worth)
                    : call->barged          ? phrase("It let itself in. Meter +%d", worth)
                                            : phrase("Seated! Meter +%d", worth),
                    .colour = GOLD};
}

static Pose result_pose(const Hud *hud, const Canvas *canvas) {
    return (Pose){
        .scale = mix(0.6f, 1, comfort_pop(canvas, hud->seconds[SINCE_CALL], 0.16f).scale),
        .fade = progress(hud->seconds[SINCE_CALL], result_seconds - 0.25f, result_seconds),
        .fleeting = true,
    };
}

static void draw_result(const Hud *hud, Canvas *canvas, const Rules *rules) {
    const Pose pose = result_pose(hud, canvas);
    if (rules_have_seats(rules)) {
        const Result line = seated_result_of(&hud->call);
        text_draw_squeezed(canvas, (Point){DOOR_SPOT.x, 699}, 376,
                           (TextStyle){TEXT_LARGE, line.colour, ALIGN_CENTRE, LETTERS_OUTLINED},
                           line.headline, pose);
        return;
    }
    const Result result = result_of(&hud->call, rules);
    const TextStyle headline = {TEXT_TITLE, result.colour, ALIGN_CENTRE, LETTERS_OUTLINED};
    const TextStyle detail = text_fitted(
        canvas, (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED}, result.detail, 370);
    text_draw_posed(canvas, (Point){DOOR_SPOT.x, 654}, ANY_WIDTH, headline, result.headline, pose);
    text_draw_posed(canvas, (Point){DOOR_SPOT.x, 694}, ANY_WIDTH, detail,
                    text_shortened(canvas, detail, result.detail, 380), pose);
}

static PanelStyle reason_panel(const Hud *hud) {
    return (PanelStyle){19, hud->explained.right ? GREEN : RED, WHITE, 3};
}

static void draw_reason_over_cat(const Hud *hud, Canvas *canvas, float width_max) {
    const Phrase words = marks_explain(canvas->catalogue, hud->explained.verdict);
    const Paragraph lines =
        paragraph_make(canvas, text_centred(TEXT_BODY, WHITE), words, width_max);
    const Point top = {DOOR_SPOT.x, 89};
    panel_draw(
        canvas,
        box_around(point_moved(top, 0, lines.height / 2), lines.width + 32, lines.height + 10),
        reason_panel(hud));
    paragraph_draw(canvas, &lines, top);
}

// It has the cat's portrait, so that it is never taken for the next cat's.
static void draw_reason_on_clip(const Hud *hud, Canvas *canvas) {
    const Call *call = &hud->explained;
    Box note = {PAPER_SHEET.x - 20, 90, PAPER_SHEET.w + 44, 71};
    panel_draw(canvas, note, reason_panel(hud));
    cat_draw_portrait(canvas, call->cat, call->verdict.worth > 0 ? FACE_CALM : FACE_CAUGHT,
                      box_around(point_moved(box_centre(cut_left(&note, 56)), 4, 2), 62, 62));
    prose_draw(canvas, box_inset(note, 6, 1), text_centred(TEXT_CRAMPED, WHITE),
               marks_explain(canvas->catalogue, call->verdict));
}

static bool reason_is_at_door(const Hud *hud) {
    return hud->seconds[SINCE_EXPLAINED] < hud->explained_stays;
}

// With two players, something else has the clip.
bool callout_is_on_clip(const Hud *hud, const Rules *rules) {
    return hud->seconds[SINCE_EXPLAINED] < reason_seconds && !reason_is_at_door(hud) &&
           !rules_tear_the_list(rules);
}

void callout_draw(const Hud *hud, Canvas *canvas, const Rules *rules) {
    if (hud->seconds[SINCE_CALL] < result_seconds) {
        draw_result(hud, canvas, rules);
    }
    if (reason_is_at_door(hud)) {
        draw_reason_over_cat(hud, canvas, ALCOVE.w);
    } else if (callout_is_on_clip(hud, rules)) {
        draw_reason_on_clip(hud, canvas);
    }
}

void callout_draw_brief(const Hud *hud, Canvas *canvas, const Rules *rules) {
    if (hud->seconds[SINCE_CALL] < result_seconds) {
        const Result result = result_of(&hud->call, rules);
        text_draw_posed(canvas, (Point){DOOR_SPOT.x, 582}, 150,
                        (TextStyle){TEXT_LARGE, result.colour, ALIGN_CENTRE, LETTERS_OUTLINED},
                        result.headline, result_pose(hud, canvas));
    }
    if (reason_is_at_door(hud)) {
        draw_reason_over_cat(hud, canvas, ALCOVE.w);
    }
}
