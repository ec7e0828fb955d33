// After a night of the Residency: the door closes, the landlord calls and the pay is counted.
#include "base/language.h"
#include "landlord.h"
#include "menu.h"
#include "payslip.h"
#include "screens.h"
#include "view/comfort.h"
#include "view/notices.h"
#include "view/panel.h"
#include "view/speech.h"
#include "visit.h"

// Long enough for the last guest's sums to be shown.
static const float closing_seconds = 1.7f;
static const float verdict_seconds = 0.6f; // before the count
static const float line_seconds = 0.28f;
static const float bot_reading_seconds = 1.2f;

static const Box banner = {20, 16, 820, 168};
static const Box slip = {860, 16, 400, 544};
static const Box buttons = {860, 578, 400, 126};
static const Point landlord_feet = {690, 700};

typedef struct {
    Screen screen;
    LiveGame *game;
    Visit visit;
    RentVerdict verdict;
    bool indoors;
    float age; // indoors
    int lines_sounded;
    bool on_retire;
} RentDay;

static Box button_box(bool retire) {
    return box_row(buttons, retire, 2, 18);
}

static float lines_counted(const RentDay *day) {
    return (day->age - verdict_seconds) / line_seconds;
}

static float counting_seconds(const RentDay *day) {
    return verdict_seconds + line_seconds * (float)payslip_line_count(day->visit.playthrough);
}

static void go_indoors(RentDay *day, Ui *ui) {
    static const Cue cues[VERDICT_COUNT] = {CUE_NIGHT_CLEARED, CUE_NIGHT_CLEARED, CUE_NIGHT_CLEARED,
                                            CUE_RENT_MISSED,   CUE_RESIDENCY_WON, CUE_GAME_OVER};
    day->indoors = true;
    ui->curtain = 1;
    sound_play_tune(ui->sound, TUNE_NONE);
    sound_play(ui->sound, cues[day->verdict], 0);
}

static bool is_over(const RentDay *day) {
    return day->visit.playthrough->phase == PHASE_OVER;
}

static bool offers_retiring(const RentDay *day) {
    return day->verdict == VERDICT_WON && !is_over(day);
}

