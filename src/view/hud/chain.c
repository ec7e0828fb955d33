#include "parts.h"

#include "view/comfort.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { PIPS_MAX = 6 };

static const float broken_seconds = 1.4f;

static void draw_gauge(Canvas *canvas, const Run *run) {
    const int full = ticks_from_ms(run->setup.rules.chain.gauge_ms);
    const float left = (float)run->state.chain.gauge_ticks / (float)full;
    const Colour colour = left < 0.34f ? CORAL : CYAN;
    const Box bar = {CHAIN_CARD.x + 48, CHAIN_CARD.y + 76, CHAIN_CARD.w - 66, 14};
    picture_draw_posed(canvas, PICTURE_STOPWATCH, (Point){bar.x - 20, bar.y + 5},
                       (Pose){.scale = 0.8f});
    canvas_fill(canvas, bar, VIOLET, 1);
    canvas_fill(canvas, (Box){bar.x, bar.y, bar.w * left, bar.h}, colour, 1);
}

// Under the name: how near the next step is, or that there are no more.
static void draw_next_step(Canvas *canvas, const ChainRules *rules, int events) {
    const Point left = {CHAIN_CARD.x + 18, CHAIN_CARD.y + 52};
    const TextStyle style = {TEXT_SMALL, GOLD, ALIGN_LEFT, LETTERS_BOLD};
    if (rules->cap > 0 && chain_shape_at(rules, events) >= rules->cap) {
        text_draw(canvas, left, style, phrase("MAX"));
    } else if (rules->shape == SHAPE_STEP && rules->every > PIPS_MAX) {
        text_draw(canvas, left, style, phrase("%d/%d", events % rules->every, rules->every));
    } else if (rules->shape == SHAPE_STEP) {
        for (int i = 0; i < rules->every; i++) {
            panel_draw(canvas, box_around(point_moved(left, 7 + 17 * (float)i, 0), 14, 14),
                       (PanelStyle){PILL, i < events % rules->every ? GOLD : NIGHT, GOLD, 2});
        }
    }
}

static void draw_break(const Hud *hud, Canvas *canvas) {
    const float age = hud->seconds[SINCE_CHAIN_BROKEN];
    const Point middle =
        point_moved(box_centre(CHAIN_CARD), 10 * comfort_shake(canvas, age, 8, 0.5f), 0);
    const Phrase lost = phrase("×%s lost", multiplier_brief(hud->lost_chain).text);
    panel_draw(canvas, box_around(middle, CHAIN_CARD.w, CHAIN_CARD.h),
               (PanelStyle){18, RED, WHITE, 3});
    text_draw(canvas, point_moved(middle, 0, -26), text_centred(TEXT_BODY, WHITE),
              phrase("CHAIN BROKEN"));
    picture_draw(canvas, PICTURE_LINK_BROKEN, point_moved(middle, -84, 18));
    text_draw_fitted(canvas, point_moved(middle, 34, 18), 170, text_centred(TEXT_LARGE, WHITE),
                     lost);
}

void chain_draw(const Hud *hud, Canvas *canvas, const Run *run) {
    const Rules *rules = &run->setup.rules;
    if (!chain_in_play(rules) || offers_show_pay_table(hud, run)) {
        return;
    }
    const bool live = !multiplier_is_one(hud->chain);
    const Phrase figure = phrase("×%s", multiplier_brief(hud->chain).text);
    panel_draw(canvas, CHAIN_CARD, (PanelStyle){18, NIGHT, live ? GOLD : VIOLET, 3});
    text_draw(canvas, (Point){CHAIN_CARD.x + 18, CHAIN_CARD.y + 26},
              (TextStyle){TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_BOLD}, phrase("CHAIN"));
    draw_next_step(canvas, &rules->chain, run->state.chain.events);
    text_draw_posed(canvas, (Point){CHAIN_CARD.x + 240, CHAIN_CARD.y + 38}, 170,
                    text_centred(TEXT_TITLE, live ? GOLD : LILAC), figure,
                    comfort_swell(canvas, hud->seconds[SINCE_CHAIN_CHANGED], 0.3f, 0.22f));
    if (rules->chain.reset == RESET_TIMER) {
        draw_gauge(canvas, run);
    } else {
        text_draw(canvas, (Point){box_centre(CHAIN_CARD).x, CHAIN_CARD.y + 83},
                  (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_PLAIN},
                  rules->chain.reset == RESET_NEVER ? phrase("Nothing resets it")
                                                    : phrase("A wrong call resets it"));
    }
    // A new chain that has got somewhere matters more than the old one.
    if (hud->seconds[SINCE_CHAIN_BROKEN] < (live ? 0.6f : broken_seconds)) {
        draw_break(hud, canvas);
    }
}
