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
static const Point tip_spot = {330, 312};
static const Box tip_label = {40, 288, 226, 48};

static Picture fish_picture(Fish fish) {
    return (Picture)(PICTURE_SARDINE + fish);
}

static float tip_flown(const Run *run, int tip) {
    const float flight = (float)ticks_from_ms(run->setup.rules.tips.flight_ms);
    return 1 - (float)(run->state.tips.lands_at[tip] - run->state.tick) / flight;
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
                  phrase("+%s×", decimal_shown(added).text), LIME, hud->seconds[SINCE_PRESENT]);
    }
    if (call->presents.gift) {
        draw_chip(canvas, (Point){both ? 1212 : 1146, 230}, PICTURE_GIFT,
                  phrase("+%s", points_brief(call->gift_points).text), GOLD,
                  hud->seconds[SINCE_PRESENT]);
    }
}

// The first to land, with a bar for the time that it has left.
static void draw_tip_aloft(Canvas *canvas, const Run *run) {
    const Tips *tips = &run->state.tips;
    const bool ready = run->state.tick >= tips->ready_at;
    const float t = tip_flown(run, 0);
    const float tossed = comfort_moves(canvas) ? t : 0.5f;
    const Pose plate = comfort_pop(canvas, t, 0.1f);
    const Colour colour = t > 0.7f || !ready ? CORAL : CYAN;
    const Box bar = {tip_label.x + 20, tip_label.y + tip_label.h + 5, tip_label.w - 40, 10};
    button_draw(canvas, tip_label,
                ready ? (ButtonLook){CYAN, INK, BUTTON_CATCH, false}
                      : (ButtonLook){RED, WHITE, 0, false},
                ready ? phrase("Catch!") : phrase("Paw's busy!"));
    canvas_fill(canvas, box_grown(bar, 3), NIGHT, 1);
    canvas_fill(canvas, (Box){bar.x, bar.y, bar.w * (1 - t), bar.h}, colour, 1);
    panel_draw_posed(canvas, tip_spot, 120, 120, (PanelStyle){PILL, NIGHT, colour, 6}, plate);
    picture_draw_posed(canvas, fish_picture(tips_fish(tips->streak + 1)),
                       point_moved(tip_spot, 0, 10 - 20 * arch(tossed)),
                       (Pose){.scale = plate.scale, .degrees = mix(-35, 50, tossed)});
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
    const bool caught = tip->result == TIP_CAUGHT;
    const Pose fading = {.scale = 1,
                         .fade = progress(hud->seconds[SINCE_TIP] / outcome_seconds, 0.7f, 1)};
    const Point middle = {180, tip_spot.y};
    const Phrase headline =
        caught ? phrase("+%s", points_brief(tip->payout.points).text) : phrase("Dropped!");
    const TextStyle style = text_centred(TEXT_LARGE, caught ? GOLD : CORAL);
    panel_draw_posed(canvas, middle, 320, 80, (PanelStyle){20, NIGHT, style.colour, 3}, fading);
    picture_draw_posed(canvas, caught ? fish_picture(tips_fish(tip->place)) : PICTURE_FISH_BONE,
                       point_moved(middle, 110, 0), (Pose){.scale = 0.7f, .fade = fading.fade});
    text_draw_posed(canvas, point_moved(middle, -44, -16), 212, style, headline, fading);
    text_draw_posed(canvas, point_moved(middle, -44, 19), 212, text_centred(TEXT_SMALL, WHITE),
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
        button_draw(canvas, box_around(box_centre(TIP_AIR), 300, 44),
                    (ButtonLook){RED, WHITE, 0, false},
                    tries_left > 0 ? phrase("No mouse! Tries left: %d", tries_left)
                                   : phrase("You scared it off"));
    } else if (hud->seconds[SINCE_SWIPE] < cool_down) {
        const Box bar = {tip_label.x, 254, tip_label.w, 26};
        picture_draw_posed(
            canvas, PICTURE_CLAW, tip_spot,
            (Pose){.scale = 1, .fade = progress(hud->seconds[SINCE_SWIPE], 0, 0.5f)});
        panel_draw(canvas, box_grown(bar, 4), (PanelStyle){8, NIGHT, CORAL, 2});
        canvas_fill(canvas,
                    (Box){bar.x, bar.y, bar.w * (1 - hud->seconds[SINCE_SWIPE] / cool_down), bar.h},
                    RED, 1);
        text_draw(canvas, box_centre(bar), text_centred(TEXT_SMALL, WHITE),
                  phrase("Swiped at nothing"));
    }
    if (run->state.tips.aloft > 0) {
        draw_tip_aloft(canvas, run);
    } else if (hud->seconds[SINCE_TIP] < outcome_seconds) {
        draw_outcome(hud, canvas, &rules->tips);
    }
}
