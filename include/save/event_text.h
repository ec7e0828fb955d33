// The lines of the event log and of --scores --json. Other people's scripts read them: add fields
// freely, rename none.
#pragma once

#include "content/json_line.h"
#include "playthrough/ranking.h"

// `run` is as the step that made the event left it. Returns the line's text.
const char *event_text(const Run *run, const Event *event, JsonLine *line);

// `index` counts from 0. Returns the line's text.
const char *score_entry_json(const ScoreTable *table, int index, JsonLine *line);
