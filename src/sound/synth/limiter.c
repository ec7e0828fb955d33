#include "limiter.h"

#include <string.h>

static const float ceiling = 0.89f;
static const float recovery_seconds = 0.4f;

static float cut_needed(const Bus *bus) {
    float peak = ceiling;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        peak = dsp_max(
            peak, dsp_max(fabsf(bus->channels[BUS_LEFT][i]), fabsf(bus->channels[BUS_RIGHT][i])));
    }
    return 1 - ceiling / peak;
}

void limiter_render(Limiter *limiter, const Bus *bus, AudioFrame out[BLOCK_FRAMES]) {
    const float needed_next = cut_needed(bus);
    const float cut = fmaxf(dsp_approach(limiter->cut, 0, recovery_seconds),
                            fmaxf(limiter->needed_cut, needed_next));
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float scale = INT16_MAX * (1 - dsp_ramp(limiter->cut, cut, i));
        out[i] =
            (AudioFrame){(int16_t)(limiter->left[i] * scale), (int16_t)(limiter->right[i] * scale)};
    }
    memcpy(limiter->left, bus->channels[BUS_LEFT], sizeof limiter->left);
    memcpy(limiter->right, bus->channels[BUS_RIGHT], sizeof limiter->right);
    limiter->needed_cut = needed_next;
    limiter->cut = cut;
}
