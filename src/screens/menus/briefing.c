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

static void draw_goals(const Briefing *briefing, Canvas *canvas, const Night *night, Point left) {
    const Plan *plan = &briefing->plan;
    const int quota = night_quota(&night->rules[plan->difficulty]);
    const unsigned earned = briefing->progress->nights[plan->difficulty][plan->night].stars;
    if (!plan->mode->has_stars) {
        figure_draw(canvas, point_moved(left, 130, 42), phrase("%d", quota),
                    phrase("guests to let in"));
        figure_draw(canvas, point_moved(left, 330, 42), points_brief(briefing->game.totals.score),
                    phrase("points so far"));
        figure_draw(canvas, point_moved(left, 530, 42), phrase("One try"), phrase("at each night"));
        return;
    }
    for (int star = 0; star < 3; star++) {
        const Point at = point_moved(left, 16, 42 * (float)star);
        picture_draw(canvas, earned & 1U << star ? PICTURE_STAR : PICTURE_STAR_EMPTY, at);
        text_draw(canvas, point_moved(at, 30, 0),
                  (TextStyle){TEXT_BODY, WHITE, ALIGN_LEFT, LETTERS_BOLD},
                  star_condition(&night->goals[plan->difficulty], quota, star));
    }
    figure_draw(canvas, point_moved(left, 440, 42),
                phrase("%d", night_queue_cats(&night->rules[plan->difficulty])),
                phrase("cats queuing"));
    figure_draw(canvas, point_moved(left, 590, 42),
                minutes_text(night->goals[plan->difficulty].par_ticks), phrase("par time"));
}

static void draw(Screen *screen, Ui *ui) {
    const Briefing *briefing = (Briefing *)screen;
    const Plan *plan = &briefing->plan;
    const Night *night = &briefing->tour->nights[plan->night];
    const Box rule_box = {card.x + 22, card.y + 432, card.w - 44, 92};
    Canvas *canvas = ui->canvas;
    scene_draw_club(&ui->scene, canvas);
    scene_draw_cats(&ui->scene, canvas, (Queue){0});
    menu_draw(&briefing->menu, canvas,
              plan->mode->has_stars ? phrase("%s", difficulty_name(plan->difficulty))
                                    : run_name(plan->mode, plan->difficulty),
              screen->age);
    scene_draw_bouncer(&ui->scene, canvas);
    slide_in(ui, screen);
    card_draw(canvas, card, PINK);
    text_draw(canvas, (Point){card.x + 30, card.y + 40},
              (TextStyle){TEXT_BODY, LILAC, ALIGN_LEFT, LETTERS_BOLD},
              phrase("Night %d of %d · %s", plan->night + 1, NIGHTS,
                     briefing->tour->outline.venues[tour_venue_of(plan->night)].name));
    text_draw(canvas, (Point){card.x + 30, card.y + 84},
              (TextStyle){TEXT_TITLE, GOLD, ALIGN_LEFT, LETTERS_BOLD}, phrase("%s", night->title));
    const float step = 300 / (float)int_max(night->story.count, 1);
    for (int i = 0; i < night->story.count; i++) {
        const float middle = card.y + 122 + step * ((float)i + 0.5f);
        story_line_draw(canvas, briefing->tour, &night->story.lines[i],
                        (Box){card.x + 24, middle - 42, card.w - 48, 84});
    }
    const Paragraph rule =
        paragraph_make(canvas, (TextStyle){TEXT_BODY, INK, ALIGN_CENTRE, LETTERS_BOLD},
                       phrase("%s", night->rule), rule_box.w - 40);
    panel_draw(canvas, rule_box, (PanelStyle){16, PAPER, GOLD, 4});
    paragraph_draw(canvas, &rule, point_moved(box_centre(rule_box), 0, -rule.height / 2));
    draw_goals(briefing, canvas, night, (Point){card.x + 30, card.y + 564});
}

Screen *briefing_screen(Ui *ui, const Tour *tour, const TourProgress *progress, Plan plan,
                        UnfinishedGame game) {
    static const ScreenKind kind = {"briefing", .take = take, .draw = draw};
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
    scene_clear(&ui->scene, ZONE_2X);
    sound_set_zone(ui->sound, ZONE_2X);
    venue_enter(ui, plan.night);
    story_prepare(ui->canvas, tour, story->lines, story->count);
    return &briefing->screen;
}
