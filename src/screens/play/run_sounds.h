// What a run's events sound like.
#pragma once

#include "core/run.h"
#include "sound/sound.h"

void run_sounds_play(Sound *sound, const Run *run, const Event *event);
