// What a player keeps from all their Residencies: the cards that they have met, and the levels that
// they have won. It only ever grows, so adding the same game to it twice changes nothing.
#pragma once

#include "playthrough/playthrough.h"

typedef struct {
    CardId card;
    int64_t best_night;  // the most taken while it was held; 0 if it never was
    unsigned levels_won; // with a manager: bit 0 is level 1
} Clipping;

// A clipping for each card that has been met. Zeroed, it is empty.
typedef struct {
    int count;
    Clipping items[2 * DECK_MAX]; // with room for the cards of other releases
} Scrapbook;

// What that game has earned so far. It is empty for one that has no office, does not count or is
// under house rules.
Scrapbook scrapbook_of(const Playthrough *playthrough);

// Both return whether there was anything new in it.
bool scrapbook_paste(Scrapbook *book, const Clipping *clipping);
bool scrapbook_merge(Scrapbook *book, const Scrapbook *other);

// NULL if it has not been met.
const Clipping *scrapbook_find(const Scrapbook *book, CardId card);

typedef struct {
    int met;
    int all;
} CardCount;

// Of the deck's staff, favours and refits.
CardCount scrapbook_count(const Scrapbook *book, const Deck *deck);

// With any manager.
unsigned scrapbook_levels_won(const Scrapbook *book);

// The one after the highest that has been won, from 1 to LEVELS.
int scrapbook_top_level(const Scrapbook *book);

static inline unsigned level_bit(int level) {
    return 1U << (level - 1);
}
