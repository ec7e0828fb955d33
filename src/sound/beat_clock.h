// The beat that the picture moves to. The device's own count comes in lumps of a buffer, so this
// one runs on frame time and only leans towards it.
#pragma once

// Both return `beats` moved on by `seconds`, and never less than it was.
double beat_clock_run(double beats, double seconds, int tempo);

// Only the fraction of `heard` counts, so after a stall it makes for the nearest beat and does not
// race through those that it missed.
double beat_clock_follow(double beats, double seconds, int tempo, double heard);
