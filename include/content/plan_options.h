// The options by which both programs are told what to play.
#pragma once

#include "content/game_data.h"

// Each text is NULL unless it was given.
typedef struct {
    const char *mode;
    const char *difficulty;
    const char *seed;
    bool has_rules;
    const char *level;
    const char *rival;
    const char *challenge;
} PlanOptions;

// Fails on bad usage.
bool plan_read(PlanOptions options, Plan *plan, Error *error);

// Lays that file of house rules over the plan, unless the path is NULL.
bool plan_load_rules(Plan *plan, const char *path, const GameData *data, Error *error);

// Makes that bot the second player, as the house cat that it plays for if there is one. It does
// nothing if the name is NULL, and fails on bad usage.
bool plan_seat_rival(Plan *plan, const char *name, const GameData *data, Error *error);
