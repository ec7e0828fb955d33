// After a night: its stars, its ranks, and what the next star needs. It is already being saved.
#include "results.h"
#include "routes.h"
#include "touring.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/notices.h"
#include "view/panel.h"

enum { ITEM_NEXT, ITEM_RETRY, ITEM_REPLAY, ITEM_LEAVE };

static const float star_seconds = 0.35f; // between one star's arrival and the next
static const float bot_rests_seconds = 4;
static const Box retry_hint = {790, 572, 176, 44};

typedef struct {
    Screen screen;
    Results after;
    int stars_shown;
} NightReport;

static bool is_tour(const NightReport *report) {
    return report->after.booking.plan.mode == MODE_TOUR;
}

// Skips any that cannot be played. NIGHTS after the last.
static int night_after(const App *app, int night) {
    do {
        night++;
    } while (night < NIGHTS && !app->data->tour.nights[night].loaded);
    return night;
}

static void go_on(const NightReport *report, App *app) {
    Plan plan = report->after.booking.plan;
    plan.night = night_after(app, plan.night);
    plan.marathon = report->after.booking.marathon;
    if (plan.night == NIGHTS) {
        stack_restart(&app->stack, ending_screen(app));
    } else {
        stack_restart(&app->stack, plan.bot ? play_screen(app, plan) : briefing_screen(app, plan));
    }
}

static void take(Screen *screen, App *app, const Input *input) {
    NightReport *report = (NightReport *)screen;
    const int item = results_take(&report->after, input);
    if (item == ITEM_NEXT) {
        go_on(report, app);
    } else if (item == ITEM_RETRY ||
               (is_tour(report) && button_used(input, BUTTON_LEFT, retry_hint))) {
        stack_restart(&app->stack, play_screen(app, report->after.booking.plan));
    } else if (item == ITEM_REPLAY) {
        results_watch_replay(&report->after);
    } else if (item == ITEM_LEAVE || input_pressed(input, BUTTON_BACK)) {
        leave_night(app, report->after.booking.plan);
    }
}

static void update(Screen *screen, App *app, Elapsed elapsed) {
    NightReport *report = (NightReport *)screen;
    const float next_star_at =
        CLOSING_BEAT_SECONDS + star_seconds * (float)(report->stars_shown + 1);
    run_view_update(&report->after.view, &report->after.run, elapsed.seconds);
    if (report->stars_shown < 3 && screen->age >= next_star_at) {
        const bool earned = report->after.booking.result.stars & 1U << report->stars_shown++;
        if (earned && is_tour(report)) {
            sound_play(app->sound, CUE_STAR, report->stars_shown);
        }
    }
    if (report->after.booking.plan.bot && !is_tour(report) && screen->age > bot_rests_seconds) {
        go_on(report, app);
    }
}

static Phrase headline(Ending ending) {
    switch (ending) {
    case ENDING_CLEARED:
        return phrase("NIGHT CLEARED!");
    case ENDING_QUEUE:
        return phrase("The queue ran out");
    case ENDING_EMPTY:
        return phrase("The meter ran out");
    default:
        return phrase("Closed early");
    }
}

static Phrase next_star(const NightReport *report, const App *app) {
    const Booking *booking = &report->after.booking;
    const Plan *plan = &booking->plan;
    const Goals *goals = &report->after.view.hud.billing.goals;
    const unsigned stars =
        booking->result.stars | app->ledger->progress.nights[plan->difficulty][plan->night].stars;
    const int quota = night_quota(&report->after.run.setup.rules);
    const int next = night_after(app, plan->night);
    if (!is_tour(report)) {
        return phrase("The Marathon stands at %s, and is saved.",
                      points_brief(report->after.run.state.score).text);
    }
    if (!booking->result.cleared) {
        return phrase("You had %d of the %d guests.",
                      int_min(report->after.run.state.night.guests, quota), quota);
    }
    if (!(stars & STAR_SCORE) ||
        (!(stars & STAR_CONDITION) && goals->condition == CONDITION_SCORE)) {
        const int64_t goal = stars & STAR_SCORE ? goals->top_score : goals->score;
        return phrase("The next star needs %s more points.",
                      points_brief(goal - booking->result.score).text);
    }
    if (!(stars & STAR_CONDITION)) {
        return phrase("For the next star: %s.", star_condition(goals, quota, 2).text);
    }
    return next < NIGHTS && night_stars_lacking(app, plan->difficulty, next) > 0
               ? phrase("The next venue needs more stars from earlier nights.")
               : phrase("All three stars are yours.");
}

