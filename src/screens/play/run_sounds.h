// What a run's events sound like.
#pragma once

#include "core/run.h"
#include "sound/sound.h"
#include "view/till.h"

// Not quite all the way, so that one ear or one speaker still hears both.
static inline float side_pan(int player) {
    return player == 0 ? -0.8f : 0.8f;
}

void run_sounds_play(Sound *sound, const Run *run, const Event *event);
void run_sounds_play_moment(Sound *sound, Moment moment);
