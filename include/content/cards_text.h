// Cards as files spell them: a section each, such as [staff my-cat]. The game's own deck and a
// player's house rules use the same words, which docs/cards.md explains.
#pragma once

#include "content/field_text.h"
#include "core/card.h"

#include <stdio.h>

enum { CARD_KEYS = 10 }; // those that are not among card_fields

// Set the first two, and zero the rest.
typedef struct {
    const Catalogue *catalogue;
    const Deck *shipped; // that a player's cards join; NULL while that deck itself is read
    Deck read;
    int first_line;   // the first card's heading
    int fault_line;   // after a failure
    int heading_line; // of the card that is open, or 0
    int lines[CARD_KEYS];
    FieldReader numbers;
} CardReader;

// Whether the entry's section is that of a card, or looks meant to be.
bool card_reader_wants(const IniEntry *entry);

// An IniVisitor for those entries. A card is checked as a whole when the next begins, and the last
// by card_reader_finish, so the line at fault may be an earlier one.
bool card_reader_visit(void *reader, const IniEntry *entry, Error *error);
bool card_reader_finish(CardReader *reader, Error *error);

bool deck_text_read(Document document, const Catalogue *catalogue, Deck *deck, Error *error);

// A section that reads back as the same card, for one that a player can write.
void card_text_write(const Card *card, const Catalogue *catalogue, FILE *out);
