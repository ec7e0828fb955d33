#include "parts.h"

#include "base/language.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

static const Box under_the_chain = {12, 212, 336, 58};

// Happy Hour has first call on the place.
static Box entourage_box(const Rules *rules) {
    return (Box){under_the_chain.x, rules->happy_hour.cats > 0 ? 286 : under_the_chain.y,
                 under_the_chain.w, 38};
}

static void draw_pay_column(const Hud *hud, Canvas *canvas, const Rules *rules, int matches) {
    const Box column = {SIGN_PLACE.x + 18 + 61 * (float)(matches - 1), SIGN_PLACE.y + 46, 56, 120};
    const bool lit = matches == hud->paid_matches && hud->seconds[SINCE_PAID] < 0.9f;
    const int worth = int_min(rules->worth.vip_each * matches, rules->worth.vip_most);
    const int base = score_base(rules, matches, worth);
    const Phrase figure = base < 10000 ? phrase("%d", base) : phrase("%dk", base / THOUSAND);
    const TextStyle style = {TEXT_BODY, lit ? GOLD : WHITE, ALIGN_CENTRE, LETTERS_BOLD};
    panel_draw(canvas, column, (PanelStyle){10, lit ? VIOLET : PLUM, GOLD, lit ? 3 : 0});
    for (int i = 0; i < matches; i++) {
        picture_draw_posed(canvas, PICTURE_TICK,
                           (Point){box_centre(column).x, column.y + 76 - 15 * (float)i},
                           (Pose){.scale = 0.8f, .tint = LIME});
    }
    text_draw_fitted(canvas, (Point){box_centre(column).x, column.y + 102}, 52, style, figure);
}

static bool has_pay_table(const Rules *rules) {
    bool has_table = false;
    for (int i = 0; i < SECTION_ROWS_MAX; i++) {
        has_table = has_table || rules->pay.by_matches[i] > 0;
    }
    return has_table;
}

Box happy_hour_box(void) {
    return under_the_chain;
}

bool offers_show_pay_table(const Hud *hud, const Run *run) {
    return has_pay_table(&run->setup.rules) && (run->state.tick == 0 || hud->teaches_pay);
}

bool offers_take_the_sign_down(const Rules *rules) {
    return chain_in_play(rules) || rules->happy_hour.cats > 0;
}

static void draw_pay_table(const Hud *hud, Canvas *canvas, const Rules *rules) {
    panel_draw(canvas, SIGN_PLACE, (PanelStyle){18, NIGHT, GOLD, 3});
    text_draw(canvas, (Point){box_centre(SIGN_PLACE).x, SIGN_PLACE.y + 25},
              text_centred(TEXT_BODY, GOLD), phrase("VIP MATCHES PAY"));
    for (int matches = 1; matches <= SECTION_ROWS_MAX; matches++) {
        draw_pay_column(hud, canvas, rules, matches);
    }
}

// Each of the entourage has its price over its head, high enough to hide no hat.
static void draw_tickets(Canvas *canvas, const Run *run, Queue queue) {
    const Rules *rules = &run->setup.rules;
    const int left = run->state.entourage.cats_left;
    for (int place = 0; place < int_min(left, QUEUE_LENGTH); place++) {
        const CatPose pose = queue_pose(canvas, queue, place, ZONE_1X);
        const float at_door = progress(pose.scale, CAT_QUEUING, CAT_AT_DOOR);
        const Point at = {pose.feet.x - 136 * at_door,
                          mix(356, 124, at_door) + 2 * wave(canvas->beats / 2 + place * 0.25)};
        const int64_t pay = entourage_pay(rules, rules->entourage.cats - left + place + 1);
        const Pose fading = {.scale = 1, .fade = pose.fade};
        panel_draw_posed(canvas, at, 108, 60, (PanelStyle){.radius = 12, .fill = NIGHT}, fading);
        picture_draw_posed(canvas, PICTURE_TICKET, at, fading);
        text_draw_posed(canvas, at, 70, text_centred(TEXT_BODY, INK), points_brief(pay), fading);
    }
}

