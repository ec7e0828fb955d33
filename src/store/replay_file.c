#include "store/replay_file.h"

#include "formats/replay_envelope.h"
#include "store/system.h"

Replay *replay_file_read(const char *path, Problem *problem) {
    File file;
    Replay *replay = file_read(&file, path, REPLAY_BYTES_MOST, problem)
                         ? replay_decode(file_document(&file), problem)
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
    char head[ENVELOPE_HEAD_SIZE];
    const size_t size = fread(head, 1, sizeof head, stream);
    fclose(stream);
    return envelope_has_signature(head, size);
}

bool replay_file_write(const char *path, const Bytes *bytes, Problem *problem) {
    // The path may have been typed, and renaming over a device or a link would destroy it.
    Path target;
    FileFacts facts;
    if (system_read_link(path, target.text, sizeof target.text) ||
        (system_examine(path, &facts) && !facts.ordinary)) {
        return problem_set(problem, "%s: not an ordinary file", path);
    }
    return file_replace(path, bytes->data, bytes->size, problem);
}
