// The calendar of a mode that has days: each day's medal, and how the chosen one stands. Today's
// first attempt is ranked, and any earlier day can be played for its own sake.
#include "base/language.h"
#include "days.h"
#include "menu.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { WEEK = 7, WEEKS = 6, MONTH_DAYS_MAX = 31, SECONDS_A_DAY = 24 * 60 * 60 };
static const Box month_row = {40, 100, 490, 44};
static const Box grid = {40, 176, 490, 450};
static const Box page = {546, 100, 438, 526};
static const Box series_button = {640, 38, 344, 44};

typedef struct {
    Screen screen;
    const GameData *data;
    const SaveQueue *saves;
    const Mode *mode;
    int day; // the one that is chosen
    struct {
        int day;
        MedalScores scores;
    } medals[MONTH_DAYS_MAX + 1]; // by the day of the month; they are worked out one a frame
} Calendar;

static const Mode *other_mode(const Calendar *calendar) {
    const Mode *other = calendar->mode;
    for (int i = 0; i < mode_count(); i++) {
        other = mode_at(i)->has_days && mode_at(i) != calendar->mode ? mode_at(i) : other;
    }
    return other;
}

static DailyRecord record_of(const Calendar *calendar, int day) {
    return daily_on(&calendar->saves->records.daily[calendar->mode->series], day);
}

// NULL until they are known, and in a mode that has none.
static const MedalScores *medals_of(const Calendar *calendar, int day) {
    const int slot = daily_date(day).day;
    return mode_has_medals(calendar->mode) && calendar->medals[slot].day == day &&
                   calendar->medals[slot].scores.scores[MEDAL_GOLD] > 0
               ? &calendar->medals[slot].scores
               : NULL;
}

// The chosen day's first attempt, if it is still to be finished.
static const UnfinishedGame *attempt_under_way(const Calendar *calendar) {
    const UnfinishedGame *game =
        unfinished_of_mode(&calendar->saves->games, calendar->mode, DIFFICULTY_COUNT);
    return game && game->day == calendar->day ? game : NULL;
}

static bool has_result(const Calendar *calendar) {
    return record_of(calendar, calendar->day).first_finished && !attempt_under_way(calendar);
}

static int first_of_month(int day) {
    return day - daily_date(day).day + 1;
}

static int end_of_month(int day) {
    return first_of_month(first_of_month(day) + MONTH_DAYS_MAX);
}

static Box day_box(int day) {
    const int cell = daily_date(first_of_month(day)).weekday + day - first_of_month(day);
    return box_column(box_row(grid, cell / WEEK, WEEKS, 4), cell % WEEK, WEEK, 4);
}

// Back for -1, and on for 1.
static Box month_arrow_box(int step) {
    Box rest = month_row;
    return step < 0 ? cut_left(&rest, rest.h) : cut_right(&rest, rest.h);
}

static void move(Calendar *calendar, Ui *ui, const Input *input, int today) {
    int day = calendar->day + step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT) +
              WEEK * step_taken(ui, input, BUTTON_UP, BUTTON_DOWN);
    day = button_used(input, 0, month_arrow_box(-1)) ? first_of_month(day) - 1 : day;
    day = button_used(input, 0, month_arrow_box(1)) ? end_of_month(day) : day;
    for (int each = first_of_month(calendar->day);
         each < end_of_month(calendar->day) && each <= today; each++) {
        day = button_used(input, 0, day_box(each)) ? each : day;
    }
    calendar->day = int_clamp(day, 0, today);
}

