// What the readers of the Tour's outline and of its nights share: text keys, and spoken lines.
#pragma once

#include "content/night_text.h"

// Notes the line of a key that holds text, which a FieldReader cannot do.
bool key_claim(int *line, const IniEntry *entry, Error *error);

bool key_require(const Field *field, int line, Error *error);

bool keys_require(FieldTable table, const int *lines, Error *error);

const Character *story_find_character(const TourOutline *outline, const char *word);

bool story_add_line(Story *story, int most, const TourOutline *outline, const IniEntry *entry,
                    Error *error);
