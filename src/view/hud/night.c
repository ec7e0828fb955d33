#include "parts.h"

#include "base/language.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/layout.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

static const float full_house_seconds = 2.6f;

Phrase star_condition(const Goals *goals, int quota, int star) {
    if (star == 0) {
        return phrase(plural("Let in %d guest", "Let in %d guests", quota), quota);
    }
    if (star == 1 || goals->condition == CONDITION_SCORE) {
        return phrase("Score %s", points_brief(star == 1 ? goals->score : goals->top_score).text);
    }
    if (goals->condition == CONDITION_TIME) {
        return phrase("Finish in %s", minutes_text(goals->time_ticks).text);
    }
    return goals->condition == CONDITION_MOUSE ? phrase("Spot the toy mouse")
                                               : phrase("No gate-crashers");
}

typedef enum { STAR_OPEN, STAR_ON_COURSE, STAR_LOST } Outlook;

static void draw_star_row(Canvas *canvas, Point left, Outlook outlook, Phrase words) {
    static const Colour inks[] = {WHITE, GOLD, CORAL};
    static const Picture badges[] = {PICTURE_STAR_EMPTY, PICTURE_STAR, PICTURE_CROSS};
    picture_draw_posed(canvas, badges[outlook], left, (Pose){.scale = 0.85f});
    text_draw_within(canvas, point_moved(left, 22, 0), 204,
                     (TextStyle){TEXT_SMALL, inks[outlook], ALIGN_LEFT, LETTERS_BOLD}, words);
}

static void draw_score_row(Canvas *canvas, Point left, const Run *run, int64_t goal) {
    draw_star_row(canvas, left, night_projected_score(run) >= goal ? STAR_ON_COURSE : STAR_OPEN,
                  phrase("Score %s", points_brief(goal).text));
}

static void draw_third_star(Canvas *canvas, Point left, const Run *run, const Goals *goals) {
    const NightState *night = &run->state.night;
    const int ticks_left = goals->time_ticks - run->state.tick;
    if (goals->condition == CONDITION_SCORE) {
        draw_score_row(canvas, left, run, goals->top_score);
    } else if (goals->condition == CONDITION_TIME) {
        draw_star_row(canvas, left, ticks_left >= 0 ? STAR_ON_COURSE : STAR_LOST,
                      ticks_left >= 0 ? phrase("%s to finish", minutes_text(ticks_left).text)
                                      : phrase("Out of time"));
    } else if (goals->condition == CONDITION_NO_CRASHERS) {
        draw_star_row(canvas, left, night->crashers == 0 ? STAR_ON_COURSE : STAR_LOST,
                      phrase("No gate-crashers"));
    } else if (night->mouse == MOUSE_FOUND || night->mouse == MOUSE_GONE) {
        draw_star_row(canvas, left, night->mouse == MOUSE_FOUND ? STAR_ON_COURSE : STAR_LOST,
                      night->mouse == MOUSE_FOUND ? phrase("Mouse spotted")
                                                  : phrase("The mouse got away"));
    } else {
        draw_star_row(canvas, left, STAR_OPEN, phrase("See a mouse?"));
        prompt_draw(canvas, point_moved(left, 222 - prompt_width(canvas, BUTTON_CATCH), 0),
                    BUTTON_CATCH);
    }
}

