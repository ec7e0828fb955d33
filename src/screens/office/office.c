// The back office, where the player shops and books the next night. No clock runs, and each choice
// is on the disk as it is made.
#include "menu.h"
#include "screens.h"
#include "view/motion.h"
#include "visit.h"

#include <string.h>

// Presses that run on from the landlord's call would otherwise hire whoever is pointed at.
static const float leftover_gap_seconds = 0.4f;
static const float bot_step_seconds = 0.7f;

typedef struct {
    Screen screen;
    LiveGame *game;
    Visit visit;
    float deaf_left; // seconds
    float bot_waited;
    bool bot_has_chosen;
    Choice bot_choice;
} Office;

static void point_at(Visit *visit, Ui *ui, int spot) {
    if (spot != NO_SPOT && spot != visit->focus && visit_allows(visit, &visit->spots.at[spot])) {
        visit->focus = spot;
        visit->focus_age = 0;
        visit->refusal_age = LONG_AGO;
        visit->has_hindsight = false;
        sound_play(ui->sound, CUE_MENU_MOVE, 0);
    }
}

// The last spot with that card, as a favour can be held twice.
static int spot_holding(const Spots *spots, const Card *card) {
    int found = 0;
    for (int i = 0; i < spots->count; i++) {
        const Spot *spot = &spots->at[i];
        found = spot->card && strcmp(spot->card->id.text, card->id.text) == 0 ? i : found;
    }
    return found;
}

static void show_choice(Visit *visit, Ui *ui, Choice choice, Spot spot) {
    spots_lay_out(&visit->spots, visit->playthrough);
    visit->has_hindsight = false;
    visit->fish_age = 0;
    visit->flight.age = LONG_AGO;
    if (choice.kind == CHOICE_BUY) {
        visit->flight = (Flight){spot, spot_holding(&visit->spots, spot.card), 0};
        sparks_burst(&visit->sparks, PICTURE_HEART, box_grown(spot.box, -40), 7, 150);
        sound_play(ui->sound, CUE_BUY, 0);
    } else if (choice.kind == CHOICE_SELL) {
        sparks_burst(&visit->sparks, PICTURE_PUFF, box_grown(spot.box, -40), 6, 90);
        sound_play(ui->sound, CUE_SELL, 0);
    } else {
        visit->ring_age = 0;
        sound_play(ui->sound, CUE_BELL, 0);
    }
}

static void refuse(Visit *visit, Ui *ui) {
    visit->refusal_age = 0;
    sound_play(ui->sound, CUE_DENIED, 0);
}

static const SpotKind choice_spots[CHOICE_KIND_COUNT] = {[CHOICE_NEXT_ROUND] = SPOT_POSTER,
                                                         [CHOICE_BUY] = SPOT_OFFER,
                                                         [CHOICE_SELL] = SPOT_HELD,
                                                         [CHOICE_RING] = SPOT_BELL,
                                                         [CHOICE_RETIRE] = SPOT_POSTER};

static int spot_of(const Visit *visit, Choice choice) {
    return spots_find(&visit->spots, choice_spots[choice.kind], choice.index);
}

static void choose(Office *office, Ui *ui, Choice choice) {
    Visit *visit = &office->visit;
    const Spot spot = visit->spots.at[spot_of(visit, choice)];
    if (!live_game_choose(office->game, choice)) {
        refuse(visit, ui);
    } else if (choice.kind == CHOICE_RETIRE) {
        ui_go(ui, (Route){.to = TO_LAST_WORD});
    } else if (choice.kind == CHOICE_NEXT_ROUND) {
        sound_play(ui->sound, CUE_MENU_CONFIRM, 0);
        ui->curtain = 1;
        ui_go(ui, (Route){TO_CONTINUE, .id = office->game->id});
    } else {
        show_choice(visit, ui, choice, spot);
    }
}

static void buy(Office *office, Ui *ui, const Spot *offer) {
    Visit *visit = &office->visit;
    if (holdings_have_room(&visit_residency(visit)->holdings, offer->card->kind)) {
        choose(office, ui, (Choice){CHOICE_BUY, offer->index});
    } else if (visit_least_shortfall(visit, offer->card) > 0) {
        refuse(visit, ui);
    } else {
        visit_look_back(visit);
        visit->making_room_for = visit->focus;
        point_at(visit, ui,
                 spots_find(&visit->spots, SPOT_HELD,
                            offer->card->kind == CARD_STAFF ? visit->hindsight.in_place_of
                                                            : HAND_FAVOURS));
    }
}

static void stop_making_room(Visit *visit, Ui *ui) {
    const int offer = visit->making_room_for;
    visit->making_room_for = NO_SPOT;
    point_at(visit, ui, offer);
}

// Nothing is sold unless the purchase will go through.
static void swap(Office *office, Ui *ui, const Spot *held) {
    Visit *visit = &office->visit;
    const Spot *offer = &visit->spots.at[visit->making_room_for];
    if (offer->card->price > visit_residency(visit)->holdings.fish + card_resale(held->card)) {
        refuse(visit, ui);
        return;
    }
    choose(office, ui, (Choice){CHOICE_SELL, held->index});
    choose(office, ui, (Choice){CHOICE_BUY, offer->index});
    stop_making_room(visit, ui);
}

static void sell_if_agreed(Ui *ui, void *context, bool yes) {
    Office *office = context;
    if (yes) {
        choose(office, ui, (Choice){CHOICE_SELL, visit_focus(&office->visit)->index});
    }
}

