#include "meow.h"

#include <string.h>

enum { MOUTHS = 6 };

// The mouth at one moment.
typedef struct {
    float semitones;
    float low_formant; // hertz
    float high_formant;
    float level;
} Mouth;

typedef struct {
    float seconds;
    float decibels;
    float growl;          // 0 to 1
    float hiss;           // noise on top of the cat's own breath
    float quaver;         // semitones
    Mouth mouths[MOUTHS]; // evenly spaced in time
} Shape;

// clang-format off
static const Shape shapes[MEOW_MOODS] = {
    // A short question, which ends higher than it began.
    [MEOW_GLAD] = {0.34f, -14, 0, 0, 0.15f, {
        {-3,  450, 1900, 0},    {-1,  700, 2700, 0.6f}, {2,   1150, 2400, 1},
        {4,  1250, 2000, 1},    {5,   950, 1550, 0.7f}, {4,    650, 1200, 0}}},
    // Low and rough, thrown away downwards.
    [MEOW_CROSS] = {0.44f, -10, 0.75f, 0.2f, 0.3f, {
        {-7,  600, 2200, 0},    {-1, 1100, 2600, 1},    {0,   1350, 2200, 1},
        {-3, 1150, 1800, 0.9f}, {-7,  800, 1350, 0.6f}, {-11,  550, 1000, 0}}},
    // A long, wavering fall.
    [MEOW_SAD] = {0.72f, -14, 0, 0, 0.5f, {
        {0,   450, 2100, 0},    {3,   800, 2700, 0.9f}, {2,   1150, 2000, 1},
        {-1,  950, 1500, 0.8f}, {-4,  700, 1150, 0.5f}, {-7,   500,  950, 0}}},
};
// clang-format on

static const float top_formant = 3900;
static const float growl_hertz = 43;
static const float trill_hertz = 27;

static Throat throat_of(int cat) {
    Rng rng = rng_seeded((uint64_t)cat, STREAM_SOUND);
    const float smallness = dsp_random(&rng);
    Throat throat = {.pitch = 72 + 6 * smallness};
    // One at a time, since the order within an initialiser is up to the compiler.
    throat.tract = 1 + 0.13f * smallness + 0.1f * dsp_random(&rng);
    throat.drawl = 1 + 0.22f * dsp_random(&rng);
    throat.swoop = 1 + 0.35f * dsp_random(&rng);
    throat.breath = 0.14f + 0.1f * dsp_random(&rng);
    throat.trill = fmaxf(0, dsp_random(&rng));
    throat.quaver = 7.5f + 2 * dsp_random(&rng);
    return throat;
}

Meow meow_start(int cat, MeowMood mood, float pan, Rng *rng) {
    const Throat throat = throat_of(cat);
    const Shape *shape = &shapes[mood];
    Meow meow = {.throat = throat, .mood = mood, .noise = (uint32_t)rng_next(rng)};
    meow.throat.pitch += 0.4f * dsp_random(rng);
    meow.seconds = shape->seconds * throat.drawl * (1 + 0.07f * dsp_random(rng));
    meow.sends = bus_sends(dsp_gain(shape->decibels), pan + 0.25f * dsp_random(rng), 0.15f, 0);
    return meow;
}

float meow_left(const Meow *meow) {
    return meow->seconds - meow->age;
}

static Mouth mouth_at(const Shape *shape, float progress) {
    const float place = progress * (MOUTHS - 1);
    const int index = int_min((int)place, MOUTHS - 2);
    const Mouth *from = &shape->mouths[index];
    const Mouth *to = from + 1;
    const float share = place - (float)index;
    return (Mouth){
        dsp_mix(from->semitones, to->semitones, share),
        dsp_mix(from->low_formant, to->low_formant, share),
        dsp_mix(from->high_formant, to->high_formant, share),
        dsp_mix(from->level, to->level, share * share * (3 - 2 * share)),
    };
}

static void resonate(Meow *meow, Mouth mouth, float *block) {
    const float tract = meow->throat.tract;
    const FilterTuning tunings[LANES] = {
        filter_tuning(FILTER_BAND, mouth.low_formant * tract, 2.8f),
        filter_tuning(FILTER_BAND, mouth.high_formant * tract, 5),
        filter_tuning(FILTER_BAND, top_formant * tract, 6),
    };
    float formants[LANES][BLOCK_FRAMES];
    for (int i = 0; i < LANES; i++) {
        memcpy(formants[i], block, sizeof formants[i]);
    }
    filter_lanes(meow->formants, tunings, formants);
    // Opposite signs keep neighbouring formants from cancelling between their peaks.
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        block[i] = 2.2f * formants[0][i] - 2.6f * formants[1][i] + 1.4f * formants[2][i];
    }
    filter_block(&meow->lips, filter_tuning(FILTER_LOW, 4 * mouth.low_formant * tract, 0.7f),
                 block);
}

// A growl or a trill is the voice chopped some tens of times a second.
static float flutter(float age, float hertz, float depth) {
    return 1 - depth * (1 + dsp_sine(age * hertz)) / 2;
}

void meow_render(Meow *meow, Bus *bus) {
    if (meow_left(meow) <= 0) {
        return;
    }
    meow->age += BLOCK_SECONDS;
    const Shape *shape = &shapes[meow->mood];
    const Throat *throat = &meow->throat;
    const float progress = fminf(meow->age / meow->seconds, 1);
    const Mouth mouth = mouth_at(shape, progress);
    const float pitch = throat->pitch + mouth.semitones * throat->swoop +
                        shape->quaver * dsp_sine(meow->age * throat->quaver) +
                        shape->growl * dsp_sine(meow->age * growl_hertz);

    float block[BLOCK_FRAMES] = {0};
    meow->phase = oscillator_saw(block, meow->phase, dsp_hertz(pitch));
    oscillator_noise(block, &meow->noise, throat->breath + shape->hiss);
    resonate(meow, mouth, block);

    const float trill = throat->trill * fmaxf(0, 1 - 2 * progress);
    const float level = mouth.level * flutter(meow->age, growl_hertz, shape->growl) *
                        flutter(meow->age, trill_hertz, trill);
    bus_add(bus, block, meow->level, level, meow->sends);
    meow->level = level;
}
