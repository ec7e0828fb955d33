// Cards as people type them: what will do for a heading, a value or an id.
#pragma once

#include "content/ini_text.h"
#include "core/card.h"

// -1 unless the heading begins with a kind of card. `rest` is what follows its first word.
int heading_kind(const IniEntry *entry, Word *rest);

// Whether it is of two words or more, and the first is nearly a kind of card.
bool heading_is_misspelt(const IniEntry *entry);

// "Mad Catter" will do for mad-catter.
bool id_read(Word word, CardId *id, Error *error);

// Without the curly quotes that a word processor makes of straight ones.
IniEntry entry_unquoted(const IniEntry *entry);

// An effect may be written as a card would show it, such as ×3, 3x or 60%. Gives the bare number,
// or the value as it was.
Word effect_number(Effect effect, Word value);
