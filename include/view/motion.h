// The curves that things move along. A progress runs from 0 to 1.
#pragma once

#include "render/geometry.h"
#include "render/renderer.h"

#include <math.h>

#define PI 3.14159265358979323846

// The age of something that has not happened.
#define LONG_AGO 1000.0f

// How far `value` has come from `from` to `to`.
static inline float progress(float value, float from, float to) {
    return fminf(fmaxf((value - from) / (to - from), 0), 1);
}

static inline float mix(float from, float to, float amount) {
    return from + (to - from) * amount;
}

static inline Point point_mix(Point from, Point to, float amount) {
    return (Point){mix(from.x, to.x, amount), mix(from.y, to.y, amount)};
}

static inline Colour colour_mix(Colour from, Colour to, float amount) {
    Colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        mixed |= (Colour)mix((float)(from >> shift & 255), (float)(to >> shift & 255), amount)
                 << shift;
    }
    return mixed;
}

// Moves by `step` at most.
static inline float approach(float value, float target, float step) {
    return value + fminf(fmaxf(target - value, -step), step);
}

static inline float ease_out(float t) {
    return 1 - (1 - t) * (1 - t) * (1 - t);
}

static inline float ease_in_out(float t) {
    return t * t * (3 - 2 * t);
}

// Goes a little too far, and settles.
static inline float ease_spring(float t) {
    return 1 + (t - 1) * (t - 1) * (2.7f * (t - 1) + 1.7f);
}

// From 0 up to 1 and back.
static inline float arch(float t) {
    return 4 * t * (1 - t);
}

// How far through its present cycle something is.
static inline float phase(double cycles) {
    return (float)(cycles - floor(cycles));
}

// From -1 to 1, once a cycle.
static inline float wave(double cycles) {
    return (float)sin(2 * PI * cycles);
}

// Lands on each beat.
static inline float bounce(double beats) {
    return arch(phase(beats));
}
