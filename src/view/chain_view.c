#include "view/chain_view.h"

#include "view/comfort.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { PIPS_MAX = 6 };

static const float broken_seconds = 1.4f;
static const Box pillar_gauge = {353, 126, 20, 226}; // an echo, where the eyes already are

ChainView chain_view_start(const Run *run) {
    return (ChainView){
        .shown = run_boost(run).chain, .grown_age = LONG_AGO, .broken_age = LONG_AGO};
}

void chain_view_hear(ChainView *view, const Event *event) {
    if (event->kind == EVENT_CHAIN_BROKEN && !multiplier_is_one(event->lost)) {
        view->lost = event->lost;
        view->broken_age = 0;
    }
}

void chain_view_update(ChainView *view, const Run *run, float seconds) {
    const Multiplier now = run_boost(run).chain;
    const bool same = now.whole == view->shown.whole && now.milli == view->shown.milli;
    view->grown_age = same ? view->grown_age + seconds : 0;
    view->shown = now;
    view->broken_age += seconds;
}

static void draw_gauges(Canvas *canvas, const Run *run) {
    const int full = ticks_from_ms(run->setup.rules.chain.gauge_ms);
    const float left = (float)run->state.chain.gauge_ticks / (float)full;
    const Colour colour = left < 0.34f ? CORAL : CYAN;
    const Box bar = {CHAIN_CARD.x + 48, CHAIN_CARD.y + 76, CHAIN_CARD.w - 66, 14};
    const Box tube = box_grown(pillar_gauge, -4);
    picture_draw_posed(canvas, PICTURE_STOPWATCH, (Point){bar.x - 20, bar.y + 5},
                       (Pose){.scale = 0.8f});
    canvas_fill(canvas, bar, VIOLET, 1);
    canvas_fill(canvas, (Box){bar.x, bar.y, bar.w * left, bar.h}, colour, 1);
    panel_draw(canvas, pillar_gauge, (PanelStyle){6, NIGHT, LILAC, 2});
    canvas_fill(canvas, (Box){tube.x, tube.y + tube.h * (1 - left), tube.w, tube.h * left}, colour,
                1);
    picture_draw(canvas, PICTURE_LINK, (Point){box_centre(pillar_gauge).x, pillar_gauge.y - 8});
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

static void draw_break(const ChainView *view, Canvas *canvas) {
    const float age = view->broken_age;
    const Point middle =
        point_moved(box_centre(CHAIN_CARD), 10 * comfort_shake(canvas, age, 8, 0.5f), 0);
    const Phrase lost = phrase("×%s lost", multiplier_brief(view->lost).text);
    panel_draw(canvas, box_around(middle, CHAIN_CARD.w, CHAIN_CARD.h),
               (PanelStyle){18, RED, WHITE, 3});
    text_draw(canvas, point_moved(middle, 0, -26),
              (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_BOLD}, phrase("CHAIN BROKEN"));
    picture_draw(canvas, PICTURE_LINK_BROKEN, point_moved(middle, -84, 18));
    text_draw(
        canvas, point_moved(middle, 34, 18),
        text_fitted(canvas, (TextStyle){TEXT_LARGE, WHITE, ALIGN_CENTRE, LETTERS_BOLD}, lost, 170),
        lost);
    if (!comfort_moves(canvas)) {
        return;
    }
    picture_draw_posed(
        canvas, PICTURE_LINK_BROKEN,
        (Point){box_centre(pillar_gauge).x - 30 * age, pillar_gauge.y + 150 * age * age},
        (Pose){.scale = 1, .degrees = -90 * age, .fade = progress(age, 1, broken_seconds)});
}

void chain_view_draw(const ChainView *view, Canvas *canvas, const Run *run) {
    const Rules *rules = &run->setup.rules;
    if (!chain_in_play(rules)) {
        return;
    }
    const bool live = !multiplier_is_one(view->shown);
    const Phrase figure = phrase("×%s", multiplier_brief(view->shown).text);
    const TextStyle style = text_fitted(
        canvas, (TextStyle){TEXT_TITLE, live ? GOLD : LILAC, ALIGN_CENTRE, LETTERS_BOLD}, figure,
        132);
    panel_draw(canvas, CHAIN_CARD, (PanelStyle){18, NIGHT, live ? GOLD : VIOLET, 3});
    text_draw(canvas, (Point){CHAIN_CARD.x + 18, CHAIN_CARD.y + 26},
              (TextStyle){TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_BOLD}, phrase("CHAIN"));
    draw_next_step(canvas, &rules->chain, run->state.chain.events);
    sprite_draw_posed(
        canvas, text_sprite(canvas, style, figure), (Point){CHAIN_CARD.x + 180, CHAIN_CARD.y + 38},
        (Pose){.scale = 1 + 0.3f * arch(comfort_progress(canvas, view->grown_age, 0, 0.22f))});
    if (rules->chain.reset == RESET_TIMER) {
        draw_gauges(canvas, run);
    } else {
        text_draw(canvas, (Point){box_centre(CHAIN_CARD).x, CHAIN_CARD.y + 83},
                  (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_PLAIN},
                  rules->chain.reset == RESET_NEVER ? phrase("Nothing resets it")
                                                    : phrase("A wrong call resets it"));
    }
    // A new chain that has got somewhere matters more than the old one.
    if (view->broken_age < (live ? 0.6f : broken_seconds)) {
        draw_break(view, canvas);
    }
}
