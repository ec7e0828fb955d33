#include "parts.h"

#include "../hud/parts.h"
#include "playthrough/ranking.h"
#include "view/comfort.h"
#include "view/layout.h"
#include "view/notices.h"
#include "view/panel.h"
#include "view/side_colours.h"
#include "view/widgets.h"

static const Box patience_gauge = {384, 282, 20, 148}; // between the words on the cat
static const Box queue_tray = {380, 648, 244, 70};
static const float pressed_seconds = 0.12f;

void duel_view_start(DuelView *view, const Playthrough *playthrough, const RunView *model,
                     const Banter *banter) {
    view->ended_age = 0;
    for (int side = 0; side < DOORS_MAX; side++) {
        const Run *run = &playthrough->doors[side];
        DoorView *door = &view->doors[side];
        door->run = run_view_start(run, model->name);
        door->run.couch = model->couch;
        door->run.shows_buttons = model->shows_buttons;
        scene_start(&door->scene, banter, run_zone(run), run->setup.seed + 2 * (uint64_t)side);
    }
}

void duel_view_hear(DuelView *view, const Run *run, const Event *event) {
    DoorView *door = &view->doors[run->setup.player - 1];
    scene_hear(&door->scene, run, event);
    run_view_hear(&door->run, run, event);
    if (event->kind == EVENT_WHISTLE && event->whistle.gained > 0) {
        sparks_burst(&door->scene.sparks, PICTURE_HEART, ALCOVE, event->whistle.gained, 150);
    } else if (event->kind == EVENT_END && run->state.ending == ENDING_OUTLASTED) {
        sparks_fire_confetti(&door->scene.sparks, DOOR_SPOT, 90);
    }
}

void duel_view_update(DuelView *view, const Playthrough *playthrough, float seconds) {
    view->ended_age += playthrough->phase == PHASE_PLAYING ? 0 : seconds;
    for (int side = 0; side < DOORS_MAX; side++) {
        const Run *run = &playthrough->doors[side];
        DoorView *door = &view->doors[side];
        door->scene.wanted_zone = run_zone(run);
        door->scene.blackout = run_is_dark(&run->setup.rules, &run->state);
        scene_update(&door->scene, seconds);
        run_view_update(&door->run, run, seconds);
    }
}

static DuelDoor door_at(const DuelView *view, const Playthrough *playthrough, int side) {
    return (DuelDoor){&view->doors[side].run, &playthrough->doors[side], &playthrough->match, side};
}

// From the middle of the window to that side's edge.
static Placement enter_door(Canvas *canvas, DuelDoor door) {
    canvas->grip = door.view->couch.sides->of[door.side];
    return canvas_pan(canvas, box_column(canvas_window(canvas), door.side, DOORS_MAX, 0),
                      duel_door_shift(door.side));
}

static void leave_door(Canvas *canvas, Placement outside) {
    canvas->grip = (Grip){0};
    canvas_leave(canvas, outside);
}

static void draw_call_buttons(DuelDoor door, Canvas *canvas) {
    const Hud *hud = &door.view->hud;
    const Action pressed =
        hud->seconds[SINCE_CALL] < pressed_seconds ? hud->call.action : ACTION_NONE;
    button_draw(canvas, DUEL_REFUSE_BUTTON,
                (ButtonLook){RED, WHITE, BUTTON_TURN_AWAY, pressed == ACTION_REFUSE}, phrase("No"));
    button_draw(canvas, DUEL_ADMIT_BUTTON,
                (ButtonLook){GREEN, WHITE, BUTTON_LET_IN, pressed == ACTION_ADMIT}, phrase("In"));
}

