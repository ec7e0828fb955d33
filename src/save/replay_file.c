#include "save/replay_file.h"

#include "base/files.h"

Replay *replay_file_read(const char *path, Error *error) {
    File file;
    Replay *replay = file_read(&file, path, REPLAY_BYTES_MAX, error)
                         ? replay_decode(file_document(&file), error)
                         : NULL;
    file_free(&file);
    return replay;
}

bool replay_file_recognise(const char *path) {
    return path_has_extension(path, ".replay") ||
           file_starts_with(path, REPLAY_SIGNATURE, REPLAY_SIGNATURE_SIZE);
}
