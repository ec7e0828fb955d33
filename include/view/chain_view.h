// The chain on the HUD: its multiplier, its next step, and the one thing that resets it.
#pragma once

#include "core/run.h"
#include "view/canvas.h"

static const Box CHAIN_CARD = {1018, 94, 256, 104};

typedef struct {
    Multiplier shown;
    float grown_age; // seconds
    Multiplier lost;
    float broken_age;
} ChainView;

ChainView chain_view_start(const Run *run);
void chain_view_hear(ChainView *view, const Event *event);
void chain_view_update(ChainView *view, const Run *run, float seconds);

// Nothing, unless the rules have a chain.
void chain_view_draw(const ChainView *view, Canvas *canvas, const Run *run);
