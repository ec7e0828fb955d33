// What a press, a click or a fling means to the run that is shown.
#include "screens/run_display.h"

#include "view/layout.h"
#include "view/thumb_pads.h"

int run_display_player_of(const RunDisplay *display, const Input *input) {
    const bool first_is_a_person = player_is_person(&display->runner.playthrough.setup.players[0]);
    if (!sides_exist(&display->ui->sides)) {
        return first_is_a_person ? 0 : 1;
    }
    // Two can share a touch screen, with a half each.
    return input->touch ? input->pointer.x > STAGE_WIDTH / 2.0f : input->player;
}

static Action action_clicked_by_one_of_two(const RunDisplay *display, int player, Point pointer) {
    const Point at_door = point_moved(pointer, -duel_door_shift(player), 0);
    if (!run_display_has_two_doors(display)) {
        return box_holds(answer_button(player, true), pointer)    ? ACTION_ADMIT
               : box_holds(answer_button(player, false), pointer) ? ACTION_REFUSE
                                                                  : ACTION_NONE;
    }
    return box_holds(DUEL_ADMIT_BUTTON, at_door)    ? ACTION_ADMIT
           : box_holds(DUEL_REFUSE_BUTTON, at_door) ? ACTION_REFUSE
           : box_holds(DUEL_BLOW_BUTTON, at_door)   ? ACTION_BLOW
           : box_holds(DUEL_SPEND_BUTTON, at_door)  ? ACTION_SPEND
                                                    : ACTION_NONE;
}

static Action action_clicked(const RunDisplay *display, Point pointer) {
    const Run *run = run_display_run(display);
    const Seating *seating = &run->state.seating;
    const Rules *rules = &run->setup.rules;
    const struct {
        bool shown;
        Box box;
        Action action;
    } targets[] = {
        {true, ADMIT_BUTTON, ACTION_ADMIT},
        {true, REFUSE_BUTTON, ACTION_REFUSE},
        {rules->tips.every > 0, TIP_AIR, ACTION_CATCH},
        {run_face_up_ms(rules, &run->state) > 0, PAPER_SHEET, ACTION_CATCH},
        {run->state.night.mouse == MOUSE_PEEKING, toy_mouse_box(rules), ACTION_CATCH},
        {happy_hour_on_offer(rules, &run->state), happy_hour_box(), ACTION_HAPPY_HOUR},
        {seating_can_call_favour(seating, HAND_FAVOURS), favour_box(run, HAND_FAVOURS),
         ACTION_FIRST_FAVOUR},
        {seating_can_call_favour(seating, HAND_FAVOURS + 1), favour_box(run, HAND_FAVOURS + 1),
         ACTION_SECOND_FAVOUR},
        {display->view.room.rent_met, shut_door_box(run), ACTION_SHUT_DOOR},
    };
    for (int i = 0; i < COUNT_OF(targets); i++) {
        if (targets[i].shown && box_holds(targets[i].box, pointer)) {
            return targets[i].action;
        }
    }
    return ACTION_NONE;
}

static Action action_pressed(const Rules *rules, const Input *input) {
    const bool has_seats = rules_have_seats(rules);
    const struct {
        Buttons button;
        Action action;
    } presses[] = {{BUTTON_LET_IN, ACTION_ADMIT},
                   {rules_have_whistles(rules) ? BUTTON_CATCH : 0U, ACTION_BLOW},
                   {rules_have_whistles(rules) ? BUTTON_HAPPY_HOUR : 0U, ACTION_SPEND},
                   {BUTTON_TURN_AWAY, ACTION_REFUSE},
                   {BUTTON_CATCH, has_seats ? ACTION_FIRST_FAVOUR : ACTION_CATCH},
                   {BUTTON_HAPPY_HOUR, has_seats ? ACTION_SECOND_FAVOUR : ACTION_HAPPY_HOUR},
                   {BUTTON_SHUT_DOOR, has_seats ? ACTION_SHUT_DOOR : ACTION_NONE}};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        if (input_pressed(input, presses[i].button)) {
            return presses[i].action;
        }
    }
    return ACTION_NONE;
}

// The call is made as soon as the cat has been dragged far enough, without waiting to let go.
static Action action_flung(RunDisplay *display, const Input *input) {
    enum { FAR_ENOUGH = 60 };
    if (input->kind == INPUT_CLICK) {
        display->holds_cat = !input->buttons && box_holds(ALCOVE, input->pointer);
        display->held_from = input->pointer.x;
    }
    if (input->kind == INPUT_POINT && display->holds_cat) {
        display->view.pulled = input->pointer.x - display->held_from;
    }
    const float pulled = display->view.pulled;
    if (input->kind == INPUT_RELEASE || input->buttons || fabsf(pulled) >= FAR_ENOUGH) {
        display->holds_cat = false;
        display->view.pulled = 0;
    }
    return fabsf(pulled) < FAR_ENOUGH ? ACTION_NONE : pulled > 0 ? ACTION_ADMIT : ACTION_REFUSE;
}

static Action action_thumbed(const Ui *ui, const Input *input) {
    if (input->kind != INPUT_CLICK || !input->touch || sides_exist(&ui->sides)) {
        return ACTION_NONE;
    }
    return box_holds(thumb_pad_reach(ui->canvas, true), input->pointer)    ? ACTION_ADMIT
           : box_holds(thumb_pad_reach(ui->canvas, false), input->pointer) ? ACTION_REFUSE
                                                                           : ACTION_NONE;
}

// A click can be a button as well, and then what it lands on comes first.
Action run_display_action_of(RunDisplay *display, const Input *input) {
    const int player = run_display_player_of(display, input);
    Action clicked = ACTION_NONE;
    if (player == NOBODY) {
        return ACTION_NONE;
    }
    if (display->runner.playthrough.setup.player_count == 1) {
        const Action flung = action_flung(display, input);
        clicked = input->kind == INPUT_CLICK ? action_clicked(display, input->pointer) : flung;
    } else if (input->kind == INPUT_CLICK) {
        clicked = action_clicked_by_one_of_two(display, player, input->pointer);
    }
    clicked = clicked != ACTION_NONE ? clicked : action_thumbed(display->ui, input);
    return clicked != ACTION_NONE ? clicked
                                  : action_pressed(&run_display_run(display)->setup.rules, input);
}
