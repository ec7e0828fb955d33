// How a bot spends the Residency's seats and favours. It goes by what the screen shows, and by a
// crowd of its own imagining, which stands for a player's sense of what tags are usual.
#pragma once

#include "core/run.h"

typedef enum {
    DOOR_PICKY, // holds out for tags that are high for the seats and the queue that are left
    DOOR_EAGER, // lets in every VIP
    DOOR_HASTY, // the same, and shuts the door as soon as the rent is made
    DOOR_POLICY_COUNT
} DoorPolicy;

enum { IMAGINED_CATS = 24 };

typedef struct {
    const Catalogue *catalogue;
    int64_t rent;
    int vip_percent;
    Arrival crowd[IMAGINED_CATS];
} Experience;

Experience experience_imagine(const RunSetup *night, uint64_t luck);

// Whether the cat at the door is worth a seat, supposing that it is a VIP.
bool door_wants(DoorPolicy policy, const Experience *experience, const Rules *rules,
                const RunState *seen);

// A favour to call in or the door to shut before that call is made, or ACTION_NONE.
Action door_errand(DoorPolicy policy, const Experience *experience, const Rules *rules,
                   const RunState *seen, Action call);
