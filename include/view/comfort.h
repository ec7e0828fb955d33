// How the accessibility settings tone an animation down. Whatever slides, shakes or pulses asks
// here. What only loops needs nothing, as reduced motion stops the canvas's clocks.
#pragma once

#include "view/canvas.h"
#include "view/motion.h"

static inline bool comfort_moves(const Canvas *canvas) {
    return !canvas->settings->accessibility.reduced_motion;
}

static inline bool comfort_flashes(const Canvas *canvas) {
    return canvas->settings->accessibility.flashes;
}

// The progress of a slide or a swell, which under reduced motion is over as soon as it begins.
static inline float comfort_progress(const Canvas *canvas, float value, float from, float to) {
    return comfort_moves(canvas) ? progress(value, from, to) : value > from ? 1.0f : 0.0f;
}

// Springs open over so many seconds.
static inline Pose comfort_pop(const Canvas *canvas, float age, float seconds) {
    return (Pose){.scale = ease_spring(comfort_progress(canvas, age, 0, seconds))};
}

// Grows by so much and shrinks back, over so many seconds.
static inline Pose comfort_swell(const Canvas *canvas, float age, float by, float seconds) {
    return (Pose){.scale = 1 + by * arch(comfort_progress(canvas, age, 0, seconds))};
}

// From -1 to 1, `rate` times a second, dying away over `lasts` seconds.
static inline float comfort_shake(const Canvas *canvas, float age, float rate, float lasts) {
    const bool shakes = comfort_moves(canvas) && canvas->settings->accessibility.shake;
    return shakes ? wave(age * rate) * (1 - progress(age, 0, lasts)) : 0;
}

// The music's beats, for lights that change on them. With flashes off the lights hold steady.
static inline double comfort_light_beats(const Canvas *canvas) {
    return comfort_flashes(canvas) ? canvas->beats : 0;
}
