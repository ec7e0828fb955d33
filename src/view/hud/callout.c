#include "parts.h"

#include "view/comfort.h"
#include "view/figures.h"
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
        return (Result){phrase("+%s", paid.text), phrase("Entourage, and dodged −%d", -worth),
                        GOLD};
    }
    if (call->right) {
        return (Result){phrase("Dodged −%d!", -worth),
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
        admitted ? phrase("Meter −%d", -worth) : phrase("Missed +%d", worth),
        combo_pays && call->combo_before > 1 ? phrase("Combo of %d lost", call->combo_before)
                                             : phrase("Wrong call"),
        CORAL,
    };
}

static void draw_result(const Hud *hud, Canvas *canvas, const Rules *rules) {
    const Result result = result_of(&hud->call, rules);
    const Pose pose = {
        .scale = mix(0.6f, 1, comfort_pop(canvas, hud->seconds[SINCE_CALL], 0.16f).scale),
        .fade = progress(hud->seconds[SINCE_CALL], result_seconds - 0.25f, result_seconds),
        .fleeting = true,
    };
    const TextStyle headline = {TEXT_TITLE, result.colour, ALIGN_CENTRE, LETTERS_OUTLINED};
    const TextStyle detail = text_fitted(
        canvas, (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED}, result.detail, 370);
    text_draw_posed(canvas, (Point){DOOR_SPOT.x, 654}, ANY_WIDTH, headline, result.headline, pose);
    text_draw_posed(canvas, (Point){DOOR_SPOT.x, 694}, ANY_WIDTH, detail,
                    text_shortened(canvas, detail, result.detail, 380), pose);
}

static void draw_reason(const Hud *hud, Canvas *canvas) {
    const Call *call = &hud->explained;
    const float age = hud->seconds[SINCE_EXPLAINED];
    const TextStyle style = {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_BOLD};
    const Phrase words = marks_explain(canvas->catalogue, call->verdict);
    const float width = text_width(canvas, style, words) + 36;
    const float aside = ease_in_out(comfort_progress(canvas, age - hud->explained_stays, 0, 0.2f));
    const Point middle = point_mix((Point){DOOR_SPOT.x, 104}, (Point){56 + width / 2, 116}, aside);
    const Pose pose = comfort_pop(canvas, fminf(age + 0.05f, reason_seconds - age), 0.14f);
    const PanelStyle panel = {PILL, call->right ? GREEN : RED, WHITE, 3};
    const float portrait = 62 * aside * pose.scale;
    panel_draw_posed(canvas, middle, width, 38, panel, pose);
    text_draw_posed(canvas, middle, ANY_WIDTH, style, words, pose);
    cat_draw_portrait(
        canvas, call->cat, call->verdict.worth > 0 ? FACE_CALM : FACE_CAUGHT,
        box_around(point_moved(middle, -(width / 2 + 18) * pose.scale, 0), portrait, portrait));
}

void callout_draw(const Hud *hud, Canvas *canvas, const Rules *rules) {
    if (hud->seconds[SINCE_CALL] < result_seconds) {
        draw_result(hud, canvas, rules);
    }
    if (hud->seconds[SINCE_EXPLAINED] < reason_seconds) {
        draw_reason(hud, canvas);
    }
}
