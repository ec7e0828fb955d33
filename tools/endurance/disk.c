#include "disk.h"

#include <errno.h>
#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

static DiskMishap armed_mishap;
static int armed_write; // 0 for none
static int writes;
static bool skips_syncs;

void disk_skip_syncs(void) {
    skips_syncs = true;
}

void disk_arm(DiskMishap mishap, int write_number) {
    armed_mishap = mishap;
    armed_write = write_number;
    writes = 0;
}

bool disk_disarm(void) {
    const bool came = writes >= armed_write;
    armed_write = 0;
    return came;
}

static bool has_room(void) {
    if (armed_write == 0 || ++writes < armed_write ||
        (armed_mishap == DISK_FALTERS && writes > armed_write)) {
        return true;
    }
    if (armed_mishap == DISK_KILLS) {
        raise(SIGKILL);
    }
    errno = ENOSPC;
    return false;
}

// The parameters have the names that the C library's headers give them.

ssize_t write(int fd, const void *buf, size_t n) {
    return has_room() ? syscall(SYS_write, fd, buf, n) : -1;
}

ssize_t pwrite64(int fd, const void *buf, size_t n, off64_t offset) {
    return has_room() ? syscall(SYS_pwrite64, fd, buf, n, offset) : -1;
}

ssize_t pwrite(int fd, const void *buf, size_t n, off_t offset) {
    return pwrite64(fd, buf, n, offset);
}

int fsync(int fd) {
    if (!has_room()) {
        return -1;
    }
    return skips_syncs ? 0 : (int)syscall(SYS_fsync, fd);
}

int fdatasync(int fildes) {
    if (!has_room()) {
        return -1;
    }
    return skips_syncs ? 0 : (int)syscall(SYS_fdatasync, fildes);
}
