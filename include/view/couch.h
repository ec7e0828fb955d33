// The two who are playing, for the views that show them.
#pragma once

#include "playthrough/setup.h"
#include "view/text.h"

// Both are borrowed.
typedef struct {
    const Player *players; // PLAYERS_MAX of them
    const Sides *sides;
} Couch;

// A name that the game made up is stored in English, and translated here.
Phrase name_shown(const char *name);

// One who has no name is called after their side, or their bot.
Phrase player_name(const Player *player, int side);

// A paw stands for a player who has no face.
void player_draw_face(Canvas *canvas, const Player *player, Face face, Box box);
