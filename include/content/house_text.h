// A house rules file: an optional [rules] section that introduces it, any of the rules keys, and
// any cards. docs/house-rules.md is the players' guide. It knows nothing of modes, so most callers
// want house_rules.h.
#pragma once

#include "base/rules_name.h"
#include "content/field_text.h"
#include "playthrough/setup.h"

#include <stdio.h>

enum { HOUSE_ABOUT_SIZE = 180 }; // so that it fits a line again, with its key and quotes

// All are safe to show.
typedef struct {
    RulesName name;               // never empty
    char about[HOUSE_ABOUT_SIZE]; // may be
    CardId picture;               // that of one of the cards; may be empty too
} HouseTitle;

// Why a file was refused.
typedef struct {
    int line;        // 0 when it is the file as a whole
    char cause[400]; // safe to show
} HouseFault;

// What the file itself says. A line is 0 where it says nothing.
typedef struct {
    HouseTitle title;
    char based_on[INI_LINE_BYTES_MAX + 1]; // as typed
    int based_on_line;
    Difficulty difficulty;
    int difficulty_line;
    Rules values;
    int lines[FIELDS_MAX]; // for each of rules_fields
    OwnCards cards;
    int cards_line; // of the first
} HouseText;

// The rulebook gives the attributes and the cards that the file's own cards can name.
bool house_text_read(Document document, const Rulebook *rulebook, HouseText *text,
                     HouseFault *fault);

// Lays the file's values over `base`, which has no conflict of its own. A conflict is put down to a
// line of the file, even if the key that it clashes with is inherited.
bool house_text_apply(const HouseText *text, const Rules *base, Rules *rules, HouseFault *fault);

// A whole file, with every key that counts, that reads back as the same rules.
void house_text_write(const HouseTitle *title, const char *based_on, Difficulty difficulty,
                      const Rules *rules, FILE *out);

// The name of a file that gives none: its own, without the folder or the extension.
RulesName house_name_from_path(const char *path);

// Always returns false.
bool house_fault_set(HouseFault *fault, int line, const Error *cause);
