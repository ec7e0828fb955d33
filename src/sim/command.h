// What velvet-sim can do. Each command is a file that defines one Command, and a row in main.c.
#pragma once

#include "base/command_line.h"
#include "content/game_data.h"

typedef enum { STATUS_FINE = 0, STATUS_FAILED = 1, STATUS_BAD_USAGE = 2 } Status;

enum { COMMAND_OPTIONS_MAX = 18 };

typedef struct {
    const char *name;
    const char *operand; // "FILE" for one that needs an argument besides its options, or NULL
    const char *summary;
    const Option *options;
    int option_count;
    // `values` are those of `options`, as command_line_read gives them, and then the operand.
    Status (*run)(const char *const *values, const GameData *data, Error *error);
} Command;

extern const Command play_command;
extern const Command balance_command;
extern const Command payout_command;
extern const Command rules_command;
extern const Command stars_command;
extern const Command curve_command;
extern const Command cards_command;
extern const Command challenge_command;
