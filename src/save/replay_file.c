#include "save/replay_file.h"

#include "base/files.h"
#include "base/system.h"

Replay *replay_file_read(const char *path, Error *error) {
    File file;
    Replay *replay = file_read(&file, path, REPLAY_BYTES_MAX, error)
                         ? replay_decode(file_document(&file), error)
                         : NULL;
    file_free(&file);
    return replay;
}

bool replay_file_recognise(const char *path) {
    if (path_has_extension(path, ".replay")) {
        return true;
    }
    // Opening a pipe would wait for its writer.
    FileFacts facts;
    FILE *stream =
        system_examine(path, &facts) && facts.ordinary ? system_open_to_read(path) : NULL;
    if (!stream) {
        return false;
    }
    char head[REPLAY_SIGNATURE_SIZE];
    const size_t size = fread(head, 1, sizeof head, stream);
    fclose(stream);
    return replay_has_signature(head, size);
}

bool replay_file_write(const char *path, const Bytes *bytes, Error *error) {
    // The path may have been typed, and renaming over a device or a link would destroy it.
    Path target;
    FileFacts facts;
    if (system_read_link(path, target.text, sizeof target.text) ||
        (system_examine(path, &facts) && !facts.ordinary)) {
        return error_set(error, "%s: not an ordinary file", path);
    }
    return file_replace(path, bytes->data, bytes->size, error);
}
