#include "posters.h"

#include "base/language.h"
#include "menu.h"
#include "view/cat.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/pictures.h"

enum { ART_HEIGHT = 128, NAME_HEIGHT = 32, PROGRESS_HEIGHT = 26 };

typedef struct {
    const Mode *mode; // NULL for the challenge
    Picture picture;
    const char *line;
    struct {
        int face; // which of the profiles'
        float x;  // across the picture, or 0 for nobody
    } cats[2];
} Poster;

// A lobby costs a press, so the two posters that are three moves from the board have none, and the
// Tour, which has two, is one move from it.
static const Poster posters[ITEM_SCORES] = {
    [ITEM_CLASSIC] = {&classic_mode,
                      PICTURE_POSTER_CLASSIC,
                      MARKED("Work the door until the meter runs dry."),
                      {{0, 70}}},
    [ITEM_DAILY] = {&daily_mode,
                    PICTURE_POSTER_DAILY,
                    MARKED("One queue a day, the same for everybody."),
                    {{1, 154}}},
    [ITEM_DAILY_RESIDENCY] = {&daily_residency_mode,
                              PICTURE_POSTER_DAILY_RESIDENCY,
                              MARKED("Today's lease. Your first try is ranked."),
                              {{11, 154}}},
    [ITEM_RESIDENCY] = {&residency_mode,
                        PICTURE_POSTER_RESIDENCY,
                        MARKED("Pick guests, hire staff, make the rent."),
                        {{8, 150}}},
    [ITEM_TOUR] = {&tour_mode,
                   PICTURE_POSTER_TOUR,
                   MARKED("Eighteen nights, each with its own twist."),
                   {{6, 58}}},
    [ITEM_MARATHON] = {&marathon_mode,
                       PICTURE_POSTER_MARATHON,
                       MARKED("The whole Tour, with one try at each night."),
                       {{4, 94}}},
    [ITEM_AFTER_HOURS] = {&after_hours_mode,
                          PICTURE_POSTER_AFTER_HOURS,
                          MARKED("Three minutes to keep a chain alive."),
                          {{7, 156}}},
    [ITEM_PRACTICE] = {&practice_mode,
                       PICTURE_POSTER_PRACTICE,
                       MARKED("No hurry, and every call explained."),
                       {{5, 152}}},
    [ITEM_VERSUS] = {&versus_mode,
                     PICTURE_POSTER_VERSUS,
                     MARKED("Outlast a friend, or a house cat."),
                     {{2, 48}, {9, 164}}},
    [ITEM_CO_OP] = {&co_op_mode,
                    PICTURE_POSTER_CO_OP,
                    MARKED("Two players, and half the list each."),
                    {{3, 46}, {10, 166}}},
    [ITEM_CHALLENGE] = {NULL,
                        PICTURE_POSTER_CHALLENGE,
                        MARKED("Beat a friend's score on their own queue."),
                        {{9, 160}}},
    [ITEM_HOUSE] = {&house_mode,
                    PICTURE_POSTER_HOUSE,
                    MARKED("Odd ways to play, or mix your own."),
                    {{3, 158}}},
};

Route poster_route(TitleItem item, const SaveQueue *saves, int today) {
    const Mode *mode = posters[item].mode;
    if (!mode || item == ITEM_CLASSIC) {
        return (Route){.to = mode ? TO_DIFFICULTY : TO_CHALLENGE};
    }
    const UnfinishedGame *game = unfinished_of_mode(&saves->games, mode, DIFFICULTY_COUNT);
    const Plan plan = {mode, .difficulty = game && mode_plays_every_night(mode)
                                               ? game->difficulty
                                               : saves->habits.difficulty};
    const bool has_no_lobby = mode->has_days && mode->has_office;
    if (has_no_lobby && game && game->day == today) {
        return (Route){TO_CONTINUE, .id = game->id};
    }
    return (Route){has_no_lobby ? TO_START : TO_LOBBY, .plan = plan};
}

static Phrase days_progress(const DailyDays *days, int today) {
    const DailyRecord day = daily_on(days, today);
    const int streak = daily_streak(days, today);
    if (day.attempts > 0) {
        return phrase("Today: %s", points_brief(day.first.score).text);
    }
    return streak > 0 ? phrase(plural("%d day in a row", "%d days in a row", streak), streak)
                      : phrase("New today");
}

static Phrase ladder_progress(const GameData *data, const SaveQueue *saves) {
    int beaten = 0;
    for (int i = 0; i < data->rivals.count; i++) {
        const Player cat = rival_player(&data->rivals.items[i]);
        beaten += household_rivalry(&saves->household, (Contender){.profile = saves->profile},
                                    player_contender(&cat))
                      .wins[0] > 0;
    }
    return phrase("%d of %d cats beaten", beaten, data->rivals.count);
}

