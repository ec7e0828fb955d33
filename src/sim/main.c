// velvet-sim: plays the game with bots and no window, for those who tune it.
#include "assets.h"
#include "base/system.h"
#include "command.h"
#include "save/outputs.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

static const Command *const commands[] = {
    &play_command,  &balance_command, &payout_command, &rules_command,
    &stars_command, &curve_command,   &cards_command,  &challenge_command,
};

static void print_command(const Command *command) {
    printf("velvet-sim %s [OPTION]...%s%s\n%s\n", command->name, command->operand ? " " : "",
           command->operand ? command->operand : "", command->summary);
    command_line_print_help(stdout, command->options, command->option_count);
}

static void print_help(void) {
    puts("Usage: velvet-sim COMMAND [OPTION]...\n"
         "       velvet-sim --help | --version\n"
         "Plays Velvet Paws with bots and no window. The bots are estimates, not players.");
    for (int i = 0; i < COUNT_OF(commands); i++) {
        puts("");
        print_command(commands[i]);
    }
}

static bool is_among(const char *argument, char *const *arguments) {
    while (*arguments && strcmp(*arguments, argument) != 0) {
        arguments++;
    }
    return *arguments != NULL;
}

static const Command *find_command(const char *name) {
    for (int i = 0; name && i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i]->name) == 0) {
            return commands[i];
        }
    }
    return NULL;
}

static bool read_arguments(const Command *command, char *const *arguments, const char **values,
                           Error *error) {
    const int count = command->option_count;
    if (!command->operand) {
        return command_line_read(arguments, command->options, count, values, NULL, error);
    }
    return command_line_read(arguments, command->options, count, values, &values[count], error) &&
           (values[count] || error_set(error, "%s needs a %s", command->name, command->operand));
}

// An option that takes a FILE is held to write it, unless it is known not to.
static FileRole role_of(const Option *option) {
    if (strcmp(option->name, "--rules") == 0) {
        return FILE_INPUT;
    }
    return strcmp(option->name, "--log") == 0 ? FILE_LOG : FILE_OUTPUT;
}

static bool check_outputs(const Command *command, const char *const *values, const Path *assets,
                          Error *error) {
    _Static_assert((int)COMMAND_OPTIONS_MAX < (int)COMMAND_FILES_MAX,
                   "each argument may be a file");
    CommandFiles files = {.prints = true, .assets = *assets};
    const int count = command->option_count;
    for (int i = 0; i < count; i++) {
        const Option *option = &command->options[i];
        if (option->value_name && strcmp(option->value_name, "FILE") == 0) {
            files.named[i] = (CommandFile){role_of(option), option->name, values[i]};
        }
    }
    if (command->operand) {
        files.named[count] = (CommandFile){FILE_INPUT, "the input", values[count]};
    }
    return outputs_check(&files, error);
}

static Status run_command(const Command *command, const char *program, char *const *arguments,
                          Error *error) {
    const char *values[COMMAND_OPTIONS_MAX + 1];
    assert(command->option_count <= COMMAND_OPTIONS_MAX);
    if (!read_arguments(command, arguments, values, error)) {
        return STATUS_BAD_USAGE;
    }
    GameData data;
    Path assets;
    const bool ready = assets_find(program, &assets, error) &&
                       check_outputs(command, values, &assets, error) &&
                       game_data_load(&data, assets.text, error);
    return ready ? command->run(values, &data, error) : STATUS_FAILED;
}

static Status obey(const char *program, char *const *arguments, Error *error) {
    const Command *command = find_command(arguments[0]);
    if (is_among("--help", arguments)) {
        if (command) {
            print_command(command);
        } else {
            print_help();
        }
        return STATUS_FINE;
    }
    if (is_among("--version", arguments)) {
        puts("velvet-sim " VELVET_VERSION);
        return STATUS_FINE;
    }
    if (command) {
        return run_command(command, program, arguments + 1, error);
    }
    if (arguments[0]) {
        error_set(error, "unknown command '%s'", arguments[0]);
    } else {
        error_set(error, "a command is needed, such as play or balance");
    }
    return STATUS_BAD_USAGE;
}

int main(int argc, char **argv) {
    Error error;
    argv = system_start(argv);
    const char *program = argc > 0 ? argv[0] : "";
    Status status = obey(program, argv + (argc > 0), &error);
    if (status == STATUS_FINE && (fflush(stdout) != 0 || ferror(stdout))) {
        error_set(&error, "standard output: %s", strerror(errno));
        status = STATUS_FAILED;
    }
    if (status != STATUS_FINE) {
        assets_explain(program, &error);
        fprintf(stderr, "velvet-sim: %s%s\n", error.text,
                status == STATUS_BAD_USAGE ? " (see --help)" : "");
    }
    return (int)status;
}
