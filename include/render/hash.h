// Hashes of all that decides some pixels. They are wide enough to stand for what was hashed.
#pragma once

#include <stdint.h>
#include <string.h>

static inline uint64_t hash_mixed(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * 0x9e3779b97f4a7c15U;
    return hash ^ hash >> 29;
}

// A struct must have no padding.
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    uint64_t word = 0;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = hash_mixed(hash, word);
    }
    word = 0;
    memcpy(&word, next, size);
    return hash_mixed(hash, word);
}
