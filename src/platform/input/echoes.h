// Some drivers show one pad as two devices, or have it type as well, and each reports every press.
// This lets one of the two through. Two people who have taken sides are never each other's echo.
#pragma once

#include "platform/sides.h"

enum { PRESSES_KEPT = 8 };

typedef struct {
    Input input;
    int64_t at; // nanoseconds
} Press;

// Starts zeroed.
typedef struct {
    Press passed[PRESSES_KEPT];  // the latest first
    Press doubted[PRESSES_KEPT]; // the earliest first
    int doubted_count;
} Echoes;

// Whether the press is to be given now. One from a device that holds no side is kept back for a
// moment while another does hold one, since an echo can come before its press.
bool echoes_pass(Echoes *echoes, const Sides *sides, Press press);

// A press that was kept back and has turned out to be no echo, if there is one.
bool echoes_release(Echoes *echoes, int64_t now, Input *input);
