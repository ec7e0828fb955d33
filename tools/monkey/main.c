// velvet-monkey: meddles with the real game at random, keeps it going for hours, or kills it.
#include "trials.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBER_MAX = 100000000, EXIT_BAD_USAGE = 2 };

// 0 if it is none.
static int positive_number(const char *text) {
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    return *end == '\0' && number > 0 && number <= NUMBER_MAX ? (int)number : 0;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        bool (*run)(Visit *visit, int number);
    } trials[] = {{"events", trial_events}, {"hours", trial_hours}, {"kills", trial_kills}};
    static Visit visit;
    const int number = argc == 4 || argc == 5 ? positive_number(argv[3]) : 0;
    const int seed = argc == 5 ? positive_number(argv[4]) : 1;
    for (int i = 0; number > 0 && seed > 0 && i < COUNT_OF(trials); i++) {
        if (strcmp(argv[2], trials[i].name) == 0) {
            visit_prepare(&visit, argv[1], (uint64_t)seed);
            return trials[i].run(&visit, number) ? EXIT_SUCCESS : EXIT_FAILURE;
        }
    }
    fputs("usage: velvet-monkey FOLDER events|hours|kills NUMBER [SEED]\n", stderr);
    return EXIT_BAD_USAGE;
}
