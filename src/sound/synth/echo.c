#include "echo.h"

static const float feedback = 0.5f;
static const float brightness = 0.4f;

// Fades from the old delay to the new, so that a change of tempo does not click.
static void tap(const Echo *echo, const float *line, unsigned delay, float *restrict block) {
    const float *before = delay_read(line, ECHO_FRAMES, echo->cursor - echo->delay);
    const float *after = delay_read(line, ECHO_FRAMES, echo->cursor - delay);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] = dsp_ramp(before[i], after[i], i);
    }
}

void echo_render(Echo *echo, int tempo, Bus *bus) {
    const unsigned delay = (unsigned)(SAMPLE_RATE * 45 / tempo); // three quarters of a beat
    float left[BLOCK_FRAMES];
    float right[BLOCK_FRAMES];
    tap(echo, echo->left, delay, left);
    tap(echo, echo->right, delay, right);

    float to_left[BLOCK_FRAMES];
    float to_right[BLOCK_FRAMES];
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        bus->channels[BUS_LEFT][i] += left[i];
        bus->channels[BUS_RIGHT][i] += right[i];
        to_left[i] = bus->channels[BUS_ECHO][i] + feedback * right[i];
        to_right[i] = 0.7f * left[i];
    }
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        to_left[i] = echo->damped = (1 - brightness) * echo->damped + brightness * to_left[i];
    }
    delay_write(echo->left, ECHO_FRAMES, echo->cursor, to_left);
    delay_write(echo->right, ECHO_FRAMES, echo->cursor, to_right);
    echo->cursor += BLOCK_FRAMES;
    echo->delay = delay;
}