static void draw_entourage(const Hud *hud, Canvas *canvas, const Run *run, Queue queue) {
    const Entourage *entourage = &run->state.entourage;
    const Box entourage_strip = entourage_box(&run->setup.rules);
    const Point middle = box_centre(entourage_strip);
    const TextStyle style = {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED};
    if (entourage->cats_left > 0) {
        const Box bar = box_grown(entourage_strip, -6);
        const float left = (float)entourage->ticks_left /
                           (float)ticks_from_ms(run->setup.rules.entourage.timer_ms);
        panel_draw(canvas, entourage_strip, (PanelStyle){8, NIGHT, GOLD, 3});
        canvas_fill(canvas, (Box){bar.x, bar.y, bar.w * left, bar.h}, left < 0.3f ? CORAL : GOLD,
                    1);
        text_draw(canvas, middle, style, phrase("ENTOURAGE! Quick!"));
        draw_tickets(canvas, run, queue);
        queue_redraw_marker(canvas, queue);
    } else if (hud->seconds[SINCE_ENTOURAGE] < 1.5f) {
        const bool won = hud->entourage == TURN_COMPLETED;
        panel_draw(canvas, entourage_strip, (PanelStyle){8, won ? GREEN : RED, WHITE, 3});
        text_draw(canvas, middle, style,
                  won ? phrase("The whole entourage!") : phrase("The entourage left"));
    }
}

static void draw_happy_hour(const Hud *hud, Canvas *canvas, const Run *run) {
    const Rules *rules = &run->setup.rules;
    const int cats = run->state.happy_cats;
    if (cats == 0 && !happy_hour_on_offer(rules, &run->state)) {
        return;
    }
    const Box box = happy_hour_box();
    const Point left = {box.x + 66, box_centre(box).y};
    const Colour ink = cats > 0 ? INK : WHITE;
    Phrase detail = phrase(
        plural("×%d for %d cat, −%d meter", "×%d for %d cats, −%d meter", rules->happy_hour.cats),
        rules->happy_hour.factor, rules->happy_hour.cats, rules->happy_hour.cost);
    if (cats > 0) {
        detail = phrase(plural("×%d for %d more cat", "×%d for %d more cats", cats),
                        rules->happy_hour.factor, cats);
    }
    panel_draw(canvas, box, (PanelStyle){18, cats > 0 ? GOLD : NIGHT, cats > 0 ? INK : PINK, 3});
    picture_draw_posed(canvas, PICTURE_COCKTAIL, point_moved(left, -32, -4 * bounce(canvas->beats)),
                       comfort_swell(canvas, hud->seconds[SINCE_HAPPY_HOUR], 0.5f, 0.4f));
    text_draw(canvas, point_moved(left, 0, -11),
              (TextStyle){TEXT_BODY, ink, ALIGN_LEFT, LETTERS_BOLD},
              cats > 0 ? phrase("HAPPY HOUR!") : phrase("Happy Hour?"));
    text_draw(canvas, point_moved(left, 0, 14),
              (TextStyle){TEXT_SMALL, ink, ALIGN_LEFT, LETTERS_PLAIN}, detail);
    if (cats == 0) {
        prompt_draw(canvas, point_moved(left, 254 - prompt_width(canvas, BUTTON_HAPPY_HOUR), -8),
                    BUTTON_HAPPY_HOUR);
    }
}

void offers_draw(const Hud *hud, Canvas *canvas, const Run *run, Queue queue) {
    if (offers_show_pay_table(hud, run)) {
        draw_pay_table(hud, canvas, &run->setup.rules);
        return;
    }
    draw_happy_hour(hud, canvas, run);
    if (queue.arrivals) {
        draw_entourage(hud, canvas, run, queue);
    }
}
