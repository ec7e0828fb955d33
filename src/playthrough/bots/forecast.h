// What a bot expects of a night, from playing imagined ones.
#pragma once

#include "playthrough/residency.h"

typedef struct {
    const BotStyle *style;
    const PlaythroughSetup *setup;
    int night;
    uint64_t luck; // the same luck imagines the same queues
} Outlook;

// Means, over the nights imagined.
typedef struct {
    int64_t takings;
    int fish_milli;     // earned
    int missed_percent; // of rents
    int growth_milli[STAFF_SLOTS];
} Forecast;

Forecast forecast(const Outlook *outlook, const Holdings *holdings, int nights);
