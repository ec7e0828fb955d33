// A run that is over, played again from its replay, for looking at and passing on.
#pragma once

#include "screens.h"

typedef struct {
    Replay *replay; // its own
    Playthrough final;
    Report report;
    ChallengeCode code; // empty if it has none,
    Error no_code;      // and then this says why
} Keepsake;

// It takes the replay only on success.
bool keepsake_open(Keepsake *keepsake, const GameData *data, Replay *replay, Error *error);
void keepsake_close(Keepsake *keepsake);

// "Ann", or "Ann & Biscuit".
Phrase keepsake_players(const Keepsake *keepsake);

// Over the whole stage.
void keepsake_draw_picture(const Keepsake *keepsake, Canvas *canvas, AttributeSet face);
