#include "view/hud.h"

#include "content/score_table.h"
#include "view/club.h"
#include "view/comfort.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/panel.h"

Hud hud_start(const Run *run) {
    return (Hud){
        .score = run->state.score,
        .trail = meter_points(run->state.meter),
        .zone = run_zone(run),
        .zone_age = LONG_AGO,
        .combo = run->state.combo,
        .combo_age = LONG_AGO,
        .wrong_calls = run->state.calls - run->state.right_calls,
        .wrong_age = LONG_AGO,
    };
}

void hud_update(Hud *hud, const Run *run, float seconds) {
    const RunState *state = &run->state;
    const int64_t behind = state->score - hud->score;
    const int64_t step = (int64_t)((double)behind * fmin(12.0 * seconds, 0.9)) + 1;
    hud->score += step < behind ? step : behind;
    hud->trail = approach(hud->trail, meter_points(state->meter), 36 * seconds);
    hud->zone_age = hud->zone == run_zone(run) ? hud->zone_age + seconds : 0;
    hud->zone = run_zone(run);
    hud->combo_age = hud->combo == state->combo ? hud->combo_age + seconds : 0;
    hud->combo = state->combo;
    const int wrong_calls = state->calls - state->right_calls;
    hud->wrong_age = hud->wrong_calls == wrong_calls ? hud->wrong_age + seconds : 0;
    hud->wrong_calls = wrong_calls;
}

static void draw_swelling(Canvas *canvas, Point at, TextStyle style, Phrase words, float age) {
    sprite_draw_posed(canvas, text_sprite(canvas, style, words), at,
                      (Pose){.scale = 1 + 0.3f * arch(comfort_progress(canvas, age, 0, 0.22f))});
}

static void draw_combo(const Hud *hud, Canvas *canvas, const Rules *rules) {
    const bool capped = rules->combo.cap > 0 && hud->combo >= rules->combo.cap;
    const Colour colour = capped ? GOLD : hud->combo > 0 ? CYAN : LILAC;
    const float x = box_centre(HUD_COMBO).x;
    draw_swelling(canvas, (Point){x, 36},
                  (TextStyle){TEXT_TITLE, colour, ALIGN_CENTRE, LETTERS_BOLD},
                  phrase("%d", hud->combo), hud->combo_age);
    text_draw(canvas, (Point){x, 72}, (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("COMBO"));
}

static void draw_clock(Canvas *canvas, const Run *run) {
    const int ticks_left = run_last_tick(&run->setup.rules) - run->state.tick;
    const int seconds = (ticks_left + TICK_RATE - 1) / TICK_RATE;
    const bool closing = seconds <= CLOSING_SECONDS && ticks_left > 0;
    const Phrase time = phrase("%d:%02d", seconds / 60, seconds % 60);
    const TextStyle style = {TEXT_TITLE, closing ? CORAL : WHITE, ALIGN_CENTRE, LETTERS_BOLD};
    const float x = box_centre(HUD_COMBO).x;
    draw_swelling(canvas, (Point){x, 36}, text_fitted(canvas, style, time, HUD_COMBO.w), time,
                  closing ? (float)(seconds * TICK_RATE - ticks_left) / TICK_RATE : LONG_AGO);
    text_draw(canvas, (Point){x, 72}, (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("LEFT"));
}

static void draw_cats_left(Canvas *canvas, const Run *run) {
    const NightState *night = &run->state.night;
    const int needed = night_quota(&run->setup.rules) - night->guests;
    const Colour colour = night->phase == 0 && night->cats_left < 2 * needed ? CORAL : WHITE;
    const float x = box_centre(HUD_COMBO).x;
    text_draw(canvas, (Point){x, 36}, (TextStyle){TEXT_TITLE, colour, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("%d", night->phase > 0 ? night->phase : night->cats_left));
    text_draw(canvas, (Point){x, 72}, (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_BOLD},
              night->phase > 0 ? phrase("ACT") : phrase("QUEUING"));
}

static void draw_multiplier(const Hud *hud, Canvas *canvas, const Run *run) {
    const bool ranked = run->setup.rules.pay.meter_multiplies == MULTIPLIES_RANK;
    const Colour colour = zone_colour(hud->zone);
    const Phrase times = phrase("%d×", run_boost(run).meter);
    draw_swelling(canvas, (Point){ranked ? 1068 : 1094, 46},
                  (TextStyle){TEXT_HUGE, colour, ALIGN_CENTRE, LETTERS_BOLD},
                  ranked ? zone_label(&run->setup.rules, hud->zone) : times, hud->zone_age);
    if (ranked) {
        text_draw(canvas, (Point){1102, 58},
                  (TextStyle){TEXT_LARGE, colour, ALIGN_LEFT, LETTERS_BOLD}, times);
    }
}

void hud_draw(const Hud *hud, Canvas *canvas, const Run *run) {
    const Rules *rules = &run->setup.rules;
    panel_draw(canvas, (Box){6, 4, STAGE_WIDTH - 12, 84}, (PanelStyle){20, NIGHT, VIOLET, 2});
    const Phrase score = phrase("%s", points_text(hud->score).text);
    const TextStyle style = {TEXT_TITLE, WHITE, ALIGN_LEFT, LETTERS_BOLD};
    text_draw(canvas, (Point){26, 36}, text_fitted(canvas, style, score, 266), score);
    text_draw_fitted(canvas, (Point){26, 72}, 370,
                     (TextStyle){TEXT_SMALL, LILAC, ALIGN_LEFT, LETTERS_BOLD}, hud->caption);
    canvas->shift.x = 7 * comfort_shake(canvas, hud->wrong_age, 9, 0.35f);
    meter_bar_draw(canvas, rules, run->state.meter, hud->trail);
    canvas->shift.x = 0;
    draw_multiplier(hud, canvas, run);
    if (rules->clock_seconds > 0) {
        draw_clock(canvas, run);
    } else if (rules_are_a_night(rules)) {
        draw_cats_left(canvas, run);
    } else {
        draw_combo(hud, canvas, rules);
    }
}
