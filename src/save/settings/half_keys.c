#include "save/half_keys.h"

int half_keys_find(const HalfKeys *halves, int key) {
    int slot = HALF_SLOTS - 1;
    while (slot >= 0 && halves->keys[slot] != key) {
        slot--;
    }
    return slot;
}

int half_keys_put(HalfKeys *halves, int slot, int key) {
    const int other = half_keys_find(halves, key);
    if (other >= 0) {
        halves->keys[other] = halves->keys[slot];
    }
    halves->keys[slot] = key;
    return other == slot ? -1 : other;
}
