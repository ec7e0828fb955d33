#include "cue_checks.h"

#include "cue_player.h"

#include <limits.h>

Played played_by(const Playlist *playlist, const char *instrument, Cue cue, int detail) {
    CuePlayer effects;
    cue_player_start(&effects, &playlist->jingles,
                     &playlist_song(playlist, TUNE_AFTER_HOURS)->scale);
    cue_player_play(&effects, cue, detail, 0);
    Played played = {.lowest = INT_MAX, .first = INFINITY};
    for (int i = 0; i < VOICES_MAX; i++) {
        const Note *note = &effects.voices.items[i].note;
        if (note->instrument && strcmp(note->instrument->name, instrument) == 0) {
            played.notes++;
            played.lowest = int_min(played.lowest, note->pitch);
            played.first = fminf(played.first, note->wait);
            played.last = fmaxf(played.last, note->wait);
        }
    }
    return played;
}

void assert_climbs(const Playlist *playlist, const char *instrument, Cue cue, int first, int last) {
    for (int detail = first; detail < last; detail++) {
        assert_in_range(played_by(playlist, instrument, cue, detail + 1).lowest,
                        played_by(playlist, instrument, cue, detail).lowest + 1, 100);
    }
}

// The full mix with an admit, and then `cue` unless it is CUE_COUNT.
static Recording record_over_the_mix(const Playlist *playlist, Tune tune, Cue cue, int detail) {
    Mixer *mixer = mixer_playing(playlist, tune, ZONE_4X);
    mixer_play(mixer, CUE_ADMIT, 7);
    mixer_play(mixer, cue, detail);
    const Recording recording = record(mixer, 0.4);
    free(mixer);
    return recording;
}

// The most decibels that `with` gains in any half-octave from 500 Hz to 5.7 kHz, over any 0.1 s.
static double greatest_lift(Recording with, Recording without) {
    const int window = SAMPLE_RATE / 10;
    double lift = 0;
    for (int start = 0; start + window <= with.count; start += window) {
        const Recording loud = {with.frames + start, window};
        const Recording plain = {without.frames + start, window};
        for (int band = 0; band < 8; band++) {
            const float hertz = 500 * exp2f((float)band / 2);
            lift = fmax(lift, recording_around(loud, hertz) - recording_around(plain, hertz));
        }
    }
    return lift;
}

void assert_stands_out(const Playlist *playlist, Tune tune, Cue cue, int detail, double least) {
    Recording without = record_over_the_mix(playlist, tune, CUE_COUNT, 0);
    Recording with = record_over_the_mix(playlist, tune, cue, detail);
    const double lift = greatest_lift(with, without);
    recording_free(&with);
    recording_free(&without);
    if (lift < least) {
        fail_msg("cue %d lifts tune %d by only %.1f dB", cue, tune, lift);
    }
}
