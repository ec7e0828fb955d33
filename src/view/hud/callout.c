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

static void draw_reason(const Hud *hud, Canvas *canvas, float aside_y) {
    const Call *call = &hud->explained;
    const float age = hud->seconds[SINCE_EXPLAINED];
    const TextStyle style = {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_BOLD};
    const Phrase words = marks_explain(canvas->catalogue, call->verdict);
    const float width = text_width(canvas, style, words) + 36;
    const float aside = ease_in_out(comfort_progress(canvas, age - hud->explained_stays, 0, 0.2f));
    const Point middle =
        point_mix((Point){DOOR_SPOT.x, 104}, (Point){56 + width / 2, aside_y}, aside);
    const Pose pose = comfort_pop(canvas, fminf(age + 0.05f, reason_seconds - age), 0.14f);
    const PanelStyle panel = {PILL, call->right ? GREEN : RED, WHITE, 3};
    const float portrait = 62 * aside * pose.scale;
    panel_draw_posed(canvas, middle, width, 38, panel, pose);
    text_draw_posed(canvas, middle, ANY_WIDTH, style, words, pose);
    cat_draw_portrait(
        canvas, call->cat, call->verdict.worth > 0 ? FACE_CALM : FACE_CAUGHT,
        box_around(point_moved(middle, -(width / 2 + 18) * pose.scale, 0), portrait, portrait));
}

bool callout_gives_reason(const Hud *hud) {
    return hud->seconds[SINCE_EXPLAINED] < reason_seconds;
}

// With two players, something else has the place to which it would move aside.
static bool reason_is_at_door(const Hud *hud) {
    return hud->seconds[SINCE_EXPLAINED] < hud->explained_stays;
}

void callout_draw(const Hud *hud, Canvas *canvas, const Rules *rules) {
    if (hud->seconds[SINCE_CALL] < result_seconds) {
        draw_result(hud, canvas, rules);
    }
    if (rules_tear_the_list(rules) ? reason_is_at_door(hud) : callout_gives_reason(hud)) {
        draw_reason(hud, canvas, rules_have_seats(rules) ? 332 : 116); // clear of the hand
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
        draw_reason(hud, canvas, 0);
    }
}
