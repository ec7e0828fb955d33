// The way into a game for two: each device takes a side, and works that side's panel alone.
#include "menu.h"
#include "panels.h"
#include "screens.h"

typedef struct {
    Screen screen;
    Sofa sofa;
    SaveQueue *saves;
    Plan plan;          // with whoever played last, if they came from a game
    int64_t made;       // a profile, or NO_PROFILE
    bool opened_seated; // by the device that opened it, which then leaves with one press
    int maker;          // the side that went to make it
} Joining;

static void swap_sides(Joining *joining, Sides *sides) {
    Seat *seats = joining->sofa.seats;
    const Seat seat = seats[0];
    seats[0] = seats[1];
    seats[1] = seat;
    *sides = (Sides){{sides->of[1], sides->of[0]}};
}

// Makes the seats agree with the sides. One who is alone sits first, and two on a keyboard sit as
// their keys lie.
static void follow_sides(Joining *joining, Sides *sides) {
    Sofa *sofa = &joining->sofa;
    const bool crossed = sides->of[0].kind == GRIP_HALF && sides->of[1].kind == GRIP_HALF &&
                         sides->of[0].half == HALF_RIGHT;
    if (crossed || (!grip_is_held(sides->of[0]) && grip_is_held(sides->of[1]))) {
        swap_sides(joining, sides);
    }
    for (int side = 0; side < PLAYERS_MAX; side++) {
        if (!grip_is_held(sides->of[side]) && sofa->seats[side].taken) {
            sofa->seats[side] = (Seat){0};
            sofa->seats[1 - side].ready = false;
        }
    }
    for (int side = 0; side < PLAYERS_MAX; side++) {
        if (grip_is_held(sides->of[side]) && !sofa->seats[side].taken) {
            sofa_sit(sofa, side, &joining->plan.players[side]);
        }
    }
}

static void get_ready(Joining *joining, Ui *ui, int side) {
    Sofa *sofa = &joining->sofa;
    if (!sofa_is_full(sofa) && !sofa_rival_is_open(sofa, sofa->rival)) {
        sound_play(ui->sound, CUE_DENIED, 0);
        return;
    }
    sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    sofa->seats[side].ready = sofa_is_full(sofa) && !sofa->seats[side].ready;
    if (!sofa_is_full(sofa) || (sofa->seats[0].ready && sofa->seats[1].ready)) {
        ui_go(ui, (Route){TO_START, .plan = {sofa->mode, .players = {sofa_player(sofa, 0),
                                                                     sofa_player(sofa, 1)}}});
        sofa->seats[0].ready = sofa->seats[1].ready =
            false; // in case they are asked something, and come back
    }
}

static void confirm(Joining *joining, Ui *ui, int side) {
    Sofa *sofa = &joining->sofa;
    const Seat *seat = &sofa->seats[side];
    if (seat->row == ROW_READY) {
        get_ready(joining, ui, side);
        return;
    }
    sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
    if (seat->row == ROW_WHO && seat->wants_new) {
        joining->maker = side;
        stack_push(&ui->stack, profile_editor_screen(ui, sofa->data, joining->saves, NO_PROFILE,
                                                     &joining->made));
    } else {
        sofa_move(sofa, side, 1);
    }
}

static void take_press(Joining *joining, Ui *ui, const Input *input) {
    Sofa *sofa = &joining->sofa;
    const int side = input->player;
    if (input_pressed(input, BUTTON_CONFIRM)) {
        confirm(joining, ui, side);
    } else if (!sofa->seats[side].ready) {
        sofa_move(sofa, side, step_taken(ui, input, BUTTON_UP, BUTTON_DOWN));
        sofa_change(sofa, side, sofa->seats[side].row,
                    step_taken(ui, input, BUTTON_LEFT, BUTTON_RIGHT));
    }
}

static void click_seat(Joining *joining, Ui *ui, const Input *input, int side) {
    Sofa *sofa = &joining->sofa;
    for (SeatRow row = 0; row < ROW_COUNT; row++) {
        if (sofa_has_row(sofa, row) && points_at(input, seat_row_box(sofa, side, row))) {
            const int step = points_at(input, seat_arrow_box(sofa, side, row, 1)) -
                             points_at(input, seat_arrow_box(sofa, side, row, -1));
            sofa->seats[side].row = row;
            if (step != 0 && row != ROW_READY) {
                sound_play(ui->sound, CUE_MENU_MOVE, 0);
                sofa_change(sofa, side, row, step);
            } else {
                confirm(joining, ui, side);
            }
        }
    }
}

