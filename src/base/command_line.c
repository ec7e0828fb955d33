#include "base/command_line.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

// What getopt_long returns for an operand, and for options[0].
enum { OPERAND = 1, FIRST_OPTION = 256 };

typedef struct {
    const Option *options;
    const char **values;
    const char **operand; // NULL when none is wanted
} Reading;

static bool take_operand(Reading reading, const char *typed, Error *error) {
    if (!reading.operand || *reading.operand || typed[0] == '\0') {
        return error_set(error, "unknown option '%s'", typed);
    }
    *reading.operand = typed;
    return true;
}

// `code` is what getopt_long made of the argument `typed`.
static bool take_option(Reading reading, int code, const char *typed, Error *error) {
    const int index = (code < FIRST_OPTION ? optopt : code) - FIRST_OPTION;
    // An abbreviation would change its meaning as options are added: --seed is not --seeds.
    if (index < 0 || strcspn(typed, "=") != strlen(reading.options[index].name)) {
        return error_set(error, "unknown option '%s'", typed);
    }
    const Option *option = &reading.options[index];
    if (!option->value_name) {
        reading.values[index] = "";
        return !strchr(typed, '=') || error_set(error, "%s takes no value", option->name);
    }
    if (code == ':' || optarg[0] == '\0' ||
        (!strchr(typed, '=') && strncmp(optarg, "--", 2) == 0)) {
        return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                         option->value_name);
    }
    reading.values[index] = optarg;
    return true;
}

static bool take_all(Reading reading, int argc, char **argv, const struct option *table,
                     Error *error) {
    optind = 0; // starts afresh
    for (int at = 1;; at = optind) {
        // In the order given, and printing nothing.
        const int code = getopt_long(argc, argv, "-:", table, NULL);
        if (code == -1) {
            break;
        }
        if (!(code == OPERAND ? take_operand(reading, optarg, error)
                              : take_option(reading, code, argv[at], error))) {
            return false;
        }
    }
    while (optind < argc && take_operand(reading, argv[optind], error)) { // those after "--"
        optind++;
    }
    return optind >= argc;
}

bool command_line_read(char *const *arguments, const Option *options, int count,
                       const char **values, const char **operand, Error *error) {
    size_t given = 0;
    while (arguments[given]) {
        given++;
    }
    char **argv = allocate((given + 2) * sizeof *argv);
    argv[0] = "";
    memcpy(argv + 1, arguments, given * sizeof *argv);
    struct option *table = allocate(((size_t)count + 1) * sizeof *table);
    for (int i = 0; i < count; i++) {
        values[i] = NULL;
        table[i] = (struct option){options[i].name + strlen("--"),
                                   options[i].value_name ? required_argument : no_argument, NULL,
                                   FIRST_OPTION + i};
    }
    if (operand) {
        *operand = NULL;
    }
    const bool read =
        take_all((Reading){options, values, operand}, (int)given + 1, argv, table, error);
    free(argv);
    free(table);
    return read;
}

void command_line_print_help(FILE *out, const Option *options, int count) {
    for (int i = 0; i < count; i++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s %s", options[i].name,
                 options[i].value_name ? options[i].value_name : "");
        fprintf(out, "  %-20s %s\n", usage, options[i].help);
    }
}
