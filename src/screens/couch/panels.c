#include "panels.h"

#include "menu.h"
#include "view/couch.h"
#include "view/motion.h"
#include "view/panel.h"
#include "view/side_colours.h"

enum { ROW_HEIGHT = 52, ROW_GAP = 6, INVITATION_HEIGHT = 116, NOTE_HEIGHT = 56 };

Box panel_box(int side) {
    return box_column(sheet_body_under_lead(), side, PLAYERS_MAX, 14);
}

static Box inside_of(int side) {
    return box_inset(panel_box(side), 16, 12);
}

// They keep to the foot of the panel.
Box seat_row_box(const Sofa *sofa, int side, SeatRow row) {
    Box rest = inside_of(side);
    for (SeatRow below = row + 1; below < ROW_COUNT; below++) {
        cut_bottom(&rest, sofa_has_row(sofa, below) ? ROW_HEIGHT + ROW_GAP : 0);
    }
    return cut_bottom(&rest, ROW_HEIGHT);
}

Box seat_arrow_box(const Sofa *sofa, int side, SeatRow row, int step) {
    Box box = seat_row_box(sofa, side, row);
    return step < 0 ? cut_left(&box, box.h) : cut_right(&box, box.h);
}

// The weakest is at the bottom.
Box rung_box(const Sofa *sofa, int rival) {
    Box rest = inside_of(1);
    cut_top(&rest, INVITATION_HEIGHT + 34);
    return box_row(rest, sofa->data->rivals.count - 1 - rival, sofa->data->rivals.count, 4);
}

static void draw_invitation(Canvas *canvas, Box box, const Sides *sides, int side) {
    const HalfKeys *halves = &canvas->settings->controls.halves;
    const Grip other = sides->of[1 - side];
    const Half half = other.kind == GRIP_HALF ? (Half)(1 - other.half) : (Half)side;
    const int key = half_button_key(halves, half, BUTTON_CONFIRM);
    const Device pad = canvas->device == DEVICE_KEYBOARD ? DEVICE_XBOX : canvas->device;
    label_put(canvas, &box, text_centred(TEXT_LARGE, side_colour(side)),
              side == 0 ? phrase("Press to join") : phrase("A friend? Press to join"));
    const Box ways[] = {box_column(box, 0, 2, 0), box_column(box, 1, 2, 0)};
    const float hop = -4 * bounce(canvas->beats);
    control_draw(
        canvas,
        (Point){box_centre(ways[0]).x - control_width(canvas, pad, PAD_A) / 2, box.y + 22 + hop},
        pad, PAD_A);
    control_draw(canvas,
                 (Point){box_centre(ways[1]).x - control_width(canvas, DEVICE_KEYBOARD, key) / 2,
                         box.y + 22 + hop},
                 DEVICE_KEYBOARD, key);
    for (int way = 0; way < COUNT_OF(ways); way++) {
        label_draw(canvas, (Box){ways[way].x, box.y + 40, ways[way].w, 30},
                   text_plain(TEXT_SMALL, WHITE, ALIGN_CENTRE),
                   grip_name((Grip){way == 0 ? GRIP_PAD : GRIP_HALF, .half = half}));
    }
}

static void draw_rung(const Sofa *sofa, Canvas *canvas, int index) {
    const Rival *rival = &sofa->data->rivals.items[index];
    const bool open = sofa_rival_is_open(sofa, index);
    const bool chosen = sofa->seats[0].taken && index == sofa->rival;
    Box rest = rung_box(sofa, index);
    panel_draw(canvas, rest, (PanelStyle){14, chosen ? VIOLET : NIGHT, AMBER, chosen ? 3 : 0});
    cat_draw_portrait(canvas, rival->cat,
                      sofa_has_beaten(sofa, index) ? FACE_OUTRAGED
                      : open                       ? FACE_SMUG
                                                   : FACE_BLINK,
                      box_around(box_centre(cut_left(&rest, 72)), rest.h, rest.h));
    const Point mark = box_centre(cut_right(&rest, 44));
    if (!open || sofa_has_beaten(sofa, index)) {
        picture_draw_posed(canvas, open ? PICTURE_STAR : PICTURE_LOCK, mark,
                           (Pose){.scale = open ? 1 : 0.7f});
    }
    label_draw(canvas, box_row(rest, 0, 2, -6), text_left(TEXT_SMALL, open ? WHITE : LILAC),
               phrase("%s", asset_text(rival->name)));
    label_draw(canvas, box_row(rest, 1, 2, -6), text_plain(TEXT_CRAMPED, LILAC, ALIGN_LEFT),
               open ? phrase("%s", asset_text(rival->boast)) : phrase("Beat the cat below first."));
}

