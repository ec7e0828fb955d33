// Who plays beside or against the first bot in a mode for two, and on what terms.
#pragma once

#include "content/game_data.h"
#include "content/json_line.h"

enum { HANDICAP_SUGGESTED = -1 };

typedef struct {
    const BotStyle *rival; // NULL for the first bot's twin
    WhistlePolicy whistles[PLAYERS_MAX];
    int handicaps[PLAYERS_MAX];
} Pairing;

// Each is NULL unless it was given. All but the first are for player 1 and then player 2.
typedef struct {
    const char *rival;
    const char *whistles[PLAYERS_MAX];
    const char *handicaps[PLAYERS_MAX];
} PairingOptions;

bool pairing_read(PairingOptions options, const Mode *mode, const GameData *data, Pairing *pairing,
                  Error *error);

// That player's bot and steps of handicap, when `first` is player 1.
BotStyle pairing_bot(const Pairing *pairing, const BotStyle *first, int player);
int pairing_handicap(const Pairing *pairing, const BotStyle *first, int player);

typedef struct {
    char text[2 * BOT_NAME_SIZE + 48];
} PairingName;

// "novice +5 v regular, never" or "novice and expert"
PairingName pairing_name(const Pairing *pairing, const BotStyle *first, const Mode *mode);

void pairing_json(const Pairing *pairing, const BotStyle *first, const Mode *mode, JsonLine *line);