static void draw_door(DuelDoor door, const Scene *scene, Canvas *canvas, Queue queue) {
    const Run *run = door.run;
    const Rules *rules = &run->setup.rules;
    const Phrase hour = phrase("%s", hour_shown(run->state.list_changes).text);
    queue.step = comfort_moves(canvas) ? queue.step : floorf(queue.step);
    queue.step = run->state.ending != ENDING_NONE && queue.step < 1 ? 0 : queue.step;
    queue.cramped = true;
    picture_sprite(canvas, PICTURE_BLACKOUT); // has it made before any trouble lands
    scene_draw_club(scene, canvas);
    panel_draw(canvas, queue_tray, (PanelStyle){16, scene->blackout ? NIGHT : VIOLET, INK, 3});
    scene_draw_cats(scene, canvas, queue);
    notice_draw_new_list(canvas, run, hour, door.view->list.age);
    list_view_draw(&door.view->list, canvas,
                   phrase("%s · Round %d", hour.text,
                          door.match->round_count + (run->state.ending == ENDING_NONE)),
                   run_view_highlighted(door.view, canvas, run, queue));
    if (duel_is_prompted(door)) {
        draw_call_buttons(door, canvas);
    }
    if (run_patience_ms(rules, &run->state) > 0) {
        patience_draw(canvas, run, patience_gauge);
    }
    if (queue.arrivals && queue.step == 1 && canvas->settings->accessibility.attribute_words) {
        const CatPose pose = queue_pose(canvas, queue, 0, ZONE_1X);
        name_tags_draw(canvas, &pose);
    }
    rack_draw(door, canvas);
    door_strip_draw(door, canvas);
    trouble_draw(door, canvas);
    callout_draw_brief(&door.view->hud, canvas, rules);
}

static void draw_divider(Canvas *canvas) {
    const Box window = canvas_window(canvas);
    canvas_fill(canvas, (Box){STAGE_WIDTH / 2.0f - 6, window.y, 12, window.h}, INK, 1);
    for (int side = 0; side < DOORS_MAX; side++) {
        canvas_fill(canvas, (Box){STAGE_WIDTH / 2.0f - 4 + 5 * (float)side, window.y, 3, window.h},
                    side_colour(side), 1);
    }
}

void duel_view_draw(const DuelView *view, Canvas *canvas, Box box, const Playthrough *playthrough,
                    Showing showing) {
    const Placement window = canvas_enter(canvas, box);
    for (int side = 0; side < DOORS_MAX; side++) {
        const DuelDoor door = door_at(view, playthrough, side);
        const Placement outside = enter_door(canvas, door);
        draw_door(door, &view->doors[side].scene, canvas,
                  side == 0 ? showing.queue : showing.second_queue);
        if (door.run->state.ending != ENDING_NONE) {
            notice_draw_closing(canvas, door.run->state.ending, view->ended_age);
        }
        leave_door(canvas, outside);
    }
    draw_divider(canvas);
    for (int side = 0; side < DOORS_MAX; side++) {
        trouble_draw_crossing(door_at(view, playthrough, side), canvas);
    }
    canvas_leave(canvas, window);
}

void duel_view_draw_meters(const DuelView *view, Canvas *canvas, const Playthrough *playthrough) {
    for (int side = 0; side < DOORS_MAX; side++) {
        const DuelDoor door = door_at(view, playthrough, side);
        const Placement outside = enter_door(canvas, door);
        door_strip_draw(door, canvas);
        leave_door(canvas, outside);
    }
}

void duel_view_draw_count(const DuelView *view, Canvas *canvas, const Playthrough *playthrough,
                          int number, float age) {
    for (int side = 0; side < DOORS_MAX; side++) {
        const DuelDoor door = door_at(view, playthrough, side);
        const Placement outside = enter_door(canvas, door);
        const bool teaches = playthrough_ticks(playthrough) == 0 && duel_is_prompted(door);
        if (teaches) {
            rack_draw_lesson(door, canvas);
            canvas->shift.y -= 120;
        }
        notice_draw_count(canvas, &door.run->setup.rules, number, age);
        leave_door(canvas, outside);
    }
}
