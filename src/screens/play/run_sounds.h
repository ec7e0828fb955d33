// What a run's events sound like.
#pragma once

#include "core/run.h"
#include "sound/sound.h"
#include "view/till.h"

void run_sounds_play(Sound *sound, const Run *run, const Event *event);
void run_sounds_play_moment(Sound *sound, Moment moment);
