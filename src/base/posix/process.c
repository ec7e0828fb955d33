// The program's arguments, environment and terminal on POSIX.
#include "base/system.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

char **system_start(char **argv) {
    return argv;
}

bool system_has_standard_error(void) {
    return true;
}

static void terminate(int signal_number) {
    (void)signal_number;
    kill(getpid(), SIGTERM);
}

void system_catch_hang_up(void) {
    if (signal(SIGHUP, terminate) == SIG_IGN) {
        signal(SIGHUP, SIG_IGN); // as nohup asked
    }
}

const char *system_variable(const char *name) {
    return getenv(name);
}

bool system_find_program(Path *path) {
    return system_read_link("/proc/self/exe", path->text, sizeof path->text);
}