// Down copies the result where there is no next week to go to.
static Button copy_button(const Calendar *calendar, int today) {
    return calendar->day + WEEK > today ? BUTTON_DOWN : 0;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Calendar *calendar = (Calendar *)screen;
    const int today = daily_day(ui->unix_time);
    const DailyRecord day = record_of(calendar, calendar->day);
    const UnfinishedGame *game = attempt_under_way(calendar);
    if (button_used(input, BUTTON_AGAIN, series_button)) {
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
        calendar->mode = other_mode(calendar);
    } else if (has_result(calendar) && sheet_extra_used(ui, input, copy_button(calendar, today))) {
        copy_daily_result(ui, calendar->mode, &day);
    } else if (!sheet_take(ui, input)) {
        move(calendar, ui, input, today);
    } else {
        ui_go(ui, game ? (Route){TO_CONTINUE, .id = game->id}
                       : (Route){TO_START, .plan = {calendar->mode, .seeded = day.day != today,
                                                    .seed = daily_seed(day.day)}});
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Calendar *calendar = (Calendar *)screen;
    int wanted = calendar->day;
    (void)ui, (void)elapsed;
    for (int day = first_of_month(wanted);
         medals_of(calendar, wanted) && day < end_of_month(calendar->day); day++) {
        wanted = record_of(calendar, day).first_finished ? day : wanted;
    }
    if (mode_has_medals(calendar->mode) && !medals_of(calendar, wanted)) {
        const int slot = daily_date(wanted).day;
        calendar->medals[slot].day = wanted;
        calendar->medals[slot].scores =
            medal_scores(&calendar->data->rulebook, &calendar->data->bots, daily_seed(wanted));
    }
}

static void draw_day(const Calendar *calendar, Canvas *canvas, int day, int today) {
    const DailyRecord record = record_of(calendar, day);
    const MedalScores *medals = medals_of(calendar, day);
    const Medal medal = medals ? medal_for(medals, record.first.score) : MEDAL_NONE;
    const bool chosen = day == calendar->day;
    Box box = day_box(day);
    panel_draw(canvas, box,
               (PanelStyle){10,
                            day > today           ? NIGHT
                            : record.attempts > 0 ? VIOLET
                                                  : PLUM,
                            chosen         ? GOLD
                            : day == today ? CYAN
                                           : PLUM,
                            chosen ? 5 : 2});
    box = box_inset(box, 7, 5);
    label_draw(canvas, cut_top(&box, 20), text_left(TEXT_CRAMPED, day > today ? PENCIL : WHITE),
               phrase("%d", daily_date(day).day));
    if (record.attempts > 0) {
        picture_fit(canvas,
                    medal != MEDAL_NONE ? medal_picture(medal)
                    : record.first.won  ? PICTURE_TROPHY
                                        : PICTURE_PAW,
                    medal != MEDAL_NONE ? box_moved(box_grown(box, 5), 10, -4)
                                        : box_inset(box, 6, 6));
    }
}

static void draw_month(const Calendar *calendar, Canvas *canvas, int today) {
    static const char *const months[] = {MARKED("January"), MARKED("February"), MARKED("March"),
                                         MARKED("April"),   MARKED("May"),      MARKED("June"),
                                         MARKED("July"),    MARKED("August"),   MARKED("September"),
                                         MARKED("October"), MARKED("November"), MARKED("December")};
    static const char *const weekdays[WEEK] = {MARKED("Mon"), MARKED("Tue"), MARKED("Wed"),
                                               MARKED("Thu"), MARKED("Fri"), MARKED("Sat"),
                                               MARKED("Sun")};
    const Date date = daily_date(calendar->day);
    arrow_draw(canvas, month_arrow_box(-1), PICTURE_ARROW_LEFT, VIOLET);
    arrow_draw(canvas, month_arrow_box(1), PICTURE_ARROW_RIGHT,
               end_of_month(calendar->day) <= today ? VIOLET : NIGHT);
    label_draw(canvas, box_inset(month_row, 50, 0), text_centred(TEXT_LARGE, CYAN),
               // Translators: a month and its year.
               phrase("%s %d", translated(months[date.month]), date.year));
    for (int i = 0; i < WEEK; i++) {
        label_draw(canvas, box_column((Box){grid.x, grid.y - 28, grid.w, 26}, i, WEEK, 4),
                   text_plain(TEXT_CRAMPED, LILAC, ALIGN_CENTRE),
                   phrase("%s", translated(weekdays[i])));
    }
    for (int day = first_of_month(calendar->day); day < end_of_month(calendar->day); day++) {
        draw_day(calendar, canvas, day, today);
    }
}

static void draw_medals(const Calendar *calendar, Canvas *canvas, Box row) {
    const MedalScores *medals = medals_of(calendar, calendar->day);
    for (Medal medal = MEDAL_BRONZE; medals && medal < MEDAL_COUNT; medal++) {
        Box place = box_column(row, (int)medal - MEDAL_BRONZE, MEDAL_GOLD, 8);
        label_draw(canvas, cut_bottom(&place, 32), text_centred(TEXT_BODY, WHITE),
                   points_brief(medals->scores[medal]));
        picture_fit(canvas, medal_picture(medal), place);
    }
    if (!mode_has_medals(calendar->mode)) {
        picture_fit(canvas, PICTURE_LANDLORD_PAID, row);
    }
}

static Phrase status_text(const Calendar *calendar, const DailyRecord *day, int today) {
    const UnfinishedGame *game = attempt_under_way(calendar);
    const MedalScores *medals = medals_of(calendar, day->day);
    if (game) {
        return phrase("Your ranked try is under way, at %s points.",
                      points_shown(game->totals.score).text);
    }
    if (day->first_finished) {
        return medals ? medal_text(medals, day->first.score)
                      : phrase("You reached night %d.", day->first.list_changes + 1);
    }
    if (day->attempts > 0) {
        return phrase("The first attempt was cut short. It still counts for your streak.");
    }
    return day->day == today
               ? phrase("Everybody meets the same cats, and your first attempt is ranked.")
               : phrase("A day that has gone can be played, but is not ranked.");
}

static void draw_page(const Calendar *calendar, Ui *ui, int today) {
    const DailyRecord day = record_of(calendar, calendar->day);
    const int streak = daily_streak(&calendar->saves->records.daily[calendar->mode->series], today);
    const int minutes_left = (int)(SECONDS_A_DAY - ui->unix_time % SECONDS_A_DAY + 59) / 60;
    const Figure figures[] = {
        {phrase("%d", streak), phrase("%s", plural("day in a row", "days in a row", streak))},
        {phrase("%d h %02d min", minutes_left / 60, minutes_left % 60), phrase("until the next")},
    };
    Canvas *canvas = ui->canvas;
    Box rest = tile_draw(canvas, page, false);
    Box squares;
    Box medals;
    figures_draw(canvas, cut_bottom(&rest, figures_height(canvas) + 6), figures, COUNT_OF(figures));
    Block blocks[] = {
        block_text(text_centred(TEXT_LARGE, CYAN),
                   day.day == today ? phrase("Today")
                                    : phrase("%s", date_shown(daily_date_text(day.day)).text)),
        block_text(text_centred(TEXT_TITLE, GOLD),
                   day.first_finished ? phrase("%s points", points_brief(day.first.score).text)
                                      : phrase("Not played")),
        block_room(day.squares.text[0] ? 32 : 0, &squares),
        block_text(text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE), status_text(calendar, &day, today)),
        block_room(136, &medals),
    };
    column_draw(canvas, rest, blocks, COUNT_OF(blocks));
    squares_draw(canvas, squares, &day.squares);
    draw_medals(calendar, canvas, medals);
}

