#include "store/replay_file.h"

#include "store/files.h"

#include <sys/stat.h>

Replay *replay_file_read(const char *path, Problem *problem) {
    File file;
    Replay *replay = file_read(&file, path, REPLAY_BYTES_MOST, problem)
                         ? replay_decode(file_document(&file), problem)
                         : NULL;
    file_free(&file);
    return replay;
}

bool replay_file_write(const char *path, const Bytes *bytes, Problem *problem) {
    // The path may have been typed, and renaming over a device or a link would destroy it.
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return problem_set(problem, "%s: not an ordinary file", path);
    }
    return file_replace(path, bytes->data, bytes->size, problem);
}
