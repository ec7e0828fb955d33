#include "base/command_line.h"

#include <string.h>

static int find_option(const char *argument, const Option *options, int count) {
    const size_t length = strcspn(argument, "=");
    for (int i = 0; i < count; i++) {
        if (strlen(options[i].name) == length && strncmp(options[i].name, argument, length) == 0) {
            return i;
        }
    }
    return -1;
}

static bool is_value(const char *argument) {
    return argument && argument[0] != '\0' && strncmp(argument, "--", 2) != 0;
}

// `operand` is NULL when none is wanted.
static bool read_arguments(char *const *arguments, const Option *options, int count,
                           const char **values, const char **operand, Error *error) {
    for (int i = 0; i < count; i++) {
        values[i] = NULL;
    }
    for (; *arguments; arguments++) {
        if (operand && !*operand && is_value(*arguments)) {
            *operand = *arguments;
            continue;
        }
        const int index = find_option(*arguments, options, count);
        if (index < 0) {
            return error_set(error, "unknown option '%s'", *arguments);
        }
        const Option *option = &options[index];
        const char *equals = strchr(*arguments, '=');
        if (!option->value_name && equals) {
            return error_set(error, "%s takes no value", option->name);
        }
        if (!option->value_name) {
            values[index] = "";
        } else if (equals && equals[1] != '\0') {
            values[index] = equals + 1;
        } else if (!equals && is_value(arguments[1])) {
            values[index] = *++arguments;
        } else {
            return error_set(error, "%s needs a value: %s %s", option->name, option->name,
                             option->value_name);
        }
    }
    return true;
}

bool command_line_read(char *const *arguments, const Option *options, int count,
                       const char **values, Error *error) {
    return read_arguments(arguments, options, count, values, NULL, error);
}

bool command_line_read_with_operand(char *const *arguments, const Option *options, int count,
                                    const char **values, const char **operand, Error *error) {
    *operand = NULL;
    return read_arguments(arguments, options, count, values, operand, error);
}

void command_line_print_help(FILE *out, const Option *options, int count) {
    for (int i = 0; i < count; i++) {
        char usage[64];
        snprintf(usage, sizeof usage, "%s %s", options[i].name,
                 options[i].value_name ? options[i].value_name : "");
        fprintf(out, "  %-20s %s\n", usage, options[i].help);
    }
}
