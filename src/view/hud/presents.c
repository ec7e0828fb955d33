#include "parts.h"

#include "base/words.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

static const float given_seconds = 1.5f;
static const float outcome_seconds = 0.9f;
static const Point bouncers_mouth = {1152, 596};

static Picture fish_picture(Fish fish) {
    return (Picture)(PICTURE_SARDINE + fish);
}

float tip_flown(const Run *run, int tip) {
    const float flight = (float)ticks_from_ms(run->setup.rules.tips.flight_ms);
    return 1 - (float)(run->state.tips.lands_at[tip] - run->state.tick) / flight;
}

// It leaps up at once, to be noticed, and then sinks.
static Point tip_position(float t) {
    const float height = t < 0.2f ? ease_out(t / 0.2f) : 1 - powf((t - 0.2f) / 0.8f, 2);
    return (Point){mix(1078, 1200, t), mix(470, 322, height)};
}

static void draw_chip(Canvas *canvas, Point middle, Picture picture, Phrase words, Colour colour,
                      float age) {
    const Pose pose = comfort_pop(canvas, fminf(age, given_seconds - age), 0.15f);
    panel_draw_posed(canvas, middle, 124, 44, (PanelStyle){PILL, NIGHT, colour, 3}, pose);
    picture_draw_posed(canvas, picture, point_moved(middle, -44 * pose.scale, -2), pose);
    text_draw_posed(canvas, point_moved(middle, 18 * pose.scale, 0), 78,
                    text_centred(TEXT_BODY, colour), words, pose);
}

static void draw_given(const Hud *hud, Canvas *canvas, const Rules *rules) {
    const Call *call = &hud->giver;
    const bool both = call->presents.sprigs > 0 && call->presents.gift;
    if (call->presents.sprigs > 0) {
        const int64_t added = (int64_t)call->presents.sprigs * rules->catnip.adds_milli;
        draw_chip(canvas, (Point){both ? 1082 : 1146, 230}, PICTURE_CATNIP,
                  phrase("+%s×", decimal_text(added).text), LIME, hud->seconds[SINCE_PRESENT]);
    }
    if (call->presents.gift) {
        draw_chip(canvas, (Point){both ? 1212 : 1146, 230}, PICTURE_GIFT,
                  phrase("+%s", points_brief(call->gift_points).text), GOLD,
                  hud->seconds[SINCE_PRESENT]);
    }
}

static void draw_tips_aloft(Canvas *canvas, const Run *run) {
    const Tips *tips = &run->state.tips;
    const bool ready = run->state.tick >= tips->ready_at;
    for (int i = tips->aloft - 1; i >= 0; i--) {
        const float t = tip_flown(run, i);
        const float shown = comfort_moves(canvas) ? t : 0.5f;
        const Point at = tip_position(shown);
        const Pose plate = comfort_pop(canvas, t, 0.1f);
        const PanelStyle panel = {PILL, NIGHT, t > 0.7f || !ready ? CORAL : CYAN, 6};
        panel_draw_posed(canvas, at, 136, 136, panel, plate);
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

static Phrase outcome_detail(const TipRules *rules, const TipOutcome *tip) {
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

static void draw_outcome(const Hud *hud, Canvas *canvas, const TipRules *rules) {
    const TipOutcome *tip = &hud->tip;
    const float t = progress(hud->seconds[SINCE_TIP], 0, outcome_seconds);
    const float moved = comfort_progress(canvas, t, 0, 1);
    const bool caught = tip->result == TIP_CAUGHT;
    const Pose fading = {.scale = 1, .fade = progress(t, 0.7f, 1)};
    const Point words = {1146, 330 - 30 * ease_out(moved)};
    const Phrase headline =
        caught ? phrase("+%s", points_brief(tip->payout.points).text) : phrase("Dropped!");
    const TextStyle style = {TEXT_TITLE, caught ? GOLD : CORAL, ALIGN_CENTRE, LETTERS_OUTLINED};
    if (caught) {
        const float gulp = comfort_progress(canvas, hud->seconds[SINCE_TIP], 0, 0.16f);
        picture_draw_posed(canvas, fish_picture(tips_fish(tip->place)),
                           point_mix(tip_position(hud->tip_flown), bouncers_mouth, gulp),
                           (Pose){.scale = gulp < 1 ? mix(1, 0.5f, gulp) : 0, .degrees = 70});
    } else {
        picture_draw_posed(canvas, PICTURE_FISH_BONE,
                           point_moved(tip_position(hud->tip_flown), 30 * moved,
                                       -24 * bounce(moved * 2) * (1 - moved)),
                           fading);
    }
    panel_draw_posed(canvas, point_moved(words, 0, 14), 236, 90,
                     (PanelStyle){20, NIGHT, style.colour, 3}, fading);
    text_draw_posed(canvas, words, 220, style, headline, fading);
    text_draw_posed(canvas, point_moved(words, 0, 38), 220, text_centred(TEXT_BODY, WHITE),
                    outcome_detail(rules, tip), fading);
}

void presents_draw(const Hud *hud, Canvas *canvas, const Run *run) {
    const Rules *rules = &run->setup.rules;
    const float cool_down = fmaxf((float)rules->tips.cool_down_ms / THOUSAND, 0.3f);
    if (hud->seconds[SINCE_PRESENT] < given_seconds) {
        draw_given(hud, canvas, rules);
    }
    if (rules->tips.every == 0 && hud->seconds[SINCE_SWIPE] < given_seconds) {
        const int tries_left = MOUSE_TRIES_MAX - run->state.night.mouse_tries;
        button_draw(canvas, box_around((Point){box_centre(TIP_AIR).x, 446}, 264, 44),
                    (ButtonLook){RED, WHITE, 0, false},
                    tries_left > 0 ? phrase("No mouse! Tries left: %d", tries_left)
                                   : phrase("You scared it off"));
    } else if (hud->seconds[SINCE_SWIPE] < cool_down) {
        picture_draw_posed(
            canvas, PICTURE_CLAW, box_centre(TIP_AIR),
            (Pose){.scale = 1.3f, .fade = progress(hud->seconds[SINCE_SWIPE], 0, 0.5f)});
        const Box bar = box_around((Point){box_centre(TIP_AIR).x, 456}, 210, 32);
        panel_draw(canvas, box_grown(bar, 4), (PanelStyle){8, NIGHT, CORAL, 2});
        canvas_fill(canvas,
                    (Box){bar.x, bar.y, bar.w * (1 - hud->seconds[SINCE_SWIPE] / cool_down), bar.h},
                    RED, 1);
        text_draw(canvas, box_centre(bar), text_centred(TEXT_SMALL, WHITE),
                  phrase("Swiped at nothing"));
    }
    if (hud->seconds[SINCE_TIP] < outcome_seconds) {
        draw_outcome(hud, canvas, &rules->tips);
    }
    draw_tips_aloft(canvas, run);
}
