// The text files that ship with the game, read once at launch so that a broken one is reported
// before anything else happens.
#pragma once

#include "core/bot.h"
#include "formats/banter.h"
#include "formats/lessons.h"
#include "formats/replay.h"
#include "formats/rivals.h"
#include "store/files.h"

// Each has one row in the table in game_data.c.
typedef enum { MODE_CLASSIC, MODE_DAILY, MODE_PRACTICE, MODE_AFTER_HOURS, MODE_COUNT } Mode;

// "classic", "daily", "practice" or "after-hours".
const char *mode_id(Mode mode);

// Leaves `mode` alone if there is none by that id.
bool mode_find(const char *id, Mode *mode);

// Whether its runs can enter a table.
bool mode_is_ranked(Mode mode);

// Whether it is always played on Normal.
bool mode_fixes_difficulty(Mode mode);

// The difficulty that the mode is played on when the player asks for `wanted`.
Difficulty mode_difficulty(Mode mode, Difficulty wanted);

typedef struct {
    Catalogue catalogue;
    union {
        Rules rules[MODE_COUNT][DIFFICULTY_COUNT];
        Rules classic[DIFFICULTY_COUNT]; // a short name for rules[MODE_CLASSIC]
    };
    Rules tutorial;
    Lessons lessons;
    Rules after_hours_tutorial;
    Lessons after_hours_lessons;
    BotRoster bots;
    Rivals rivals;
    Banter banter;
} GameData;

// Looks in $VELVET_PAWS_ASSETS if that is set, and otherwise beside the program. A problem lists
// the places searched.
bool asset_folder_find(const char *program_folder, Path *found, Problem *problem);

bool game_data_load(GameData *data, const char *asset_folder, Problem *problem);

// Every setup borrows from `data`. A mode with a fixed difficulty ignores the one given.
RunSetup game_data_setup(const GameData *data, Mode mode, Difficulty difficulty, uint64_t seed);
RunSetup game_data_classic(const GameData *data, Difficulty difficulty, uint64_t seed);
RunSetup game_data_tutorial(const GameData *data);
RunSetup game_data_after_hours_tutorial(const GameData *data);

// Whether a replay was played by the standard rules of its mode. If not, says what differs.
bool game_data_vouches_for(const GameData *data, const Replay *replay, Problem *difference);
