// What the event log says of whistles, trouble and votes.
#pragma once

#include "content/json_line.h"
#include "core/run.h"

// It adds nothing under rules for one player.
void two_player_text_add(JsonLine *line, const Run *run, const Event *event);
