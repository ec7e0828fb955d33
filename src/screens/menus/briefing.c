// Before a night of the Tour or a Marathon: its story, its rule, and what its stars ask for.
#include "menu.h"
#include "screens.h"
#include "story.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"

enum { ITEM_START, ITEM_LEAVE, ITEM_DIFFICULTY };

static const Box card = {12, 14, 730, 692};

typedef struct {
    Screen screen;
    const Tour *tour;
    const TourProgress *progress;
    Plan plan;
    UnfinishedGame game;
    Menu menu;
} Briefing;

static void take(Screen *screen, Ui *ui, const Input *input) {
    Briefing *briefing = (Briefing *)screen;
    const int choice =
        input_pressed(input, BUTTON_BACK) ? ITEM_LEAVE : menu_take(&briefing->menu, ui, input);
    Plan plan = briefing->plan;
    if (choice == ITEM_START) {
        ui_go(ui,
              (Route){briefing->game.id ? TO_CONTINUE : TO_START, plan, .id = briefing->game.id});
    } else if (choice == ITEM_LEAVE) {
        ui_go(ui, (Route){plan.mode->has_stars ? TO_LOBBY : TO_TITLE, .plan = plan});
    } else if (choice == ITEM_DIFFICULTY) {
        ui_go(ui, (Route){TO_LOBBY, .plan = {plan.mode, .difficulty = (plan.difficulty + 1) %
                                                                      DIFFICULTY_COUNT}});
    }
}

static void draw_goals(const Briefing *briefing, Canvas *canvas, const Night *night, Box box) {
    const Plan *plan = &briefing->plan;
    const int quota = night_quota(&night->rules[plan->difficulty]);
    const unsigned earned = briefing->progress->nights[plan->difficulty][plan->night].stars;
    if (!plan->mode->has_stars) {
        const Figure figures[] = {
            {phrase("%d", quota), phrase("guests to let in")},
            {points_brief(briefing->game.totals.score), phrase("points so far")},
            {phrase("One try"), phrase("at each night")},
        };
        figures_draw(canvas, box, figures, COUNT_OF(figures));
        return;
    }
    const Figure figures[] = {
        {phrase("%d", night_queue_cats(&night->rules[plan->difficulty])), phrase("cats queuing")},
        {minutes_text(night->goals[plan->difficulty].par_ticks), phrase("par time")},
    };
    figures_draw(canvas, cut_right(&box, 0.42f * box.w), figures, COUNT_OF(figures));
    for (int star = 0; star < 3; star++) {
        Box row = box_row(box, star, 3, 0);
        picture_draw(canvas, earned & 1U << star ? PICTURE_STAR : PICTURE_STAR_EMPTY,
                     box_centre(cut_left(&row, 48)));
        label_draw(canvas, row, text_left(TEXT_BODY, WHITE),
                   star_condition(&night->goals[plan->difficulty], quota, star));
    }
}

static void draw(Screen *screen, Ui *ui) {
    const Briefing *briefing = (Briefing *)screen;
    const Plan *plan = &briefing->plan;
    const Night *night = &briefing->tour->nights[plan->night];
    Canvas *canvas = ui->canvas;
    scene_draw_club(&ui->scene, canvas);
    scene_draw_cats(&ui->scene, canvas, (Queue){0});
    menu_draw(&briefing->menu, canvas,
              plan->mode->has_stars ? phrase("%s", difficulty_name(plan->difficulty))
                                    : run_name(plan->mode, plan->difficulty),
              screen->age);
    scene_draw_bouncer(&ui->scene, canvas);
    slide_in(ui, screen);
    Box rest = box_inset(card_draw(canvas, card, PINK), 4, 6);
    label_put(canvas, &rest, text_left(TEXT_BODY, LILAC),
              phrase("Night %d of %d · %s", plan->night + 1, NIGHTS,
                     asset_text(briefing->tour->outline.venues[tour_venue_of(plan->night)].name)));
    label_put(canvas, &rest, text_left(TEXT_TITLE, GOLD), phrase("%s", asset_text(night->title)));
    draw_goals(briefing, canvas, night, cut_bottom(&rest, 114));
    const Box rule = box_inset(cut_bottom(&rest, 2 * text_height(canvas, TEXT_BODY) + 48), 0, 10);
    panel_draw(canvas, rule, (PanelStyle){16, PAPER, GOLD, 4});
    prose_draw(canvas, box_inset(rule, 16, 6), text_centred(TEXT_BODY, INK),
               phrase("%s", asset_text(night->rule)));
    for (int i = 0; i < night->story.count; i++) {
        story_line_draw(canvas, briefing->tour, &night->story.lines[i],
                        box_row(rest, i, night->story.count, 2));
    }
}

static void set_the_scene(Screen *screen, Ui *ui) {
    scene_clear(&ui->scene, ZONE_2X);
    sound_set_zone(ui->sound, ZONE_2X);
    venue_enter(ui, ((Briefing *)screen)->plan.night);
}

Screen *briefing_screen(Ui *ui, const Tour *tour, const TourProgress *progress, Plan plan,
                        UnfinishedGame game) {
    static const ScreenKind kind = {"briefing", .take = take, .draw = draw,
                                    .return_to = set_the_scene};
    Briefing *briefing = screen_new(&kind, sizeof *briefing);
    const Story *story = &tour->nights[plan.night].story;
    *briefing = (Briefing){briefing->screen, tour, progress, plan, .game = game};
    menu_add(&briefing->menu, ITEM_START,
             game.mid_round ? phrase("Carry on") : phrase("Open the door"));
    menu_add(&briefing->menu, ITEM_LEAVE,
             plan.mode->has_stars ? phrase("The map") : phrase("Rest for now"));
    if (!plan.mode->has_stars) {
        const Difficulty other = (plan.difficulty + 1) % DIFFICULTY_COUNT;
        menu_add(&briefing->menu, ITEM_DIFFICULTY, phrase("Switch to %s", difficulty_name(other)));
    }
    set_the_scene(&briefing->screen, ui);
    story_prepare(ui->canvas, tour, story->lines, story->count);
    return &briefing->screen;
}