static void draw_house_cats(const Sofa *sofa, Canvas *canvas, const Sides *sides) {
    Box rest = inside_of(1);
    draw_invitation(canvas, cut_top(&rest, INVITATION_HEIGHT), sides, 1);
    label_draw(canvas, cut_top(&rest, 32), text_centred(TEXT_SMALL, LILAC),
               sofa->mode->has_two_doors ? phrase("or climb the ladder of house cats")
                                         : phrase("or take a house cat as your partner"));
    for (int rival = 0; rival < sofa->data->rivals.count; rival++) {
        draw_rung(sofa, canvas, rival);
    }
}

static Phrase row_text(const Sofa *sofa, int side, SeatRow row) {
    const Seat *seat = &sofa->seats[side];
    const Player other = sofa_player(sofa, 1);
    const Player own = sofa_player(sofa, side);
    switch (row) {
    case ROW_WHO:
        return seat->wants_new ? phrase("Make a profile") : player_name(&own, side);
    case ROW_HANDICAP:
        return seat->handicap == 0 ? phrase("No handicap") : phrase("Handicap +%d", seat->handicap);
    case ROW_RIVAL:
        return sofa->mode->has_two_doors ? phrase("Against %s", player_name(&other, 1).text)
                                         : phrase("With %s", player_name(&other, 1).text);
    default:
        if (!sofa_is_full(sofa)) {
            return sofa_rival_is_open(sofa, sofa->rival) ? phrase("Play") : phrase("Not open yet");
        }
        return seat->ready ? phrase("Ready, and waiting") : phrase("I'm ready");
    }
}

static Phrase note_text(const Sofa *sofa, int side) {
    const Seat *seat = &sofa->seats[side];
    const int suggested = sofa_suggested_handicap(sofa, side);
    const int rings_from =
        game_data_rules(sofa->data, sofa->mode, DIFFICULTY_NORMAL)->handicap.rings_from;
    const Rivalry tally = sofa_tally(sofa);
    if (seat->row == ROW_WHO) {
        return seat->wants_new ? phrase("A profile keeps your awards and your wins.")
                               : phrase("Left and right pick a profile, or a guest.");
    }
    if (!sofa->mode->has_two_doors) {
        return side == 0 ? phrase("You begin with the VIP half.")
                         : phrase("You begin with the NOT ALLOWED half.");
    }
    if (seat->row != ROW_HANDICAP) {
        return phrase("Between you so far: %d won, %d lost.", tally.wins[side],
                      tally.wins[1 - side]);
    }
    if (suggested > seat->handicap) {
        return phrase("A handicap helps you. For an even match, try +%d.", suggested);
    }
    return rings_from > 0 && seat->handicap >= rings_from
               ? phrase("All the help there is: matching rows are ringed too.")
               : phrase(
                     "Each step helps you: a slower drain, quicker whistles and shorter stumbles.");
}

