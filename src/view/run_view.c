#include "view/run_view.h"

#include "halves/halves.h"
#include "hud/parts.h"
#include "hud/room/parts.h"
#include "playthrough/ranking.h"
#include "view/cards.h"
#include "view/comfort.h"
#include "view/figures.h"
#include "view/layout.h"
#include "view/meter_bar.h"
#include "view/notices.h"
#include "view/panel.h"
#include "view/pictures.h"
#include "view/widgets.h"

static const float pressed_seconds = 0.12f;
static const float peek_seconds = 1.5f;

// A player who is stuck this long is shown a face-down list without asking.
enum { STUCK_TICKS = 5 * TICK_RATE / 2 };

static float face_up_seconds(const Run *run) {
    return (float)run_face_up_ms(&run->setup.rules, &run->state) / THOUSAND;
}

RunView run_view_start(const Run *run, Phrase name) {
    RunView view = {
        .hud = hud_start(run),
        .list = list_view_start(&run->state.list),
        .room = room_view_start(run),
        .name = name,
        .shows_buttons = true,
    };
    list_view_show(&view.list, face_up_seconds(run));
    return view;
}

void run_view_hear(RunView *view, const Run *run, const Event *event) {
    hud_hear(&view->hud, &run->setup.rules, event);
    if (rules_have_seats(&run->setup.rules)) {
        room_view_hear(&view->room, run, event);
    }
    if (event->kind == EVENT_LIST && run->state.list_changes > 0) {
        list_view_change(&view->list, &run->state.list);
        list_view_show(&view->list, face_up_seconds(run));
    } else if (event->kind == EVENT_CALL) {
        const Call *call = &event->call;
        const float stays = leaver_stays(&run->setup.rules, call);
        list_view_mark(&view->list, call->verdict, stays > 0 ? stays + 0.2f : 0);
        if (!call->right || view->explains_all) {
            run_view_peek(view);
            hud_explain(&view->hud, call, stays);
        }
    }
}

void run_view_update(RunView *view, const Run *run, float seconds) {
    if (rules_have_seats(&run->setup.rules)) {
        room_view_update(&view->room, run, seconds);
        view->hud.withheld = till_withheld(&view->room.till);
    }
    hud_update(&view->hud, run, seconds);
    if (run->state.shut_ticks == 0 && run->state.waited_ticks > STUCK_TICKS) {
        list_view_show(&view->list, 0.3f);
    }
    list_view_update(&view->list, face_up_seconds(run) > 0 && run->state.tick > 0, seconds);
}

bool run_view_fills_street(const RunView *view, const Run *run) {
    return rules_tear_the_list(&run->setup.rules) ||
           (rules_have_seats(&run->setup.rules) && till_board_is_up(&view->room));
}

void run_view_peek(RunView *view) {
    list_view_show(&view->list, peek_seconds);
}

static void draw_buttons(const RunView *view, Canvas *canvas) {
    const Action pressed =
        view->hud.seconds[SINCE_CALL] < pressed_seconds ? view->hud.call.action : ACTION_NONE;
    button_draw(canvas, REFUSE_BUTTON,
                (ButtonLook){RED, WHITE, BUTTON_TURN_AWAY, pressed == ACTION_REFUSE},
                phrase("Turn away"));
    button_draw(canvas, ADMIT_BUTTON,
                (ButtonLook){GREEN, WHITE, BUTTON_LET_IN, pressed == ACTION_ADMIT},
                phrase("Let in"));
    if (view->can_pause) {
        panel_draw(canvas, PAUSE_BUTTON, (PanelStyle){PILL, VIOLET, INK, 3});
        for (int side = -1; side <= 1; side += 2) {
            const Point bar = point_moved(box_centre(PAUSE_BUTTON), 5 * (float)side, 0);
            canvas_fill(canvas, box_around(bar, 6, 18), WHITE, 1);
        }
    }
}

static void draw_assisted_tag(Canvas *canvas) {
    const Box tag = box_around((Point){box_centre(PAPER_SHEET).x, 641}, 124, 28);
    panel_draw(canvas, tag, (PanelStyle){PILL, NIGHT, CYAN, 2});
    text_draw(canvas, box_centre(tag), text_centred(TEXT_SMALL, CYAN), phrase("Assisted"));
}

static void draw_room(const RunView *view, Canvas *canvas, const Run *run, Showing showing) {
    const RoomView *room = &view->room;
    takings_draw(room, canvas, run);
    seats_draw(room, canvas, run);
    if (!showing.list) {
        return;
    }
    price_tags_draw(canvas, run, showing.queue);
    hand_draw(room, canvas, run, showing.queue, view->shows_buttons);
    if (view->shows_buttons) {
        takings_draw_shut_button(room, canvas, run);
    }
    takings_draw_verdict(room, canvas, run);
    advice_draw(room, canvas, run);
}

