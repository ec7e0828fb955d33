// The text files that ship with the game, read once at launch so that a broken one is reported
// before anything else happens.
#pragma once

#include "base/files.h"
#include "content/banter.h"
#include "content/lessons.h"
#include "playthrough/awards.h"
#include "playthrough/household.h"
#include "playthrough/ranking.h"

typedef struct {
    Rules rules;
    Lessons lessons;
} CourseData;

// It must not move once it has been loaded.
typedef struct {
    Path folder;
    Catalogue catalogue;
    Rules rules[MODES_MAX][DIFFICULTY_COUNT]; // with nights, what each starts from
    Tour tour;
    Deck deck;
    Rulebook rulebook; // of those four
    CourseData basics;
    CourseData extras;
    BotRoster bots;
    Rivals rivals;
    Faces faces;
    Banter banter;
    Awards awards;
    GuestBook guests;
} GameData;

bool game_data_load(GameData *data, const char *asset_folder, Error *error);

static inline const Rules *game_data_rules(const GameData *data, const Mode *mode,
                                           Difficulty difficulty) {
    return &data->rules[mode_index(mode)][difficulty];
}

static inline const CourseData *game_data_tutorial(const GameData *data, Course course) {
    return course == COURSE_EXTRAS ? &data->extras : &data->basics;
}

// The tutorial that comes before that mode. It borrows from `data`.
PlaythroughSetup game_data_tutorial_setup(const GameData *data, const Mode *mode);

// NULL when no bot has that name, or none was given. The error names the bots that there are.
const BotStyle *game_data_find_bot(const GameData *data, const char *name, Error *error);
