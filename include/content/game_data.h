// The text files that ship with the game, read once at launch so that a broken one is reported
// before anything else happens.
#pragma once

#include "base/files.h"
#include "content/banter.h"
#include "content/lessons.h"
#include "content/rivals.h"
#include "content/tour.h"
#include "playthrough/bot.h"
#include "playthrough/replay.h"

// Each has one row in the table in game_data.c.
typedef enum {
    MODE_CLASSIC,
    MODE_DAILY,
    MODE_PRACTICE,
    MODE_AFTER_HOURS,
    MODE_TOUR,
    MODE_MARATHON,
    MODE_COUNT
} Mode;

// "classic", "daily", "practice", "after-hours", "tour" or "marathon".
const char *mode_id(Mode mode);

// Reads the mode of a command line or a replay: one of those ids, but "tour:N" for the Tour.
// `night_index` becomes N - 1, or 0 for any other mode. On failure both are left alone, and the
// error reads "takes ..., not 'id'", to follow the name of an option.
bool mode_read(const char *id, Mode *mode, int *night_index, Error *error);

// The same, for a caller who needs only the mode.
bool mode_find(const char *id, Mode *mode);

// Whether it is made of the Tour's nights. House rules cannot be based on such a mode.
bool mode_has_nights(Mode mode);

// Whether its runs can enter a table.
bool mode_is_ranked(Mode mode);

// Whether it is always played on Normal.
bool mode_fixes_difficulty(Mode mode);

// The difficulty that the mode is played on when the player asks for `wanted`.
Difficulty mode_difficulty(Mode mode, Difficulty wanted);

typedef struct {
    Catalogue catalogue;
    union {
        Rules rules[MODE_COUNT][DIFFICULTY_COUNT]; // with nights, what each starts from
        Rules classic[DIFFICULTY_COUNT];           // a short name for rules[MODE_CLASSIC]
    };
    Rules tutorial;
    Lessons lessons;
    Rules after_hours_tutorial;
    Lessons after_hours_lessons;
    BotRoster bots;
    Rivals rivals;
    Banter banter;
    Tour tour;
} GameData;

bool game_data_load(GameData *data, const char *asset_folder, Error *error);

// Every setup borrows from `data`. A mode with a fixed difficulty ignores the one given, and
// one with nights gives its first.
RunSetup game_data_setup(const GameData *data, Mode mode, Difficulty difficulty, uint64_t seed);
RunSetup game_data_classic(const GameData *data, Difficulty difficulty, uint64_t seed);
RunSetup game_data_tutorial(const GameData *data);
RunSetup game_data_after_hours_tutorial(const GameData *data);

// The night must be `loaded`. It deals its own queue, unless it is given a seed.
RunSetup tour_setup(const GameData *data, int night_index, Difficulty difficulty,
                    const uint64_t *seed_or_null);

// One night of a Marathon, which plays them in turn until one is not cleared.
RunSetup marathon_setup(const GameData *data, int night_index, Difficulty difficulty,
                        int64_t score_so_far);

// Which night a run of the Tour or of a Marathon is, or -1. A Marathon's is known by its rules.
int game_data_night_of(const GameData *data, const RunSetup *setup);

// Whether a replay was played by the standard rules of its mode. If not, says what differs.
bool game_data_vouches_for(const GameData *data, const Replay *replay, Error *difference);
