// When a bot blows or spends its whistles. It goes by both doors' meters, as the screen shows them.
#pragma once

#include "core/run.h"

typedef enum {
    WHISTLES_WISELY,
    WHISTLES_NEVER,
    WHISTLES_AT_ONCE, // blows each as it is earned
    WHISTLES_AT_HOME, // spends each as it is earned
    WHISTLE_POLICY_COUNT
} WhistlePolicy;

// ACTION_BLOW, ACTION_SPEND or ACTION_NONE.
Action whistle_errand(WhistlePolicy policy, const Rules *rules, const RunState *seen);
