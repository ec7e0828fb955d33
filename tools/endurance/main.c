// velvet-endurance: tries to lose a saved run, and times the records. See docs/testing.md.
#include "base/error.h"
#include "trials.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBER_MAX = 10000000, EXIT_BAD_USAGE = 2 };

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        bool (*run)(int number);
    } trials[] = {{"kills", trial_kills}, {"writes", trial_writes}, {"times", trial_times}};
    for (int i = 0; argc == 3 && i < COUNT_OF(trials); i++) {
        char *end = NULL;
        const long number = strtol(argv[2], &end, 10);
        if (strcmp(argv[1], trials[i].name) == 0 && *end == '\0' && number > 0 &&
            number <= NUMBER_MAX) {
            return trials[i].run((int)number) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fputs("usage: velvet-endurance kills COUNT | writes STRIDE | times RUNS\n", stderr);
    return EXIT_BAD_USAGE;
}
