#include "voices.h"

static const float inaudible = 0.0002f;  // -74 dB
static const float one_cent = 0.000578f; // as a share of a frequency
static const float slide_seconds = 0.035f;
static const float pump_seconds = 0.11f;
static const float duck_pace = 0.36f; // the share of the way gone in each block
static const float vibrato_hertz = 5.5f;

typedef struct {
    Voice *items[VOICES_MAX];
    int count;
} VoiceList;

static bool is_rising(const Voice *voice) {
    return voice->age <= dsp_milli(voice->note.instrument->attack_ms) + BLOCK_SECONDS;
}

static float loudness(const Voice *voice) {
    const float gain = voice->sends.gains[BUS_LEFT] + voice->sends.gains[BUS_RIGHT];
    return is_rising(voice) ? 1 : voice->envelope * gain / 2;
}

static Voice *spare_voice(Voices *voices) {
    Voice *quietest = &voices->items[0];
    for (int i = 0; i < VOICES_MAX; i++) {
        Voice *voice = &voices->items[i];
        if (!voice->note.instrument) {
            return voice;
        }
        if (loudness(voice) < loudness(quietest)) {
            quietest = voice;
        }
    }
    return quietest;
}

void voices_play(Voices *voices, Note note, Rng *rng) {
    for (; note.instrument; note.instrument = note.instrument->with) {
        const Instrument *instrument = note.instrument;
        const float gain = dsp_gain(dsp_milli(instrument->level_milli)) * note.velocity;
        const float pan = note.pan + dsp_milli(instrument->pan_milli) +
                          dsp_milli(instrument->spread_milli) * note.side;
        Voice *voice = spare_voice(voices);
        *voice = (Voice){
            .note = note,
            .sends = bus_sends(gain, pan, dsp_milli(instrument->reverb_milli),
                               dsp_milli(instrument->echo_milli)),
            .age = -note.wait - dsp_milli(instrument->wait_ms),
            .noise = (uint32_t)rng_next(rng),
        };
        // Copies that all began in step would give every note the same flange.
        for (int i = 1; i < instrument->copies; i++) {
            voice->phases[i] = oscillator_phase(fabsf(dsp_random(rng)));
        }
    }
}

// Pitch and tone hold still for a block. Taken from its very end, they would dull a drum's snap.
static float age_in_block(const Voice *voice) {
    return voice->age - dsp_min(voice->age, BLOCK_SECONDS) / 4;
}

static float hertz_now(const Voice *voice) {
    const Note *note = &voice->note;
    const Instrument *instrument = note->instrument;
    const float age = age_in_block(voice);
    // Like a singer's, the vibrato comes in only once the note is held.
    const float depth = (float)instrument->vibrato_cents * 0.01f * dsp_min(age * age * 9, 1);
    const float vibrato = depth > 0 ? depth * dsp_sine(age * vibrato_hertz) : 0;
    const float shift =
        note->detune + vibrato +
        dsp_fall(dsp_milli(instrument->bend.semitones_milli), age, dsp_milli(instrument->bend.ms));
    if (instrument->hertz > 0) {
        return (float)instrument->hertz * exp2f(shift / 12);
    }
    return dsp_hertz((float)(note->pitch + instrument->transpose) + shift +
                     dsp_fall((float)note->slide, age, slide_seconds));
}

static void oscillate(Voice *voice, float *block) {
    const Instrument *instrument = voice->note.instrument;
    const float centre = hertz_now(voice);
    const Modulator modulator = {
        .phase = voice->modulator_phase,
        .hertz = centre * dsp_milli(instrument->fm.ratio_milli),
        .depth = dsp_fall(dsp_milli(instrument->fm.depth_milli) * dsp_min(voice->note.velocity, 1),
                          age_in_block(voice), dsp_milli(instrument->fm.ms)),
    };
    voice->modulator_phase = oscillator_next_phase(modulator.phase, modulator.hertz);
    for (int i = 0; i < instrument->copies; i++) {
        const float cents =
            (float)(instrument->detune_cents * (2 * i + 1 - instrument->copies)) / 2;
        const float hertz = centre * (1 + cents * one_cent);
        WavePhase *phase = &voice->phases[i];
        if (instrument->wave == WAVE_SAW) {
            *phase = oscillator_saw(block, *phase, hertz);
        } else if (instrument->wave == WAVE_PULSE) {
            *phase = oscillator_pulse(block, *phase, hertz, dsp_milli(instrument->width_milli));
        } else {
            *phase = oscillator_sine(block, *phase, hertz, modulator);
        }
    }
}

