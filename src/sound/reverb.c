#include "reverb.h"

#include <string.h>

// In frames. All are prime, so that their echoes do not pile up into a ring.
static const unsigned diffuser_delays[DIFFUSERS] = {229, 173, 613, 443};
static const unsigned line_delays[REVERB_LINES] = {1301, 1571, 1867, 2129, 2477, 2801, 3169, 3571};

static const float feedback = 0.81f; // about 1.5 s to fall by 60 dB
static const float brightness = 0.6f;
static const float diffusion = 0.62f;
static const float wetness = 0.3f;

static float diffuse(Reverb *reverb, float sample) {
    for (int i = 0; i < DIFFUSERS; i++) {
        const unsigned then = (reverb->cursor - diffuser_delays[i]) % DIFFUSER_FRAMES;
        const float delayed = reverb->diffusers[then][i];
        const float fed = sample + diffusion * delayed;
        reverb->diffusers[reverb->cursor % DIFFUSER_FRAMES][i] = fed;
        sample = delayed - diffusion * fed;
    }
    return sample;
}

// A Householder reflection gives every line some of every other and keeps the energy the same.
// Passing each result on to the next line stops any one from ringing at its own length.
static void circulate(Reverb *reverb, float input) {
    float sum = 0;
    for (int i = 0; i < REVERB_LINES; i++) {
        const float delayed = reverb->lines[(reverb->cursor - line_delays[i]) % REVERB_FRAMES][i];
        reverb->damped[i] = dsp_mix(reverb->damped[i], delayed, brightness);
        sum += reverb->damped[i];
    }
    float *fed = reverb->lines[reverb->cursor % REVERB_FRAMES];
    for (int i = 0; i < REVERB_LINES; i++) {
        const float reflected = reverb->damped[i] - sum * 2 / REVERB_LINES;
        fed[(i + 3) % REVERB_LINES] = input + feedback * reflected;
    }
}

void reverb_render(Reverb *reverb, Bus *bus) {
    float send[BLOCK_FRAMES];
    memcpy(send, bus->channels[BUS_REVERB], sizeof send);
    // Bass in a reverb is only mud.
    filter_block(&reverb->rumble, filter_tuning(FILTER_HIGH, 220, 0.7f), send);
    const float *taps = reverb->damped;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        circulate(reverb, diffuse(reverb, send[i]));
        bus->channels[BUS_LEFT][i] += wetness * (taps[0] - taps[3] + taps[4] - taps[7]);
        bus->channels[BUS_RIGHT][i] += wetness * (taps[1] - taps[2] + taps[5] - taps[6]);
        reverb->cursor++;
    }
}