static void draw_goals(const Hud *hud, Canvas *canvas, const Run *run) {
    const int quota = night_quota(&run->setup.rules);
    const Box card = {1018, 94, 256, hud->billing.has_goals ? 150 : 62};
    const Box bar = {card.x + 48, card.y + 14, card.w - 62, 34};
    const float filled = progress((float)hud->guests, 0, (float)quota);
    const TextStyle count = {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_OUTLINED};
    panel_draw(canvas, card, (PanelStyle){18, NIGHT, GOLD, 3});
    picture_draw(canvas, filled < 1 ? PICTURE_GUEST : PICTURE_STAR,
                 (Point){card.x + 26, box_centre(bar).y});
    canvas_fill(canvas, bar, PLUM, 1);
    canvas_fill(canvas, (Box){bar.x, bar.y, bar.w * filled, bar.h}, GREEN, 1);
    text_draw_posed(canvas, box_centre(bar), ANY_WIDTH, count,
                    phrase("%d of %d in", int_min(hud->guests, quota), quota),
                    comfort_swell(canvas, hud->seconds[SINCE_GUEST], 0.2f, 0.2f));
    if (hud->billing.has_goals) {
        text_draw_fitted(canvas, (Point){box_centre(card).x, card.y + 68}, card.w - 20,
                         text_centred(TEXT_SMALL, CYAN),
                         phrase("Heading for %s", points_brief(night_projected_score(run)).text));
        draw_score_row(canvas, (Point){card.x + 26, card.y + 97}, run, hud->billing.goals.score);
        draw_third_star(canvas, (Point){card.x + 26, card.y + 126}, run, &hud->billing.goals);
    }
}

static Phrase name_tag(const Billing *billing, const Arrival *arrival) {
    const char *name = arrival->role == ROLE_REGULAR ? billing->regulars[arrival->regular] : NULL;
    if (arrival->role != ROLE_REGULAR) {
        return arrival->partner ? phrase("Together: both must be VIPs") : (Phrase){""};
    }
    const Phrase shown = name ? phrase("%s", asset_text(name)) : phrase("A regular");
    return arrival->visit > 1 ? phrase("%s, visit %d", shown.text, arrival->visit) : shown;
}

// A look-alike's price would give it away, so none is shown during an act.
static void draw_door_tags(const Hud *hud, Canvas *canvas, const Run *run, Queue queue) {
    const Arrival *arrival = &queue.arrivals[0];
    const Pose pose = {.scale = ease_spring(comfort_progress(canvas, queue.step, 0.6f, 1))};
    const Phrase name = name_tag(&hud->billing, arrival);
    const TextStyle style = {TEXT_BODY, INK, ALIGN_CENTRE, LETTERS_BOLD};
    if (name.text[0] != '\0') {
        const Point top = {DOOR_SPOT.x - 14, 110};
        const float width = text_width(canvas, style, name) + 28;
        panel_draw_posed(canvas, top, width, 34, (PanelStyle){PILL, PAPER, INK, 3}, pose);
        text_draw_posed(canvas, top, ANY_WIDTH, style, name, pose);
    }
    if (rules_are_a_night(&run->setup.rules) && run->state.night.phase == 0) {
        const Point corner = {724, 144};
        const Phrase price = points_brief(night_cover(&run->setup.rules, arrival));
        picture_draw_posed(canvas, PICTURE_COIN, corner, pose);
        text_draw_posed(canvas, corner, 36, style, price, pose);
    }
}

void patience_draw(Canvas *canvas, const Run *run, Box gauge) {
    const Box tube = box_grown(gauge, -4);
    const float limit = (float)ticks_from_ms(run_patience_ms(&run->setup.rules, &run->state));
    const float left =
        run->state.shut_ticks > 0 ? 1 : 1 - progress((float)run->state.waited_ticks, 0, limit);
    panel_draw(canvas, gauge, (PanelStyle){6, NIGHT, LILAC, 2});
    canvas_fill(canvas, (Box){tube.x, tube.y + tube.h * (1 - left), tube.w, tube.h * left},
                left < 0.35f ? CORAL : GOLD, 1);
    const float shake =
        left < 0.35f ? 2 * comfort_shake(canvas, phase(canvas->seconds), 12, LONG_AGO) : 0;
    picture_draw(canvas, PICTURE_STOPWATCH, (Point){box_centre(gauge).x + shake, gauge.y - 16});
}