static void draw_rank(Canvas *canvas, Point middle, Rank rank, Phrase name, Phrase figure) {
    panel_draw(canvas, box_around(middle, 162, 132), (PanelStyle){.radius = 16, .fill = PLUM});
    text_draw(canvas, point_moved(middle, 0, -46),
              (TextStyle){TEXT_SMALL, LILAC, ALIGN_CENTRE, LETTERS_BOLD}, name);
    text_draw(canvas, middle, (TextStyle){TEXT_HUGE, rank_colour(rank), ALIGN_CENTRE, LETTERS_BOLD},
              phrase("%c", rank_letter(rank)));
    text_draw(canvas, point_moved(middle, 0, 47),
              (TextStyle){TEXT_SMALL, WHITE, ALIGN_CENTRE, LETTERS_PLAIN}, figure);
}

static void draw_ranks(const NightReport *report, Canvas *canvas, float y) {
    const NightResult *result = &report->after.booking.result;
    const RunState *state = &report->after.run.state;
    const int tenths = state->night.rank_total * 10 / int_max(state->calls, 1);
    const float x = box_centre(RESULTS_CARD).x;
    draw_rank(canvas, (Point){x - 261, y}, result->time, phrase("TIME"),
              phrase("%s, par %s", minutes_text(result->ticks).text,
                     minutes_text(report->after.view.hud.billing.goals.par_ticks).text));
    draw_rank(canvas, (Point){x - 87, y}, result->accuracy, phrase("ACCURACY"),
              phrase("%d of %d right", state->right_calls, state->calls));
    draw_rank(canvas, (Point){x + 87, y}, result->style, phrase("STYLE"),
              phrase("%d.%d× on average", tenths / 10, tenths % 10));
    draw_rank(canvas, (Point){x + 261, y}, result->overall, phrase("OVERALL"), (Phrase){""});
}

static void draw_stars(const NightReport *report, Canvas *canvas, float y) {
    const int quota = night_quota(&report->after.run.setup.rules);
    for (int star = 0; star < 3; star++) {
        const Point at = {box_centre(RESULTS_CARD).x + 226 * (float)(star - 1), y};
        const bool lit =
            star < report->stars_shown && (report->after.booking.result.stars & 1U << star);
        const float age =
            report->screen.age - CLOSING_BEAT_SECONDS - star_seconds * (float)(star + 1);
        picture_draw(canvas, PICTURE_BIG_STAR_EMPTY, at);
        picture_draw_posed(
            canvas, PICTURE_BIG_STAR, at,
            (Pose){.scale = lit ? ease_spring(comfort_progress(canvas, age, 0, 0.25f)) : 0});
        text_draw(canvas, point_moved(at, 0, 56),
                  (TextStyle){TEXT_SMALL, lit ? GOLD : LILAC, ALIGN_CENTRE, LETTERS_BOLD},
                  star_condition(&report->after.view.hud.billing.goals, quota, star));
    }
}

