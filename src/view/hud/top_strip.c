#include "parts.h"

#include "playthrough/ranking.h"
#include "view/club.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/meter_bar.h"
#include "view/motion.h"
#include "view/panel.h"

// In the corner: a figure, which swells when it is new, over its name.
static void draw_counter(Canvas *canvas, Phrase figure, Colour colour, float age, Phrase name) {
    const float x = box_centre(HUD_COMBO).x;
    text_draw_posed(canvas, (Point){x, 36}, HUD_COMBO.w, text_centred(TEXT_TITLE, colour), figure,
                    comfort_swell(canvas, age, 0.3f, 0.22f));
    text_draw(canvas, (Point){x, 72}, text_centred(TEXT_SMALL, LILAC), name);
}

static void draw_combo(const Hud *hud, Canvas *canvas, const Rules *rules) {
    const bool capped = rules->combo.cap > 0 && hud->combo >= rules->combo.cap;
    const Colour colour = capped ? GOLD : hud->combo > 0 ? CYAN : LILAC;
    draw_counter(canvas, phrase("%d", hud->combo), colour, hud->seconds[SINCE_COMBO],
                 phrase("COMBO"));
}

static void draw_clock(Canvas *canvas, const Run *run) {
    const int ticks_left = run_last_tick(&run->setup.rules) - run->state.tick;
    const int seconds = (ticks_left + TICK_RATE - 1) / TICK_RATE;
    const bool closing = seconds <= CLOSING_SECONDS && ticks_left > 0;
    const float age = closing ? (float)(seconds * TICK_RATE - ticks_left) / TICK_RATE : LONG_AGO;
    draw_counter(canvas, minutes_text(seconds * TICK_RATE), closing ? CORAL : WHITE, age,
                 phrase("LEFT"));
}

static void draw_cats_left(Canvas *canvas, const Run *run) {
    const NightState *night = &run->state.night;
    const int needed = rules_have_seats(&run->setup.rules)
                           ? room_empty_seats(&run->state.seating.room)
                           : night_quota(&run->setup.rules) - night->guests;
    const Colour colour = night->phase == 0 && night->cats_left < 2 * needed ? CORAL : WHITE;
    draw_counter(canvas, phrase("%d", night->phase > 0 ? night->phase : night->cats_left), colour,
                 LONG_AGO, night->phase > 0 ? phrase("ACT") : phrase("QUEUING"));
}

static void draw_multiplier(const Hud *hud, Canvas *canvas, const Run *run) {
    const bool ranked = run->setup.rules.pay.meter_multiplies == MULTIPLIES_RANK;
    const Colour colour = zone_colour(hud->zone);
    const Phrase times = phrase("%d×", run_boost(run).meter);
    text_draw_posed(canvas, (Point){ranked ? 1068 : 1094, 46}, ANY_WIDTH,
                    text_centred(TEXT_HUGE, colour),
                    ranked ? zone_label(&run->setup.rules, hud->zone) : times,
                    comfort_swell(canvas, hud->seconds[SINCE_ZONE], 0.3f, 0.22f));
    if (ranked) {
        text_draw(canvas, (Point){1102, 58},
                  (TextStyle){TEXT_LARGE, colour, ALIGN_LEFT, LETTERS_BOLD}, times);
    }
}

void top_strip_draw(const Hud *hud, Canvas *canvas, const Run *run) {
    const Rules *rules = &run->setup.rules;
    panel_draw(canvas, (Box){6, 4, STAGE_WIDTH - 12, 84}, (PanelStyle){20, NIGHT, VIOLET, 2});
    const Phrase score = phrase("%s", points_shown(hud->score).text);
    const TextStyle style = {TEXT_TITLE, WHITE, ALIGN_LEFT, LETTERS_BOLD};
    text_draw_rolling(canvas, (Point){26, 36}, 266, style, score, (Pose){.scale = 1});
    text_draw_fitted(canvas, (Point){26, 72}, 370,
                     (TextStyle){TEXT_SMALL, LILAC, ALIGN_LEFT, LETTERS_BOLD}, hud->caption);
    canvas->shift.x = 7 * comfort_shake(canvas, hud->seconds[SINCE_WRONG_CALL], 9, 0.35f);
    const bool frozen = run->state.seating.frozen_ticks > 0;
    meter_bar_draw(canvas, rules, run->state.meter, hud->trail,
                   frozen ? phrase("FROZEN") : phrase("PARTY METER"));
    canvas->shift.x = 0;
    if (frozen) {
        panel_draw(canvas, box_grown(meter_bar_box(), 5),
                   (PanelStyle){.radius = 14, .edge = CYAN, .edge_width = 4});
    }
    draw_multiplier(hud, canvas, run);
    if (rules->clock_seconds > 0) {
        draw_clock(canvas, run);
    } else if (rules_are_a_night(rules) || rules_have_seats(rules)) {
        draw_cats_left(canvas, run);
    } else {
        draw_combo(hud, canvas, rules);
    }
}
