#include "recording.h"

#include "check.h"
#include "save/event_text.h"
#include "shipped.h"

static void add_to_log(void *log, const Run *run, const Event *event) {
    JsonLine line;
    const char *text = event_text(run, event, &line);
    bytes_put(log, text, strlen(text));
}

Listener log_listener(Bytes *log) {
    return (Listener){add_to_log, log};
}

void recording_finish(Recording *recording, Runner *runner) {
    const Replay replay = runner_replay(runner);
    Error error;
    assert_succeeds(replay_encode(&replay, &recording->file, &error), error);
    runner_break_off(runner);
    recording->final = runner_run(runner)->state;
    moves_free(runner->recording);
}

Bytes log_of(const Replay *replay) {
    Bytes log = {0};
    Runner runner;
    runner_start_replay(&runner, replay);
    runner_listen(&runner, log_listener(&log));
    runner_finish(&runner);
    return log;
}

Recording record(const RunSetup *setup, InputSource source, int last_tick) {
    const PlaythroughSetup whole = just(setup);
    Recording recording = {0};
    Moves moves = {0};
    Runner runner;
    runner_start(&runner, &whole);
    runner.recording = &moves;
    runner_listen(&runner, log_listener(&recording.log));
    runner_begin(&runner);
    while (!runner_over(&runner) && playthrough_ticks(&runner.playthrough) < last_tick) {
        step_from(&runner, source);
    }
    if (last_tick % 2 == 1) {
        runner_leave(&runner); // the others are unfinished
    }
    recording_finish(&recording, &runner);
    return recording;
}

Recording record_bot(const RunSetup *setup, const char *bot, int last_tick) {
    const BotStyle *style = bot_roster_find(&shipped()->bots, bot);
    assert_non_null(style);
    Bot player = bot_start(style, setup->seed);
    return record(setup, source_from_bot(&player), last_tick);
}

void recording_free(Recording *recording) {
    bytes_free(&recording->file);
    bytes_free(&recording->log);
}

Replay *decode(const Bytes *file) {
    Error error;
    Replay *replay = replay_decode(bytes_document(file, "test.replay"), &error);
    assert_succeeds(replay, error);
    return replay;
}
