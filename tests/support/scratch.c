#include "scratch.h"

#include "check.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534, BYTES_MAX = 1 << 24 };

static Path folder;

int scratch_make(void **cmocka_state) {
    (void)cmocka_state;
    // Not under $TMPDIR, which a plain user may be unable to reach.
    folder = (Path){"/tmp/velvet-paws-test-XXXXXX"};
    return mkdtemp(folder.text) ? 0 : -1;
}

// Adds the name of something in the folder to its path. Returns false if there is nothing.
static bool descend(Path *path) {
    chmod(path->text, 0700);
    DIR *listing = opendir(path->text);
    if (!listing) {
        return false;
    }
    const struct dirent *entry = readdir(listing);
    while (entry && (strcmp(entry->d_name, ".") == 0 || strcmp(entry->d_name, "..") == 0)) {
        entry = readdir(listing);
    }
    const Path parent = *path;
    Error error;
    const bool found = entry && path_join(path, parent.text, entry->d_name, &error);
    closedir(listing);
    return found;
}

int scratch_remove(void **cmocka_state) {
    (void)cmocka_state;
    if (seteuid(getuid()) != 0) {
        return -1;
    }
    while (scratch_has("")) {
        Path path = folder;
        while (remove(path.text) != 0) {
            if (!descend(&path)) {
                return -1;
            }
        }
    }
    return 0;
}

const char *scratch_folder(void) {
    return folder.text;
}

Path scratch_path(const char *name) {
    Path path;
    Error error;
    assert_succeeds(path_join(&path, folder.text, name, &error), error);
    return path;
}

void scratch_write(const char *name, const void *bytes, size_t size) {
    FILE *stream = fopen(scratch_path(name).text, "wb");
    assert_non_null(stream);
    assert_int_equal(fwrite(bytes, 1, size, stream), size);
    assert_int_equal(fclose(stream), 0);
}

void scratch_copy(const char *from_path, const char *name) {
    File file;
    Error error;
    assert_succeeds(file_read(&file, from_path, BYTES_MAX, &error), error);
    scratch_write(name, file.bytes, file.size);
    file_free(&file);
}

File scratch_read(const char *name) {
    File file;
    Error error;
    assert_succeeds(file_read(&file, scratch_path(name).text, BYTES_MAX, &error), error);
    file.bytes[file.size] = '\0';
    return file;
}

bool scratch_has(const char *name) {
    struct stat status;
    return stat(scratch_path(name).text, &status) == 0;
}

void scratch_obey_permissions(void) {
    if (geteuid() == 0) {
        assert_int_equal(chown(folder.text, NOBODY, NOBODY), 0);
        assert_int_equal(seteuid(NOBODY), 0);
    }
}
