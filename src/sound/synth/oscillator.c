#include "oscillator.h"

#include "lanes.h"

static const WavePhase half_turn = 1U << 31;
static const float faintest_depth = 0.001f; // radians: sidebands at -66 dB

static WavePhase step_of(float hertz) {
    return (WavePhase)(dsp_min(hertz * (1.0f / SAMPLE_RATE), 0.45f) * 0x1p32f);
}

// Rises from 0 to 1, jumps to -1 at half a turn, and rises to 0 again.
static inline float slope(WavePhase phase) {
    return (float)(int32_t)phase * 0x1p-31f;
}

static inline float sine(WavePhase phase) {
    return dsp_sine_pi(slope(phase));
}

// Rounds off the frame on either side of each jump (PolyBLEP), which would otherwise alias. The
// wave falls by twice `height` whenever its phase wraps round. Doubles hold every phase exactly, so
// no frame is put on the wrong side of a jump.
static void round_jumps(float *block, WavePhase phase, WavePhase step, float height) {
    // From the frame before the block, since a jump just after that one touches the first.
    double ahead = UINT32_MAX - (phase - step);
    while (ahead < (BLOCK_FRAMES + 1.0) * step) {
        const double frames = ahead / step;
        const int after = (int)frames;
        const float share = (float)(frames - after);
        if (after > 0) {
            block[after - 1] -= height * (1 - share) * (1 - share);
        }
        if (after < BLOCK_FRAMES) {
            block[after] += height * share * share;
        }
        ahead += 0x1p32;
    }
}

WavePhase oscillator_next_phase(WavePhase phase, float hertz) {
    return phase + BLOCK_FRAMES * step_of(hertz);
}

WavePhase oscillator_sine(float *block, WavePhase phase, float hertz, Modulator modulator) {
    const WavePhase step = step_of(hertz);
    if (modulator.depth < faintest_depth) {
        for (int i = 0; i < BLOCK_FRAMES; i++, phase += step) {
            block[i] += sine(phase);
        }
        return phase;
    }
    const WavePhase modulator_step = step_of(modulator.hertz);
    const float turns = modulator.depth / 6.2831853f;
    // In two loops, since the processor overlaps short chains of arithmetic better than long ones.
    WavePhase bends[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++, modulator.phase += modulator_step) {
        bends[i] = oscillator_phase(turns * sine(modulator.phase));
    }
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += step) {
        block[i] += sine(phase + bends[i]);
    }
    return phase;
}

WavePhase oscillator_saw(float *block, WavePhase phase, float hertz) {
    const WavePhase step = step_of(hertz);
    round_jumps(block, phase, step, 1);
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += step) {
        block[i] += slope(phase + half_turn);
    }
    return phase;
}

// The difference of two saws.
WavePhase oscillator_pulse(float *block, WavePhase phase, float hertz, float width) {
    const WavePhase step = step_of(hertz);
    const WavePhase lead = oscillator_phase(width);
    round_jumps(block, phase, step, 1);
    round_jumps(block, phase + lead, step, -1);
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += step) {
        block[i] += slope(phase + half_turn) - slope(phase + lead + half_turn);
    }
    return phase;
}

// A linear congruential generator. Each lane leaps four numbers at once.
void oscillator_noise(float *block, uint32_t *state, float share) {
    const uint32_t times = 1664525U;
    const uint32_t plus = 1013904223U;
    const uint32_t leap_times = times * times * times * times;
    const uint32_t leap_plus = plus * (1 + times) * (1 + times * times);
    uint32_t bits[BLOCK_FRAMES];
    for (int i = 0; i < LANES; i++) {
        bits[i] = *state = *state * times + plus;
    }
    for (int i = LANES; i < BLOCK_FRAMES; i++) {
        bits[i] = bits[i - LANES] * leap_times + leap_plus;
    }
    *state = bits[BLOCK_FRAMES - 1];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] = dsp_mix(block[i], slope(bits[i] + half_turn), share);
    }
}