static Phrase house_progress(const Records *records) {
    int played = 0;
    for (int i = 0; i < records->table_count; i++) {
        played += records->tables[i].rules.text[0] != '\0' && records->histories[i].count > 0;
    }
    return played > 0 ? phrase(plural("%d set played", "%d sets played", played), played)
                      : phrase("Not played yet");
}

// On the hardest difficulty that has been played.
static Phrase best_progress(const Mode *mode, const Records *records) {
    for (int each = DIFFICULTY_HARD; each >= DIFFICULTY_EASY; each--) {
        const int64_t best = records_best(records, table_id(mode, (Difficulty)each, false)).score;
        if (best > 0) {
            return mode->one_difficulty ? phrase("Best: %s", points_brief(best).text)
                                        : phrase("%s: %s", difficulty_name((Difficulty)each),
                                                 points_brief(best).text);
        }
    }
    return phrase("Not played yet");
}

static Phrase progress_text(const Mode *mode, const GameData *data, const SaveQueue *saves,
                            int today) {
    if (!mode) {
        return phrase("By code or replay");
    }
    const UnfinishedGame *game = unfinished_of_mode(&saves->games, mode, DIFFICULTY_COUNT);
    if (game && game->night != NO_NIGHT && (!mode->has_days || game->day == today)) {
        return phrase("On night %d", game->night + 1);
    }
    if (mode->has_days) {
        return days_progress(&saves->records.daily[mode->series], today);
    }
    if (mode->has_stars) {
        return phrase("%d of %d stars", tour_most_stars(&saves->progress.tour), 3 * NIGHTS);
    }
    if (mode->has_office) {
        return phrase("%d of %d levels won",
                      __builtin_popcount(scrapbook_levels_won(&saves->progress.scrapbook)), LEVELS);
    }
    if (mode->coaches) {
        const int count = attribute_count(drill_pick(&saves->records.drill, &data->catalogue));
        return count > 0 ? phrase(plural("%d thing to drill", "%d things to drill", count), count)
                         : phrase("Nothing to drill");
    }
    return mode->has_two_doors        ? ladder_progress(data, saves)
           : mode_has_own_rules(mode) ? best_progress(mode, &saves->records)
                                      : house_progress(&saves->records);
}

static void draw_picture(Canvas *canvas, const Poster *poster, const Faces *faces, Box art,
                         bool selected) {
    canvas_clip(canvas, art);
    picture_draw(canvas, poster->picture, (Point){art.x, art.y});
    for (int i = 0; i < COUNT_OF(poster->cats) && poster->cats[i].x > 0; i++) {
        const float hop = selected ? 6 * bounce(canvas->beats + i * 0.5) : 0;
        const CatPose pose = {faces->cats[poster->cats[i].face % faces->count],
                              {art.x + poster->cats[i].x, art.y + 130 - hop},
                              CAT_DANCING,
                              .face = selected ? FACE_JOY : FACE_CALM};
        cat_draw(canvas, &pose);
    }
    canvas_unclip(canvas);
}

void poster_draw(Ui *ui, const GameData *data, const SaveQueue *saves, TitleItem item, Box rest,
                 bool selected) {
    const Poster *poster = &posters[item];
    Canvas *canvas = ui->canvas;
    panel_draw(canvas, box_grown(rest, selected ? 7 : 3),
               (PanelStyle){selected ? 10 : 5, selected ? GOLD : INK, INK, 2});
    canvas_fill(canvas, rest, PAPER, 1);
    Box art = cut_top(&rest, ART_HEIGHT);
    draw_picture(canvas, poster, &data->faces, art, selected);
    for (int side = 0; side < 2; side++) {
        const Point corner = {art.x + 3 + (art.w - 6) * (float)side, art.y + 3};
        panel_draw(canvas, box_around(corner, 14, 14),
                   (PanelStyle){PILL, side ? CYAN : PINK, INK, 2});
    }
    const Box name = cut_bottom(&art, NAME_HEIGHT);
    canvas_fill(canvas, name, selected ? GOLD : INK, 1);
    label_draw(canvas, box_inset(name, 4, 0), text_centred(TEXT_BODY, selected ? INK : WHITE),
               poster->mode ? phrase("%s", translated(poster->mode->name)) : phrase("Challenge"));
    const Box foot = cut_bottom(&rest, PROGRESS_HEIGHT);
    canvas_fill(canvas, foot, PAPER_SHADE, 1);
    prose_draw(canvas, box_inset(rest, 7, 0), text_plain(TEXT_CRAMPED, INK, ALIGN_CENTRE),
               phrase("%s", translated(poster->line)));
    label_draw(canvas, box_inset(foot, 4, 0), text_centred(TEXT_CRAMPED, VIOLET),
               progress_text(poster->mode, data, saves, daily_day(ui->unix_time)));
}
