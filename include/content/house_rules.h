// House rules: a player's file, laid over one of the game's modes.
#pragma once

#include "content/game_data.h"
#include "content/house_text.h"
#include "content/rules_summary.h"

// What a file inherits from.
typedef struct {
    const Mode *mode;
    Difficulty difficulty;
} HouseBase;

// A plain value, which owns and borrows nothing.
typedef struct {
    HouseTitle title;
    HouseBase base;
    Rules rules;
    OwnCards cards;
} HouseRules;

// `fallback` stands in for whatever the file does not say of its base. On failure only the title is
// set, with the file's own name.
bool house_rules_read(Document document, const GameData *data, HouseBase fallback,
                      HouseRules *house, HouseFault *fault);
bool house_rules_read_file(const char *path, const GameData *data, HouseBase fallback,
                           HouseRules *house, HouseFault *fault);

// The same, with an error that reads "path:line: cause" and is safe to show.
bool house_rules_load(const char *path, const GameData *data, HouseBase fallback, HouseRules *house,
                      Error *error);

Plan house_rules_plan(const HouseRules *house);

// Where its scores go, on the first level if it has levels.
TableId house_rules_table(const HouseRules *house, bool assisted);

// What it changes from its base.
void house_rules_summarise(const HouseRules *house, const GameData *data, RulesSummary *summary);
