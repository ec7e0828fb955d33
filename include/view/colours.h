// The game's colours, as 0xRRGGBB.
#pragma once

#include "render/renderer.h"

enum {
    INK = 0x1d1233,
    NIGHT = 0x170d2e,
    PLUM = 0x2c1b55,
    VIOLET = 0x4b3190,
    LILAC = 0xcdbfff,
    WHITE = 0xffffff,
    PINK = 0xff4f9a,
    CYAN = 0x35e0e8,
    GOLD = 0xffd23f,
    LIME = 0x8ef06a,
    CORAL = 0xff6b6b,
    // On paper, or under white text.
    PAPER = 0xfff7e6,
    PAPER_SHADE = 0xeadcc0,
    PENCIL = 0x5d5078,
    GREEN = 0x0b7d57,
    RED = 0xc41e42,
};
