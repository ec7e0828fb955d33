// What modes, difficulties and tables are called on screen.
#pragma once

#include "content/game_data.h"
#include "view/text.h"

const char *difficulty_name(Difficulty difficulty);

// The house rules' name if it has any, and otherwise as below.
Phrase setup_name(const RunSetup *setup);

// "Easy" for Classic, and otherwise the mode's own name.
Phrase run_name(Mode mode, Difficulty difficulty);
