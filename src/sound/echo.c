#include "echo.h"

static const float feedback = 0.5f;
static const float brightness = 0.4f;

// Fades from the old delay to the new, so that a change of tempo does not click.
static float tap(const Echo *echo, const float *line, unsigned delay, int frame) {
    return dsp_ramp(line[(echo->cursor - echo->delay) % ECHO_FRAMES],
                    line[(echo->cursor - delay) % ECHO_FRAMES], frame);
}

void echo_render(Echo *echo, int tempo, Bus *bus) {
    const unsigned delay = (unsigned)(SAMPLE_RATE * 45 / tempo); // three quarters of a beat
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float left = tap(echo, echo->left, delay, i);
        const float right = tap(echo, echo->right, delay, i);
        const float input = bus->channels[BUS_ECHO][i] + feedback * right;
        echo->damped = dsp_mix(echo->damped, input, brightness);
        echo->left[echo->cursor % ECHO_FRAMES] = echo->damped;
        echo->right[echo->cursor % ECHO_FRAMES] = 0.7f * left;
        echo->cursor++;
        bus->channels[BUS_LEFT][i] += left;
        bus->channels[BUS_RIGHT][i] += right;
    }
    echo->delay = delay;
}
