// velvet-sim challenge: the code of a replay.
#include "playthrough/challenge.h"

#include "command.h"
#include "save/replay_file.h"

static Status print_code(const char *const *values, const GameData *data, Error *error) {
    Replay *replay = replay_file_read(values[0], error);
    ChallengeCode code;
    Error cause;
    const bool made = replay && (challenge_code(replay, &data->rulebook, &code, &cause) ||
                                 error_set(error, "%s: it has no code: %s", values[0], cause.text));
    replay_free(replay);
    if (made) {
        puts(code.text);
    }
    return made ? STATUS_FINE : STATUS_FAILED;
}

const Command challenge_command = {
    .name = "challenge",
    .operand = "FILE",
    .summary = "Print the challenge code of a replay.",
    .run = print_code,
};
