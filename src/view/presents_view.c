#include "view/presents_view.h"

#include "base/words.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/widgets.h"

static const float given_seconds = 1.5f;
static const float outcome_seconds = 0.9f;
static const Point bouncers_mouth = {1152, 596};

PresentsView presents_view_start(void) {
    return (PresentsView){.given_age = LONG_AGO, .tip_age = LONG_AGO, .swipe_age = LONG_AGO};
}

Picture fish_picture(Fish fish) {
    return (Picture)(PICTURE_SARDINE + fish);
}

static float flown(const Run *run, int tip) {
    const float flight = (float)ticks_from_ms(run->setup.rules.tips.flight_ms);
    return 1 - (float)(run->state.tips.lands_at[tip] - run->state.tick) / flight;
}

// It leaps up at once, to be noticed, and then sinks.
static Point tip_position(float t) {
    const float height = t < 0.2f ? ease_out(t / 0.2f) : 1 - powf((t - 0.2f) / 0.8f, 2);
    return (Point){mix(1078, 1200, t), mix(470, 322, height)};
}

void presents_view_hear(PresentsView *view, const Event *event) {
    if (event->kind == EVENT_CALL &&
        (event->call.presents.sprigs > 0 || event->call.presents.gift)) {
        view->giver = event->call;
        view->given_age = 0;
    } else if (event->kind == EVENT_TIP && event->tip.result == TIP_SWIPED) {
        view->swipe_age = 0;
    } else if (event->kind == EVENT_TIP && event->tip.result != TIP_THROWN) {
        view->tip = event->tip;
        view->tip_at = tip_position(view->first_tip_flown);
        view->tip_age = 0;
    }
}

void presents_view_update(PresentsView *view, const Run *run, float seconds) {
    view->given_age += seconds;
    view->tip_age += seconds;
    view->swipe_age += seconds;
    view->first_tip_flown = run->state.tips.aloft > 0 ? flown(run, 0) : 0;
}

static void draw_chip(Canvas *canvas, Point middle, Picture picture, Phrase words, Colour colour,
                      float age) {
    const Pose pose = {
        .scale = ease_spring(comfort_progress(canvas, fminf(age, given_seconds - age), 0, 0.15f))};
    const TextStyle style =
        text_fitted(canvas, (TextStyle){TEXT_BODY, colour, ALIGN_CENTRE, LETTERS_BOLD}, words, 78);
    sprite_draw_posed(canvas, panel_sprite(canvas, 124, 44, (PanelStyle){PILL, NIGHT, colour, 3}),
                      middle, pose);
    picture_draw_posed(canvas, picture, point_moved(middle, -44 * pose.scale, -2), pose);
    sprite_draw_posed(canvas, text_sprite(canvas, style, words),
                      point_moved(middle, 18 * pose.scale, 0), pose);
}

static void draw_given(const PresentsView *view, Canvas *canvas, const Rules *rules) {
    const Call *call = &view->giver;
    const bool both = call->presents.sprigs > 0 && call->presents.gift;
    if (call->presents.sprigs > 0) {
        const int64_t added = (int64_t)call->presents.sprigs * rules->catnip.adds_milli;
        draw_chip(canvas, (Point){both ? 1082 : 1146, 230}, PICTURE_CATNIP,
                  phrase("+%s×", decimal_text(added).text), LIME, view->given_age);
    }
    if (call->presents.gift) {
        draw_chip(canvas, (Point){both ? 1212 : 1146, 230}, PICTURE_GIFT,
                  phrase("+%s", points_brief(call->gift_points).text), GOLD, view->given_age);
    }
}

static void draw_tips_aloft(Canvas *canvas, const Run *run) {
    const Tips *tips = &run->state.tips;
    const bool ready = run->state.tick >= tips->ready_at;
    for (int i = tips->aloft - 1; i >= 0; i--) {
        const float t = flown(run, i);
        const float shown = comfort_moves(canvas) ? t : 0.5f;
        const Point at = tip_position(shown);
        const Pose plate = {.scale = ease_spring(comfort_progress(canvas, t, 0, 0.1f))};
        const PanelStyle look = {PILL, NIGHT, t > 0.7f || !ready ? CORAL : CYAN, 6};
        sprite_draw_posed(canvas, panel_sprite(canvas, 136, 136, look), at, plate);
        picture_draw_posed(
            canvas, fish_picture(tips_fish(tips->streak + 1 + i)), at,
            (Pose){.scale = plate.scale, .degrees = mix(-35, 50, shown) + 8 * wave(shown * 6)});
        if (i == 0 && !ready) {
            button_draw(canvas, box_around(point_moved(at, 0, 76), 190, 46),
                        (ButtonLook){RED, WHITE, 0, false}, phrase("Paw's busy!"));
        } else if (i == 0) {
            button_draw(canvas, box_around(point_moved(at, 0, 76), 146, 46),
                        (ButtonLook){CYAN, INK, BUTTON_CATCH, false}, phrase("Catch!"));
        }
    }
}

