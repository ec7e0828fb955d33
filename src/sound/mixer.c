#include "mixer.h"

#include <string.h>

static const float music_gain = 0.76f; // leaves room for the effects
static const float open_hertz = 20000;
static const float muffled_octaves = 5.4f; // down to 470 Hz
static const float muffle_seconds = 0.15f;
static const float mute_seconds = 0.2f;
static const float heartbeat_gap_seconds = 0.35f; // at least

const MixerControls mixer_controls_at_start = {.zone = ZONE_1X, .music = 100, .effects = 100};

void mixer_start(Mixer *mixer, const Playlist *playlist) {
    mixer->playlist = playlist;
    mixer->controls = mixer_controls_at_start;
    mixer->volume = 1;
    mixer->effects_gain = 1;
    mixer->since_heartbeat = heartbeat_gap_seconds;
    sequencer_start(&mixer->sequencer);
    cue_player_start(&mixer->cues, &playlist->jingles, &playlist->first_scale);
}

void mixer_play_tune(Mixer *mixer, Tune tune) {
    const Song *song = playlist_song(mixer->playlist, tune);
    sequencer_play(&mixer->sequencer, song);
    if (song) {
        mixer->cues.scale = song->scale;
    }
}

// The ear hears a gain of about a third as half as loud.
static float gain_of(int percent) {
    return powf((float)percent / 100, 1.66f);
}

void mixer_play_at(Mixer *mixer, Cue cue, int detail, float pan) {
    cue_player_play(&mixer->cues, cue, detail, pan);
}

void mixer_fade_in(Mixer *mixer) {
    mixer->limiter.cut = 1; // from which it recovers as from any peak
}

static bool in_danger(const Sequencer *sequencer) {
    return sequencer->zone == ZONE_DANGER && sequencer->song && sequencer->song->follows_zone;
}

// The first comes at once, and the rest on the beat.
static void beat_heart(Mixer *mixer) {
    const bool beating =
        in_danger(&mixer->sequencer) && !mixer->controls.paused && !mixer->sequencer.changing;
    mixer->since_heartbeat += BLOCK_SECONDS;
    if (beating && (!mixer->heart_beating || mixer->sequencer.on_beat) &&
        mixer->since_heartbeat > heartbeat_gap_seconds) {
        cue_player_play_heartbeat(&mixer->cues);
        mixer->since_heartbeat = 0;
    }
    mixer->heart_beating = beating;
}

static float wanted_volume(const Mixer *mixer) {
    if (mixer->controls.paused || mixer->cues.hush_seconds > 0) {
        return 0.35f;
    }
    return in_danger(&mixer->sequencer) ? 0.45f : 1;
}

static void muffle(Mixer *mixer, Bus *music) {
    const bool muffled = mixer->controls.paused || in_danger(&mixer->sequencer);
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
    const float gain = music_gain * mixer->music_level * mixer->volume * mixer->sequencer.fade;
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
    cue_player_render(&mixer->cues, &effects);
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
    mixer->mute = dsp_approach(before, mixer->controls.muted ? 1 : 0, mute_seconds);
    for (int channel = BUS_LEFT; channel <= BUS_RIGHT; channel++) {
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            bus->channels[channel][i] *= 1 - dsp_ramp(before, mixer->mute, i);
        }
    }
}

static void render_block(Mixer *mixer) {
    Bus bus = bus_silent();
    sequencer_render(&mixer->sequencer, &bus);
    muffle(mixer, &bus);
    fade(mixer, &bus);
    beat_heart(mixer);
    add_effects(mixer, &bus);
    echo_render(&mixer->echo, mixer->sequencer.tempo, &bus);
    reverb_render(&mixer->reverb, &bus);
    mute(mixer, &bus);
    limiter_render(&mixer->limiter, &bus, mixer->block);
}

void mixer_render(Mixer *mixer, AudioFrame *frames, int count) {
    mixer->sequencer.zone = mixer->controls.zone;
    mixer->music_level = gain_of(mixer->controls.music);
    mixer->effects_level = gain_of(mixer->controls.effects);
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

double mixer_beats(const Mixer *mixer) {
    return mixer->sequencer.steps / BEAT_STEPS;
}