static void draw(Screen *screen, Ui *ui) {
    const Calendar *calendar = (Calendar *)screen;
    const int today = daily_day(ui->unix_time);
    const Phrase action = attempt_under_way(calendar)               ? phrase("Continue")
                          : calendar->day != today                  ? phrase("Play, unranked")
                          : record_of(calendar, today).attempts > 0 ? phrase("Race your best")
                                                                    : phrase("Play today's");
    sheet_begin(ui, screen, phrase("%s", translated(calendar->mode->name)), action);
    button_draw(ui->canvas, series_button, (ButtonLook){VIOLET, WHITE, BUTTON_AGAIN, false},
                phrase("%s", translated(other_mode(calendar)->name)));
    if (has_result(calendar)) {
        sheet_extra_draw(ui->canvas, copy_button(calendar, today), phrase("Copy the result"));
    } else {
        hint_draw(ui->canvas, sheet_slot(SLOT_EXTRA), BUTTON_LEFT, phrase("Earlier days"));
    }
    draw_month(calendar, ui->canvas, today);
    draw_page(calendar, ui, today);
}

Screen *daily_screen(const Ui *ui, const GameData *data, const SaveQueue *saves, Plan plan) {
    static const ScreenKind kind = {"daily", .take = take, .update = update, .draw = draw,
                                    .is_sheet = true};
    Calendar *calendar = screen_new(&kind, sizeof *calendar);
    *calendar =
        (Calendar){calendar->screen, data, saves, plan.mode, .day = daily_day(ui->unix_time)};
    return &calendar->screen;
}
