// The catalogue's file, and attributes as other files name them.
#pragma once

#include "base/document.h"
#include "core/catalogue.h"

// A section a slot, and `word = Name` for each attribute in it.
bool catalogue_text_read(Document document, Catalogue *catalogue, Error *error);

// Reads ids such as "hat:top, held:fish", no two from one slot.
bool attributes_text_read(const char *text, const Catalogue *catalogue, AttributeSet *set,
                          Error *error);

// The same, for a whole cat, which must have fur.
bool cat_text_read(const char *text, const Catalogue *catalogue, AttributeSet *cat, Error *error);
