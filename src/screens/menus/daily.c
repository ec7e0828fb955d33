// Today's Daily: the streak, how the day stands, and its result to copy.
#include "menu.h"
#include "routes.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { WEEK = 7, SECONDS_A_DAY = 24 * 60 * 60 };

static DailyRecord todays_record(const App *app) {
    return daily_on(&app->ledger->report.records.daily, daily_day(app->unix_time));
}

static DailyResult result_of(const DailyRecord *daily) {
    return daily_result_text(daily->day, &daily->first, daily->first_assisted, daily->streak_days);
}

void copy_daily_result(App *app, const DailyRecord *daily) {
    const DailyResult result = result_of(daily);
    app_tell(app, SDL_SetClipboardText(result.text) == 0
                      ? phrase("Copied: %s", result.text)
                      : phrase("It could not be copied: %s", SDL_GetError()));
}

static void take(Screen *screen, App *app, const Input *input) {
    const DailyRecord daily = todays_record(app);
    (void)screen;
    if (daily.first_finished && sheet_extra_used(app, input, BUTTON_DOWN)) {
        copy_daily_result(app, &daily);
    } else if (sheet_take(app, input)) {
        stack_restart(&app->stack, play_screen(app, (Plan){.mode = MODE_DAILY}));
    }
}

// The last seven days, with today at the right.
static void draw_streak(Canvas *canvas, int streak, bool played_today) {
    const Box card = {40, 150, 944, 170};
    panel_draw(canvas, card, (PanelStyle){.radius = 22, .fill = PLUM});
    text_draw(canvas, (Point){160, 216}, (TextStyle){TEXT_HUGE, GOLD, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("%d", streak));
    text_draw(canvas, (Point){160, 274}, (TextStyle){TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN},
              streak == 1 ? phrase("day in a row") : phrase("days in a row"));
    for (int ago = 0; ago < WEEK; ago++) {
        const int into_streak = played_today ? ago : ago - 1;
        const bool kept = into_streak >= 0 && into_streak < streak;
        const Point at = {908 - 96 * (float)ago, 222 - (ago == 0 ? 6 * bounce(canvas->beats) : 0)};
        panel_draw(canvas, box_around(at, 76, 76),
                   (PanelStyle){PILL, kept ? VIOLET : NIGHT, ago == 0 ? GOLD : VIOLET, 4});
        if (kept) {
            picture_draw_posed(canvas, PICTURE_PAW, at, (Pose){.scale = 1.3f});
        }
    }
    text_draw(canvas, (Point){908, 286}, (TextStyle){TEXT_SMALL, GOLD, ALIGN_CENTRE, LETTERS_BOLD},
              phrase("Today"));
}

static void draw_day(App *app, const DailyRecord *daily) {
    Canvas *canvas = app->canvas;
    const Box card = {40, 336, 944, 284};
    const float middle = box_centre(card).x;
    const TextStyle sentence = {TEXT_BODY, WHITE, ALIGN_CENTRE, LETTERS_PLAIN};
    const int minutes_left = (int)(SECONDS_A_DAY - app->unix_time % SECONDS_A_DAY + 59) / 60;
    Phrase headline = phrase("Today's queue is waiting");
    Phrase detail = phrase("Your first attempt is the one that is ranked, so make it count.");
    if (daily->first_finished) {
        headline = phrase("%s points", points_text(daily->first.score).text);
        detail = phrase("%s", result_of(daily).text);
    } else if (daily->attempts > 0) {
        headline = phrase("Today's first attempt was cut short");
        detail = phrase("It still counts for your streak.");
    }
    panel_draw(canvas, card, (PanelStyle){.radius = 22, .fill = PLUM});
    text_draw(canvas, (Point){middle, card.y + 54},
              (TextStyle){TEXT_TITLE, GOLD, ALIGN_CENTRE, LETTERS_BOLD}, headline);
    text_draw_wrapped(canvas, (Point){middle, card.y + 94}, card.w - 40, sentence, detail);
    figure_draw(canvas, (Point){middle - 280, card.y + 216}, phrase("%d", daily->attempts),
                daily->attempts == 1 ? phrase("attempt today") : phrase("attempts today"));
    figure_draw(canvas, (Point){middle, card.y + 216},
                phrase("%s", points_text(daily->best_score).text), phrase("your best today"));
    figure_draw(canvas, (Point){middle + 280, card.y + 216},
                phrase("%d h %02d min", minutes_left / 60, minutes_left % 60),
                phrase("until the next queue"));
}

static void draw(Screen *screen, App *app) {
    const int today = daily_day(app->unix_time);
    const DailyRecord daily = todays_record(app);
    sheet_begin(app, screen, phrase("Daily, %s", daily_date_text(today).text),
                daily.attempts > 0 ? phrase("Race your best") : phrase("Play today's"));
    if (daily.first_finished) {
        sheet_extra_draw(app->canvas, BUTTON_DOWN, phrase("Copy the result"));
    }
    text_draw(app->canvas, (Point){94, 116},
              (TextStyle){TEXT_BODY, LILAC, ALIGN_LEFT, LETTERS_PLAIN},
              phrase("Classic on Normal, with the same cats for every bouncer in the world."));
    draw_streak(app->canvas, daily_streak(&app->ledger->report.records.daily, today),
                daily.attempts > 0);
    draw_day(app, &daily);
}

Screen *daily_screen(void) {
    static const ScreenKind kind = {"daily", .take = take, .draw = draw};
    return screen_new(&kind, sizeof(Screen));
}
