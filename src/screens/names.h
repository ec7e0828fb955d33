// What modes, difficulties and games are called on screen.
#pragma once

#include "save/unfinished.h"
#include "view/text.h"

const char *difficulty_name(Difficulty difficulty);

// Such as "Easy", "Daily" or "Hard Marathon".
Phrase run_name(const Mode *mode, Difficulty difficulty);

// "The Residency, level 2"
Phrase level_name(const Mode *mode, int level);

// The house rules' name if it has any, and otherwise one of those above.
Phrase setup_name(const PlaythroughSetup *setup);

// For somebody who was not there: "Classic on Hard", or "Daily 2026-12-25".
Phrase setup_full_name(const PlaythroughSetup *setup);

// For the clipboard, which has no room for "Normal Marathon".
Phrase setup_short_name(const PlaythroughSetup *setup);

// "Normal Marathon, night 3, at 8,250 points", or "The Residency, level 2, before night 5, at 8,250
// points".
Phrase unfinished_text(const UnfinishedGame *game);

// "Ann", or "Ann & Biscuit".
Phrase scorers_text(const ScoreEntry *entry);

// "Ann", or "the ghost".
Phrase setter_name(const Challenge *challenge);

// Those, or the initials if the first profile has no name of its own, or the house cat.
Phrase standing_name(const Standing *row);
