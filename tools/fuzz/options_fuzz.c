// The game's command line, with one argument on each line of the input.
#include "../../src/game/options.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

enum { ARGUMENTS_MAX = 32 };

void fuzz_options(Document input) {
    char *arguments[ARGUMENTS_MAX + 1] = {0};
    int count = 0;
    Word rest = {input.bytes, input.size};
    for (Word line; count < ARGUMENTS_MAX && word_split(&rest, "\n", &line); count++) {
        arguments[count] = strndup(line.start, line.length);
    }
    Options options;
    Error error = {""};
    if (options_read(arguments, &options, &error)) {
        require(options.plan.night >= 0 && options.plan.night < NIGHTS, "there is no such night");
        require(options.window.size.width <= WINDOW_SIDE_MAX, "the window is too wide");
        require(options.replay || (options.task != TASK_REPLAY && options.task != TASK_VERIFY),
                "there is no replay to open");
    } else {
        require(error.text[0] != '\0', "a refusal has no cause");
    }
    while (count > 0) {
        free(arguments[--count]);
    }
}
