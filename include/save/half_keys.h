// The keys of two players who share one keyboard. Each command of each half has exactly one, and no
// two are the same.
#pragma once

#include "save/bindings.h"

typedef enum { HALF_LEFT, HALF_RIGHT, HALF_COUNT } Half;

typedef enum {
    HALF_LET_IN,
    HALF_TURN_AWAY,
    HALF_BLOW,
    HALF_SPEND,
    HALF_CONFIRM,
    HALF_COMMAND_COUNT
} HalfCommand;

enum { HALF_SLOTS = HALF_COUNT * HALF_COMMAND_COUNT };

typedef struct {
    int keys[HALF_SLOTS];
} HalfKeys;

static inline int half_slot(Half half, HalfCommand command) {
    return (int)half * HALF_COMMAND_COUNT + (int)command;
}

static inline Half slot_half(int slot) {
    return (Half)(slot / HALF_COMMAND_COUNT);
}

static inline HalfCommand slot_command(int slot) {
    return (HalfCommand)(slot % HALF_COMMAND_COUNT);
}

// Escape is kept back, so that there is always a way out.
static inline bool key_suits_a_half(int key) {
    return key != UNBOUND && key != KEY_ESCAPE;
}

// -1 if neither half has the key.
int half_keys_find(const HalfKeys *halves, int key);

// A slot that had the key gets this one's old key, and is returned. -1 if no other had it.
int half_keys_put(HalfKeys *halves, int slot, int key);
