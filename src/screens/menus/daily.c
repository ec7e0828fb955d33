// Today's Daily: the streak, how the day stands, and its result to copy.
#include "base/language.h"
#include "daily_result.h"
#include "menu.h"
#include "screens.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { WEEK = 7, SECONDS_A_DAY = 24 * 60 * 60 };

typedef struct {
    Screen screen;
    const SaveQueue *saves;
    Plan plan;
} Calendar;

// Today's first attempt, if it is still to be finished.
static const UnfinishedGame *attempt_under_way(const Calendar *calendar, int today) {
    const UnfinishedGame *game =
        unfinished_of_mode(&calendar->saves->games, calendar->plan.mode, DIFFICULTY_COUNT);
    return game && game->day == today ? game : NULL;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    const Calendar *calendar = (Calendar *)screen;
    const DailyRecord daily = daily_on(&calendar->saves->records.daily, daily_day(ui->unix_time));
    const UnfinishedGame *game = attempt_under_way(calendar, daily.day);
    if (daily.first_finished && !game && sheet_extra_used(ui, input, BUTTON_DOWN)) {
        copy_daily_result(ui, daily);
    } else if (sheet_take(ui, input)) {
        ui_go(ui, game ? (Route){TO_CONTINUE, .id = game->id}
                       : (Route){TO_START, .plan = calendar->plan});
    }
}

// The last seven days, with today at the right.
static void draw_streak(Canvas *canvas, Box box, int streak, bool played_today) {
    Block count[] = {
        block_text(text_centred(TEXT_HUGE, GOLD), phrase("%d", streak)),
        block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
                   phrase("%s", plural("day in a row", "days in a row", streak))),
    };
    column_draw(canvas, cut_left(&box, box.w / 4), count, COUNT_OF(count));
    box = box_inset(box, 4, 8);
    const Box names = cut_bottom(&box, text_height(canvas, TEXT_SMALL));
    label_draw(canvas, box_column(names, WEEK - 1, WEEK, 0), text_centred(TEXT_SMALL, GOLD),
               phrase("Today"));
    for (int ago = 0; ago < WEEK; ago++) {
        const int into_streak = played_today ? ago : ago - 1;
        const bool kept = into_streak >= 0 && into_streak < streak;
        const Point at = point_moved(box_centre(box_column(box, WEEK - 1 - ago, WEEK, 0)), 0,
                                     ago == 0 ? -6 * bounce(canvas->beats) : 0);
        panel_draw(canvas, box_around(at, 76, 76),
                   (PanelStyle){PILL, kept ? VIOLET : NIGHT, ago == 0 ? GOLD : VIOLET, 4});
        if (kept) {
            picture_draw_posed(canvas, PICTURE_PAW, at, (Pose){.scale = 1.3f});
        }
    }
}

static void draw_day(Ui *ui, Box box, const DailyRecord *daily, const UnfinishedGame *game) {
    Canvas *canvas = ui->canvas;
    const int minutes_left = (int)(SECONDS_A_DAY - ui->unix_time % SECONDS_A_DAY + 59) / 60;
    Phrase headline = phrase("Today's queue is waiting");
    Phrase detail = phrase("Your first attempt is the one that is ranked, so make it count.");
    if (game) {
        headline = phrase("Today's ranked try is under way");
        detail = phrase("It stands at %s points. Carry on where you left off.",
                        points_text(game->totals.score).text);
    } else if (daily->first_finished) {
        headline = phrase("%s points", points_text(daily->first.score).text);
        detail = phrase("%s", daily_result_of(daily).text);
    } else if (daily->attempts > 0) {
        headline = phrase("Today's first attempt was cut short");
        detail = phrase("It still counts for your streak.");
    }
    const Figure figures[] = {
        {phrase("%d", daily->attempts),
         phrase("%s", plural("attempt today", "attempts today", daily->attempts))},
        {phrase("%s", points_text(daily->best_score).text), phrase("your best today")},
        {phrase("%d h %02d min", minutes_left / 60, minutes_left % 60),
         phrase("until the next queue")},
    };
    Box row;
    Block blocks[] = {
        block_text(text_centred(TEXT_TITLE, GOLD), headline),
        block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), detail),
        block_room(figures_height(canvas), &row),
    };
    column_draw(canvas, box, blocks, COUNT_OF(blocks));
    figures_draw(canvas, row, figures, COUNT_OF(figures));
}

static void draw(Screen *screen, Ui *ui) {
    const Calendar *calendar = (Calendar *)screen;
    const int today = daily_day(ui->unix_time);
    const DailyRecord daily = daily_on(&calendar->saves->records.daily, today);
    const UnfinishedGame *game = attempt_under_way(calendar, today);
    const Phrase action = daily.attempts > 0 ? phrase("Race your best") : phrase("Play today's");
    sheet_begin(ui, screen, phrase("Daily, %s", daily_date_text(today).text),
                game ? phrase("Continue") : action);
    if (daily.first_finished && !game) {
        sheet_extra_draw(ui->canvas, BUTTON_DOWN, phrase("Copy the result"));
    }
    sheet_lead_draw(
        ui->canvas,
        phrase("Classic on Normal, with the same cats for every bouncer in the world."));
    Box body = sheet_body_under_lead();
    draw_streak(ui->canvas, tile_draw(ui->canvas, cut_top(&body, 170), false),
                daily_streak(&calendar->saves->records.daily, today), daily.attempts > 0);
    cut_top(&body, 16);
    draw_day(ui, tile_draw(ui->canvas, body, false), &daily, game);
}

Screen *daily_screen(const SaveQueue *saves, Plan plan) {
    static const ScreenKind kind = {"daily", .take = take, .draw = draw};
    Calendar *calendar = screen_new(&kind, sizeof *calendar);
    *calendar = (Calendar){calendar->screen, saves, plan};
    return &calendar->screen;
}