static Phrase outcome_detail(const TipRules *rules, const TipNews *tip) {
    if (tip->result == TIP_DROPPED) {
        return tip->place > 1 && rules->on_drop != DROP_NOTHING
                   ? phrase("Streak of %d lost", tip->place - 1)
                   : phrase("Be quicker");
    }
    if (rules->rule == TIPS_ADD_ONE || rules->rule == TIPS_ADD_VALUE) {
        return phrase("Chain +%d", rules->rule == TIPS_ADD_ONE ? 1 : rules->value);
    }
    return phrase("%s × %s × %d", points_brief(tip->payout.base).text,
                  multiplier_brief(tip->payout.boost.chain).text, tip->payout.boost.meter);
}

static void draw_outcome(const PresentsView *view, Canvas *canvas, const TipRules *rules) {
    const TipNews *tip = &view->tip;
    const float t = progress(view->tip_age, 0, outcome_seconds);
    const float moved = comfort_progress(canvas, t, 0, 1);
    const bool caught = tip->result == TIP_CAUGHT;
    const Pose fading = {.scale = 1, .fade = progress(t, 0.7f, 1)};
    const Point words = {1146, 330 - 30 * ease_out(moved)};
    const Phrase headline =
        caught ? phrase("+%s", points_brief(tip->payout.points).text) : phrase("Dropped!");
    const TextStyle style = {TEXT_TITLE, caught ? GOLD : CORAL, ALIGN_CENTRE, LETTERS_OUTLINED};
    if (caught) {
        const float gulp = comfort_progress(canvas, view->tip_age, 0, 0.16f);
        picture_draw_posed(canvas, fish_picture(tips_fish(tip->place)),
                           point_mix(view->tip_at, bouncers_mouth, gulp),
                           (Pose){.scale = gulp < 1 ? mix(1, 0.5f, gulp) : 0, .degrees = 70});
    } else {
        picture_draw_posed(
            canvas, PICTURE_FISH_BONE,
            point_moved(view->tip_at, 30 * moved, -24 * bounce(moved * 2) * (1 - moved)), fading);
    }
    sprite_draw_posed(canvas,
                      panel_sprite(canvas, 236, 90, (PanelStyle){20, NIGHT, style.colour, 3}),
                      point_moved(words, 0, 14), fading);
    sprite_draw_posed(canvas,
                      text_sprite(canvas, text_fitted(canvas, style, headline, 220), headline),
                      words, fading);
    const TextStyle small = {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_BOLD};
    const Phrase detail = outcome_detail(rules, tip);
    sprite_draw_posed(canvas, text_sprite(canvas, text_fitted(canvas, small, detail, 220), detail),
                      point_moved(words, 0, 38), fading);
}

void presents_view_draw(const PresentsView *view, Canvas *canvas, const Run *run) {
    const Rules *rules = &run->setup.rules;
    const float cool_down = fmaxf((float)rules->tips.cool_down_ms / THOUSAND, 0.3f);
    if (view->given_age < given_seconds) {
        draw_given(view, canvas, rules);
    }
    if (rules->tips.every == 0 && view->swipe_age < given_seconds) {
        const int tries_left = MOUSE_TRIES_MAX - run->state.night.mouse_tries;
        button_draw(canvas, box_around((Point){box_centre(TIP_AIR).x, 446}, 264, 44),
                    (ButtonLook){RED, WHITE, 0, false},
                    tries_left > 0 ? phrase("No mouse! Tries left: %d", tries_left)
                                   : phrase("You scared it off"));
    } else if (view->swipe_age < cool_down) {
        picture_draw_posed(canvas, PICTURE_CLAW, box_centre(TIP_AIR),
                           (Pose){.scale = 1.3f, .fade = progress(view->swipe_age, 0, 0.5f)});
        const Box bar = box_around((Point){box_centre(TIP_AIR).x, 456}, 210, 32);
        panel_draw(canvas, box_grown(bar, 4), (PanelStyle){8, NIGHT, CORAL, 2});
        canvas_fill(canvas, (Box){bar.x, bar.y, bar.w * (1 - view->swipe_age / cool_down), bar.h},
                    RED, 1);
        text_draw(canvas, box_centre(bar),
                  (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("Swiped at nothing"));
    }
    if (view->tip_age < outcome_seconds) {
        draw_outcome(view, canvas, &rules->tips);
    }
    draw_tips_aloft(canvas, run);
}
