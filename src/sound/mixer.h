// The whole synthesiser, with no SDL, threads or clock: the same calls give the same samples. In
// the game it belongs to the audio thread; tests and tools drive it directly. It never allocates.
//
//     sequencer -> muffle and fade --+--> reverb and echo -> mute -> limiter
//     cue player --------------------+
#pragma once

#include "cue_player.h"
#include "music/playlist.h"
#include "music/sequencer.h"
#include "synth/echo.h"
#include "synth/limiter.h"
#include "synth/reverb.h"

// What the setters of sound.h set. It is small enough to pass between threads in one piece.
typedef struct {
    uint8_t zone;
    uint8_t music; // both in percent
    uint8_t effects;
    bool paused : 1;
    bool muted : 1;
} MixerControls;

extern const MixerControls mixer_controls_at_start;

// Too large for a stack. It reads no song but its sequencer's and the latest tune's.
typedef struct {
    MixerControls controls; // its owner changes these as it likes
    const Playlist *playlist;
    Sequencer sequencer;
    CuePlayer cues;

    float mute;        // 0 to 1
    float music_level; // the player's two volumes, as gains
    float effects_level;
    float effects_gain; // as the last block ended

    float muffle; // 0 to 1
    float volume; // of the music
    float gain;   // all of the music's gains together, as the last block ended
    Filter mufflers[BUS_CHANNELS];
    bool heart_beating;
    float since_heartbeat; // seconds

    Reverb reverb;
    Echo echo;
    Limiter limiter;
    AudioFrame block[BLOCK_FRAMES];
    int block_left; // frames not yet handed out
} Mixer;

// `mixer` starts zeroed, and borrows the playlist.
void mixer_start(Mixer *mixer, const Playlist *playlist);

// As in sound.h, except that a tune which is already playing starts again, and one that is not
// in memory is silence.
void mixer_play_tune(Mixer *mixer, Tune tune);
void mixer_play_at(Mixer *mixer, Cue cue, int detail, float pan);

static inline void mixer_play(Mixer *mixer, Cue cue, int detail) {
    mixer_play_at(mixer, cue, detail, 0);
}

// Brings everything up from silence, for when playing resumes in the middle of a note.
void mixer_fade_in(Mixer *mixer);

void mixer_render(Mixer *mixer, AudioFrame *frames, int count);

// Those rendered so far.
double mixer_beats(const Mixer *mixer);
