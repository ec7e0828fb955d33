// The small ways that the menus show the Residency's cards and its landlord.
#pragma once

#include "playthrough/ranking.h"
#include "view/flow.h"

// The tint of a card that the player has yet to meet or open.
enum { SILHOUETTE = 0x06030c };

// Its picture at the left, and its name over its sentence. A tall box has all of them larger.
void card_summary_draw(Canvas *canvas, Box box, const Card *card);

// An id that is not in the deck, such as that of a player's own card, gives a stand-in.
Card staff_card(const Deck *deck, CardId id);

// Side by side, with a place for each of the staff that it could have had.
void staff_badges_draw(Canvas *canvas, Box box, const Deck *deck, const ScoreEntry *entry);