const Arrival *run_view_highlighted(const RunView *view, const Canvas *canvas, const Run *run,
                                    Queue queue) {
    const bool helped =
        run->setup.ringed || (view->assisted && canvas->settings->assist.highlight_rows);
    return helped && queue.step == 1 ? queue.arrivals : NULL;
}

static void draw_list(const RunView *view, Canvas *canvas, const Run *run, Phrase hour,
                      Queue queue) {
    const Arrival *highlighted = run_view_highlighted(view, canvas, run, queue);
    if (rules_tear_the_list(&run->setup.rules)) {
        halves_draw(view, canvas, run, highlighted);
        halves_draw_note(view, canvas, run);
    } else {
        const Rules *rules = &run->setup.rules;
        const Phrase heading = rules_have_seats(rules)
                                   ? night_date_text(run->setup.terms.night)
                                   : phrase("%s · %s", hour.text, view->name.text);
        list_view_draw(&view->list, canvas,
                       callout_is_on_clip(&view->hud, rules) ? (Phrase){""} : heading, highlighted);
    }
}

// Each is made in the background, and must be there by the time that it is first wanted.
static void order_pictures(Canvas *canvas, const Rules *rules) {
    if (rules->twist.face_down_ms > 0 || rules->night.act_twist == ACT_FACE_DOWN) {
        picture_sprite(canvas, PICTURE_CLIPBOARD_BACK);
    }
    if (rules->night.trick != TRICK_NONE) {
        headliner_order_pictures(canvas, (Trick)rules->night.trick);
    }
    if (rules->night.act_twist == ACT_BLACKOUT) {
        picture_sprite(canvas, PICTURE_BLACKOUT);
    }
}

static void draw_banners(const RunView *view, Canvas *canvas, const Scene *scene, const Run *run) {
    const Rules *rules = &run->setup.rules;
    if (!view->announces_zones || rules_have_seats(rules) || rules_tear_the_list(rules) ||
        offers_take_the_sign_down(rules) || run->state.night.phase > 0) {
        return;
    }
    if (rules->pay.meter_multiplies) {
        notice_draw_zone(canvas, &scene->club, rules);
    }
    notice_draw_streak(canvas, view->hud.streak, view->hud.seconds[SINCE_STREAK]);
}

static Phrase list_heading(const Run *run) {
    return run->state.night.phase > 0 ? phrase("Act %d", run->state.night.phase) : list_name(run);
}

void run_view_draw(const RunView *view, Canvas *canvas, Box box, const Scene *scene, const Run *run,
                   Showing showing) {
    const Phrase hour = list_heading(run);
    const bool has_seats = rules_have_seats(&run->setup.rules);
    const bool torn = rules_tear_the_list(&run->setup.rules);
    const Settings *settings = canvas->settings;
    if (!comfort_moves(canvas)) {
        showing.queue.step = floorf(showing.queue.step);
    }
    showing.queue.drop = torn ? HALVES_QUEUE_DROP : 0;
    showing.queue.pulled = view->pulled;
    showing.queue.rushed = scene_is_rushed(scene);
    const bool cat_at_door = showing.queue.arrivals && showing.queue.step == 1;
    const Placement outside = canvas_enter(canvas, box);
    order_pictures(canvas, &run->setup.rules);
    scene_draw_club(scene, canvas);
    meter_ring_draw(canvas, &run->setup.rules, run->state.meter);
    night_draw_mouse(&view->hud, canvas, run);
    scene_draw_cats(scene, canvas, showing.queue);
    if (showing.list) {
        notice_draw_new_list(canvas, run, hour, view->list.age);
    }
    draw_banners(view, canvas, scene, run);
    if (showing.list) {
        draw_list(view, canvas, run, hour, showing.queue);
    }
    if (view->assisted) {
        draw_assisted_tag(canvas);
    }
    if (view->shows_buttons && showing.list && !torn) {
        draw_buttons(view, canvas);
    }
    scene_draw_bouncer(scene, canvas);
    if (view->shows_buttons && showing.list && torn) {
        halves_draw_answers(view, canvas, run);
    }
    top_strip_draw(&view->hud, canvas, run);
    if (has_seats) {
        draw_room(view, canvas, run, showing);
    }
    if (showing.list) {
        offers_draw(&view->hud, canvas, run, showing.queue);
        chain_draw(&view->hud, canvas, run);
        night_draw(&view->hud, canvas, run, showing.queue);
        presents_draw(&view->hud, canvas, run);
        if (cat_at_door && settings->accessibility.attribute_words) {
            const CatPose pose = queue_pose(canvas, showing.queue, 0, ZONE_1X);
            name_tags_draw(canvas, &pose);
        }
        callout_draw(&view->hud, canvas, &run->setup.rules);
        if (has_seats && showing.queue.tags && !showing.queue.glimpsed) {
            till_board_draw(&view->room, canvas, run);
        }
    }
    canvas_leave(canvas, outside);
}
