#include "places.h"

#include <math.h>

enum { CHIP_HEIGHT = 46, CHIP_GAP = 4, SEAT_GAP = 3, ROOMY_COLUMNS = 4, COLUMNS_MAX = 5 };

static const Box staff_row = {10, 98, 342, 66};

static bool opened_with(const Run *run, int place) {
    return card_exists(&run->setup.terms.hand.at[place].card);
}

Box staff_box(int slot) {
    return box_column(staff_row, slot, STAFF_SLOTS, 3);
}

Box favour_box(const Run *run, int place) {
    const float top = opened_with(run, HAND_STAFF) ? 196 : 96;
    const bool second = place > HAND_FAVOURS && opened_with(run, HAND_FAVOURS);
    return (Box){staff_row.x, second ? top + CHIP_HEIGHT + CHIP_GAP : top, staff_row.w,
                 CHIP_HEIGHT};
}

// On the bouncer's lapels.
Box night_rule_box(const Run *run, int place) {
    const bool upper = place == HAND_TWIST && opened_with(run, HAND_SATURDAY);
    return (Box){1008, upper ? 668.0f - CHIP_HEIGHT : 670, 266, CHIP_HEIGHT};
}

static int seat_columns(int seats) {
    return seats <= 2 * ROOMY_COLUMNS ? ROOMY_COLUMNS : COLUMNS_MAX;
}

static int seat_rows(int seats) {
    return (seats + seat_columns(seats) - 1) / seat_columns(seats);
}

RoomCard room_card(const Run *run) {
    const int rows = seat_rows(run->state.seating.room.seats);
    const float seats_height = fminf(60 * (float)rows, 144);
    RoomCard card = {.card = {1014, 94, 260, 130 + seats_height}};
    Box rest = box_inset(card.card, 12, 6);
    card.heading = cut_top(&rest, 30);
    card.figures = cut_top(&rest, 36);
    card.gauge = cut_top(&rest, 20);
    card.outlook = cut_top(&rest, 30);
    card.seats = box_inset(cut_top(&rest, seats_height), -3, 0);
    return card;
}

Box seat_box(const Run *run, int seat) {
    const int seats = run->state.seating.room.seats;
    const int columns = seat_columns(seats);
    return box_column(box_row(room_card(run).seats, seat / columns, seat_rows(seats), SEAT_GAP),
                      seat % columns, columns, SEAT_GAP);
}

Box shut_door_box(const Run *run) {
    const Box card = room_card(run).card;
    return (Box){card.x, card.y + card.h + 4, card.w, 50};
}
