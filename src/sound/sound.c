#include "sound/sound.h"

#include <stdlib.h>

struct Sound {
    double beats;
};

Sound *sound_open(const char *asset_folder, Problem *problem) {
    (void)asset_folder;
    Sound *sound = calloc(1, sizeof *sound);
    if (!sound) {
        problem_set(problem, "out of memory");
    }
    return sound;
}

void sound_close(Sound *sound) {
    free(sound);
}

const char *sound_silence_reason(const Sound *sound) {
    (void)sound;
    return "this build has no synthesiser";
}

void sound_play_tune(Sound *sound, Tune tune) {
    (void)sound;
    (void)tune;
}

void sound_set_zone(Sound *sound, Zone zone) {
    (void)sound;
    (void)zone;
}

void sound_set_paused(Sound *sound, bool paused) {
    (void)sound;
    (void)paused;
}

void sound_play(Sound *sound, Cue cue, int detail) {
    (void)sound;
    (void)cue;
    (void)detail;
}

double sound_advance(Sound *sound, double seconds) {
    sound->beats += seconds > 0 ? seconds * 2 : 0;
    return sound->beats;
}
