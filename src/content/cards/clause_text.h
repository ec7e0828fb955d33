// A card's `when` and `per`: a word, and for some a number, a size or things to wear after it.
#pragma once

#include "content/ini_text.h"
#include "core/card.h"

#include <stdio.h>

bool when_text_read(const IniEntry *entry, const Catalogue *catalogue, Clause *when, Error *error);
bool per_text_read(const IniEntry *entry, const Catalogue *catalogue, Clause *per, Error *error);

// Each writes its whole line, or nothing for a clause that says nothing.
void when_text_write(const Clause *when, const Catalogue *catalogue, FILE *out);
void per_text_write(const Clause *per, const Catalogue *catalogue, FILE *out);