static void ask_before_selling(Office *office, Ui *ui, const Card *card) {
    const bool is_staff = card->kind == CARD_STAFF;
    stack_push(
        &ui->stack,
        question_screen((Question){
            is_staff ? phrase("Let %s go?", asset_text(card->name))
                     : phrase("Sell %s?", asset_text(card->name)),
            card->grows == GROWS_NEVER
                ? phrase("You get %d fish back.", card_resale(card))
                : phrase("You get %d fish back, and all their growth is lost.", card_resale(card)),
            phrase("Keep"), is_staff ? phrase("Let go") : phrase("Sell"), sell_if_agreed, office}));
}

static void act(Office *office, Ui *ui) {
    const Spot *spot = visit_focus(&office->visit);
    if (office->visit.making_room_for != NO_SPOT) {
        swap(office, ui, spot);
    } else if (spot->kind == SPOT_BELL) {
        choose(office, ui, (Choice){CHOICE_RING, 0});
    } else if (spot->kind == SPOT_POSTER) {
        choose(office, ui, (Choice){CHOICE_NEXT_ROUND, spot->index});
    } else if (spot->kind == SPOT_OFFER && spot->card) {
        buy(office, ui, spot);
    } else if (spot->kind == SPOT_HELD && spot->card) {
        ask_before_selling(office, ui, spot->card);
    }
}

static void steer(Visit *visit, Ui *ui, const Input *input) {
    const int plain = spots_find(&visit->spots, SPOT_POSTER, POSTER_PLAIN);
    if (input_pressed(input, BUTTON_AGAIN)) {
        point_at(visit, ui,
                 visit->focus == plain ? spots_find(&visit->spots, SPOT_POSTER, POSTER_TWIST)
                                       : plain);
    } else if (input_pressed_or_held(input, BUTTONS_TO_STEER)) {
        point_at(visit, ui, spots_beside(&visit->spots, visit->focus, input->buttons));
    } else if ((input->kind == INPUT_POINT || input->kind == INPUT_CLICK) &&
               !box_holds(DESK_BUTTON, input->pointer)) {
        point_at(visit, ui, spots_under(&visit->spots, input->pointer));
    }
}

static void take(Screen *screen, Ui *ui, const Input *input) {
    Office *office = (Office *)screen;
    Visit *visit = &office->visit;
    const int focus = visit->focus;
    if (button_used(input, BUTTON_BACK | BUTTON_PAUSE, OFFICE_MENU_BUTTON)) {
        if (visit->making_room_for != NO_SPOT) {
            stop_making_room(visit, ui);
        } else {
            stack_push(&ui->stack, office_menu_screen(office->game));
        }
    } else if (office->game->bot) {
        return;
    } else if (!button_used(input, BUTTON_CONFIRM, DESK_BUTTON) &&
               !button_used(input, 0, visit_focus(visit)->box)) {
        steer(visit, ui, input);
        office->deaf_left = visit->focus == focus ? office->deaf_left : 0;
    } else if (office->deaf_left > 0) {
        office->deaf_left = leftover_gap_seconds;
    } else {
        act(office, ui);
    }
}

// It points first, so that an onlooker can follow.
static void let_the_bot_shop(Office *office, Ui *ui, float seconds) {
    office->bot_waited += seconds;
    if (office->bot_waited < bot_step_seconds) {
        return;
    }
    office->bot_waited = 0;
    office->bot_has_chosen = !office->bot_has_chosen;
    if (office->bot_has_chosen) {
        office->bot_choice = runner_bot_choice(&office->game->display.runner);
        point_at(&office->visit, ui, spot_of(&office->visit, office->bot_choice));
    } else {
        choose(office, ui, office->bot_choice);
    }
}

static void update(Screen *screen, Ui *ui, Elapsed elapsed) {
    Office *office = (Office *)screen;
    Visit *visit = &office->visit;
    if (ui->curtain < 1) {
        office->deaf_left -= elapsed.seconds;
        visit_update(visit, elapsed.seconds);
    }
    if (office->game->bot) {
        let_the_bot_shop(office, ui, elapsed.seconds);
    }
    if (visit->playthrough->phase == PHASE_CHOOSING) {
        visit_look_back(visit);
    }
}

static void draw(Screen *screen, Ui *ui) {
    ui->warning_at = (Point){560, 96}; // on the wall, as the desk has the corner
    const Visit *visit = &((Office *)screen)->visit;
    room_draw_sofa(visit, ui->canvas);
    board_draw(visit, ui->canvas);
    room_draw_shop(visit, ui->canvas);
    ledger_draw(visit, ui->canvas);
    if (screen->on_top) {
        desk_draw(visit, ui->canvas);
    }
}

static void play_music(Screen *screen, Ui *ui) {
    (void)screen;
    sound_set_paused(ui->sound, false);
    sound_set_zone(ui->sound, ZONE_2X);
    sound_play_tune(ui->sound, TUNE_OFFICE);
}

Screen *office_screen(LiveGame *game) {
    static const ScreenKind kind = {"office",     .take = take,        .update = update,
                                    .draw = draw, .takes_scene = true, .return_to = play_music};
    Office *office = screen_new(&kind, sizeof *office);
    office->game = game;
    office->deaf_left = leftover_gap_seconds;
    visit_start(&office->visit, live_game_playthrough(game));
    office->visit.focus = spots_find(&office->visit.spots, SPOT_OFFER, OFFER_STAFF);
    visit_look_back(&office->visit);
    game->ui->curtain = 1;
    play_music(&office->screen, game->ui);
    return &office->screen;
}