static FilterTuning tuning_now(const Voice *voice) {
    const Instrument *instrument = voice->note.instrument;
    const float octaves =
        dsp_fall(dsp_milli(instrument->sweep.octaves_milli) * voice->note.velocity,
                 age_in_block(voice), dsp_milli(instrument->sweep.ms));
    return filter_tuning(instrument->filter, (float)instrument->cutoff_hertz * exp2f(octaves),
                         dsp_milli(instrument->resonance_milli));
}

static float envelope_now(const Voice *voice) {
    const Instrument *instrument = voice->note.instrument;
    const float attack = dsp_milli(instrument->attack_ms);
    float level = voice->age / attack;
    if (level >= 1) {
        const float sustain = dsp_milli(instrument->sustain_milli);
        level =
            sustain + dsp_fall(1 - sustain, voice->age - attack, dsp_milli(instrument->decay_ms));
    }
    // What has no sustain is struck, and rings on however short the note.
    if (instrument->sustain_milli > 0 && voice->age > voice->note.seconds) {
        level =
            dsp_fall(level, voice->age - voice->note.seconds, dsp_milli(instrument->release_ms));
    }
    return level;
}

// The drive follows the envelope, so a note is roughest when it is loudest.
static void saturate(float *block, float from, float to, float drive) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float clean = block[i] * dsp_ramp(from, to, i);
        block[i] = clean * (1 + drive) / (1 + drive * fabsf(clean));
    }
}

static void begin_block(Voice *voice, float *block) {
    const Instrument *instrument = voice->note.instrument;
    if (instrument->noise_milli < 1000) {
        oscillate(voice, block);
    }
    if (instrument->noise_milli > 0) {
        oscillator_noise(block, &voice->noise, dsp_milli(instrument->noise_milli));
    }
}

static void finish_block(Voice *voice, float *block, float pump, Bus *bus) {
    const Instrument *instrument = voice->note.instrument;
    const float envelope = envelope_now(voice);
    const float ducked =
        dsp_mix(voice->ducked, pump * dsp_milli(instrument->duck_milli), duck_pace);
    float from = 1 - voice->ducked;
    float to = 1 - ducked;
    if (instrument->drive_milli > 0) {
        saturate(block, voice->envelope, envelope, dsp_milli(instrument->drive_milli));
    } else {
        from *= voice->envelope;
        to *= envelope;
    }
    bus_add(bus, block, from, to, voice->sends);
    voice->envelope = envelope;
    voice->ducked = ducked;
    if (loudness(voice) < inaudible) {
        voice->note.instrument = NULL;
    }
}

static void filter_group(Voice *const *voices, int count, float blocks[LANES][BLOCK_FRAMES]) {
    Filter filters[LANES] = {0};
    FilterTuning tunings[LANES] = {0};
    for (int i = 0; i < count; i++) {
        filters[i] = voices[i]->filter;
        tunings[i] = tuning_now(voices[i]);
    }
    filter_lanes(filters, tunings, blocks);
    for (int i = 0; i < count; i++) {
        voices[i]->filter = filters[i];
    }
}

// Up to four voices that all have filters, or that all have none.
static void render_group(Voice *const *voices, int count, float pump, Bus *bus) {
    float blocks[LANES][BLOCK_FRAMES] = {0};
    for (int i = 0; i < count; i++) {
        begin_block(voices[i], blocks[i]);
    }
    if (voices[0]->note.instrument->filter != FILTER_NONE) {
        filter_group(voices, count, blocks);
    }
    for (int i = 0; i < count; i++) {
        finish_block(voices[i], blocks[i], pump, bus);
    }
}

static void render_list(const VoiceList *list, float pump, Bus *bus) {
    for (int i = 0; i < list->count; i += LANES) {
        render_group(&list->items[i], int_min(list->count - i, LANES), pump, bus);
    }
}

void voices_render(Voices *voices, Bus *bus) {
    voices->pump = voices->pump > inaudible ? voices->pump * (1 - BLOCK_SECONDS / pump_seconds) : 0;
    VoiceList plain = {0};
    VoiceList filtered = {0};
    for (int i = 0; i < VOICES_MAX; i++) {
        Voice *voice = &voices->items[i];
        if (!voice->note.instrument) {
            continue;
        }
        voice->age += BLOCK_SECONDS;
        if (voice->age <= 0) {
            continue;
        }
        if (voice->note.instrument->pumps && is_rising(voice)) {
            voices->pump = 1;
        }
        VoiceList *list = voice->note.instrument->filter == FILTER_NONE ? &plain : &filtered;
        list->items[list->count++] = voice;
    }
    render_list(&plain, voices->pump, bus);
    render_list(&filtered, voices->pump, bus);
}
