// Before a night of the Tour or a Marathon: its story, its rule, and what its stars ask for.
#include "menu.h"
#include "routes.h"
#include "touring.h"
#include "view/figures.h"
#include "view/motion.h"
#include "view/panel.h"

enum { ITEM_START, ITEM_LEAVE, ITEM_DIFFICULTY, ITEM_COUNT };

static const Box card = {12, 14, 730, 692};

typedef struct {
    Screen screen;
    Plan plan;
    Menu menu;
} Briefing;

static void take(Screen *screen, App *app, const Input *input) {
    Briefing *briefing = (Briefing *)screen;
    const int choice =
        input_pressed(input, BUTTON_BACK) ? ITEM_LEAVE : menu_take(&briefing->menu, app, input);
    if (choice == ITEM_START) {
        stack_restart(&app->stack, play_screen(app, briefing->plan));
    } else if (choice == ITEM_LEAVE) {
        leave_night(app, briefing->plan);
    } else if (choice == ITEM_DIFFICULTY) {
        const Difficulty next = (briefing->plan.difficulty + 1) % DIFFICULTY_COUNT;
        Screen *other = briefing_screen(app, marathon_plan(app, next));
        ((Briefing *)other)->menu.selected = ITEM_DIFFICULTY;
        other->age = screen->age;
        stack_restart(&app->stack, other);
    }
}

static void draw_goals(App *app, const Plan *plan, const Night *night, Point left) {
    Canvas *canvas = app->canvas;
    const int quota = night_quota(&night->rules[plan->difficulty]);
    const unsigned earned = app->ledger->progress.nights[plan->difficulty][plan->night].stars;
    if (plan->mode == MODE_MARATHON) {
        figure_draw(canvas, point_moved(left, 130, 42), phrase("%d", quota),
                    phrase("guests to let in"));
        figure_draw(canvas, point_moved(left, 330, 42), points_brief(plan->marathon.score),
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

static void draw(Screen *screen, App *app) {
    const Briefing *briefing = (Briefing *)screen;
    const Plan *plan = &briefing->plan;
    const Night *night = &app->data->tour.nights[plan->night];
    const Box rule_box = {card.x + 22, card.y + 432, card.w - 44, 92};
    Canvas *canvas = app->canvas;
    scene_draw_club(&app->scene, canvas);
    scene_draw_cats(&app->scene, canvas, (Queue){0});
    menu_draw(
        &briefing->menu, canvas,
        run_name(plan->mode == MODE_MARATHON ? MODE_MARATHON : MODE_CLASSIC, plan->difficulty),
        screen->age);
    scene_draw_bouncer(&app->scene, canvas);
    slide_in(app, screen);
    card_draw(canvas, card, PINK);
    text_draw(canvas, (Point){card.x + 30, card.y + 40},
              (TextStyle){TEXT_BODY, LILAC, ALIGN_LEFT, LETTERS_BOLD},
              phrase("Night %d of %d · %s", plan->night + 1, NIGHTS,
                     app->data->tour.outline.venues[tour_venue_of(plan->night)].name));
    text_draw(canvas, (Point){card.x + 30, card.y + 84},
              (TextStyle){TEXT_TITLE, GOLD, ALIGN_LEFT, LETTERS_BOLD}, phrase("%s", night->title));
    const float step = 300 / (float)int_max(night->story.count, 1);
    for (int i = 0; i < night->story.count; i++) {
        const float middle = card.y + 122 + step * ((float)i + 0.5f);
        story_line_draw(app, &night->story.lines[i],
                        (Box){card.x + 24, middle - 42, card.w - 48, 84});
    }
    const Paragraph rule =
        paragraph_make(canvas, (TextStyle){TEXT_BODY, INK, ALIGN_CENTRE, LETTERS_BOLD},
                       phrase("%s", night->rule), rule_box.w - 40);
    panel_draw(canvas, rule_box, (PanelStyle){16, PAPER, GOLD, 4});
    paragraph_draw(canvas, &rule, point_moved(box_centre(rule_box), 0, -rule.height / 2));
    draw_goals(app, plan, night, (Point){card.x + 30, card.y + 564});
}

Screen *briefing_screen(App *app, Plan plan) {
    static const ScreenKind kind = {"briefing", .take = take, .draw = draw};
    Briefing *briefing = screen_new(&kind, sizeof *briefing);
    const Story *story = &app->data->tour.nights[plan.night].story;
    briefing->plan = plan;
    briefing->menu =
        (Menu){.count = plan.mode == MODE_MARATHON ? ITEM_COUNT : ITEM_DIFFICULTY,
               .labels = {[ITEM_START] = phrase("Open the door"),
                          [ITEM_LEAVE] = plan.mode == MODE_MARATHON ? phrase("Rest for now")
                                                                    : phrase("The map"),
                          [ITEM_DIFFICULTY] = phrase("Other difficulty")}};
    scene_clear(&app->scene, ZONE_2X);
    sound_set_zone(app->sound, ZONE_2X);
    venue_enter(app, plan.night);
    story_prepare(app, story->lines, story->count);
    return &briefing->screen;
}

void leave_night(App *app, Plan plan) {
    stack_restart(&app->stack, title_screen(app));
    if (plan.mode == MODE_TOUR) {
        stack_settle(&app->stack, app);
        stack_push(&app->stack, tour_map_screen(app, plan.difficulty));
    }
}

Plan marathon_plan(const App *app, Difficulty difficulty) {
    const Marathon *saved = &app->ledger->progress.marathons[difficulty];
    const Marathon marathon = saved->under_way ? *saved : (Marathon){0};
    return (Plan){difficulty, .mode = MODE_MARATHON, .night = marathon.night_index,
                  .marathon = marathon};
}

Difficulty marathon_difficulty(const App *app) {
    const Difficulty usual = app->ledger->profile.difficulty;
    for (unsigned i = 0; i < DIFFICULTY_COUNT; i++) {
        const Difficulty each = (usual + i) % DIFFICULTY_COUNT;
        if (app->ledger->progress.marathons[each].under_way) {
            return each;
        }
    }
    return usual;
}

void play_marathon(App *app, Difficulty difficulty) {
    Error error;
    if (tour_check(&app->data->tour, &error)) {
        stack_restart(&app->stack, briefing_screen(app, marathon_plan(app, difficulty)));
    } else {
        app_tell(app, phrase("A Marathon needs every night: %s", error.text));
    }
}