static void draw_poster(Canvas *canvas, float age, const Phrase lines[3]) {
    static const TextStyle styles[3] = {{TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_BOLD},
                                        {TEXT_TITLE, GOLD, ALIGN_CENTRE, LETTERS_BOLD},
                                        {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN}};
    const Box poster = SIGN_PLACE;
    const Pose pose = comfort_pop(canvas, age, 0.2f);
    panel_draw_posed(canvas, box_centre(poster), poster.w, poster.h,
                     (PanelStyle){24, NIGHT, GOLD, 5}, pose);
    for (int i = 0; i < COUNT_OF(styles); i++) {
        const Point at = point_moved(box_centre(poster), 0, 52 * (float)(i - 1) * pose.scale);
        text_draw_posed(canvas, at, poster.w - 30, styles[i], lines[i], pose);
    }
}

static void draw_announcement(const Hud *hud, Canvas *canvas, const Run *run) {
    const NightRules *rules = &run->setup.rules.night;
    const NightState *night = &run->state.night;
    if (hud->seconds[SINCE_QUOTA] < full_house_seconds) {
        const Phrase lines[] = {phrase("FULL HOUSE!"),
                                phrase("+%s", points_brief(night->leftover_points).text),
                                phrase("for the %d still queuing", night->leftovers)};
        draw_poster(canvas, hud->seconds[SINCE_QUOTA], lines);
    } else if (night->phase > 0) {
        const Phrase advice[TRICK_COUNT] = {[TRICK_LOOK_ALIKES] =
                                                phrase("Only one is the real thing"),
                                            [TRICK_QUICK_CHANGES] = phrase("Check every outfit"),
                                            [TRICK_RIDER] = phrase("Mind the new demands")};
        const Phrase lines[] = {phrase("HEADLINER · ACT %d OF %d", night->phase, rules->phases),
                                headliner_name(&hud->billing.headliner), advice[rules->trick]};
        draw_poster(
            canvas,
            fminf(hud->seconds[SINCE_PHASE], hud->seconds[SINCE_QUOTA] - full_house_seconds),
            lines);
    }
}

void night_draw(const Hud *hud, Canvas *canvas, const Run *run, Queue queue) {
    if (queue.arrivals && queue.arrivals[0].cat && run->state.ending == ENDING_NONE) {
        draw_door_tags(hud, canvas, run, queue);
    }
    if (run_patience_ms(&run->setup.rules, &run->state) > 0) {
        patience_draw(canvas, run,
                      (Box){rules_have_seats(&run->setup.rules) ? 366 : 353, 150, 20, 200});
    }
    if (rules_are_a_night(&run->setup.rules)) {
        draw_goals(hud, canvas, run);
        draw_announcement(hud, canvas, run);
    }
}

Box toy_mouse_box(const Rules *rules) {
    static const Point hiding_places[] = {{36, 676}, {700, 640}, {1068, 306}};
    return box_around(hiding_places[rules->night.mouse_at % COUNT_OF(hiding_places)], 70, 56);
}

void night_draw_mouse(const Hud *hud, Canvas *canvas, const Run *run) {
    const Point place = box_centre(toy_mouse_box(&run->setup.rules));
    const Mouse mouse = run->state.night.mouse;
    const float t = progress(hud->seconds[SINCE_MOUSE], 0, mouse == MOUSE_FOUND ? 1.2f : 0.3f);
    if (mouse == MOUSE_PEEKING || (mouse == MOUSE_GONE && t < 1)) {
        picture_draw_posed(
            canvas, PICTURE_MOUSE,
            point_moved(place, 9 * wave(canvas->seconds / 1.3), -3 * bounce(canvas->seconds * 4)),
            (Pose){.scale = mouse == MOUSE_PEEKING ? t : 1 - t});
    } else if (mouse == MOUSE_FOUND && t < 1) {
        const float leap = comfort_progress(canvas, t, 0, 1);
        const Point at = point_moved(place, 0, -50 * arch(leap));
        picture_draw_posed(canvas, PICTURE_FLASH, at,
                           (Pose){.scale = comfort_flashes(canvas) ? 1.6f * arch(leap) : 0});
        picture_draw_posed(canvas, PICTURE_MOUSE, at,
                           (Pose){.scale = 1, .degrees = 720 * leap, .fade = progress(t, 0.8f, 1)});
    }
}