// The mouse can work either panel, and gives an empty one a half of the keyboard.
static void take_click(Joining *joining, Ui *ui, const Input *input) {
    Sofa *sofa = &joining->sofa;
    const int side = points_at(input, panel_box(1));
    const Grip other = ui->sides.of[1 - side];
    for (int rival = 0; !sofa_is_full(sofa) && rival < sofa->data->rivals.count; rival++) {
        if (points_at(input, rung_box(sofa, rival))) {
            sofa->rival = rival;
            return;
        }
    }
    if (sofa->seats[side].taken) {
        click_seat(joining, ui, input, side);
    } else if (points_at(input, panel_box(side))) {
        ui->sides.of[side] =
            SIDES_ON_KEYBOARD.of[other.kind == GRIP_HALF ? 1 - (int)other.half : side];
    }
}

// It gives up the device's side, if that has one, and otherwise leaves.
static void go_back(const Joining *joining, Ui *ui, const Input *input) {
    const bool leaves_a_side = (!joining->opened_seated || sofa_is_full(&joining->sofa)) &&
                               input->kind != INPUT_CLICK &&
                               sides_on(&ui->sides, input->pad) != NOBODY;
    sound_play(ui->sound, CUE_MENU_BACK, 0);
    while (leaves_a_side && sides_on(&ui->sides, input->pad) != NOBODY) {
        sides_leave(&ui->sides, sides_on(&ui->sides, input->pad));
    }
    if (!leaves_a_side) {
        ui->sides = (Sides){0};
        stack_pop(&ui->stack);
    }
}

static const UnfinishedGame *game_under_way(const Joining *joining) {
    const UnfinishedGames *games = &joining->saves->games;
    for (int i = 0; i < games->count; i++) {
        if (games->items[i].mode == joining->sofa.mode) {
            return &games->items[i];
        }
    }
    return NULL;
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Joining *joining = (Joining *)screen;
    const UnfinishedGame *game = game_under_way(joining);
    follow_sides(joining, &ui->sides);
    if (button_used(input, BUTTON_BACK, sheet_slot(SLOT_BACK))) {
        go_back(joining, ui, input);
        return;
    }
    if (game && sheet_extra_used(ui, input, BUTTON_AGAIN)) {
        ui_go(ui, (Route){TO_CONTINUE, .id = game->id});
    } else if (input->kind == INPUT_CLICK) {
        take_click(joining, ui, input);
    } else if (input->player != NOBODY && joining->sofa.seats[input->player].taken) {
        take_press(joining, ui, input);
    } else if (sides_take(&ui->sides, &ui->settings->controls.halves, input) != NOBODY) {
        sound_play(ui->sound, CUE_MEOW_GLAD, input->pad + input->control);
    }
    follow_sides(joining, &ui->sides);
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Joining *joining = (Joining *)screen;
    Seat *seat = &joining->sofa.seats[joining->maker];
    (void)elapsed;
    if (joining->made != NO_PROFILE && seat->taken) {
        seat->profile = joining->made;
        seat->wants_new = false;
    }
    joining->made = NO_PROFILE;
    follow_sides(joining, &ui->sides);
}

static void draw(Screen *screen, Ui *ui) {
    const Joining *joining = (Joining *)screen;
    const Mode *mode = joining->sofa.mode;
    sheet_begin(ui, screen, phrase("%s", translated(mode->name)), (Phrase){""});
    sheet_lead_draw(
        ui->canvas,
        mode->has_two_doors
            ? phrase("Two doors, one queue, and dogs to set on each other. Best of three.")
            : phrase("One door, and half the list each. A cat gets in only on two yeses."));
    panels_draw(&joining->sofa, ui->canvas, &ui->sides);
    if (game_under_way(joining) && screen->on_top) {
        sheet_extra_draw(ui->canvas, BUTTON_AGAIN, phrase("Continue the last one"));
    }
}

Screen *couch_screen(Ui *ui, const GameData *data, SaveQueue *saves, Plan plan) {
    static const ScreenKind kind = {"couch", .take = take, .update = update, .draw = draw,
                                    .is_sheet = true};
    Joining *joining = screen_new(&kind, sizeof *joining);
    *joining = (Joining){
        joining->screen, {data, saves, .mode = plan.mode}, saves, plan, .made = NO_PROFILE};
    ui->sides = sides_exist(&ui->sides) ? ui->sides : SIDES_WANTED;
    follow_sides(joining, &ui->sides);
    joining->opened_seated = joining->sofa.seats[0].taken && plan.players[0].name[0] == '\0';
    joining->sofa.seats[0].row = joining->opened_seated ? ROW_READY : ROW_WHO;
    joining->sofa.rival = sofa_next_rival(&joining->sofa);
    return &joining->screen;
}
