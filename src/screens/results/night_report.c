// After a night: its stars, its ranks, and what the next star needs. It is already being saved.
#include "base/language.h"
#include "menu.h"
#include "results_card.h"
#include "screens.h"
#include "story.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/notices.h"

enum { ITEM_NEXT, ITEM_RETRY, ITEM_REPLAY, ITEM_SHARE, ITEM_LEAVE };

static const float star_seconds = 0.35f; // between one star's arrival and the next
static const float bot_rests_seconds = 4;
static const Box retry_hint = {778, 572, 200, 44};

typedef struct {
    Screen screen;
    LiveGame *game;
    const Run *run;
    int night;
    NightResult result;
    Menu menu;
    ChallengeCode code;
    int stars_shown;
} NightReport;

static bool has_stars(const NightReport *report) {
    return live_game_playthrough(report->game)->setup.mode->has_stars;
}

static bool is_on_the_map(const NightReport *report) {
    return has_stars(report) && !live_game_playthrough(report->game)->setup.challenge.on;
}

static int next_night(const NightReport *report) {
    return tour_night_after(&report->game->data->tour, report->night);
}

static void go_on(const NightReport *report, Ui *ui) {
    const LiveGame *game = report->game;
    Route route = {TO_BRIEFING, live_game_again(game), .id = has_stars(report) ? 0 : game->id};
    route.plan.night = has_stars(report) ? next_night(report) : report->night + 1;
    if (route.plan.night == NIGHTS) {
        route.to = TO_ENDING;
    } else if (game->bot) {
        route.to = has_stars(report) ? TO_PLAY : TO_CONTINUE;
    }
    ui_go(ui, route);
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    NightReport *report = (NightReport *)screen;
    const int item = menu_take(&report->menu, ui, input);
    results_take_code(ui, input, &report->code);
    if (item == ITEM_NEXT) {
        go_on(report, ui);
    } else if (item == ITEM_RETRY ||
               (has_stars(report) && button_used(input, BUTTON_LEFT, retry_hint))) {
        ui_go(ui, (Route){TO_PLAY, .plan = live_game_again(report->game)});
    } else if (item == ITEM_REPLAY || item == ITEM_SHARE) {
        ui_go(ui, (Route){.to = item == ITEM_REPLAY ? TO_REPLAY : TO_SHARE});
    } else if (item == ITEM_LEAVE || input_pressed(input, BUTTON_BACK)) {
        ui_go(ui, (Route){is_on_the_map(report) ? TO_LOBBY : TO_TITLE,
                          .plan = live_game_again(report->game)});
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    NightReport *report = (NightReport *)screen;
    const float next_star_at =
        CLOSING_BEAT_SECONDS + star_seconds * (float)(report->stars_shown + 1);
    run_view_update(&report->game->display.view, report->run, elapsed.seconds);
    if (report->stars_shown < 3 && screen->age >= next_star_at) {
        const bool earned = report->result.stars & 1U << report->stars_shown++;
        if (earned && has_stars(report)) {
            sound_play(ui->sound, CUE_STAR, report->stars_shown);
        }
    }
    if (report->game->bot && !has_stars(report) && screen->age > bot_rests_seconds) {
        go_on(report, ui);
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

static Phrase next_star(const NightReport *report) {
    const TourProgress *progress = &report->game->saves->progress.tour;
    const Difficulty difficulty = report->run->setup.difficulty;
    const Goals *goals = &report->game->display.view.hud.billing.goals;
    const unsigned stars = report->result.stars | progress->nights[difficulty][report->night].stars;
    const int quota = night_quota(&report->run->setup.rules);
    const int next = next_night(report);
    if (!has_stars(report)) {
        return phrase("The Marathon stands at %s, and is saved.",
                      points_brief(report->run->state.score).text);
    }
    if (!is_on_the_map(report)) {
        return challenge_verdict(live_game_playthrough(report->game));
    }
    if (!report->result.cleared) {
        return phrase(plural("You had %d of the %d guest.", "You had %d of the %d guests.", quota),
                      int_min(report->run->state.night.guests, quota), quota);
    }
    if (!(stars & STAR_SCORE) ||
        (!(stars & STAR_CONDITION) && goals->condition == CONDITION_SCORE)) {
        const int64_t goal = stars & STAR_SCORE ? goals->top_score : goals->score;
        return phrase("The next star needs %s more points.",
                      points_brief(goal - report->result.score).text);
    }
    if (!(stars & STAR_CONDITION)) {
        return phrase("For the next star: %s.", star_condition(goals, quota, 2).text);
    }
    return next < NIGHTS &&
                   tour_stars_lacking(&report->game->data->tour, progress, difficulty, next) > 0
               ? phrase("The next venue needs more stars from earlier nights.")
               : phrase("All three stars are yours.");
}

static void draw_rank(Canvas *canvas, Box box, Rank rank, Phrase name, Phrase figure) {
    Box rest = box_inset(tile_draw(canvas, box, false), -10, -4);
    label_put(canvas, &rest, text_centred(TEXT_SMALL, LILAC), name);
    label_draw(canvas, cut_top(&rest, 60), text_centred(TEXT_HUGE, rank_colour(rank)),
               phrase("%c", rank_letter(rank)));
    prose_draw(canvas, rest, text_plain(TEXT_SMALL, WHITE, ALIGN_CENTRE), figure);
}

static void draw_ranks(const NightReport *report, Canvas *canvas, Box row) {
    const NightResult *result = &report->result;
    const RunState *state = &report->run->state;
    const int tenths = state->night.rank_total * 10 / int_max(state->calls, 1);
    draw_rank(canvas, box_column(row, 0, 4, 10), result->time, phrase("TIME"),
              phrase("%s, par %s", minutes_text(result->ticks).text,
                     minutes_text(report->game->display.view.hud.billing.goals.par_ticks).text));
    draw_rank(canvas, box_column(row, 1, 4, 10), result->accuracy, phrase("ACCURACY"),
              phrase("%d of %d right", state->right_calls, state->calls));
    draw_rank(canvas, box_column(row, 2, 4, 10), result->style, phrase("STYLE"),
              phrase("%d.%d× on average", tenths / 10, tenths % 10));
    draw_rank(canvas, box_column(row, 3, 4, 10), result->overall, phrase("OVERALL"), (Phrase){""});
}

static void draw_stars(const NightReport *report, Canvas *canvas, Box row) {
    const int quota = night_quota(&report->run->setup.rules);
    for (int star = 0; star < 3; star++) {
        Box rest = box_column(row, star, 3, 10);
        const Point at = box_centre(cut_top(&rest, 78));
        const bool lit = star < report->stars_shown && (report->result.stars & 1U << star);
        const float age =
            report->screen.age - CLOSING_BEAT_SECONDS - star_seconds * (float)(star + 1);
        picture_draw(canvas, PICTURE_BIG_STAR_EMPTY, at);
        picture_draw_posed(
            canvas, PICTURE_BIG_STAR, at,
            (Pose){.scale = lit ? ease_spring(comfort_progress(canvas, age, 0, 0.25f)) : 0});
        prose_draw(canvas, rest, text_centred(TEXT_SMALL, lit ? GOLD : LILAC),
                   star_condition(&report->game->display.view.hud.billing.goals, quota, star));
    }
}

// Of this night alone.
static Phrase bill_text(const NightReport *report) {
    const ScoreBill bill = report_bill(&report->game->report, report->run);
    Phrase text = {""};
    for (int i = 0; i < bill.count - (report->run->setup.opening_score > 0); i++) {
        const Phrase line =
            phrase("%s: %s", bill.lines[i].name.text, points_brief(bill.lines[i].points).text);
        text = i > 0 ? phrase("%s  ·  %s", text.text, line.text) : line;
    }
    return text;
}

static void draw_card(const NightReport *report, Ui *ui, float age) {
    Canvas *canvas = ui->canvas;
    const NightResult *result = &report->result;
    const Tour *tour = &report->game->data->tour;
    const float line = text_height(canvas, TEXT_SMALL);
    Box rest = results_begin_card(canvas, result->cleared ? GOLD : PINK, age);
    results_draw_code(canvas, &rest, &report->code, true);
    if (result->cleared) {
        story_line_draw(canvas, tour, &tour->nights[report->night].closing, cut_bottom(&rest, 100));
    }
    Box stars;
    Box ranks;
    Block blocks[] = {
        block_text(text_centred(TEXT_LARGE, result->cleared ? LIME : CORAL),
                   headline(report->run->state.ending)),
        block_text(text_centred(TEXT_HUGE, GOLD), points_brief(result->score)),
        block_text(text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE), bill_text(report)),
        block_room(124, &stars),
        block_room(124 + line, &ranks),
        block_text(text_centred(TEXT_BODY, WHITE), next_star(report)),
    };
    column_draw(canvas, rest, blocks, COUNT_OF(blocks));
    if (has_stars(report)) {
        draw_stars(report, canvas, stars);
    } else {
        figures_draw(
            canvas, stars,
            &(Figure){phrase("%d of %d", report->night + 1, NIGHTS), phrase("nights cleared")}, 1);
    }
    draw_ranks(report, canvas, ranks);
    canvas->shift.x = 0;
}

static void draw(Screen *screen, Ui *ui) {
    const NightReport *report = (NightReport *)screen;
    const float age = screen->age - CLOSING_BEAT_SECONDS;
    if (age <= 0) {
        run_view_draw(&report->game->display.view, ui->canvas, canvas_window(ui->canvas),
                      &ui->scene, report->run, (Showing){.list = true});
        notice_draw_closing(ui->canvas, report->run->state.ending, screen->age);
        return;
    }
    results_draw_scene(ui);
    draw_card(report, ui, age);
    results_draw_awards(ui->canvas, report->game->awards, age);
    menu_draw(&report->menu, ui->canvas, phrase("NIGHT %d", report->night + 1), age);
    if (has_stars(report) && report->menu.ids[0] != ITEM_RETRY) {
        button_draw(ui->canvas, retry_hint, (ButtonLook){PAPER_SHADE, INK, BUTTON_LEFT, false},
                    phrase("Retry"));
    }
}

static void make_menu(NightReport *report) {
    const LiveGame *game = report->game;
    const PlaythroughSetup *setup = &live_game_playthrough(game)->setup;
    const int next = next_night(report);
    const bool may_go_on =
        report->result.cleared && !setup->seeded && is_on_the_map(report) &&
        (next == NIGHTS || tour_night_is_open(&game->data->tour, &game->saves->progress.tour,
                                              setup->difficulty, next));
    if (!has_stars(report)) {
        menu_add(&report->menu, ITEM_NEXT, phrase("Next night"));
    } else if (may_go_on) {
        menu_add(&report->menu, ITEM_NEXT,
                 next == NIGHTS ? phrase("The finale") : phrase("Next night"));
    } else {
        menu_add(&report->menu, ITEM_RETRY, phrase("Try again"));
    }
    menu_add(&report->menu, ITEM_REPLAY, phrase("Watch replay"));
    if (has_stars(report)) {
        menu_add(&report->menu, ITEM_SHARE, phrase("Share"));
    }
    menu_add(&report->menu, ITEM_LEAVE,
             is_on_the_map(report) ? phrase("The map")
             : has_stars(report)   ? phrase("Title screen")
                                   : phrase("Rest for now"));
}

static void set_the_scene(Screen *screen, Ui *ui) {
    const NightReport *report = (NightReport *)screen;
    const Zone zone = report->result.cleared ? ZONE_4X : ZONE_DANGER;
    ui->scene.wanted_zone = zone;
    ui->scene.blackout = false;
    ui->scene.sign_down = false;
    sound_set_zone(ui->sound, zone);
    venue_enter(ui, report->night);
    story_prepare(ui->canvas, &report->game->data->tour,
                  &report->game->data->tour.nights[report->night].closing, 1);
}

// The stars that a performance hid are still to be shown.
static void come_back(Screen *screen, Ui *ui) {
    screen->age = ((NightReport *)screen)->stars_shown == 0 ? CLOSING_BEAT_SECONDS : screen->age;
    set_the_scene(screen, ui);
}

Screen *night_report_screen(LiveGame *game) {
    static const ScreenKind kind = {"night report", .take = take, .update = update, .draw = draw,
                                    .return_to = come_back};
    NightReport *report = screen_new(&kind, sizeof *report);
    Ui *ui = game->ui;
    report->game = game;
    report->run = run_display_run(&game->display);
    report->night = playthrough_round(live_game_playthrough(game))->night;
    report->result = playthrough_night_result(live_game_playthrough(game));
    report->code = live_game_code(game);
    make_menu(report);
    set_the_scene(&report->screen, ui);
    sound_play(ui->sound, report->result.cleared ? CUE_NIGHT_CLEARED : CUE_GAME_OVER, 0);
    return &report->screen;
}
