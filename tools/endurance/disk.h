// A disk that fails on cue. The program's own write, pwrite, fsync and fdatasync take the place of
// the C library's, for SQLite as for the game, and count each call to them as a write.
#pragma once

#include <stdbool.h>

typedef enum {
    DISK_FILLS,   // that write and all after it find no room
    DISK_FALTERS, // only that one finds none
    DISK_KILLS,   // the process dies instead of making it
    DISK_MISHAP_COUNT,
} DiskMishap;

// They still count and can fail. Only a power cut could tell, and they take most of the time.
void disk_skip_syncs(void);

// Writes are numbered from 1, starting now.
void disk_arm(DiskMishap mishap, int write_number);

// Returns whether the mishap came.
bool disk_disarm(void);
