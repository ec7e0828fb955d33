// The event log's lines. Other people's scripts read them: add fields freely, rename none.
#pragma once

#include "content/json_line.h"
#include "core/run.h"

// `run` is as the step that made the event left it. Returns the line's text.
const char *event_text(const Run *run, const Event *event, JsonLine *line);
