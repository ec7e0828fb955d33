// A bot in the Residency's back office. It reads what is on offer there, and never the seed.
#pragma once

#include "playthrough/residency.h"

// Its next choice, which is never refused. It retires once it has won.
Choice shopper_choose(const BotStyle *style, uint64_t luck, const Residency *residency,
                      const PlaythroughSetup *setup);
