#include "reverb.h"

#include <string.h>

// In frames. All are prime, so that their echoes do not pile up into a ring.
static const unsigned diffuser_delays[DIFFUSERS] = {229, 173, 613, 443};
static const unsigned line_delays[REVERB_LINES] = {1301, 1571, 1867, 2129, 2477, 2801, 3169, 3571};

static const float feedback = 0.81f; // about 1.5 s to fall by 60 dB
static const float brightness = 0.6f;
static const float diffusion = 0.62f;
static const float wetness = 0.3f;

static void diffuse(Reverb *reverb, float *restrict block) {
    for (int stage = 0; stage < DIFFUSERS; stage++) {
        float *line = reverb->diffusers[stage];
        const float *delayed =
            delay_read(line, DIFFUSER_FRAMES, reverb->cursor - diffuser_delays[stage]);
        float fed[BLOCK_FRAMES];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            fed[i] = block[i] + diffusion * delayed[i];
            block[i] = delayed[i] - diffusion * fed[i];
        }
        delay_write(line, DIFFUSER_FRAMES, reverb->cursor, fed);
    }
}

static void damp(float states[LANES], float blocks[LANES][BLOCK_FRAMES]) {
    float kept[LANES]; // a copy can stay in a register
    memcpy(kept, states, sizeof kept);
    Lanes lanes;
    lanes_gather(&lanes, blocks);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int lane = 0; lane < LANES; lane++) {
            kept[lane] = (1 - brightness) * kept[lane] + brightness * lanes.frames[i][lane];
            lanes.frames[i][lane] = kept[lane];
        }
    }
    lanes_scatter(&lanes, blocks);
    memcpy(states, kept, sizeof kept);
}

static void read_taps(Reverb *reverb, float taps[REVERB_LINES][BLOCK_FRAMES]) {
    for (int line = 0; line < REVERB_LINES; line++) {
        const unsigned then = reverb->cursor - line_delays[line];
        memcpy(taps[line], delay_read(reverb->lines[line], REVERB_FRAMES, then), sizeof taps[line]);
    }
    for (int line = 0; line < REVERB_LINES; line += LANES) {
        damp(&reverb->damped[line], &taps[line]);
    }
}

// A Householder reflection gives every line some of every other and keeps the energy the same.
// Passing each result on to the next line stops any one from ringing at its own length.
static void circulate(Reverb *reverb, const float *input, float taps[REVERB_LINES][BLOCK_FRAMES]) {
    float shared[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float sum = taps[0][i] + taps[1][i] + taps[2][i] + taps[3][i] + taps[4][i] +
                          taps[5][i] + taps[6][i] + taps[7][i];
        shared[i] = input[i] - sum * (feedback * 2 / REVERB_LINES);
    }
    for (int line = 0; line < REVERB_LINES; line++) {
        float fed[BLOCK_FRAMES];
        for (int i = 0; i < BLOCK_FRAMES; i++) {
            fed[i] = shared[i] + feedback * taps[line][i];
        }
        delay_write(reverb->lines[(line + 3) % REVERB_LINES], REVERB_FRAMES, reverb->cursor, fed);
    }
}

void reverb_render(Reverb *reverb, Bus *bus) {
    float send[BLOCK_FRAMES];
    memcpy(send, bus->channels[BUS_REVERB], sizeof send);
    // Bass in a reverb is only mud.
    filter_block(&reverb->rumble, filter_tuning(FILTER_HIGH, 220, 0.7f), send);
    diffuse(reverb, send);
    float taps[REVERB_LINES][BLOCK_FRAMES];
    read_taps(reverb, taps);
    circulate(reverb, send, taps);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->channels[BUS_LEFT][i] += wetness * (taps[0][i] - taps[3][i] + taps[4][i] - taps[7][i]);
        bus->channels[BUS_RIGHT][i] +=
            wetness * (taps[1][i] - taps[2][i] + taps[5][i] - taps[6][i]);
    }
    reverb->cursor += BLOCK_FRAMES;
}
