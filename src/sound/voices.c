#include "voices.h"

#include "oscillator.h"

static const float inaudible = 0.0002f;  // -74 dB
static const float one_cent = 0.000578f; // as a share of a frequency
static const float slide_seconds = 0.035f;
static const float pump_seconds = 0.11f;
static const float vibrato_hertz = 5.5f;

static bool is_rising(const Voice *voice) {
    return voice->age <= dsp_milli(voice->note.instrument->attack_ms) + BLOCK_SECONDS;
}

static float loudness(const Voice *voice) {
    const float gain = voice->sends.gains[BUS_LEFT] + voice->sends.gains[BUS_RIGHT];
    return is_rising(voice) ? 1 : voice->envelope * gain / 2;
}

static Voice *spare_voice(Voices *voices) {
    Voice *quietest = &voices->items[0];
    for (int i = 0; i < VOICES_MOST; i++) {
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
        const float pan =
            dsp_milli(instrument->pan_milli) + dsp_milli(instrument->spread_milli) * note.side;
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
            voice->phases[i] = fabsf(dsp_random(rng));
        }
    }
}

static float hertz_now(const Voice *voice) {
    const Note *note = &voice->note;
    const Instrument *instrument = note->instrument;
    const float age = voice->age;
    // Like a singer's, the vibrato comes in only once the note is held.
    const float vibrato = (float)instrument->vibrato_cents / 100 * fminf(age * age * 9, 1);
    const float shift =
        note->detune + vibrato * dsp_sine(age * vibrato_hertz) +
        dsp_milli(instrument->bend.semitones_milli) * dsp_fall(age, dsp_milli(instrument->bend.ms));
    if (instrument->hertz > 0) {
        return (float)instrument->hertz * exp2f(shift / 12);
    }
    return dsp_hertz((float)(note->pitch + instrument->transpose) + shift +
                     (float)note->slide * dsp_fall(age, slide_seconds));
}

static void oscillate(Voice *voice, float *block) {
    const Instrument *instrument = voice->note.instrument;
    const float centre = hertz_now(voice);
    const Modulator modulator = {
        .phase = voice->modulator_phase,
        .hertz = centre * dsp_milli(instrument->fm.ratio_milli),
        .depth = dsp_milli(instrument->fm.depth_milli) * fminf(voice->note.velocity, 1) *
                 dsp_fall(voice->age, dsp_milli(instrument->fm.ms)),
    };
    voice->modulator_phase = oscillator_next_phase(modulator.phase, modulator.hertz);
    for (int i = 0; i < instrument->copies; i++) {
        const float cents =
            (float)(instrument->detune_cents * (2 * i + 1 - instrument->copies)) / 2;
        const float hertz = centre * (1 + cents * one_cent);
        float *phase = &voice->phases[i];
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
    const float octaves = dsp_milli(instrument->sweep.octaves_milli) * voice->note.velocity *
                          dsp_fall(voice->age, dsp_milli(instrument->sweep.ms));
    return filter_tuning(instrument->filter, (float)instrument->cutoff_hertz * exp2f(octaves),
                         dsp_milli(instrument->resonance_milli));
}

static float envelope_now(const Voice *voice) {
    const Instrument *instrument = voice->note.instrument;
    const float attack = dsp_milli(instrument->attack_ms);
    float level = voice->age / attack;
    if (level >= 1) {
        level = dsp_mix(dsp_milli(instrument->sustain_milli), 1,
                        dsp_fall(voice->age - attack, dsp_milli(instrument->decay_ms)));
    }
    // What has no sustain is struck, and rings on however short the note.
    if (instrument->sustain_milli > 0 && voice->age > voice->note.seconds) {
        level *= dsp_fall(voice->age - voice->note.seconds, dsp_milli(instrument->release_ms));
    }
    return level;
}

// The drive follows the envelope, so a note is roughest when it is loudest.
static void shape(Voice *voice, float *block, float pump) {
    const Instrument *instrument = voice->note.instrument;
    const float drive = dsp_milli(instrument->drive_milli);
    const float envelope_before = voice->envelope;
    const float ducked_before = voice->ducked;
    const float envelope = envelope_now(voice);
    const float ducked = dsp_mix(ducked_before, pump * dsp_milli(instrument->duck_milli), 0.2f);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float clean = block[i] * dsp_ramp(envelope_before, envelope, i);
        const float driven = clean * (1 + drive) / (1 + drive * fabsf(clean));
        block[i] = driven * (1 - dsp_ramp(ducked_before, ducked, i));
    }
    voice->envelope = envelope;
    voice->ducked = ducked;
}

static void render_voice(Voice *voice, float pump, Bus *bus) {
    const Instrument *instrument = voice->note.instrument;
    float block[BLOCK_FRAMES] = {0};
    if (instrument->noise_milli < 1000) {
        oscillate(voice, block);
    }
    if (instrument->noise_milli > 0) {
        oscillator_noise(block, &voice->noise, dsp_milli(instrument->noise_milli));
    }
    if (instrument->filter != FILTER_NONE) {
        filter_block(&voice->filter, tuning_now(voice), block);
    }
    shape(voice, block, pump);
    bus_add(bus, block, voice->sends);
}

void voices_render(Voices *voices, Bus *bus) {
    voices->pump = voices->pump > inaudible ? voices->pump * (1 - BLOCK_SECONDS / pump_seconds) : 0;
    for (int i = 0; i < VOICES_MOST; i++) {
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
        render_voice(voice, voices->pump, bus);
        if (loudness(voice) < inaudible) {
            voice->note.instrument = NULL;
        }
    }
}
