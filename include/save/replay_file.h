// Replays on disk.
#pragma once

#include "playthrough/replay.h"

// As replay_decode, for a file. One that is too large is refused unread.
Replay *replay_file_read(const char *path, Error *error);

// Whether it is meant as a replay, sound or not, by its extension or its first few bytes.
bool replay_file_recognise(const char *path);
