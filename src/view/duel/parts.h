// What one of two doors has that a single door lacks, a file each.
#pragma once

#include "view/duel_view.h"

// A door, and its player.
typedef struct {
    const RunView *view;
    const Run *run;
    const Match *match;
    int side;
} DuelDoor;

static inline const Player *duel_player(DuelDoor door) {
    return &door.view->couch.players[door.side];
}

static inline bool duel_is_prompted(DuelDoor door) {
    return door.view->shows_buttons && player_is_person(duel_player(door));
}

// The player, their rounds, their score and their meter.
void door_strip_draw(DuelDoor door, Canvas *canvas);

// The three whistles, and what each use of them would do just now.
void rack_draw(DuelDoor door, Canvas *canvas);
void rack_draw_lesson(DuelDoor door, Canvas *canvas);

// The dogs that are on their way, and what became of the last.
void trouble_draw(DuelDoor door, Canvas *canvas);

// Their run from the other door, on the whole stage.
void trouble_draw_crossing(DuelDoor door, Canvas *canvas);