static void draw_card(const NightReport *report, App *app, float age) {
    Canvas *canvas = app->canvas;
    const NightResult *result = &report->after.booking.result;
    const Point top = {box_centre(RESULTS_CARD).x, RESULTS_CARD.y};
    results_begin_card(canvas, result->cleared ? GOLD : PINK, age);
    text_draw(canvas, point_moved(top, 0, 36),
              (TextStyle){TEXT_LARGE, result->cleared ? LIME : CORAL, ALIGN_CENTRE, LETTERS_BOLD},
              headline(report->after.run.state.ending));
    text_draw(canvas, point_moved(top, 0, 88),
              (TextStyle){TEXT_HUGE, GOLD, ALIGN_CENTRE, LETTERS_BOLD},
              points_brief(result->score));
    if (is_tour(report)) {
        draw_stars(report, canvas, top.y + 176);
    } else {
        figure_draw(canvas, point_moved(top, 0, 190),
                    phrase("%d of %d", report->after.booking.plan.night + 1, NIGHTS),
                    phrase("nights cleared"));
    }
    draw_ranks(report, canvas, top.y + 330);
    text_draw(canvas, point_moved(top, 0, 436),
              (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_BOLD}, next_star(report, app));
    if (result->cleared) {
        story_line_draw(app, &app->data->tour.nights[report->after.booking.plan.night].closing,
                        (Box){RESULTS_CARD.x + 24, RESULTS_CARD.y + 496, RESULTS_CARD.w - 48, 84});
    }
    canvas->shift.x = 0;
}

static void draw(Screen *screen, App *app) {
    const NightReport *report = (NightReport *)screen;
    const float age = screen->age - CLOSING_BEAT_SECONDS;
    run_view_draw(&report->after.view, app->canvas, &app->scene, &report->after.run,
                  (Showing){(Queue){0}, age < 0});
    if (age < 0.25f) {
        notice_draw_closing(app->canvas, report->after.run.state.ending, screen->age);
    }
    if (age > 0) {
        draw_card(report, app, age);
        menu_draw(&report->after.menu, app->canvas,
                  phrase("NIGHT %d", report->after.booking.plan.night + 1), age);
    }
    if (age > 0 && is_tour(report) && report->after.items[0] != ITEM_RETRY) {
        button_draw(app->canvas, retry_hint, (ButtonLook){PAPER_SHADE, INK, BUTTON_LEFT, false},
                    phrase("Retry"));
    }
}

static void make_menu(NightReport *report, const App *app) {
    const Plan *plan = &report->after.booking.plan;
    const int next = night_after(app, plan->night);
    const bool may_go_on =
        !is_tour(report) || next == NIGHTS || night_is_open(app, plan->difficulty, next);
    if (report->after.booking.result.cleared && may_go_on && !plan->seeded) {
        results_offer(&report->after, ITEM_NEXT,
                      next == NIGHTS ? phrase("The finale") : phrase("Next night"));
    } else {
        results_offer(&report->after, is_tour(report) ? ITEM_RETRY : ITEM_NEXT,
                      is_tour(report) ? phrase("Try again") : phrase("Next night"));
    }
    results_offer(&report->after, ITEM_REPLAY, phrase("Watch replay"));
    results_offer(&report->after, ITEM_LEAVE,
                  is_tour(report) ? phrase("The map") : phrase("Rest for now"));
}

static void set_the_scene(Screen *screen, App *app) {
    const NightReport *report = (NightReport *)screen;
    const Zone zone = report->after.booking.result.cleared ? ZONE_4X : ZONE_DANGER;
    app->scene.wanted_zone = zone;
    app->scene.blackout = false;
    sound_set_zone(app->sound, zone);
    venue_enter(app, report->after.booking.plan.night);
    story_prepare(app, &app->data->tour.nights[report->after.booking.plan.night].closing, 1);
}

static void leave(Screen *screen, App *app) {
    (void)app;
    booking_free(&((NightReport *)screen)->after.booking);
}

Screen *night_report_screen(Booking *booking, const Run *run, const RunView *view) {
    static const ScreenKind kind = {"night report", .take = take,   .update = update,
                                    .draw = draw,   .close = leave, .return_to = set_the_scene};
    NightReport *report = screen_new(&kind, sizeof *report);
    App *app = booking->app;
    results_start(&report->after, booking, run, view);
    make_menu(report, app);
    set_the_scene(&report->screen, app);
    sound_play(app->sound, report->after.booking.result.cleared ? CUE_NIGHT_CLEARED : CUE_GAME_OVER,
               0);
    return &report->screen;
}