static void draw_row(const Sofa *sofa, Canvas *canvas, int side, SeatRow row) {
    const Seat *seat = &sofa->seats[side];
    const Box box = seat_row_box(sofa, side, row);
    const bool on = seat->row == row;
    if (row == ROW_READY) {
        button_draw(canvas, box_inset(box, 0, 2),
                    (ButtonLook){on ? GREEN : VIOLET, WHITE, on ? BUTTON_CONFIRM : 0, seat->ready},
                    row_text(sofa, side, row));
        return;
    }
    Box words = box_inset(box, box.h, 0);
    panel_draw(canvas, box, (PanelStyle){PILL, on ? VIOLET : NIGHT, GOLD, on ? 3 : 0});
    if (on) {
        const Box prompt = cut_right(&words, prompt_width(canvas, BUTTON_CONFIRM) + 4);
        prompt_draw(canvas, (Point){prompt.x, box_centre(prompt).y}, BUTTON_CONFIRM);
    }
    label_draw(canvas, words, text_centred(TEXT_BODY, on ? GOLD : WHITE),
               row_text(sofa, side, row));
    arrow_draw(canvas, box_grown(seat_arrow_box(sofa, side, row, -1), -8), PICTURE_ARROW_LEFT,
               NIGHT);
    arrow_draw(canvas, box_grown(seat_arrow_box(sofa, side, row, 1), -8), PICTURE_ARROW_RIGHT,
               NIGHT);
}

static void draw_keys(Canvas *canvas, Box box) {
    static const Button buttons[] = {BUTTON_TURN_AWAY, BUTTON_CATCH, BUTTON_HAPPY_HOUR,
                                     BUTTON_LET_IN};
    Point left = {box.x, box_centre(box).y};
    for (int i = 0;
         i < COUNT_OF(buttons) && left.x + prompt_width(canvas, buttons[i]) < box.x + box.w; i++) {
        left.x += prompt_draw(canvas, left, buttons[i]) + 6;
    }
}

static void draw_seat(const Sofa *sofa, Canvas *canvas, int side) {
    const Player player = sofa_player(sofa, side);
    Box rest = inside_of(side);
    rest.h = seat_row_box(sofa, side, ROW_WHO).y - rest.y;
    prose_draw(canvas, cut_bottom(&rest, NOTE_HEIGHT), text_plain(TEXT_SMALL, LILAC, ALIGN_CENTRE),
               note_text(sofa, side));
    const Point middle = point_moved(box_centre(cut_left(&rest, 170)), 0,
                                     sofa->seats[side].ready ? -8 * bounce(canvas->beats) : 0);
    player_draw_face(canvas, &player, sofa->seats[side].ready ? FACE_JOY : FACE_HOPEFUL,
                     box_around(middle, 156, 156));
    Box words = box_around(box_centre(rest), rest.w, 130);
    label_put(canvas, &words, text_left(TEXT_LARGE, side_colour(side)), player_name(&player, side));
    label_put(canvas, &words, text_plain(TEXT_SMALL, WHITE, ALIGN_LEFT), grip_name(canvas->grip));
    draw_keys(canvas, words);
    for (SeatRow row = 0; row < ROW_COUNT; row++) {
        if (sofa_has_row(sofa, row)) {
            draw_row(sofa, canvas, side, row);
        }
    }
}

static void draw_empty_seat(const Sofa *sofa, Canvas *canvas, const Sides *sides) {
    const AttributeSet face = profile_face(save_queue_profile(sofa->saves), &sofa->data->faces);
    Box rest = inside_of(0);
    draw_invitation(canvas, cut_top(&rest, INVITATION_HEIGHT), sides, 0);
    const CatPose pose =
        cat_idle(canvas, face, point_moved(box_foot(rest), 0, -14), 0.62f, FACE_HOPEFUL);
    cat_draw(canvas, &pose);
}

void panels_draw(const Sofa *sofa, Canvas *canvas, const Sides *sides) {
    for (int side = 0; side < PLAYERS_MAX; side++) {
        const bool taken = sofa->seats[side].taken;
        panel_draw(canvas, panel_box(side),
                   (PanelStyle){22, PLUM, side_colour(side), taken ? 4 : 0});
        canvas->grip = sides->of[side];
        if (taken) {
            draw_seat(sofa, canvas, side);
        } else if (side == 0) {
            draw_empty_seat(sofa, canvas, sides);
        } else {
            draw_house_cats(sofa, canvas, sides);
        }
    }
    canvas->grip = (Grip){0};
}
