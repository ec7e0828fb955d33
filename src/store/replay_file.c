#include "store/replay_file.h"

#include "store/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Replay *replay_file_read(const char *path, Problem *problem) {
    File file;
    Replay *replay = file_read(&file, path, REPLAY_BYTES_MOST, problem)
                         ? replay_decode(file_document(&file), problem)
                         : NULL;
    file_free(&file);
    return replay;
}

// Returns 0 once the bytes are on the disk, or else an errno.
static int write_new_file(const char *path, const Bytes *bytes) {
    FILE *stream = fopen(path, "wbx");
    if (!stream) {
        return errno;
    }
    const bool written = fwrite(bytes->data, 1, bytes->size, stream) == bytes->size &&
                         fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    const int error = written ? 0 : errno;
    return fclose(stream) == 0 ? error : errno;
}

bool replay_file_write(const char *path, const Bytes *bytes, Problem *problem) {
    struct stat status;
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return problem_set(problem, "cannot write the replay %s: not an ordinary file", path);
    }
    // Named for the process, so that two games never share a draft.
    Path draft;
    const int length = snprintf(draft.text, sizeof draft.text, "%s.%ld.part", path, (long)getpid());
    if (length >= (int)sizeof draft.text) {
        return problem_set(problem, "the path is too long: %.200s...", path);
    }
    unlink(draft.text); // one that a crash left
    int error = write_new_file(draft.text, bytes);
    if (error == 0 && rename(draft.text, path) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft.text);
        return problem_set(problem, "cannot write the replay %s: %s", path, strerror(error));
    }
    return true;
}
