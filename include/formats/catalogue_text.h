// The catalogue's file, and attributes as other files name them.
#pragma once

#include "core/catalogue.h"
#include "formats/document.h"

// A section a slot, and `word = Name` for each attribute in it.
bool catalogue_text_read(Document document, Catalogue *catalogue, Problem *problem);

// Reads ids such as "hat:top, held:fish", no two from one slot.
bool attributes_text_read(const char *text, const Catalogue *catalogue, AttributeSet *set,
                          Problem *problem);

// The same, for a whole cat, which must have fur.
bool cat_text_read(const char *text, const Catalogue *catalogue, AttributeSet *cat,
                   Problem *problem);
