// Scores and multipliers in few enough characters to fit, however large house rules make them.
#pragma once

#include "core/points.h"
#include "core/run.h"
#include "view/text.h"

// In full up to 999,999,999, and then "1.23 B", "45.6 T" and so on, rounded down.
Phrase points_brief(int64_t points);

// "8" or "8.3".
Phrase multiplier_brief(Multiplier multiplier);

// A counter that rolls up to `target`, so many seconds later. It never rolls back.
int64_t points_rolled(int64_t shown, int64_t target, float seconds);

Phrase minutes_text(int ticks); // "1:05"

// How far the run has come: an hour, or the number of its list.
Phrase list_name(const Run *run);
