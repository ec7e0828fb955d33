// Where the parts of a RoomView lie. All are clear of the cats and the list.
#pragma once

#include "view/boxes.h"
#include "view/room_view.h"

static const Box STAFF_CARD = {4, 92, 354, 100};
static const Box DOOR_TAG = {460, 614, 200, 68};
static const Box DOOR_BRIBE = {381, 608, 80, 64};
static const Box TILL_BOARD = {10, 298, 342, 74};

Box staff_box(int slot);

// For HAND_TWIST or HAND_SATURDAY.
Box night_rule_box(const Run *run, int place);

// The card over the doorway.
typedef struct {
    Box card;
    Box heading;
    Box figures;
    Box gauge;
    Box outlook;
    Box seats;
} RoomCard;

RoomCard room_card(const Run *run);
Box seat_box(const Run *run, int seat);
