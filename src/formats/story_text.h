// What the readers of the Tour's outline and of its nights share: text keys, and spoken lines.
#pragma once

#include "formats/night_text.h"

// Notes the line of a key that holds text, which a FieldReader cannot do.
bool key_claim(int *line, const IniEntry *entry, Problem *problem);

bool key_require(const Field *field, int line, Problem *problem);

bool keys_require(FieldTable table, const int *lines, Problem *problem);

const Character *story_find_character(const TourOutline *outline, const char *word);

bool story_add_line(Story *story, int most, const TourOutline *outline, const IniEntry *entry,
                    Problem *problem);
