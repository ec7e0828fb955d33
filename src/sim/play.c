// velvet-sim play: one run by one bot.
#include "command.h"
#include "formats/json_line.h"
#include "run_options.h"
#include "runner/recorder.h"
#include "runner/sources.h"
#include "store/event_log.h"
#include "store/replay_file.h"

#include <inttypes.h>
#include <string.h>

enum { BOT = RUN_OPTION_COUNT, RECORD, LOG, JSON, OPTION_COUNT };

static const Option options[OPTION_COUNT] = {
    RUN_OPTIONS,
    [BOT] = {"--bot", "NAME", "who plays, such as novice, expert or perfect; required"},
    [RECORD] = {"--record", "FILE", "save the replay"},
    [LOG] = {"--log", "FILE", "write the event log; - prints it in place of the result"},
    [JSON] = {"--json", NULL, "print the result as a line of JSON"},
};

static void print_text(const Run *run, const char *bot) {
    const RunState *state = &run->state;
    const int seconds = state->tick / TICK_RATE;
    printf("%s, %s, %s, seed %" PRIu64 "\n", bot, run->setup.mode,
           difficulty_id(run->setup.difficulty), run->setup.seed);
    if (run->setup.house_rules) {
        printf("rules       %s\n", run->setup.house_rules);
    }
    printf("score       %" PRId64 "\n", state->score);
    printf("time        %d:%02d\n", seconds / 60, seconds % 60);
    printf("right calls %d of %d\n", state->right_calls, state->calls);
    printf("best combo  %d\n", state->best_combo);
}

static void print_json(const Run *run, const char *bot) {
    const RunState *state = &run->state;
    JsonLine line;
    json_begin(&line);
    json_string(&line, "bot", bot);
    json_string(&line, "mode", run->setup.mode);
    json_string(&line, "difficulty", difficulty_id(run->setup.difficulty));
    if (run->setup.house_rules) {
        json_string(&line, "rules", run->setup.house_rules);
    }
    json_unsigned(&line, "seed", run->setup.seed);
    json_integer(&line, "score", state->score);
    json_decimal(&line, "seconds", (int64_t)state->tick * THOUSAND / TICK_RATE);
    json_integer(&line, "calls", state->calls);
    json_integer(&line, "right_calls", state->right_calls);
    json_integer(&line, "best_combo", state->best_combo);
    fputs(json_end(&line), stdout);
}

static void write_to_log(void *log, const Run *run, const Event *event) {
    event_log_write(log, run, event);
}

static bool save_replay(const Recorder *recorder, const char *bot, const char *path,
                        Problem *problem) {
    Bytes bytes;
    const bool saved = recorder_finish(recorder, bot, false, &bytes, problem) &&
                       replay_file_write(path, &bytes, problem);
    bytes_free(&bytes);
    return saved;
}

// Plays the run out, into whichever files were asked for.
static bool play_out(Runner *runner, const char *const *values, Problem *problem) {
    EventLog log = {0};
    Recorder recorder = {0};
    if (values[LOG] && !event_log_open(&log, values[LOG], problem)) {
        return false;
    }
    runner_listen(runner, (Listener){write_to_log, &log});
    runner_listen(runner, recorder_listener(&recorder));
    runner_finish(runner);
    const bool logged = event_log_close(&log, problem);
    const bool saved =
        !values[RECORD] || save_replay(&recorder, values[BOT], values[RECORD], problem);
    recorder_free(&recorder);
    return logged && saved;
}

static Status play(const char *const *values, const GameData *data, Problem *problem) {
    RunChoice choice;
    const Status status = run_options_read(values, data, &choice, problem);
    if (status != STATUS_FINE) {
        return status;
    }
    const BotStyle *style = run_options_find_bot(values[BOT], &data->bots, problem);
    if (!style) {
        return STATUS_BAD_USAGE;
    }
    Bot bot = bot_start(style, choice.setup.seed);
    Runner runner;
    runner_prepare(&runner, &choice.setup, source_from_bot(&bot));
    if (!play_out(&runner, values, problem)) {
        return STATUS_FAILED;
    }
    if (!values[LOG] || strcmp(values[LOG], "-") != 0) {
        (values[JSON] ? print_json : print_text)(&runner.run, style->name);
    }
    return STATUS_FINE;
}

const Command play_command = {
    .name = "play",
    .summary = "One run by one bot.",
    .options = options,
    .option_count = OPTION_COUNT,
    .run = play,
};
