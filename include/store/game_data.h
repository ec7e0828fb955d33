// The text files that ship with the game, read once at launch so that a broken one is reported
// before anything else happens.
#pragma once

#include "core/bot.h"
#include "formats/banter.h"
#include "formats/lessons.h"
#include "formats/rivals.h"
#include "store/files.h"

typedef struct {
    Catalogue catalogue;
    Rules classic[DIFFICULTY_COUNT];
    Rules tutorial;
    Lessons lessons;
    BotRoster bots;
    Rivals rivals;
    Banter banter;
} GameData;

// Looks in $VELVET_PAWS_ASSETS if that is set, and otherwise beside the program. A problem lists
// the places searched.
bool asset_folder_find(const char *program_folder, Path *found, Problem *problem);

bool game_data_load(GameData *data, const char *asset_folder, Problem *problem);

// Both setups borrow from `data`.
RunSetup game_data_classic(const GameData *data, Difficulty difficulty, uint64_t seed);
RunSetup game_data_tutorial(const GameData *data);
