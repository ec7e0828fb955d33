#include "mixer.h"

#include "band.h"
#include "echo.h"
#include "effects.h"
#include "reverb.h"

#include <stdlib.h>
#include <string.h>

static const float music_gain = 0.76f; // leaves room for the effects
static const float open_hertz = 20000;
static const float muffled_octaves = 5.4f; // down to 470 Hz
static const float muffle_seconds = 0.15f;
static const float mute_seconds = 0.2f;
static const float heartbeat_gap_seconds = 0.35f; // at least

struct Mixer {
    const Repertoire *repertoire;
    Band band;
    Effects effects;
    bool paused;
    bool muted;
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
    Frame block[BLOCK_FRAMES];
    int block_left; // frames not yet handed out
};

Mixer *mixer_create(const Repertoire *repertoire) {
    Mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer) {
        mixer->repertoire = repertoire;
        mixer->volume = 1;
        mixer_set_volumes(mixer, 100, 100);
        mixer->effects_gain = 1;
        mixer->since_heartbeat = heartbeat_gap_seconds;
        band_start(&mixer->band);
        effects_start(&mixer->effects, &repertoire->figures, &repertoire->first_scale);
    }
    return mixer;
}

void mixer_free(Mixer *mixer) {
    free(mixer);
}

void mixer_play_tune(Mixer *mixer, Tune tune) {
    const Song *song = repertoire_song(mixer->repertoire, tune);
    band_play(&mixer->band, song);
    if (song) {
        mixer->effects.scale = song->scale;
    }
}

void mixer_set_zone(Mixer *mixer, Zone zone) {
    mixer->band.zone = (Zone)int_clamp((int)zone, ZONE_DANGER, ZONE_4X);
}

void mixer_set_paused(Mixer *mixer, bool paused) {
    mixer->paused = paused;
}

void mixer_set_muted(Mixer *mixer, bool muted) {
    mixer->muted = muted;
}

// The ear hears a gain of about a third as half as loud.
static float gain_of(int percent) {
    return powf((float)int_clamp(percent, 0, 100) / 100, 1.66f);
}

void mixer_set_volumes(Mixer *mixer, int music, int effects) {
    mixer->music_level = gain_of(music);
    mixer->effects_level = gain_of(effects);
}

void mixer_play(Mixer *mixer, Cue cue, int detail) {
    effects_play(&mixer->effects, cue, detail);
}

void mixer_fade_in(Mixer *mixer) {
    mixer->limiter.cut = 1; // from which it recovers as from any peak
}

static bool in_danger(const Band *band) {
    return band->zone == ZONE_DANGER && band->song && band->song->follows_zone;
}

// The first comes at once, and the rest on the beat.
static void beat_heart(Mixer *mixer) {
    const bool beating = in_danger(&mixer->band) && !mixer->paused && !mixer->band.changing;
    mixer->since_heartbeat += BLOCK_SECONDS;
    if (beating && (!mixer->heart_beating || mixer->band.on_beat) &&
        mixer->since_heartbeat > heartbeat_gap_seconds) {
        effects_play_heartbeat(&mixer->effects);
        mixer->since_heartbeat = 0;
    }
    mixer->heart_beating = beating;
}

static float wanted_volume(const Mixer *mixer) {
    if (mixer->paused || mixer->effects.hush_seconds > 0) {
        return 0.35f;
    }
    return in_danger(&mixer->band) ? 0.45f : 1;
}

static void muffle(Mixer *mixer, Bus *music) {
    const bool muffled = mixer->paused || in_danger(&mixer->band);
    mixer->muffle = dsp_approach(mixer->muffle, muffled ? 1 : 0, muffle_seconds);
    if (mixer->muffle == 0) {
        // An open filter only follows its input, so from here it can start without a click.
        for (int channel = 0; channel < BUS_CHANNELS; channel++) {
            mixer->mufflers[channel] = (Filter){.low = music->channels[channel][BLOCK_FRAMES - 1]};
        }
        return;
    }
    const FilterTuning tuning =
        filter_tuning(FILTER_LOW, open_hertz * exp2f(-muffled_octaves * mixer->muffle), 0.7f);
    filter_lanes(mixer->mufflers, (FilterTuning[LANES]){tuning, tuning, tuning, tuning},
                 music->channels);
}

static void fade(Mixer *mixer, Bus *music) {
    mixer->volume = dsp_approach(mixer->volume, wanted_volume(mixer), 2 * muffle_seconds);
    const float gain_before = mixer->gain;
    const float gain = music_gain * mixer->music_level * mixer->volume * mixer->band.fade;
    for (int channel = 0; channel < BUS_CHANNELS; channel++) {
        float *block = music->channels[channel];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            block[i] *= dsp_ramp(gain_before, gain, i);
        }
        block[0] += BUS_SPECK; // again, in case the gain is 0
    }
    mixer->gain = gain;
}

static void add_effects(Mixer *mixer, Bus *bus) {
    Bus effects = bus_silent();
    effects_render(&mixer->effects, &effects);
    for (int channel = 0; channel < BUS_CHANNELS; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            bus->channels[channel][i] += effects.channels[channel][i] *
                                         dsp_ramp(mixer->effects_gain, mixer->effects_level, i);
        }
    }
    mixer->effects_gain = mixer->effects_level;
}

static void mute(Mixer *mixer, Bus *bus) {
    const float before = mixer->mute;
    mixer->mute = dsp_approach(before, mixer->muted ? 1 : 0, mute_seconds);
    for (int channel = BUS_LEFT; channel <= BUS_RIGHT; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            bus->channels[channel][i] *= 1 - dsp_ramp(before, mixer->mute, i);
        }
    }
}

static void render_block(Mixer *mixer) {
    Bus bus = bus_silent();
    band_render(&mixer->band, &bus);
    muffle(mixer, &bus);
    fade(mixer, &bus);
    beat_heart(mixer);
    add_effects(mixer, &bus);
    echo_render(&mixer->echo, mixer->band.tempo, &bus);
    reverb_render(&mixer->reverb, &bus);
    mute(mixer, &bus);
    limiter_render(&mixer->limiter, &bus, mixer->block);
}

void mixer_render(Mixer *mixer, Frame *frames, int count) {
    while (count > 0) {
        if (mixer->block_left == 0) {
            render_block(mixer);
            mixer->block_left = BLOCK_FRAMES;
        }
        const int taken = int_min(count, mixer->block_left);
        memcpy(frames, &mixer->block[BLOCK_FRAMES - mixer->block_left],
               (size_t)taken * sizeof *frames);
        mixer->block_left -= taken;
        frames += taken;
        count -= taken;
    }
}

const Song *mixer_song(const Mixer *mixer) {
    return mixer->band.song;
}

double mixer_beats(const Mixer *mixer) {
    return mixer->band.steps / BEAT_STEPS;
}

int mixer_tempo(const Mixer *mixer) {
    return mixer->band.tempo;
}
