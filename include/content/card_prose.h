// What a card does, in whole sentences. They are made from its data, and so cannot lie.
#pragma once

#include "base/words.h"
#include "core/tag.h"

typedef struct {
    char text[1600];
} CardProse;

// "+20 for a cat with a hat." A manager's opening hand is not in it.
CardProse card_prose(const Card *card, const Catalogue *catalogue);

// "+20", "×2.5" or "+20 ×2.5", and empty for a part that does nothing.
ShortText tag_part_text(TagPart part);