static void leave(RentDay *day, Ui *ui) {
    if (day->on_retire) {
        live_game_choose(day->game, (Choice){CHOICE_RETIRE, 0});
    }
    sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    ui_go(ui, (Route){is_over(day) ? TO_LAST_WORD : TO_CONTINUE, .id = day->game->id});
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    RentDay *day = (RentDay *)screen;
    const bool pressed = input_pressed(input, BUTTON_CONFIRM | BUTTON_BACK | BUTTON_PAUSE) ||
                         input->kind == INPUT_CLICK;
    if (!day->indoors || day->age < counting_seconds(day)) {
        if (pressed && !day->indoors) {
            go_indoors(day, ui);
        } else if (pressed) {
            day->age = counting_seconds(day);
        }
        return;
    }
    if (!offers_retiring(day)) {
        if (pressed) {
            leave(day, ui);
        }
        return;
    }
    if (step_taken(ui, input, BUTTON_UP, BUTTON_DOWN) != 0 ||
        points_at(input, button_box(!day->on_retire))) {
        day->on_retire = !day->on_retire;
    }
    if (button_used(input, BUTTON_CONFIRM, button_box(day->on_retire))) {
        leave(day, ui);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    RentDay *day = (RentDay *)screen;
    if (!day->indoors) {
        run_display_update(&day->game->display, elapsed.seconds);
        if (screen->age >= closing_seconds) {
            go_indoors(day, ui);
        }
        return;
    }
    day->age += ui->curtain < 1 ? elapsed.seconds : 0;
    const int lines =
        int_min((int)ceilf(lines_counted(day)), payslip_line_count(day->visit.playthrough));
    if (lines > day->lines_sounded) {
        day->lines_sounded = lines;
        sound_play(ui->sound, CUE_FISH, lines);
    }
    if (day->verdict == VERDICT_WON && comfort_moves(ui->canvas)) {
        sparks_rain_confetti(&day->visit.sparks, elapsed.seconds);
    }
    visit_update(&day->visit, elapsed.seconds);
    if (!is_over(day) && day->age > (day->verdict == VERDICT_WON ? 4.0f : 2.0f)) {
        sound_set_zone(ui->sound, ZONE_2X);
        sound_play_tune(ui->sound, TUNE_OFFICE);
    }
    if (day->game->bot && day->age > counting_seconds(day) + bot_reading_seconds) {
        leave(day, ui);
    }
}

static Phrase outlook_text(const RentDay *day) {
    const Playthrough *playthrough = day->visit.playthrough;
    const Residency *residency = &playthrough->residency;
    const int left = playthrough->doors[0].setup.rules.rent.nights - residency->night;
    const int chances = residency_chances(residency, &playthrough->setup, residency->night + 1);
    if (is_over(day)) {
        return residency->won ? phrase("It was a fine run, and the win is still yours.")
                              : phrase("The landlord has changed the locks.");
    }
    if (day->verdict == VERDICT_WON) {
        return phrase("You have won. Play on for a higher score, or retire on top.");
    }
    if (left < 0) {
        return phrase("The win is safe. How long can you keep this up?");
    }
    if (day->verdict == VERDICT_FORGIVEN && chances == 0) {
        return phrase("Forgiven, this once. Miss another and you are out.");
    }
    return phrase(plural("%d night to go, and it must be paid.", "%d nights to go.", left), left);
}

// A mark for each night of the lease, or for its latest ones.
static void draw_calendar(const RentDay *day, Canvas *canvas, Box box) {
    enum { MARKS_MAX = 18, MARK = 34 };
    const Residency *residency = visit_residency(&day->visit);
    const int lease = day->visit.playthrough->doors[0].setup.rules.rent.nights;
    const int count = int_min(int_max(lease, residency->night), MARKS_MAX);
    const int first = int_max(residency->night - count, 0);
    const Box row = box_around(box_centre(box), (float)count * (MARK + 6), MARK);
    for (int i = first; i < first + count; i++) {
        const Box mark = box_around(box_centre(box_column(row, i - first, count, 0)), MARK, MARK);
        const bool paid =
            i < residency->night && residency->story[i].takings >= residency->story[i].rent;
        const float age = i == residency->night - 1 ? day->age - 0.3f : LONG_AGO;
        const bool played = i < residency->night && age > 0;
        panel_draw(canvas, mark,
                   (PanelStyle){10,
                                !played ? PLUM
                                : paid  ? GREEN
                                        : RED,
                                night_is_saturday(i + 1) ? CORAL : VIOLET, 2});
        if (played) {
            picture_draw_posed(canvas, paid ? PICTURE_TICK : PICTURE_CROSS, box_centre(mark),
                               comfort_pop(canvas, age, 0.25f));
        } else {
            label_draw(canvas, mark, text_centred(TEXT_CRAMPED, LILAC), phrase("%d", i + 1));
        }
    }
}

static void draw_banner(const RentDay *day, Canvas *canvas) {
    const bool won = day->verdict == VERDICT_WON;
    const bool evicted = day->verdict == VERDICT_EVICTED;
    const bool missed = evicted || day->verdict == VERDICT_FORGIVEN;
    const Colour colour = won ? GOLD : missed ? CORAL : LIME;
    Box rest = card_draw(canvas, banner, colour);
    text_draw_posed(canvas, box_centre(cut_top(&rest, 60)), rest.w, text_centred(TEXT_HUGE, colour),
                    won       ? phrase("THE CLUB IS YOURS")
                    : evicted ? phrase("EVICTED")
                    : missed  ? phrase("RENT MISSED")
                              : phrase("RENT PAID"),
                    comfort_swell(canvas, day->age, 0.2f, 0.4f));
    label_draw(canvas, cut_top(&rest, 40), text_plain(TEXT_BODY, WHITE, ALIGN_CENTRE),
               outlook_text(day));
    draw_calendar(day, canvas, rest);
}

static void draw_button(const RentDay *day, Canvas *canvas, bool retire, Phrase label) {
    const bool chosen = retire == day->on_retire;
    button_draw(canvas, button_box(retire),
                (ButtonLook){chosen ? GREEN : VIOLET, WHITE, chosen ? BUTTON_CONFIRM : 0, false},
                label);
}

static void draw_indoors(const RentDay *day, Canvas *canvas) {
    const Sprite landlord = picture_sprite(canvas, landlord_picture(day->verdict));
    const Box size = sprite_box(landlord);
    const float hop = 26 * arch(comfort_progress(canvas, day->age, 0.1f, 0.4f));
    room_draw_sofa(&day->visit, canvas);
    sparks_draw(&day->visit.sparks, canvas);
    sprite_draw(canvas, landlord,
                point_moved(landlord_feet, -size.x - size.w / 2, -size.y - size.h - hop));
    if (day->age > 0.25f) {
        bubble_draw(canvas, point_moved(landlord_feet, -40, -size.h - 16), TAIL_DOWN, 380,
                    landlord_line(day->visit.playthrough), day->age - 0.25f);
    }
    draw_banner(day, canvas);
    payslip_draw(day->visit.playthrough, canvas, slip, lines_counted(day));
    if (day->age >= counting_seconds(day) && offers_retiring(day)) {
        draw_button(day, canvas, false, phrase("Play on"));
        draw_button(day, canvas, true, phrase("Retire on top"));
    } else if (day->age >= counting_seconds(day)) {
        draw_button(day, canvas, false, is_over(day) ? phrase("How it went") : phrase("Spend it"));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const RentDay *day = (RentDay *)screen;
    const RunDisplay *display = &day->game->display;
    if (day->indoors) {
        draw_indoors(day, ui->canvas);
    } else {
        run_display_draw(display,
                         (Showing){queue_of_run(run_display_run(display), 0), .list = true});
        notice_draw_closing(ui->canvas, run_display_run(display)->state.ending, screen->age);
    }
}

Screen *rent_day_screen(LiveGame *game) {
    static const ScreenKind kind = {"rent day", .take = take, .update = update, .draw = draw,
                                    .takes_scene = true};
    RentDay *day = screen_new(&kind, sizeof *day);
    day->game = game;
    day->verdict = landlord_verdict(live_game_playthrough(game));
    visit_start(&day->visit, live_game_playthrough(game));
    return &day->screen;
}
